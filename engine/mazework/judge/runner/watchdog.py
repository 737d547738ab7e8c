"""Holds a running program to its time and memory.

A program is charged for the processor time that it uses, and for time that it spends asleep. It is
not charged for waiting its turn on a busy computer, so load cannot make a right program late.
"""

import threading
import time
from contextlib import suppress
from typing import Literal, NamedTuple

import psutil

from mazework.judge.runner.launcher import Running
from mazework.judge.runner.submission import Submission

BACKSTOP = 20  # Times the limit, in wall time, however little of it the program was given.
_TICK_SECONDS = 0.1
_GRACE_SECONDS = 1  # For a Python program that is out of time to report the line that it reached.
_KILLING_SECONDS = 10

Overrun = Literal["computing", "waiting", "starved", "memory", "cancelled"]


class Usage(NamedTuple):
    processor_seconds: float
    megabytes: float
    is_runnable: bool


class Watchdog:
    def __init__(self, child: Running, submission: Submission, cancelled: threading.Event) -> None:
        self.overrun: Overrun | None = None
        self.waiting_since: float | None = None  # Set while the judge waits for the program.
        self._child, self._submission, self._cancelled = child, submission, cancelled
        self._finished = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def stop(self) -> None:
        self._finished.set()

    def _watch(self) -> None:
        self.overrun = self._wait_for_overrun()
        if self.overrun is None:
            return
        is_late = self.overrun in ("computing", "waiting")
        if is_late and not self._submission.command:
            self._child.interrupt()
            self._finished.wait(_GRACE_SECONDS)
        self._child.kill()
        if not self._finished.wait(_KILLING_SECONDS):
            self._child.kill_harder()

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
            was_silent = waiting_since is not None and waiting_since <= checked
            if was_silent and not usage.is_runnable and usage.processor_seconds <= used:
                asleep += now - checked
            if usage.processor_seconds + asleep > limit:
                return "waiting" if asleep > usage.processor_seconds else "computing"
            checked, used = now, usage.processor_seconds
        return None

    def _usage(self) -> Usage:
        processes = self._child.processes()
        seconds, in_use, is_runnable = 0.0, 0, not processes
        for process in processes:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])  # With those of its finished children.
                in_use += process.memory_info().rss
                is_runnable |= process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return Usage(seconds, in_use / (1 << 20), is_runnable)
