"""The sea as a search problem: a grid with diagonals, and costs."""

from collections.abc import Iterator

from mazework.common.cells import Cell, direction_between
from mazework.common.language import sentences, t
from mazework.common.problem import Edge
from mazework.games.redbeard import chart, paths, rules
from mazework.level import Level
from mazework.search import Terrain
from mazework.search.distances import STEP, estimates_to
from mazework.search.problem import LevelProblem


def route(level: Level) -> LevelProblem:
    whole, goal = rules.reveal(level), level.locate(chart.TREASURE)
    has_shallows = chart.has_shallows(whole.rows)

    def steps(cell: Cell) -> Iterator[Edge]:
        for other, cost in paths.neighbours(whole.rows, cell):
            yield direction_between(cell, other), other, cost

    others = estimates_to(goal, STEP)
    del others["octile"]
    remark = t("A step costs 10, and a diagonal 14.")
    if has_shallows:
        remark = sentences(remark, t("Shallows multiply that."))
    return LevelProblem(
        level.rows,
        whole.position,
        goal,
        steps,
        {"octile": lambda cell: chart.distance(cell, goal), **others},
        remark=remark,
        terrain=None if has_shallows else Terrain(whole.rows, blocked=chart.ISLAND),
    )
