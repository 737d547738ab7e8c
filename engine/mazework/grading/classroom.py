"""Marks a class on every processor. Each result is saved as it comes, so a run can be resumed."""

import hashlib
import json
import os
import random
import signal
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from itertools import islice
from multiprocessing.queues import SimpleQueue
from pathlib import Path
from typing import NamedTuple

import loky
import psutil

from mazework.common.message import Message
from mazework.common.version import __version__
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.downloads import Student
from mazework.grading.hand_in import from_student
from mazework.grading.isolation import Isolation
from mazework.grading.marking import mark, unmarked
from mazework.grading.marks import Marks
from mazework.grading.writing import assignment_files


class Marked(NamedTuple):
    student: Student
    marks: Marks
    is_new: bool  # Otherwise an earlier run had marked the very same files.


class _Job(NamedTuple):
    assignment: Assignment
    source: Path
    isolation: Isolation
    results: Path
    key: bytes  # All that a mark depends on, besides the student's files.


_job: _Job  # In a worker.


def mark_class(
    assignment: Assignment,
    source: Path,
    students: Iterable[Student],
    isolation: Isolation,
    results: Path,
) -> Generator[Marked, None, None]:
    """In the order that they finish. However it ends, no program is left running."""
    results.mkdir(parents=True, exist_ok=True)
    names = [case.name for part in assignment.parts for case in part.cases]
    key = repr(
        (__version__, bool(isolation.bubblewrap), assignment_files(assignment), names)
    ).encode()
    job, waiting = (
        _Job(assignment, source, isolation, results, hashlib.sha256(key).digest()),
        iter(students),
    )
    while lost := (yield from _mark_in_pool(job, waiting, loky.cpu_count())):
        for student in lost:  # Alone, so that whoever brought a worker down takes nobody with them.
            if (yield from _mark_in_pool(job, iter([student]), 1)):
                why = messages.MARKING_FAILED(cause="its process was killed")
                yield Marked(student, unmarked(assignment, isolation, why), True)


def _mark_in_pool(
    job: _Job, students: Iterable[Student], workers: int
) -> Generator[Marked, None, list[Student]]:
    """Returns those who were being marked, if a worker dies."""
    processors = loky.backend.get_context().SimpleQueue()
    allowed = [*os.sched_getaffinity(0)] if hasattr(os, "sched_getaffinity") else []
    for number in random.sample(allowed, len(allowed)):
        processors.put([number])
    if not allowed:
        processors.put([])
    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job, processors))
    running: dict[Future[Marked], Student] = {}
    unfinished: list[Student] = []
    try:
        while True:
            for student in islice(students, 2 * workers - len(running)):
                unfinished.append(student)
                running[pool.submit(_mark_student, student)] = student
            if not running:
                return []
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield future.result()
                unfinished.remove(running.pop(future))
    except loky.BrokenProcessPool:
        return unfinished
    finally:
        pool.shutdown(kill_workers=bool(running))


def _start_worker(job: _Job, processors: "SimpleQueue[list[int]]") -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process to act on.
    # Each takes the next processor in turn, so that no two choose the same.
    processors.put(mine := processors.get())
    if mine:
        with suppress(OSError, psutil.Error):
            psutil.Process().cpu_affinity(mine)


def _mark_student(student: Student) -> Marked:
    assignment, isolation = _job.assignment, _job.isolation
    try:
        hand_in = from_student(assignment, _job.source, student)
        key = hashlib.sha256(
            _job.key + repr((sorted(hand_in.files.items()), hand_in.notes, student.id)).encode()
        )
        saved = _job.results / f"{key.hexdigest()[:24]}.json"
        with suppress(OSError, ValueError):  # It is not there, or was cut short.
            return Marked(student, json.loads(saved.read_bytes()), False)
        text = json.dumps(mark(assignment, hand_in, isolation))
    except Exception as error:  # No submission may stop the run. This one is tried again next time.
        why: Message = messages.MARKING_FAILED(cause=repr(error)[:200])
        return Marked(student, unmarked(assignment, isolation, why), True)
    saved.write_text(text)
    return Marked(student, json.loads(text), True)
