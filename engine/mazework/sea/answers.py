"""Reads a program's path as moves, and says what is wrong with it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazework.common.cells import Cell, direction_between, manhattan
from mazework.common.errors import IllegalMove
from mazework.common.message import Message
from mazework.core.exercise import PathReading
from mazework.sea import messages


class PathRules(NamedTuple):
    ecco: Cell
    tara: Cell
    refusal: Callable[[Cell, str], IllegalMove | None]  # Of a move from that cell.
    staying: str | None = None  # The move that a repeated cell stands for, if there is one.

    def move_between(self, here: Cell, there: Cell) -> str | None:
        if here == there:
            return self.staying
        return direction_between(here, there) if manhattan(here, there) == 1 else None


def read_path(rules: PathRules, path: list[Cell]) -> PathReading:
    valid, fault = _first_fault(rules, path)
    swum = path[:valid]
    if fault and rules.tara in swum:  # A faulty path stops short of Tara, or it would win.
        swum = swum[: swum.index(rules.tara)]
    moves = [rules.move_between(here, there) or "" for here, there in pairwise(swum)]
    return PathReading(moves, fault and _with_likely_cause(fault, rules, path), path[valid:])


def _with_likely_cause(fault: Message, rules: PathRules, path: list[Cell]) -> Message:
    def has_right_ends(cells: list[Cell]) -> bool:
        return cells[:1] == [rules.ecco] and cells[-1:] == [rules.tara]

    def is_better(cells: list[Cell]) -> bool:
        """The right ends are evidence enough, since the path may have other faults too."""
        has_gained_ends = has_right_ends(cells) and not has_right_ends(path)
        return has_gained_ends or not _first_fault(rules, cells)[1]

    if is_better([(col, row) for row, col in path]):
        return fault.with_advice(messages.PATH_TRANSPOSED())
    if is_better(path[::-1]):
        return fault.with_advice(messages.PATH_BACKWARDS())
    return fault


def _first_fault(rules: PathRules, path: Sequence[Cell]) -> tuple[int, Message | None]:
    """How many cells of the path are valid, and what is wrong after them, if anything."""
    if not path:
        return 0, messages.PATH_EMPTY()
    if path[0] != rules.ecco:
        return 0, messages.PATH_BAD_START(wanted=rules.ecco, found=path[0])
    for step, (here, there) in enumerate(pairwise(path), start=1):
        where = {"step": step, "here": here, "there": there}
        if not (move := rules.move_between(here, there)):
            return step, messages.PATH_JUMPS(**where)
        if refusal := rules.refusal(here, move):
            return step, messages.PATH_REFUSED(**where, refusal=refusal.reason)
    if path[-1] != rules.tara:
        return len(path), messages.PATH_BAD_END(wanted=rules.tara, found=path[-1])
    return len(path), None
