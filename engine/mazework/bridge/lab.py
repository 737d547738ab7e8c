"""The lab's bench: a scratch copy of a level, and the latest searches on it."""

from collections.abc import Sequence

from mazework import lab
from mazework.analysis import editing
from mazework.bridge.frames import Json, view_json
from mazework.common.cells import Cell
from mazework.games import GAMES, read_source, validate


class Bench:
    _traces: Sequence[lab.Trace] = ()

    def search(
        self,
        text: str,
        methods: list[Json],
        drag: list[list[int]] | None = None,
        is_scratch: bool = False,
    ) -> Json:
        """Search the level by each method, after a drag over those cells if there was one."""
        source = read_source(text)
        # A drag may leave Ecco in a lane, which the lab can show. Any other fault is an error.
        level = source.level if is_scratch else validate(source)
        game = GAMES[level.game]
        if drag:
            level = editing.drag(game, level, [(row, col) for row, col in drag])
        graph = game.graph(level)
        algorithms, heuristics = lab.algorithms_for(graph), list(graph.heuristics)
        self._traces = [
            lab.run(graph, lab.Method(**{"heuristic": heuristics[0], **method}))
            for method in methods
        ]
        width = len(level.rows[0])
        return {
            "text": str(level),
            "title": level.title,
            "view": view_json(game, game.reveal(level)),
            "ends": [graph.start, graph.goal],
            "algorithms": algorithms,
            "heuristics": heuristics,
            "remark": graph.remark,
            "cheapest": lab.cheapest_cost(graph),
            "traces": [_trace_json(trace, width) for trace in self._traces],
        }

    def explain(self, step: int) -> list[Json]:
        """One explanation for each of the latest searches: none, in a worker that is new."""
        return [
            {
                "sentence": sentence,
                "waiting": waiting,
                "front": [{"cell": each.cell, "g": each.g, "h": each.h} for each in front],
            }
            for sentence, front, waiting in (lab.explain(trace, step) for trace in self._traces)
        ]


def _trace_json(trace: lab.Trace, width: int) -> Json:
    """A trace is long, so its cells go as single numbers, in reading order."""

    def number(cell: Cell | None) -> int:
        return -1 if cell is None else cell[0] * width + cell[1]

    return {
        **trace.method._asdict(),
        "informed": lab.is_informed(trace.method.algorithm),
        "openings": [
            (s, number(cell), number(up), g, h) for s, cell, up, g, h, _ in trace.openings
        ],
        "closed": [number(cell) for cell in trace.closed],
        "route": trace.route,
        "cost": trace.cost,
    }
