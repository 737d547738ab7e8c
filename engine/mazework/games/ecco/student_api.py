"""Ecco as a student's program has it: a map goes in, and a path comes out to be swum."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from operator import index
from typing import Any

from mazework.common.cells import Cell, direction_between, manhattan
from mazework.common.message import Message
from mazework.common.text import quoted
from mazework.core.exercise import Exercise, WrongAnswer
from mazework.games.ecco import messages, rules, text, world
from mazework.games.ecco.paths import shortest_safe_path
from mazework.games.ecco.view import NOPATH, EccoView
from mazework.level import Level
from mazework.level.model import MAX_MOVES
from mazework.student.marks import mark
from mazework.student.player import Channel

MOST_MARKED = 1000  # Cells after a fault are marked in the replay, up to this many.


def _run_student(find_path: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    rows = tuple(channel.read() for _ in range(numbers[0]))
    channel.read()
    answer = find_path("\n".join(rows))
    if answer is None:
        channel.move(NOPATH)
    view = rules.reveal(Level(world.NOTATION.name, rows))
    path = _cells_of(answer)
    valid, fault = _first_fault(view, path)
    for number, cell in enumerate(path[valid:][:MOST_MARKED], start=valid):
        mark(cell, "✕" if number == valid else number)
    # Swim the valid part, for the replay. A faulty path stops short of Tara, or it would win.
    for here, there in pairwise(path[:valid]):
        if fault and there == view.tara:
            break
        channel.move(direction_between(here, there))
    if fault:
        raise WrongAnswer(_with_likely_cause(fault, view, path))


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


def _cells_of(answer: Any) -> list[Cell]:
    if isinstance(answer, Iterable) and not isinstance(answer, str | Set | Mapping):
        cells = list(islice(answer, MAX_MOVES))
        with suppress(TypeError, ValueError):
            return [(index(row), index(col)) for row, col in cells]
    shown = quoted(answer) if isinstance(answer, str) else repr(answer)[:60]
    raise WrongAnswer(messages.NOT_A_PATH(answer=shown))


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
    function="find_path",
    argument="maze",
    reference=(
        (
            "find_path(maze)",
            "Your function. Return any safe path within the level's step limit, if any. Return "
            "None if there is no safe path.",
        ),
        ("maze", "The map as one string: ~ sea, . air, # rock, e Ecco, t Tara, and S Y O."),
        ("[(row, col), ...]", "A path lists every cell, from Ecco's to Tara's, with no diagonals."),
        (
            "S, Y, O",
            "A shark closes its row up to rock; a jellyfish its column up to rock or air; "
            "an urchin the eight cells around it.",
        ),
    ),
    briefing=lambda view: ["", *text.picture(view)],
    report=lambda view: (),
    run_student=_run_student,
    accepts_any_route=True,
    model_path=lambda opening, view: shortest_safe_path(opening),
)
