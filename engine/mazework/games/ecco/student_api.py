"""Ecco as a student's program has it: a map goes in, and a path comes out to be swum."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import index
from typing import Any

from mazework.common.cells import Cell, manhattan, point_between
from mazework.common.text import quoted
from mazework.core.exercise import Exercise, WrongAnswer
from mazework.games.ecco import rules, text, world
from mazework.games.ecco.paths import shortest_safe_path
from mazework.games.ecco.view import NOPATH, EccoView
from mazework.level import Level
from mazework.student.marks import mark
from mazework.student.player import Channel

MOST_MARKED = 1000  # Of the cells after a fault, which the replay shows but cannot swim.


def _run_student(find_path: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    rows = tuple(channel.read() for _ in range(numbers[0]))
    channel.read()
    answer = find_path("\n".join(rows))
    if answer is None:
        channel.move(NOPATH)
    view = rules.reveal(Level(world.NOTATION.name, rows))
    path = _cells_of(answer)
    good, fault = _first_fault(view, path)
    if fault:
        fault += _likely_slip(view, path)
        for number, cell in enumerate(path[good:][:MOST_MARKED], start=good):
            mark(cell, "✕" if number == good else number)
    # The sound part is swum, for the replay; but a faulty path must not win on its way.
    for here, there in pairwise(path[:good]):
        if fault and there == view.tara:
            break
        channel.move(point_between(here, there))
    raise WrongAnswer(fault)


def _likely_slip(view: EccoView, path: list[Cell]) -> str:
    def is_better(cells: list[Cell]) -> bool:
        """The right ends are evidence enough, since the path may have other faults too."""
        ends = [view.position, view.tara]
        has_gained_ends = cells[:1] + cells[-1:] == ends != path[:1] + path[-1:]
        return has_gained_ends or not _first_fault(view, cells)[1]

    if is_better([(col, row) for row, col in path]):
        return " Row and column look swapped: a cell is (row, col), not (x, y)."
    if is_better(path[::-1]):
        return " The path is backwards: it must run from Ecco to Tara."
    return ""


def _cells_of(answer: Any) -> list[Cell]:
    try:
        if isinstance(answer, list | tuple):
            return [(index(row), index(col)) for row, col in answer]
    except (TypeError, ValueError):
        pass
    shown = quoted(answer) if isinstance(answer, str) else repr(answer)[:60]
    raise WrongAnswer(f"find_path must return a list of (row, col), or None, not {shown}.")


def _first_fault(view: EccoView, path: Sequence[Cell]) -> tuple[int, str]:
    """How many cells of the path are sound, and what is wrong after them, if anything."""
    if not path:
        return 0, "The path is empty. To say that there is no path, return None."
    if path[0] != view.position:
        return 0, f"The path must start with Ecco's cell, {view.position}, not {path[0]}."
    for step, (here, there) in enumerate(pairwise(path), start=1):
        where = f"Step {step}, from {here} to {there}:"
        if manhattan(here, there) != 1:
            return step, f"{where} Ecco swims one cell at a time, north, east, south or west."
        if refusal := rules.refusal(replace(view, position=here), point_between(here, there)):
            return step, f"{where} {refusal}"
    if path[-1] != view.tara:
        return len(path), f"The path must end with Tara's cell, {view.tara}, not {path[-1]}."
    return len(path), ""


EXERCISE: Exercise[EccoView] = Exercise(
    function="find_path",
    argument="maze",
    reference=(
        ("find_path(maze)", "Your function. Return any safe path, or None if there is none."),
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
    model_path=lambda opening, view: shortest_safe_path(opening),
)
