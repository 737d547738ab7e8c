"""Holds a running program to its time and memory.

A program is charged for the processor time that it uses, and for time that it spends asleep. It is
not charged for waiting its turn on a busy computer, so load cannot make a right program late.
"""

import threading
import time
from contextlib import suppress
from typing import Literal, NamedTuple

import psutil

from mazework.judge.process.launcher import Child, Submission

BACKSTOP = 20  # Times the limit, in wall time, however little of it the program was given.
_LONGEST_LINE = 1 << 24  # A search may answer with a million moves.
_TICK_SECONDS = 0.1
_GRACE_SECONDS = 1  # For a Python program that is out of time to report the line that it reached.
_KILLING_SECONDS = 10
_SEES_SLEEP = psutil.LINUX  # On Windows and macOS, psutil calls a sleeping process "running".
_LONGEST_WAIT_SECONDS = 10  # For a turn on a processor. Windows gives one after about 4.

Overrun = Literal["computing", "waiting", "starved", "memory", "cancelled"]


class Usage(NamedTuple):
    processor_seconds: float
    megabytes: float
    is_runnable: bool


class _SleepGuesser:
    """A program is asleep if it did nothing while a processor stood idle, or for longer than any
    program waits for one. Its memory counts, since reading that back from disk is not sleep."""

    def __init__(self) -> None:
        self._usage: Usage | None = None
        self._idle = self._unchanged = 0.0  # In seconds.

    def guess(self, usage: Usage, elapsed: float) -> bool:
        idle = psutil.cpu_times().idle
        could_run = idle - self._idle > elapsed / 2
        self._unchanged = self._unchanged + elapsed if usage == self._usage else 0
        self._usage, self._idle = usage, idle
        return self._unchanged > (0 if could_run else _LONGEST_WAIT_SECONDS)


class Watchdog:
    def __init__(self, child: Child, submission: Submission, cancelled: threading.Event) -> None:
        self.overrun: Overrun | None = None
        self._child, self._submission, self._cancelled = child, submission, cancelled
        self._waiting_since: float | None = None  # Set while the judge waits for the program.
        self._checked_at = time.monotonic()
        self._watched = self._asleep = self._used = 0.0  # In seconds.
        self._sleep = _SleepGuesser()
        self._finished, self._lock = threading.Event(), threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def stop(self) -> None:
        self._finished.set()

    def read_line(self) -> bytes:
        since = self._waiting_since = time.monotonic()
        line = self._child.stdout.readline(_LONGEST_LINE)
        self._waiting_since = None
        if time.monotonic() - since > _TICK_SECONDS:
            self._check()  # Or a late answer might slip in between two checks.
        return line

    def _watch(self) -> None:
        while not self.overrun:
            if self._finished.wait(_TICK_SECONDS):
                return
            self._check()
        if self.overrun in ("computing", "waiting") and not self._submission.command:
            self._child.interrupt()
            self._finished.wait(_GRACE_SECONDS)
        self._child.kill()
        if not self._finished.wait(_KILLING_SECONDS):
            self._child.kill(is_urgent=True)

    def _check(self) -> None:
        with self._lock:
            self.overrun = self.overrun or self._find_overrun()

    def _find_overrun(self) -> Overrun | None:
        usage = self._usage()
        since = self._waiting_since
        now = time.monotonic()
        # After a longer gap the judge itself was suspended, as by Ctrl+Z or a closed lid.
        elapsed = min(now - self._checked_at, 3 * _TICK_SECONDS)
        was_silent = since is not None and since <= self._checked_at
        is_asleep = not usage.is_runnable if _SEES_SLEEP else self._sleep.guess(usage, elapsed)
        if was_silent and is_asleep and usage.processor_seconds <= self._used:
            self._asleep += elapsed
        self._watched += elapsed
        self._checked_at, self._used = now, usage.processor_seconds
        limit = self._submission.seconds
        if self._cancelled.is_set():
            return "cancelled"
        if usage.megabytes > self._submission.megabytes:
            return "memory"
        if self._used + self._asleep > limit:
            return "waiting" if self._asleep > self._used else "computing"
        return "starved" if self._watched > BACKSTOP * max(limit, 1) else None

    def _usage(self) -> Usage:
        processes = self._child.processes()
        seconds, in_use, is_runnable = 0.0, 0, not processes
        for process in processes:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])  # With those of its finished children.
                in_use += process.memory_info().rss
                is_runnable |= process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return Usage(*self._child.own_share(seconds, in_use / (1 << 20)), is_runnable)
