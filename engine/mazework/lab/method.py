"""The choices that make one search differ from another."""

from typing import NamedTuple

from mazework.common.language import translatable
from mazework.search.bestfirst import Rank
from mazework.search.graph_problem import GraphProblem
from mazework.search.problem import StateSpace

ALGORITHMS = {
    "bfs": translatable("Breadth-first"),
    "dfs": translatable("Depth-first"),
    "dijkstra": translatable("Dijkstra"),
    # Translators: it tests for the goal when a state is queued, not when it leaves.
    "dijkstra-early": translatable("Dijkstra, testing early"),
    "greedy": translatable("Greedy"),
    "astar": "A*",
    "astar-reopen": translatable("A*, reopening"),
    "jps": translatable("Jump-point"),
}
TIES = {
    # Translators: this, Oldest and Newest say which of two states that tie goes first.
    "nearest": translatable("Nearest"),
    "oldest": translatable("Oldest"),
    "newest": translatable("Newest"),
    "name": translatable("By name"),
}


class Method(NamedTuple):
    algorithm: str = "astar"
    heuristic: str = ""  # A name or an expression. Empty for the problem's own.
    weight: float = 1
    ties: str = ""  # Empty for the algorithm's usual rule.

    @property
    def is_informed(self) -> bool:
        return self.algorithm in ("greedy", "astar", "astar-reopen", "jps")

    @property
    def uses_estimate(self) -> bool:
        return self.is_informed or self.tie_rule == "nearest"

    @property
    def tie_rule(self) -> str | None:
        """None where the order of arrival is the whole rule."""
        if self.algorithm in ("bfs", "dfs"):
            return "name" if self.ties == "name" else None
        return self.ties or ("nearest" if "f" in self.terms else "oldest")

    @property
    def terms(self) -> tuple[str, ...]:
        """The numbers worth showing for a state. Only A* and its kin add g and h to make f."""
        if self.algorithm == "greedy":
            return ("g", "h")
        return ("g", "h", "f") if self.is_informed else ("g",)

    def rank(self, g: float, h: float, distance: float, arrival: int, name: object = "") -> Rank:
        """A state's place in the queue. `h` is the estimate, `distance`, times the weight."""
        if self.algorithm in ("bfs", "dfs"):
            return (arrival if self.algorithm == "bfs" else -arrival,)
        first = {"dijkstra": round(g, 6), "greedy": h}.get(self.algorithm, round(g + h, 6))
        tie_breakers = {"nearest": distance, "newest": -arrival, "name": name}
        return first, tie_breakers.get(self.tie_rule or "", 0)


def algorithms_for(problem: StateSpace) -> list[str]:
    is_graph = isinstance(problem, GraphProblem)
    applies = {"jps": bool(problem.terrain), "astar-reopen": is_graph, "dijkstra-early": is_graph}
    return [name for name in ALGORITHMS if applies.get(name, True)]
