"""Ecco as an exercise: a map goes in, and a path comes out to be swum."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from mazework.common.cells import Cell, direction_between, manhattan
from mazework.common.message import Message
from mazework.core.exercise import Exercise, PathReading
from mazework.games.ecco import messages, rules, text
from mazework.games.ecco.paths import shortest_safe_path
from mazework.games.ecco.view import EccoView
from mazework.student.path import INTERFACE


def _read_path(view: EccoView, path: list[Cell]) -> PathReading:
    valid, fault = _first_fault(view, path)
    swum = path[:valid]
    if fault and view.tara in swum:  # A faulty path stops short of Tara, or it would win.
        swum = swum[: swum.index(view.tara)]
    moves = [direction_between(here, there) for here, there in pairwise(swum)]
    return PathReading(moves, fault and _with_likely_cause(fault, view, path), path[valid:])


def _with_likely_cause(fault: Message, view: EccoView, path: list[Cell]) -> Message:
    def is_better(cells: list[Cell]) -> bool:
        """The right ends are evidence enough, since the path may have other faults too."""
        ends = [view.position, view.tara]
        has_gained_ends = cells[:1] + cells[-1:] == ends != path[:1] + path[-1:]
        return has_gained_ends or not _first_fault(view, cells)[1]

    if is_better([(col, row) for row, col in path]):
        return fault.with_advice(messages.PATH_TRANSPOSED())
    if is_better(path[::-1]):
        return fault.with_advice(messages.PATH_BACKWARDS())
    return fault


def _first_fault(view: EccoView, path: Sequence[Cell]) -> tuple[int, Message | None]:
    """How many cells of the path are valid, and what is wrong after them, if anything."""
    if not path:
        return 0, messages.PATH_EMPTY()
    if path[0] != view.position:
        return 0, messages.PATH_BAD_START(wanted=view.position, found=path[0])
    for step, (here, there) in enumerate(pairwise(path), start=1):
        where = {"step": step, "here": here, "there": there}
        if manhattan(here, there) != 1:
            return step, messages.PATH_JUMPS(**where)
        if refusal := rules.refusal(replace(view, position=here), direction_between(here, there)):
            return step, messages.PATH_REFUSED(**where, refusal=refusal.reason)
    if path[-1] != view.tara:
        return len(path), messages.PATH_BAD_END(wanted=view.tara, found=path[-1])
    return len(path), None


EXERCISE: Exercise[EccoView] = Exercise(
    interface=INTERFACE,
    briefing=lambda view: ["", *text.picture(view)],
    report=lambda view: (),
    read_path=_read_path,
    accepts_any_route=True,
    model_path=lambda opening, view: shortest_safe_path(opening),
)
