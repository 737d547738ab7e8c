"""Marks a class on every processor. Each grade is saved as it comes, so a run can be resumed."""

import hashlib
import json
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import IO, NamedTuple, cast

from mazework.common.errors import InputError
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.assignment.writing import assignment_files
from mazework.grading.marking import grade_submission
from mazework.grading.marking.grades import Grade
from mazework.grading.marking.hand_in import HandIn
from mazework.grading.marking.workspace import isolation_for
from mazework.judge.isolations.isolation import PACKAGE
from mazework.judge.process import on_one_processor, processor_count
from mazework.judge.process.launcher import ComputerFault
from mazework.judge.process.python import NO_CTRL_C
from mazework.publish.output import write_whole

_START_WORKER = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from mazework.grading.marking.classroom import work; work()"
)


class Job(NamedTuple):
    assignment: Assignment
    isolation: str
    private: Sequence[Path]


class Saved(NamedTuple):
    """Where one submission's grade is or, if it has none yet, why not."""

    file: Path | None
    is_new: bool = True  # Otherwise an earlier run had marked the very same files.
    fault: str = ""

    def grade(self) -> Grade | None:
        return cast(Grade, json.loads(self.file.read_bytes())) if self.file else None


def mark_class(
    job: Job, hand_ins: Sequence[Callable[[], HandIn]], results: Path
) -> Generator[Saved, None, None]:
    """In the same order. However it ends, no program is left running."""
    key = _key_of(job)
    marked_now: set[Path] = set()
    thread = threading.local()

    def start_thread() -> None:
        stack.enter_context(on_one_processor())  # Its worker inherits that.
        thread.worker = stack.enter_context(closing(_Worker(job)))

    def mark(read: Callable[[], HandIn]) -> Saved:
        try:
            hand_in = read()
            own = repr((sorted(hand_in.files.items()), hand_in.notes)).encode()
            file = results / f"{hashlib.sha256(key + own).hexdigest()[:24]}.json"
            with suppress(OSError, ValueError):  # It is not there, or was cut short.
                json.loads(file.read_bytes())
                return Saved(file, is_new=file in marked_now)
            marked_now.add(file)
            write_whole(file, json.dumps(thread.worker.grade(hand_in)).encode())
            return Saved(file)
        except Exception as error:  # No submission may stop the run. It is tried again next time.
            return Saved(None, fault=messages.MARKING_FAILED(cause=_cause(error)))

    with (
        ThreadPoolExecutor(processor_count(), initializer=start_thread) as pool,
        ExitStack() as stack,
    ):
        yield from pool.map(mark, hand_ins)


def _key_of(job: Job) -> bytes:
    """Stands for all that a grade depends on, besides the student's files."""
    files = assignment_files(replace(job.assignment, late=0, lang=""))
    key = hashlib.sha256(repr((sys.version_info[:2], job.isolation, files)).encode())
    for source in sorted(PACKAGE.rglob("*.py")):
        key.update(source.read_bytes())
    return key.digest()


def _cause(error: Exception) -> str:
    is_foreseen = isinstance(error, ComputerFault | InputError | OSError)
    return (str(error) if is_foreseen else repr(error))[:300]


class _Worker:
    """A process that marks one submission at a time, and ends when its input closes."""

    def __init__(self, job: Job) -> None:
        self._job, self._is_closed = job, False
        self._process: subprocess.Popen[bytes] | None = None

    def grade(self, hand_in: HandIn) -> Grade:
        answer: Grade | str = "the process that marked it was killed"
        for _ in range(2):
            with suppress(EOFError, OSError, ValueError, pickle.PickleError):
                answer = self._ask(hand_in)
                break
            self._end_process()
        if isinstance(answer, str):
            raise ComputerFault(answer)
        return answer

    def _ask(self, hand_in: HandIn) -> Grade | str:
        requests: list[object] = [hand_in]
        if not self._process and not self._is_closed:
            requests.insert(0, self._job)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START_WORKER, str(PACKAGE.parent)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONHASHSEED": "0"},  # For sets in the teacher's own code.
                start_new_session=True,  # Ctrl+C and Ctrl+Z are for the main process alone.
                creationflags=NO_CTRL_C,
            )
        process = self._process
        if self._is_closed or not (process and process.stdin and process.stdout):
            raise EOFError
        for request in requests:
            _send(process.stdin, request)
        return cast(Grade | str, pickle.load(process.stdout))

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            with suppress(OSError):
                process.stdin.close()
            process.wait()

    def close(self) -> None:
        self._is_closed = True
        self._end_process()


def _send(stream: IO[bytes], value: object) -> None:
    pickle.dump(value, stream)
    stream.flush()


def work() -> None:
    """A worker's own side. Its input closes even if the main process is killed."""
    requests: SimpleQueue[Job | HandIn | None] = SimpleQueue()
    stop = threading.Event()

    def listen() -> None:
        with suppress(EOFError, pickle.PickleError), open(0, "rb") as incoming:
            while True:
                requests.put(pickle.load(incoming))
        stop.set()
        requests.put(None)

    threading.Thread(target=listen, daemon=True).start()
    sys.stdout = sys.stderr  # The teacher's own code may print.
    job = requests.get()
    if not isinstance(job, Job):
        return
    with suppress(BrokenPipeError), open(1, "wb") as outgoing, ExitStack() as stack:
        isolation = None
        while isinstance(hand_in := requests.get(), HandIn):
            try:
                isolation = isolation or stack.enter_context(isolation_for(*job))
                _send(outgoing, grade_submission(job.assignment, hand_in, isolation, stop))
            except Exception as error:
                _send(outgoing, _cause(error))
