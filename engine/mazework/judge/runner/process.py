"""Runs one program on one level, in a child process, and gives the verdict."""

import os
import re
import signal
import threading
from typing import IO

from mazework.common.message import Message
from mazework.judge import messages
from mazework.judge.referee import Referee, Responder
from mazework.judge.runner.affinity import on_one_processor
from mazework.judge.runner.launcher import Launcher
from mazework.judge.runner.pipes import play_command, play_python
from mazework.judge.runner.submission import Submission
from mazework.judge.runner.watchdog import BACKSTOP, Overrun, Watchdog
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import MOST_OUTPUT, Judgement
from mazework.level import Level
from mazework.student import messages as program_messages
from mazework.student.ending import Ending, interrupted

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
    with on_one_processor(), Launcher(submission.python) as launcher:
        return referee, judge_with(launcher, submission, referee, cancelled)


def judge_with(
    launcher: Launcher,
    submission: Submission,
    referee: Referee,
    cancelled: threading.Event | None = None,
) -> Judgement:
    if submission.unreadable:
        return referee.decide(Ending("error", submission.unreadable), "")
    return referee.decide(*run_against(launcher, submission, referee, cancelled))


def run_against(
    launcher: Launcher,
    submission: Submission,
    referee: Responder,
    cancelled: threading.Event | None = None,
) -> tuple[Ending | None, str, Message | None]:
    """How the program ended, what it printed, and the refusal of its last move, if any."""
    printed = bytearray()
    child = launcher.start(submission)
    watchdog = Watchdog(child, submission, cancelled or threading.Event())
    collector = threading.Thread(target=_collect, args=(child.stderr, printed), daemon=True)
    collector.start()
    try:
        play = play_command if submission.command else play_python
        ending, status, last_refusal = play(referee, child, submission, watchdog)
        overrun = watchdog.overrun
    finally:
        child.kill()
        child.wait()
        watchdog.stop()
        collector.join(1)
    output = printed.decode("utf-8", "replace")
    if overrun:
        ending = _ending_of_overrun(overrun, submission, ending)
    elif status is not None:
        ending = _ending_of_exit(status, submission, output)
    return ending, output, last_refusal


def _collect(stream: IO[bytes], printed: bytearray) -> None:
    with stream:
        while chunk := os.read(stream.fileno(), 1 << 16):
            printed += chunk[: 4 * MOST_OUTPUT - len(printed)]


def _ending_of_overrun(overrun: Overrun, submission: Submission, stated: Ending | None) -> Ending:
    seconds = submission.seconds
    match overrun:
        case "memory":
            return Ending("error", program_messages.OUT_OF_MEMORY())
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
        return Ending("error", program_messages.OUT_OF_MEMORY())
    number = status - 128  # The fork server reports a signal as a shell does.
    if number not in signal.valid_signals():
        return Ending("error", messages.EXITED(status=status))
    name = signal.strsignal(number)
    if number in _CRASHES:
        return Ending("error", _CRASHES[signal.Signals(number)](signal=name))
    return Ending("error", messages.CRASHED(signal=name, megabytes=submission.megabytes))
