"""Makes a recording. One that is too long keeps its start and its end."""

from collections.abc import Callable
from math import inf
from operator import index

from mazework.common.cells import NOWHERE, Cell
from mazework.debugger.instrument import InstrumentedProgram
from mazework.debugger.recorder import Chunk, EventKind, Recorder
from mazework.judge import messages
from mazework.judge.referee import Referee, Response
from mazework.judge.runner import Listener, run_here
from mazework.judge.tasks.play import PlayReferee
from mazework.judge.tasks.search import SearchReferee
from mazework.level.graph import Graph
from mazework.student.short_repr import short_repr

MAX_STEPS, LAST_STEPS = 200_000, 5000
MAX_SIZE = 3_000_000  # In numbers.
RECORDING_SECONDS, COUNTING_SECONDS = 5, 2
MAX_MARKS = 20_000
_MAX_STRAY = 1000  # Cells of a path after its fault, which are marked.
_LONGEST_STATE = 200  # Characters.
_CHECK_EVERY = 200  # Steps.


class RecordedRun(Listener):
    """Records from the start until a limit is reached, and from there only counts steps.

    If the program then ends, it is run again, and its last steps are recorded. If it goes on and
    on, a few more steps are recorded and it is stopped.
    """

    def __init__(
        self,
        program: InstrumentedProgram,
        send: Callable[[Chunk], None],
        clock: Callable[[], float],
    ) -> None:
        self._program, self._clock = program, clock
        self._recorder = Recorder(program, send)
        program.report_to(self._recorder)
        self._paused_at: int | None = None  # The count of steps at which the start was cut off.
        self._events_in_gap: list[tuple[EventKind, str, tuple[int, ...]]] = []
        self._marks = 0
        self.lines: list[str] = []
        self.was_stopped = False

    def record(self, open_referee: Callable[[], Referee], seed: int) -> None:
        recorder = self._recorder
        recorder.turn_on()
        self._deadline = self._clock() + RECORDING_SECONDS
        self._set_alarm(_CHECK_EVERY, self._check_start)
        self._referee = open_referee()
        run_here(self._program, self._referee, self, seed)
        if self._paused_at is None or self.was_stopped:
            return
        resume_at = max(self._paused_at, recorder.count - LAST_STEPS)
        recorder.count, self._marks, self._events_in_gap, self.lines = 0, 0, [], []
        self._set_alarm(resume_at, self._resume)
        self._referee = open_referee()
        run_here(self._program, self._referee, self, seed)

    def _set_alarm(self, steps: float, action: Callable[[], None]) -> None:
        self._recorder.alarm, self._recorder.on_alarm = self._recorder.count + steps, action

    def _check_start(self) -> None:
        recorder = self._recorder
        is_full = recorder.count >= MAX_STEPS or recorder.values.size > MAX_SIZE
        if is_full or self._clock() > self._deadline:
            recorder.turn_off()
            self._paused_at, self._deadline = recorder.count, self._clock() + COUNTING_SECONDS
        self._set_alarm(_CHECK_EVERY, self._check_start if recorder.is_on else self._check_gap)

    def _check_gap(self) -> None:
        self._set_alarm(_CHECK_EVERY, self._check_gap)
        if self._clock() > self._deadline:
            self.was_stopped = True
            self._resume()

    def _resume(self) -> None:
        recorder = self._recorder
        for kind, text, numbers in self._events_in_gap:
            recorder.note(kind, text, *numbers)
        recorder.note("gap", "", recorder.count - (self._paused_at or 0))
        recorder.turn_on()
        self._stop_at = recorder.count + (LAST_STEPS if self.was_stopped else inf)
        self._deadline = self._clock() + COUNTING_SECONDS
        self._set_alarm(1, self._check_end)

    def _check_end(self) -> None:
        recorder = self._recorder
        is_over = recorder.count >= self._stop_at or recorder.values.size > 2 * MAX_SIZE
        self._set_alarm(1, self._check_end)
        if is_over or self._clock() > self._deadline:
            self.was_stopped = True
            recorder.turn_off()
            raise KeyboardInterrupt

    def _note(self, kind: EventKind, text: str, *numbers: int) -> None:
        if self._recorder.is_on:
            self._recorder.note(kind, text, *numbers)
        elif self._recorder.count >= (self._paused_at or 0):
            self._events_in_gap.append((kind, text, numbers))

    def on_line(self, line: str, reply: Response) -> None:
        self.lines.append(line)
        referee = self._referee
        if isinstance(referee, PlayReferee) and reply.kind in ("ok", "end"):
            is_path = line.startswith("path")
            for move in referee.session.moves if is_path else [referee.session.last_move or ""]:
                self._note("move", move)
            for place, cell in enumerate(referee.stray[:_MAX_STRAY]):
                self.on_mark(cell, "" if place else "✕")
        elif isinstance(referee, SearchReferee) and reply.kind == "ok":
            state = referee.expansions[-1]
            # With no board to draw it on, it is put into words.
            words = "" if referee.level else referee.problem.describe(state)[:_LONGEST_STATE]
            cell = referee.problem.cell(state) or self._node(state) or NOWHERE
            self._note("expansion", words, *cell)

    def _node(self, name: object) -> Cell | None:
        graph = self._referee.level
        return graph.cell(str(name)) if isinstance(graph, Graph) and name in graph.nodes else None

    def on_print(self, text: str) -> None:
        self._note("print", text)

    def on_mark(self, cell: Cell, label: object) -> None:
        self._marks += 1
        if self._marks == MAX_MARKS:
            self.on_notice(messages.TOO_MANY_MARKS(most=MAX_MARKS))
        if self._marks > MAX_MARKS:
            return
        try:
            row, col = map(index, self._node(cell) or cell)
        except (TypeError, ValueError):
            # Warn, but do not raise: the run that is judged ignores mark().
            self.on_notice(messages.BAD_MARK(value=short_repr(cell)))
        else:
            self._note("mark", str(label)[:8], row, col)

    def on_end(self, ending: object) -> None:
        self._recorder.turn_off()
