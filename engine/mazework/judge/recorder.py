"""Runs a program beside its own copy of the engine, and records the run for the page's replay.

Each event is sent as it happens, so a run that is stopped or dies still replays as far as it got.
"""

import io
import sys
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import islice
from operator import index
from types import FrameType, FunctionType, ModuleType
from typing import Any, Literal

from mazework.common.cells import Cell
from mazework.judge import program
from mazework.judge.ending import Ending, EndingJson
from mazework.judge.failures import FILE_NAME
from mazework.judge.referee import Referee
from mazework.judge.short_repr import short_repr
from mazework.judge.tasks.play import PlayReferee
from mazework.judge.verdict import MOST_OUTPUT
from mazework.student import marks

MOST_MARKS = 20_000
MOST_SNAPSHOTS = 10_000
_MOST_VARIABLES = 16
_NOT_DATA = (FunctionType, ModuleType, type)

Variables = list[tuple[str, str]]  # Each name, with its value in brief.
RunEvent = (
    tuple[Literal["move"], str, int | None, Variables]  # With the line that made it.
    | tuple[Literal["sent"], list[str]]  # Lines to the judge, in a task that has no moves.
    | tuple[Literal["estimates"], list[float]]  # For the lab.
    | tuple[Literal["print"], str]
    | tuple[Literal["mark"], Cell, str]
    | tuple[Literal["last"], Variables]  # As they were when the program stopped.
    | tuple[Literal["end"], EndingJson | None]
)


class RunRecorder(io.TextIOBase):
    """Stands in for the program's standard output, and for the judge."""

    def __init__(self, referee: Referee, send: Callable[[RunEvent], None]) -> None:
        self._referee, self._send = referee, send
        self.replies = deque(referee.briefing())
        self._unsent: list[str] = []
        self._entry_frame: FrameType | None = None
        self._printed = self._marks = 0

    def _emit(self, event: RunEvent) -> None:
        self._send_lines()
        self._send(event)

    def _send_lines(self) -> None:
        if self._unsent:
            self._send(("sent", self._unsent))
            self._unsent = []

    def write(self, text: str) -> int:
        if room := MOST_OUTPUT - self._printed:
            self._printed += len(text[:room])
            self._emit(("print", text[:room]))
        return len(text)

    def mark(self, cell: Cell, label: object) -> None:
        self._marks += 1
        if self._marks > MOST_MARKS:
            return
        try:
            row, col = map(index, cell)
        except (TypeError, ValueError):
            # Warn, but do not raise: `mazework judge` ignores mark(), and verdicts must agree.
            self.write(f"mark() needs a (row, col), not {short_repr(cell)}\n")
        else:
            self._emit(("mark", (row, col), str(label)[:8]))

    def play(self, word: str) -> None:
        referee = self._referee
        reply = referee.respond(word)
        self.replies.append(reply.for_python())
        if not isinstance(referee, PlayReferee):
            self._unsent.append(word)
            if len(self._unsent) == 500:
                self._send_lines()
        elif reply.kind in ("ok", "end"):
            session = referee.session
            line, variables = self._snapshot(sys._getframe(), session.cursor <= MOST_SNAPSHOTS)
            self._emit(("move", session.last_move or "", line, variables))
        if referee.is_over:
            # Report the end at once: a bare `except:` may swallow what stops the program.
            self._emit(("end", None))

    def finish(self, ending: Ending | None) -> None:
        frame, traceback = None, sys.exc_info()[2]
        while traceback:
            frame, traceback = traceback.tb_frame, traceback.tb_next
        with suppress(MemoryError):
            self._emit(("last", self._snapshot(frame)[1]))
        self._emit(("end", ending.json() if ending else None))

    def _snapshot(
        self, frame: FrameType | None, with_variables: bool = True
    ) -> tuple[int | None, Variables]:
        """The line and variables of the program's own frame that is nearest to `frame`."""
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        frame = frame or self._entry_frame  # Ecco's moves are made after the function returns.
        if frame is None:
            return None, []
        variables = [
            (name, short_repr(value))
            for name, value in islice(frame.f_locals.items(), _MOST_VARIABLES * with_variables)
            if not isinstance(value, _NOT_DATA)
        ]
        return frame.f_lineno, variables

    def keep_frame_of(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Wraps the student's function, so that its variables can be read after it returns."""

        def catch_frame(frame: FrameType, event: str, argument: object) -> None:
            if frame.f_code.co_filename == FILE_NAME:
                self._entry_frame = frame
                sys.setprofile(None)

        def wrapper(*arguments: object) -> Any:
            sys.setprofile(catch_frame)
            return function(*arguments)

        return wrapper


def run(source: str, referee: Referee, send: Callable[[RunEvent], None]) -> None:
    recorder = RunRecorder(referee, send)
    channel = program.JudgeChannel(recorder.replies.popleft, recorder.play)
    marks.listeners[:] = [recorder.mark]
    with redirect_stdout(recorder), redirect_stderr(recorder):
        program.run(
            program.Program(source, function=referee.task.function),
            channel,
            recorder.finish,
            recorder.keep_frame_of,
        )
    marks.listeners.clear()
