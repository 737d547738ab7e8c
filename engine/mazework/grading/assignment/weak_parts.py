"""Finds the usual mistakes that would get full marks on a part, and levels that catch them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.games import open_graph
from mazework.grading import messages
from mazework.grading.assignment import Part
from mazework.grading.assignment.wrong_programs import (
    ALGORITHMS,
    HEURISTICS,
    SEARCHES,
    WrongProgram,
)
from mazework.judge.credit import credit
from mazework.judge.runner import FunctionRunner
from mazework.judge.task import Subject, size_of
from mazework.judge.tasks import open_referee
from mazework.judge.tasks.solutions import best_solution
from mazework.lab.estimates import estimate_faults
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.publish.bundled import bundled_levels

_LARGEST_SUGGESTED = 1000  # Cells.


def wrong_programs(part: Part) -> list[WrongProgram]:
    task = part.task
    bank = {"search": SEARCHES, "heuristic": HEURISTICS}.get(task.name, [])
    kind = task.wanted if task.name == "search" else (task.problem or "route")
    others = [each for name, each in ALGORITHMS.items() if task.order not in (None, name)]
    return others + [
        each
        for each in bank
        if kind in each.applies_to and (part.scheme["bands"] or not each.is_only_slow)
    ]


def find_weaknesses(part: Part) -> Iterator[Message]:
    yield from _unfit_levels(part)
    subjects = sorted((subject for _, subject in part.cases), key=size_of)
    for program in wrong_programs(part):
        uncaught = [
            function
            for function in program.functions
            if not any(_is_caught(function, part, each) for each in subjects)
        ]
        if not uncaught:
            continue
        weakness = messages.MISTAKE_PASSES(part=part.name, mistake=program.mistake)
        if isinstance(subjects[0], Level):
            name = _level_that_catches(program._replace(functions=uncaught), part, subjects[0].game)
            if name:
                weakness = weakness.with_advice(messages.LEVEL_CATCHES(level=name))
        yield weakness


def _unfit_levels(part: Part) -> Iterator[Message]:
    task = part.task
    for name, subject in part.cases:
        if task.name == "heuristic" and not best_solution(subject, task, "cheapest"):
            yield messages.NO_WAY_TO_GUESS(level=name, part=part.name)
        is_graph_search = task.name == "search" and not task.script
        if is_graph_search and isinstance(subject, Graph):
            fault = next(estimate_faults(open_graph(subject)), None)
            if fault:
                warning = messages.ESTIMATES_MAY_MISLEAD(level=name, part=part.name)
                yield warning.with_advice(fault.reason)


def _level_that_catches(program: WrongProgram, part: Part, game: str) -> str | None:
    """A bundled one: of that game if possible, so that it does not look out of place."""
    if not program.is_only_slow:  # A level that fails it for slowness might fail a right one too.
        part = replace(part, scheme={**part.scheme, "bands": []})
    for name, level in sorted(_small_levels(), key=lambda each: each[1].game != game):
        if all(_is_caught(function, part, level) for function in program.functions):
            return name
    return None


def _is_caught(function: Callable[..., Any], part: Part, level: Subject) -> bool:
    with suppress(InputError):  # The task cannot be set on that level.
        judgement = FunctionRunner(function).run(open_referee(level, part.task))
        return credit(part.scheme, level, judgement)[0] < 1
    return False


@cache
def _small_levels() -> list[tuple[str, Level]]:
    levels = sorted(bundled_levels().items(), key=lambda each: size_of(each[1]))
    # The bundled graphs have bad estimates on purpose, and would catch a right program too.
    maps = [(name, level) for name, level in levels if not isinstance(level, Graph)]
    return [(name, level) for name, level in maps if size_of(level) <= _LARGEST_SUGGESTED]
