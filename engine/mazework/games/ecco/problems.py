"""The reef for the lab. Cells that a creature can reach are nobody's neighbours."""

from mazework.games.ecco import paths, rules
from mazework.level import Level
from mazework.search.graph import DISTANCES, STEP, Graph


def graph(level: Level) -> Graph:
    whole = rules.reveal(level)
    return Graph(
        start=whole.position,
        goal=whole.tara,
        neighbours=lambda cell: ((other, STEP) for other, _ in paths.neighbours(whole, cell)),
        heuristics=DISTANCES,
        remark="Hatched cells are within a creature's reach, so the search leaves them out.",
    )
