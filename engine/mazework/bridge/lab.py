"""The lab's operations: searches of a play's level, and explanations of their steps."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from mazework import lab
from mazework.analysis import editing
from mazework.bridge.play import PlayApi
from mazework.bridge.views import ViewJson, view_json
from mazework.common.cells import DIAGONAL, Cell
from mazework.games import read_source
from mazework.lab.trace import ALGORITHM_LABELS
from mazework.search.graph import DIAGONAL_STEP, STEP


class Method(TypedDict):
    algorithm: str
    heuristic: NotRequired[str]
    weight: float


class Trace(TypedDict):
    """A trace is long, so its cells are single numbers, in reading order. -1 is no cell.

    Each opening is a step, a cell, its parent, and a value for each of `terms`.
    """

    algorithm: str
    heuristic: str
    informed: bool
    terms: Sequence[str]
    openings: list[tuple[int, int, int, list[float]]]
    closed: list[int]
    route: list[Cell] | None
    cost: float | None


class Experiment(TypedDict):
    text: str
    view: ViewJson
    ends: list[Cell]
    algorithms: list[tuple[str, str]]  # Each name, and its label.
    heuristics: list[str]
    remark: str
    cheapest: float | None
    traces: list[Trace]


class Explanation(TypedDict):
    """`front` has the first cells of the queue, each with a value for each of the terms."""

    sentence: str
    waiting: int
    front: list[tuple[Cell, list[float]]]


def search(
    play: PlayApi, methods: Sequence[Method], edited: str | None = None, drag: Sequence[Cell] = ()
) -> Experiment:
    """Search the level, or the lab's `edited` copy of it, after a drag over those cells."""
    game = play.session.game
    # An edited copy is not validated: a drag may leave Ecco in a lane, which the lab can show.
    level = play.level if edited is None else read_source(edited).level
    level = editing.drag(game, level, drag)
    graph = game.graph(level)
    heuristics = list(graph.heuristics)
    play.traces = [
        lab.run(graph, lab.Method(m["algorithm"], m.get("heuristic", heuristics[0]), m["weight"]))
        for m in methods
    ]
    return {
        "text": str(level),
        "view": view_json(game, game.reveal(level)),
        "ends": [graph.start, graph.goal],
        "algorithms": [(name, ALGORITHM_LABELS[name]) for name in lab.algorithms_for(graph)],
        "heuristics": heuristics,
        "remark": f"{_costs(game.directions)} {graph.remark}".strip(),
        "cheapest": lab.cheapest_cost(graph),
        "traces": [_trace_json(trace, len(level.rows[0])) for trace in play.traces],
    }


def explain(play: PlayApi, step: int) -> list[Explanation]:
    """One explanation for each of the latest searches. A worker that has restarted has none."""
    explanations: list[Explanation] = []
    for trace in play.traces:
        sentence, front, waiting = lab.explain(trace, step)
        queued = [(opening.cell, opening.values(trace.terms)) for opening in front]
        explanations.append({"sentence": sentence, "waiting": waiting, "front": queued})
    return explanations


def _costs(directions: Sequence[str]) -> str:
    has_diagonals = any(direction in DIAGONAL for direction in directions)
    return f"A step costs {STEP}" + (f", and a diagonal {DIAGONAL_STEP}." if has_diagonals else ".")


def _trace_json(trace: lab.Trace, width: int) -> Trace:
    def number(cell: Cell | None) -> int:
        return -1 if cell is None else cell[0] * width + cell[1]

    terms = trace.terms
    return {
        "algorithm": trace.method.algorithm,
        "heuristic": trace.method.heuristic,
        "informed": lab.is_informed(trace.method.algorithm),
        "terms": terms,
        "openings": [
            (each.step, number(each.cell), number(each.parent), each.values(terms))
            for each in trace.openings
        ],
        "closed": [number(cell) for cell in trace.closed],
        "route": trace.route,
        "cost": trace.cost,
    }
