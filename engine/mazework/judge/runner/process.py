"""Runs one program on one level, in a child process, and gives the verdict."""

import os
import re
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from mazework.common.message import Message
from mazework.judge import messages
from mazework.judge.ending import Ending, interrupted
from mazework.judge.referee import Referee, Responder
from mazework.judge.runner.affinity import on_one_processor
from mazework.judge.runner.pipes import play_command, play_python
from mazework.judge.runner.submission import Submission
from mazework.judge.runner.watchdog import BACKSTOP, Overrun, Watchdog
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import MOST_OUTPUT, Judgement
from mazework.level import Level

# What Python, Java, C++ and Rust print as they die for want of memory.
_OUT_OF_MEMORY = re.compile("MemoryError|bad_alloc|memory allocation of")
_CRASHES = {
    signal.SIGFPE: messages.CRASHED_DIVIDING,
    signal.SIGSEGV: messages.CRASHED_ON_ADDRESS,
    signal.SIGABRT: messages.CRASHED_ABORTING,
}


def judge(
    submission: Submission, level: Level, cancelled: threading.Event | None = None
) -> tuple[Referee, Judgement]:
    referee = open_referee(level, submission.task)
    if submission.unreadable:
        return referee, referee.decide(Ending("error", submission.unreadable), "")
    return referee, referee.decide(*run_against(referee, submission, cancelled))


def run_against(
    referee: Responder, submission: Submission, cancelled: threading.Event | None = None
) -> tuple[Ending | None, str, Message | None]:
    """How the program ended, what it printed, and the refusal of its last move, if any."""
    printed = bytearray()
    with _working_folder(submission) as folder, on_one_processor():
        pipe = subprocess.PIPE
        child = subprocess.Popen(
            submission.arguments(), stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, bufsize=-1
        )
        watchdog = Watchdog(child, submission, cancelled or threading.Event())
        collector = threading.Thread(target=_collect, args=(child.stderr, printed), daemon=True)
        collector.start()
        try:
            play = play_command if submission.command else play_python
            ending, status, last_refusal = play(referee, child, submission, watchdog)
        finally:
            watchdog.stop()
            child.terminate()
            child.wait()
            collector.join(1)
    output = printed.decode("utf-8", "replace")
    if watchdog.overrun:
        ending = _ending_of_overrun(watchdog.overrun, submission, ending)
    elif status is not None:
        ending = _ending_of_exit(status, submission, output)
    return ending, output, last_refusal


@contextmanager
def _working_folder(submission: Submission) -> Iterator[str | None]:
    """A command runs here, since its paths may be relative. Python gets a folder to itself, where
    it can write, with links to the files beside the program."""
    if submission.command:
        yield None
        return
    with TemporaryDirectory() as folder:
        with suppress(OSError):  # Windows may not allow links.
            for path in submission.path.parent.iterdir() if submission.path else ():
                Path(folder, path.name).symlink_to(path)
        if submission.user:
            os.chmod(folder, 0o777)
        yield folder


def _collect(stream: IO[bytes], printed: bytearray) -> None:
    with stream:
        while chunk := os.read(stream.fileno(), 1 << 16):
            printed += chunk[: 4 * MOST_OUTPUT - len(printed)]


def _ending_of_overrun(overrun: Overrun, submission: Submission, stated: Ending | None) -> Ending:
    seconds = submission.seconds
    match overrun:
        case "memory":
            return Ending("error", messages.OUT_OF_MEMORY())
        case "computing":
            cause = messages.OUT_OF_TIME(seconds=seconds)
        case "waiting" if submission.command:
            cause = messages.WAITED_FOR_FLUSH(seconds=seconds)
        case "waiting":
            cause = messages.WAITED(seconds=seconds)
        case "starved":
            cause = messages.STARVED(seconds=BACKSTOP * max(seconds, 1))
        case "cancelled":
            cause = messages.STOPPED()
    return interrupted(cause, stated)


def _ending_of_exit(status: int, submission: Submission, output: str) -> Ending | None:
    if status == 0 and submission.command:
        return None
    if status and _OUT_OF_MEMORY.search(output[-2000:]):
        return Ending("error", messages.OUT_OF_MEMORY())
    number = status - 128  # The supervisor reports a signal as a shell does.
    if number not in signal.valid_signals():
        return Ending("error", messages.EXITED(status=status))
    name = signal.strsignal(number)
    if number in _CRASHES:
        return Ending("error", _CRASHES[signal.Signals(number)](signal=name))
    return Ending("error", messages.CRASHED(signal=name, megabytes=submission.megabytes))
