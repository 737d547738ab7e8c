"""Why a cell is not one of those that a learner was asked to tap."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from mazework.common.cells import Cell
from mazework.common.message import Message
from mazework.games import GAMES, open_problem
from mazework.lab import messages
from mazework.level import Level
from mazework.search.bestfirst import Search
from mazework.search.problem import rest_of


class CellReasons(TypedDict):
    """Many cells share a reason, so each is given once."""

    texts: list[str]
    numbers: list[list[int]]  # For each row and column, a place in `texts`.


def explain_cells(level: Level, wanted: Sequence[Cell]) -> list[list[str]]:
    """For each cell: what is there, and then how it differs from all of those that are wanted."""
    game, steps = GAMES[level.game], _steps_from_start(level)
    view = game.reveal(level)

    def reason(cell: Cell) -> str:
        name = game.name_cell(view, cell)
        if not steps:
            about = messages.CELL_TILE(name=name)
        elif cell not in steps:
            about = messages.CELL_OUT_OF_REACH(name=name)
        elif steps[cell]:
            about = messages.CELL_STEPS(name=name, steps=steps[cell])
        else:
            about = messages.CELL_IS_START()
        difference = _difference(cell, wanted, steps)
        return about.with_advice(difference) if difference else about

    return [[reason((r, c)) for c in range(len(row))] for r, row in enumerate(level.rows)]


def numbered(reasons: Sequence[Sequence[str]]) -> CellReasons:
    known: dict[str, int] = {}
    numbers = [[known.setdefault(reason, len(known)) for reason in row] for row in reasons]
    return {"texts": [*known], "numbers": numbers}


def _steps_from_start(level: Level) -> Mapping[Cell, float]:
    """Empty in a game where that depends on more than the cell."""
    problem = open_problem(level)
    if rest_of(problem.start) is not None:
        return {}
    search = Search(problem.start, lambda cell: [(edge[1], 1) for edge in problem.edges(cell)])
    return {cell: search.cost[cell] for cell in search}


def _difference(cell: Cell, wanted: Sequence[Cell], steps: Mapping[Cell, float]) -> Message | None:
    """A single cell has nothing in common with others, and to describe it would give it away."""
    for template, measure in (
        (messages.WANTED_STEPS, steps.get),
        (messages.WANTED_ROW, lambda each: each[0]),
        (messages.WANTED_COLUMN, lambda each: each[1]),
    ):
        shared, *others = set(map(measure, wanted))
        if len(wanted) > 1 and not others and shared not in (None, measure(cell)):
            return template(number=shared)
    return None
