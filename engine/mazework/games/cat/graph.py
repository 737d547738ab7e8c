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
    pads = [pad for ends in whole.teleports.values() for pad in ends]
    from_best_pad = min((on_foot(pad, goal) for pad in pads), default=0)

    def neighbours(cell: Cell) -> Iterator[tuple[Cell, int]]:
        return ((other, STEP) for other, _ in paths.neighbours(whole, cell))

    def with_teleports(cell: Cell, goal: Cell) -> float:
        """As if the nearest pad led to the pad that is nearest the goal."""
        by_pad = (on_foot(cell, pad) + STEP + from_best_pad for pad in pads)
        return min([on_foot(cell, goal), *by_pad])

    heuristics = {"teleport-aware": with_teleports} if pads else {}
    remark = "The search runs from the cat to the door. It ignores the fish."
    return Graph(whole.position, goal, neighbours, {**heuristics, **DISTANCES}, remark=remark)
