"""Runs a program in a child process, within its limits."""

import os
import re
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import IO

from mazework.judge import messages, teacher_messages
from mazework.judge.process.launcher import Child, ComputerFault, Launcher, Submission
from mazework.judge.process.pipes import talk_to_command, talk_to_python
from mazework.judge.process.watchdog import BACKSTOP, Overrun, Watchdog
from mazework.judge.referee import Referee
from mazework.judge.shrink import smaller_failures
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import MAX_OUTPUT, Judgement
from mazework.level import Level
from mazework.student import messages as program_messages
from mazework.student.ending import Ending, interrupted

_SECONDS_A_TRIAL = 0.25
# What Python, Java, C++ and Rust print as they die for want of memory.
_OUT_OF_MEMORY = re.compile("MemoryError|bad_alloc|memory allocation of")
_CRASHES = {
    signal.SIGFPE: messages.CRASHED_DIVIDING,
    signal.SIGSEGV: messages.CRASHED_ON_ADDRESS,
    signal.SIGABRT: messages.CRASHED_ABORTING,
}


class Starved(ComputerFault):
    """Other work left the program too little of the processor."""


@dataclass(frozen=True)
class ChildRunner:
    """Its methods raise ComputerFault. Setting `cancelled` kills the program, and is one."""

    launcher: Launcher
    submission: Submission
    cancelled: threading.Event = field(default_factory=threading.Event)

    def run(self, referee: Referee) -> Judgement:
        if self.submission.unreadable:
            return referee.decide(Ending("error", self.submission.unreadable))
        talk = talk_to_command if self.submission.command else talk_to_python
        return referee.decide(*self._supervise(partial(talk, referee, self.submission)))

    def run_tool(self) -> tuple[Ending | None, str]:
        """For a command with no referee, such as a compiler: why it failed, and what it printed."""
        said = bytearray()

        def listen(child: Child, watchdog: Watchdog) -> None:
            child.stdin.close()
            _collect(child.stdout, said)
            raise EOFError

        ending, errors = self._supervise(listen)
        return ending, said.decode("utf-8", "replace") + errors

    def with_seconds(self, most: float) -> "ChildRunner":
        seconds = min(self.submission.seconds, most)
        return replace(self, submission=replace(self.submission, seconds=seconds))

    def smallest_failure(
        self, level: Level, judgement: Judgement, seconds: float = 20
    ) -> tuple[Level, Judgement]:
        """With the judgement on it. The level itself, if `seconds` find no smaller one."""
        task, way = self.submission.task, judgement.way_of_failing
        trials = _Trials(self.with_seconds(_SECONDS_A_TRIAL), time.monotonic() + seconds)
        candidates: list[Level] = []
        with suppress(TimeoutError):
            for latest in smaller_failures(level, task, way, trials):
                candidates = latest
        for candidate in candidates:
            confirmed = self.run(open_referee(candidate, task))
            if confirmed.way_of_failing == way:
                return candidate, confirmed
        return level, judgement

    def _supervise(
        self, talk: Callable[[Child, Watchdog], Ending | None]
    ) -> tuple[Ending | None, str]:
        printed = bytearray()
        ending = status = None
        child = self.launcher.start(self.submission)
        watchdog = Watchdog(child, self.submission, self.cancelled)
        collector = threading.Thread(target=_collect, args=(child.stderr, printed), daemon=True)
        collector.start()
        try:
            ending = talk(child, watchdog)
        except EOFError:
            status = child.wait()
        finally:
            overrun = watchdog.overrun
            child.kill()
            try:
                child.wait()
            finally:
                watchdog.stop()
                child.stdout.close()
            collector.join(1)
        output = printed.decode("utf-8", "replace").replace(os.linesep, "\n")
        if self.cancelled.is_set():
            raise ComputerFault(messages.STOPPED())
        if overrun:
            return _ending_of_overrun(overrun, self.submission, ending), output
        if status is not None:
            return _ending_of_exit(status, self.submission, output), output
        return ending, output


@dataclass(frozen=True)
class _Trials:
    runner: ChildRunner
    deadline: float

    def run(self, referee: Referee) -> Judgement:
        if time.monotonic() > self.deadline:
            raise TimeoutError
        return self.runner.run(referee)


def _collect(stream: IO[bytes], printed: bytearray) -> None:
    with stream:
        while chunk := os.read(stream.fileno(), 1 << 16):
            printed += chunk[: 4 * MAX_OUTPUT - len(printed)]


def _ending_of_overrun(overrun: Overrun, submission: Submission, stated: Ending | None) -> Ending:
    seconds = submission.seconds
    if overrun == "starved":
        raise Starved(teacher_messages.STARVED(seconds=BACKSTOP * max(seconds, 1)))
    if overrun == "memory":
        return Ending("error", program_messages.OUT_OF_MEMORY())
    if overrun == "computing":
        return interrupted(messages.OUT_OF_TIME(seconds=seconds), stated)
    waited = messages.WAITED_FOR_FLUSH if submission.command else messages.WAITED
    return interrupted(waited(seconds=seconds), stated)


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
