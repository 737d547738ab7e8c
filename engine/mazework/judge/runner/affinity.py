"""Keeps a program and its referee on one processor.

They take turns, so they lose nothing by it. On two processors, each turn has to wake a sleeping
one, which in a virtual machine takes several times as long as the turn itself.
"""

import os
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock

_runs: Counter[int] = Counter()  # On each processor.
_lock = Lock()


@contextmanager
def on_one_processor() -> Iterator[None]:
    """Applies to this thread, and to the processes that it starts. Only Linux can do it."""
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
