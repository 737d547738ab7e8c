"""Judges many levels, as many at once as there are processors."""

import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor

from mazework.judge.referee import Referee
from mazework.judge.runner.process import judge
from mazework.judge.runner.submission import Submission
from mazework.judge.verdict import Judgement
from mazework.level import Level


def judge_all(
    submission: Submission, levels: Sequence[Level]
) -> Generator[tuple[Referee, Judgement], None, None]:
    """Each level's referee and result, in order. No program outlives it."""
    from loky import cpu_count  # Unlike os.cpu_count, it heeds a container's quota. Slow to load.

    cancelled = threading.Event()
    pool = ThreadPoolExecutor(cpu_count())
    try:
        yield from pool.map(lambda level: judge(submission, level, cancelled), levels)
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)
