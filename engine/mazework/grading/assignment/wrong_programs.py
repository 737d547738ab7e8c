"""The usual wrong searches and heuristics, for finding the parts that would not catch them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from heapq import heapify, heappop, heappush
from typing import Any, Literal, NamedTuple

from mazework.common.cells import Cell, manhattan
from mazework.common.problem import Problem, State
from mazework.search import Search
from mazework.search.problem import cell_of

_MAX_EXPANSIONS = 20_000  # One that goes on longer is taken to have run out of time.

Ranking = Callable[[float, float, int], float]  # From a state's cost, its estimate and its depth.


class WrongProgram(NamedTuple):
    mistake: str  # It follows "A program that".
    applies_to: Sequence[str]  # What is wanted of a search, or the problem of a heuristic.
    functions: Sequence[Callable[..., Any]]  # Each makes that mistake.
    is_only_slow: bool = False  # If so, it is wrong only where there are bands.


@dataclass(order=True)
class _HeapEntry:
    rank: float
    cost: float = field(compare=False)
    state: State = field(compare=False)
    moves: list[str] = field(compare=False)


def _search(
    problem: Problem,
    rank: Ranking,
    keeps: Literal["cheapest", "first", "last", "all"] = "cheapest",
    tests_early: bool = False,
    repairs_heap: bool = True,
    answer: Callable[[list[str]], list[str]] = list,
    no_way: list[str] | None = None,
) -> list[str] | None:
    """A right best-first search, but for the options. `keeps` chooses among ways to a state."""
    heap = [_HeapEntry(0, 0, problem.start, [])]
    entries, done = {problem.start: heap[0]}, set()
    while heap and problem.expanded < _MAX_EXPANSIONS:
        here = heappop(heap)
        if problem.is_goal(here.state):
            return answer(here.moves)
        done.add(here.state)
        for move, state, step in problem.successors(here.state):
            cost, moves = here.cost + step, [*here.moves, move]
            if tests_early and problem.is_goal(state):
                return moves
            own = rank(cost, problem.estimate(state), len(moves))
            if state not in entries or keeps == "all":
                entries[state] = _HeapEntry(own, cost, state, moves)
                heappush(heap, entries[state])
            elif state not in done and keeps == "last":
                entries[state].moves = moves
            elif state not in done and keeps == "cheapest" and cost < entries[state].cost:
                entry = entries[state]
                entry.rank, entry.cost, entry.moves = own, cost, moves
                if repairs_heap:
                    heapify(heap)
    return [] if heap else no_way


_RANKS: dict[str, Ranking] = {
    "dfs": lambda cost, left, depth: -depth,
    "bfs": lambda cost, left, depth: depth,
    "dijkstra": lambda cost, left, depth: cost,
    "greedy": lambda cost, left, depth: left,
    "astar": lambda cost, left, depth: cost + left,
    "nearest": lambda cost, left, depth: cost + left * 1.000001,  # A*, with ties broken well.
    "doubled": lambda cost, left, depth: cost + 2 * left,
    "squared": lambda cost, left, depth: cost + left**2,
}


def _searches(ranks: str, **options: Any) -> list[Callable[..., Any]]:
    return [partial(_search, rank=_RANKS[name], **options) for name in ranks.split()]


_BEST, _ALL, _BY_COST = ("cheapest", "fewest"), ("cheapest", "fewest", "any"), ("cheapest",)
SEARCHES = [
    WrongProgram("goes by moves, not by cost", _BY_COST, _searches("bfs", keeps="first")),
    WrongProgram("goes by cost, not by moves", ("fewest",), _searches("dijkstra")),
    WrongProgram("searches depth-first", _BEST, _searches("dfs", keeps="first")),
    WrongProgram("goes by the estimate alone", _BEST, _searches("greedy", keeps="first")),
    WrongProgram("inflates the estimate", _BY_COST, _searches("doubled squared")),
    WrongProgram("tests for the goal too early", _BY_COST, _searches("dijkstra", tests_early=True)),
    WrongProgram(
        "keeps the first way to a state",
        _BY_COST,
        _searches("dijkstra astar nearest", keeps="first"),
    ),
    WrongProgram("keeps the last way to a state", _BEST, _searches("dijkstra astar", keeps="last")),
    WrongProgram(
        "lowers a priority without repairing its heap",
        _BY_COST,
        _searches("dijkstra astar nearest", repairs_heap=False),
    ),
    WrongProgram("keeps no record of states", _ALL, _searches("nearest dijkstra", keeps="all")),
    WrongProgram("answers backwards", _ALL, _searches("nearest", answer=lambda moves: moves[::-1])),
    WrongProgram("answers [] where there is no way", _ALL, _searches("nearest", no_way=[])),
    WrongProgram("ignores the estimate", _BY_COST, _searches("dijkstra"), is_only_slow=True),
]


# Where a part has an order, each of the others is wrong.
ALGORITHMS = {
    "dfs": WrongProgram("is depth-first search", (), _searches("dfs", keeps="first")),
    "bfs": WrongProgram("is breadth-first search", (), _searches("bfs", keeps="first")),
    "dijkstra": WrongProgram("is Dijkstra's algorithm", (), _searches("dijkstra")),
    "greedy": WrongProgram("is greedy search", (), _searches("greedy", keeps="first")),
    "astar": WrongProgram("is A*", (), _searches("nearest")),
}


def _targets(state: State, problem: Problem) -> Sequence[Cell]:
    return [problem.goal] if problem.goal else sorted(state[1])


def _distance(problem: Problem, origin: Cell, target: Cell) -> float:
    if origin not in problem.cache:
        search = Search(origin, problem.neighbours)
        problem.cache[origin] = {cell: search.cost[cell] for cell in search}
    return float(problem.cache[origin].get(target, 0))


def _distances(state: State, problem: Problem) -> list[float]:
    return [_distance(problem, target, cell_of(state)) for target in _targets(state, problem)]


def _nearest_first(state: State, problem: Problem) -> Iterator[float]:
    here, left = cell_of(state), [*_targets(state, problem)]
    while left:
        distance, here = min((_distance(problem, each, here), each) for each in left)
        left.remove(here)
        yield distance


def _straight(state: State, problem: Problem) -> float:
    """As if every step went straight, at the cost of the cheapest."""
    step = min((cost for _, cost in problem.neighbours(cell_of(problem.start))), default=1)
    return step * max((manhattan(cell_of(state), x) for x in _targets(state, problem)), default=0)


def _farthest(state: State, problem: Problem) -> float:
    return max(_distances(state, problem), default=0)


_FOOD, _BOTH = ("food",), ("food", "route")
HEURISTICS = [
    WrongProgram(
        "adds up the distances to all the food", _FOOD, [lambda s, p: sum(_distances(s, p))]
    ),
    WrongProgram(
        "follows a tour to the nearest food each time",
        _FOOD,
        [lambda s, p: sum(_nearest_first(s, p))],
    ),
    WrongProgram(
        "adds the amount of food to a distance", _FOOD, [lambda s, p: _farthest(s, p) + len(s[1])]
    ),
    WrongProgram("forgets teleports and diagonals", _BOTH, [_straight]),
    WrongProgram("doubles a distance", _BOTH, [lambda s, p: 2 * _farthest(s, p)]),
    WrongProgram("is not 0 at a goal", _BOTH, [lambda s, p: max(1, _farthest(s, p))]),
    WrongProgram(
        "is admissible but not consistent",
        _BOTH,
        [lambda s, p: _farthest(s, p) * (sum(cell_of(s)) % 2)],
    ),
    WrongProgram("always answers 0", _BOTH, [lambda s, p: 0], is_only_slow=True),
]
