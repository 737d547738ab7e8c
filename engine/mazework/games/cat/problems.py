"""The maze for the lab. A teleport is one more neighbour."""

from collections.abc import Iterator

from mazework.common.cells import Cell
from mazework.games.cat import paths, rules
from mazework.games.cat.world import EXIT
from mazework.level import Level
from mazework.search.graph import DISTANCES, STEP, Graph


def graph(level: Level) -> Graph:
    whole, goal = rules.reveal(level), level.locate(EXIT)
    on_foot = DISTANCES["manhattan"]
    ends = [end for pair in whole.teleports.values() for end in pair]
    from_best_teleport = min((on_foot(end, goal) for end in ends), default=0)

    def neighbours(cell: Cell) -> Iterator[tuple[Cell, int]]:
        return ((other, STEP) for other, _ in paths.neighbours(whole, cell))

    def with_teleports(cell: Cell, goal: Cell) -> float:
        """As if the nearest teleport led to the one that is nearest the goal."""
        by_teleport = (on_foot(cell, end) + STEP + from_best_teleport for end in ends)
        return min([on_foot(cell, goal), *by_teleport])

    heuristics = {"teleport-aware": with_teleports} if ends else {}
    remark = "The search runs from the cat to the exit. It ignores the food."
    return Graph(whole.position, goal, neighbours, {**heuristics, **DISTANCES}, remark=remark)
