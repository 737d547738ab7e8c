"""Holds a running program to its time and memory.

A program is charged for the processor time that it uses, and for time that it spends asleep. It is
not charged for waiting its turn on a busy computer, so load cannot make a right program late.
"""

import os
import signal
import subprocess
import threading
import time
from contextlib import suppress
from typing import Literal, NamedTuple

import psutil

from mazework.judge.runner.submission import Submission

BACKSTOP = 20  # Times the limit, in wall time, however little of it the program was given.
_TICK_SECONDS = 0.1
_GRACE_SECONDS = 1  # For a Python program that is out of time to report the line that it reached.

Overrun = Literal["computing", "waiting", "starved", "memory", "cancelled"]


class Usage(NamedTuple):
    processor_seconds: float
    megabytes: float
    is_runnable: bool


class Watchdog:
    def __init__(
        self, child: "subprocess.Popen[bytes]", submission: Submission, cancelled: threading.Event
    ) -> None:
        self.overrun: Overrun | None = None
        self.waiting_since: float | None = None  # Set while the judge waits for the program.
        self._child, self._submission, self._cancelled = child, submission, cancelled
        self._process = psutil.Process(child.pid)
        # Our own Python harness says when the student's code begins. A command's start is its own.
        self._uncharged: float | None = 0 if submission.command else None
        self._finished = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def start_charging(self) -> None:
        if self._uncharged is None:
            self._uncharged = self._usage().processor_seconds

    def stop(self) -> None:
        self._finished.set()

    def _watch(self) -> None:
        self.overrun = self._wait_for_overrun()
        if self.overrun is None:
            return
        is_late = self.overrun in ("computing", "waiting")
        if is_late and os.name == "posix" and not self._submission.command:
            self._child.send_signal(signal.SIGUSR1)
            self._finished.wait(_GRACE_SECONDS)
        self._child.terminate()

    def _wait_for_overrun(self) -> Overrun | None:
        limit, started = self._submission.seconds, time.monotonic()
        checked, used, asleep = started, 0.0, 0.0
        while not self._finished.wait(_TICK_SECONDS):
            now, usage, waiting_since = time.monotonic(), self._usage(), self.waiting_since
            if self._cancelled.is_set():
                return "cancelled"
            if usage.megabytes > self._submission.megabytes:
                return "memory"
            if now - started > BACKSTOP * max(limit, 1):
                return "starved"
            if self._uncharged is not None:
                was_silent = waiting_since is not None and waiting_since <= checked
                if was_silent and not usage.is_runnable and usage.processor_seconds <= used:
                    asleep += now - checked
                computing = usage.processor_seconds - self._uncharged
                if computing + asleep > limit:
                    return "waiting" if asleep > computing else "computing"
            checked, used = now, usage.processor_seconds
        return None

    def _usage(self) -> Usage:
        """Of the program and all that it started. On POSIX the child is only their supervisor."""
        processes = [] if os.name == "posix" else [self._process]
        with suppress(psutil.Error):
            processes += self._process.children(recursive=True)
        seconds, most_bytes, is_runnable = 0.0, 0, not processes
        for process in processes:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])  # With those of its finished children.
                most_bytes = max(most_bytes, process.memory_info().rss)
                is_runnable |= process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return Usage(seconds, most_bytes / (1 << 20), is_runnable)
