"""The sandbox's only door. Whatever comes through here may run someone else's code.

Each job sends events as it goes, so one that is stopped or dies still counts as far as it got.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from mazework.bridge.lab import MethodJson, read_method
from mazework.common.errors import InputError
from mazework.common.message import Message, MessageJson
from mazework.debugger.diagnosis import find_earlier_fault, find_slip, told_by_cause
from mazework.debugger.instrument import InstrumentedProgram
from mazework.debugger.recorder import Chunk
from mazework.debugger.run import RecordedRun
from mazework.debugger.trials import TrialRunner, new_levels
from mazework.games import open_any_problem, read_source, read_stored_level
from mazework.judge.referee import Referee, Response
from mazework.judge.runner import Listener, run_here
from mazework.judge.source import FileJson, contents
from mazework.judge.task import Task, TaskJson, read_subject
from mazework.judge.tasks import open_referee
from mazework.judge.tasks.heuristic import FewStatesReferee
from mazework.judge.tasks.model import ModelReferee
from mazework.judge.verdict import Verdict
from mazework.lab.expression import estimates_met
from mazework.student.ending import Ending, EndingJson
from mazework.student.folder import in_folder
from mazework.student.loading import Program
from mazework.student.states import read_state

TRYING_SECONDS, REPAIRING_SECONDS = 6, 2.5
_LINES_A_BATCH = 500


class ProgramJob(TypedDict):
    """`shrink` looks for a smaller level that the program fails. `break` first looks for any."""

    kind: Literal["judge", "record", "shrink", "break"]
    level: str
    task: TaskJson
    source: str
    seed: int
    earlier: NotRequired[Sequence[str]]  # In a lesson, the sources that it may call.
    states: NotRequired[Sequence[str]]  # For a heuristic, the only calls to record.
    files: NotRequired[Sequence[FileJson]]  # In an assignment, all of them. `source` is the first.


class DiagnosisJob(TypedDict):
    """Says why a lesson's exercise failed, as the `end` of the job, if it finds out."""

    kind: Literal["diagnose"]
    levels: Sequence[str]
    failed: int  # The index of the level.
    verdict: Verdict
    reason: MessageJson
    task: TaskJson
    source: str
    earlier: Sequence[str]
    ours: NotRequired[Sequence[str]]  # Our earlier code, if the program passed with that.


class ExpressionJob(TypedDict):
    kind: Literal["expression"]
    level: str
    problem: str
    method: MethodJson


SandboxJob = ProgramJob | DiagnosisJob | ExpressionJob
RunEvent = (
    tuple[Literal["sent"], list[str]]  # Lines, to the judge.
    | tuple[Literal["print"], str]
    | tuple[Literal["chunk"], Chunk]
    | tuple[Literal["message"], MessageJson]  # Our own words, in a print or in a chunk.
    | tuple[Literal["stopped"]]  # The recording gave up on a program that was still running.
    | tuple[Literal["tried"], int]  # How many levels so far.
    | tuple[Literal["failing"], list[str]]  # Levels for the real judge to try, the smallest first.
    | tuple[Literal["estimates"], list[float]]
    | tuple[Literal["end"], EndingJson | None]
)
Emit = Callable[[RunEvent], None]


def run(request: str, send: Callable[[str], None], clock: Callable[[], float]) -> None:
    """`clock` gives seconds."""
    job: SandboxJob = json.loads(request)

    def emit(event: RunEvent) -> None:
        send(json.dumps(event, separators=(",", ":")))

    if job["kind"] == "expression":
        return _evaluate(job, emit)
    if job["kind"] == "diagnose":
        ending = _diagnose(job, clock)
        return emit(("end", ending.json() if ending else None))
    if job["kind"] == "judge":
        referee = _referee(job)
        task, earlier = referee.task, job.get("earlier", ())
        program = Program(job["source"], task.function, task.asked, earlier, _loop_limit(job))
        with in_folder(program, contents(job.get("files", ()))):
            return run_here(program, referee, _Reporter(referee, emit), job["seed"])
    with suppress(SyntaxError):  # Then there is nothing to run, and the verdict has said why.
        (_record if job["kind"] == "record" else _find_failure)(job, emit, clock)
    emit(("end", None))


def _loop_limit(job: ProgramJob) -> int | None:
    """Only a lesson's maps are known to be small."""
    return Task(**job["task"]).loop_limit(read_subject(job["level"])) if "earlier" in job else None


def _diagnose(job: DiagnosisJob, clock: Callable[[], float]) -> Ending | None:
    source = job["source"]
    task = Task(**job["task"])
    earlier = job["earlier"]
    levels = [*map(read_stored_level, job["levels"])]
    level = levels.pop(job["failed"])
    if "ours" in job:
        fault = find_earlier_fault(source, task, earlier, job["ours"], level, job["failed"] + 1)
        return Ending("lost", fault) if fault else None
    deadline = clock() + REPAIRING_SECONDS
    repair = find_slip(source, task, earlier, [level, *levels], lambda: clock() > deadline)
    if not repair:
        return None
    reason = told_by_cause(repair, job["verdict"], Message.from_json(job["reason"]))
    return Ending("lost", reason, repair.line)


def _referee(job: ProgramJob) -> Referee:
    level, task = read_subject(job["level"]), Task(**job["task"])
    if job.get("states"):
        return FewStatesReferee(level, task, [*map(read_state, job["states"])])
    referee = open_referee(level, task)
    if job["kind"] == "record" and isinstance(referee, ModelReferee):
        referee.batch = 1  # So that the recording ends where the models differ.
    return referee


class _Reporter(Listener):
    def __init__(self, referee: Referee, emit: Emit) -> None:
        self._referee, self._emit = referee, emit
        self._batch = 1 if referee.task.name == "play" else _LINES_A_BATCH
        self._lines: list[str] = []

    def on_line(self, line: str, reply: Response) -> None:
        self._lines.append(line)
        if self._referee.is_over or self._referee.fault:
            # Report the end at once: a bare `except:` may swallow what stops the program.
            self.on_end(None)
        elif len(self._lines) == self._batch:
            self._send_lines()

    def on_print(self, text: str) -> None:
        _send_messages([text], self._emit)
        self._emit(("print", text))

    def on_end(self, ending: Ending | None) -> None:
        self._send_lines()
        self._emit(("end", ending.json() if ending else None))

    def _send_lines(self) -> None:
        self._emit(("sent", self._lines))
        self._lines = []


def _send_messages(texts: Iterable[str], emit: Emit) -> None:
    """There is only English here, so the page has its own engine translate them."""
    for text in texts:
        if isinstance(text, Message):
            emit(("message", text.json()))


def _record(job: ProgramJob, emit: Emit, clock: Callable[[], float]) -> None:
    task, earlier = Task(**job["task"]), job.get("earlier", ())
    program = InstrumentedProgram(job["source"], task, earlier, _loop_limit(job))

    def send(chunk: Chunk) -> None:
        _send_messages((value[1] for value in chunk["values"]), emit)
        _send_messages((event[2] for event in chunk["events"]), emit)
        emit(("chunk", chunk))

    recording = RecordedRun(program, send, clock)
    with in_folder(program, contents(job.get("files", ()))):
        recording.record(lambda: _referee(job), job["seed"])
    emit(("stopped",) if recording.was_stopped else ("sent", recording.lines))


def _find_failure(job: ProgramJob, emit: Emit, clock: Callable[[], float]) -> None:
    trials = TrialRunner(job["source"], Task(**job["task"]), job["seed"], job.get("earlier", ()))
    with in_folder(trials.program, contents(job.get("files", ()))):
        _try_levels(trials, job, emit, clock)


def _try_levels(
    trials: TrialRunner, job: ProgramJob, emit: Emit, clock: Callable[[], float]
) -> None:
    level, task = read_stored_level(job["level"]), Task(**job["task"])
    first_found = []
    if job["kind"] == "break":
        deadline = clock() + TRYING_SECONDS
        for number, new in enumerate(new_levels(level, task, job["seed"]), start=1):
            if not trials.run(open_referee(new, task)).passed:
                level = new
                break
            emit(("tried", number))
            if clock() > deadline:
                return
        first_found.append(str(level))
        emit(("failing", first_found))
    for smaller in trials.smaller_failures(level, task):
        emit(("failing", [*map(str, smaller), *first_found]))


def _evaluate(job: ExpressionJob, emit: Emit) -> None:
    problem = open_any_problem(read_source(job["level"]).level, job["problem"])
    try:
        emit(("estimates", estimates_met(problem, read_method(problem, job["method"], []))))
        emit(("end", None))
    except InputError as error:
        emit(("end", Ending("error", error.cause).json()))
