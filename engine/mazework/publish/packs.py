"""The bundled levels that are in no campaign, since they need more of a program or a reader."""

from typing import NamedTuple


class Pack(NamedTuple):
    title: str
    is_for_players: bool = False  # Otherwise the level picker leaves it out.
    problem: str | None = None  # The search problem that its levels were made for.


PACKS = {
    "shallows": Pack("Shallows", is_for_players=True),
    "food": Pack("Food tours", problem="food"),
    "traps": Pack("Traps for wrong searches"),
    "demos": Pack("Demonstrations"),
}

# The lab's settings for each demonstration. A level's note says what to look for.
DEMONSTRATIONS = {
    "demos/1-fewest-is-not-cheapest": {"algorithm": "bfs", "versus": "dijkstra"},
    "demos/2-greedy-in-a-trap": {"algorithm": "greedy", "versus": "astar"},
    "demos/3-an-overestimate": {"weight": "4", "versus": "astar", "versus-weight": "1"},
    "demos/4-ties-on-open-water": {"ties": "oldest", "versus": "astar", "versus-ties": "nearest"},
    "demos/5-disc-and-beam": {"algorithm": "dijkstra", "versus": "astar"},
    "demos/6-depth-first-wanders": {"algorithm": "dfs", "versus": "bfs"},
}
