"""The sea for the lab: a plain grid with diagonals."""

from mazework.games.redbeard import chart, paths, rules
from mazework.level import Level
from mazework.search import Terrain
from mazework.search.graph import DISTANCES, Graph


def graph(level: Level) -> Graph:
    whole = rules.reveal(level)
    return Graph(
        start=whole.position,
        goal=level.locate(chart.TREASURE),
        neighbours=lambda cell: paths.neighbours(whole.rows, cell),
        heuristics={"octile": chart.distance, **DISTANCES},
        terrain=Terrain(whole.rows, blocked=chart.ISLAND),
    )
