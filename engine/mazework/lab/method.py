"""The choices that make one search differ from another."""

from typing import NamedTuple

from mazework.search.bestfirst import Rank
from mazework.search.problem import LevelProblem

ALGORITHMS = {
    "bfs": "Breadth-first",
    "dfs": "Depth-first",
    "dijkstra": "Dijkstra",
    "greedy": "Greedy",
    "astar": "A*",
    "jps": "Jump-point",
}
TIES = {"nearest": "Nearest", "oldest": "Oldest", "newest": "Newest"}


class Method(NamedTuple):
    algorithm: str = "astar"
    heuristic: str = ""  # A name or an expression. Empty for the problem's own.
    weight: float = 1
    ties: str = ""  # Empty for the algorithm's usual rule.

    @property
    def is_informed(self) -> bool:
        return self.algorithm in ("greedy", "astar", "jps")

    @property
    def tie_rule(self) -> str | None:
        """None where the order of arrival is the whole rule."""
        if self.algorithm in ("bfs", "dfs"):
            return None
        return self.ties or ("nearest" if "f" in self.terms else "oldest")

    @property
    def terms(self) -> tuple[str, ...]:
        """The numbers worth showing for a state. Only A* and its kin add g and h to make f."""
        if self.algorithm == "greedy":
            return ("g", "h")
        return ("g", "h", "f") if self.is_informed else ("g",)

    def rank(self, g: float, h: float, distance: float, arrival: int) -> Rank:
        """A state's place in the queue. `h` is the estimate, `distance`, times the weight."""
        if self.tie_rule is None:
            return (arrival if self.algorithm == "bfs" else -arrival,)
        first = {"dijkstra": g, "greedy": h}.get(self.algorithm, round(g + h, 6))
        return first, {"nearest": distance, "newest": -arrival, "oldest": 0}[self.tie_rule]


def algorithms_for(problem: LevelProblem) -> list[str]:
    return [name for name in ALGORITHMS if name != "jps" or problem.terrain]
