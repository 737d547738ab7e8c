"""Judges a program in a child process. Never loaded in the browser."""

import ast
import os
import random
import sys
import threading
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any

from mazework.judge.process.launcher import Submission
from mazework.judge.process.python import Python
from mazework.judge.process.runner import ChildRunner, Starved
from mazework.judge.referee import Referee
from mazework.judge.task import Subject
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement
from mazework.level import Level
from mazework.student.ending import Ending

_runs: Counter[int] = Counter()  # On each processor.
_lock = threading.Lock()

# We judge in threads. Before 3.11.8, two threads that call ast.parse at once can get a SystemError
# (CPython's bug 106905), so here they take turns.
if sys.version_info < (3, 11, 8):
    _parse, _parsing = ast.parse, threading.RLock()

    def _parse_in_turn(*arguments: Any, **options: Any) -> Any:
        with _parsing:
            return _parse(*arguments, **options)

    ast.parse = _parse_in_turn


def judge_all(
    submission: Submission,
    levels: Sequence[Subject],
    python: str = sys.executable,
    shrinks: bool = False,
) -> Generator[tuple[Referee, Judgement, Level | None], None, None]:
    """For each level in order: its referee, its judgement and, if it `shrinks`, a smallest failure.

    As many run at once as there are processors. No program outlives the generator.
    """
    cancelled = threading.Event()

    def judge(level: Subject) -> tuple[Referee, Judgement, Level | None]:
        referee = open_referee(level, submission.task)
        with on_one_processor(), closing(Python([python, "-I"]).launcher()) as launcher:
            runner = ChildRunner(launcher, submission, cancelled)
            try:
                judgement = runner.run(referee)
            except Starved as fault:
                return referee, referee.decide(Ending("timeout", fault.args[0])), None
            if shrinks and isinstance(level, Level) and not judgement.passed:
                return referee, judgement, runner.smallest_failure(level, judgement)[0]
        return referee, judgement, None

    pool = ThreadPoolExecutor(processor_count())
    try:
        yield from pool.map(judge, levels)
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)


def processor_count() -> int:
    from loky import cpu_count  # Unlike os.cpu_count, it heeds a container's quota. Slow to load.

    return int(cpu_count())


@contextmanager
def on_one_processor() -> Iterator[None]:
    """Keeps this thread, and the processes that it starts, on one processor. Linux alone can.

    A program and its referee take turns, so they lose nothing by it. On two processors, each turn
    has to wake a sleeping one, which in a virtual machine takes longer than the turn itself.
    """
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    allowed = os.sched_getaffinity(0)
    with _lock:
        # At random among the idlest, so that several judges do not all choose the same.
        chosen = min(allowed, key=lambda number: (_runs[number], random.random()))
        _runs[chosen] += 1
    try:
        with suppress(OSError):
            os.sched_setaffinity(0, {chosen})
        yield
    finally:
        with suppress(OSError):
            os.sched_setaffinity(0, allowed)
        with _lock:
            _runs[chosen] -= 1
