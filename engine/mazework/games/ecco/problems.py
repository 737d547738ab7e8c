"""The reef as a search problem. Cells that a creature can reach are nobody's neighbours."""

from collections.abc import Iterator

from mazework.common.cells import Cell, direction_between
from mazework.common.language import t
from mazework.common.problem import Edge
from mazework.games.ecco import paths, rules
from mazework.level import Level
from mazework.search.distances import estimates_to
from mazework.search.problem import LevelProblem


def route(level: Level) -> LevelProblem:
    whole = rules.reveal(level)

    def steps(cell: Cell) -> Iterator[Edge]:
        for other, cost in paths.neighbours(whole, cell):
            yield direction_between(cell, other), other, cost

    remark = t("A step costs 1. Hatched cells are within a creature's reach, so they are left out.")
    heuristics = estimates_to(whole.tara)
    return LevelProblem(level.rows, whole.position, whole.tara, steps, heuristics, remark=remark)
