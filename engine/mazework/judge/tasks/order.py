"""Whether an algorithm could have made a program's expansions, under some way of breaking ties.

Each algorithm has several textbook forms, and a run is right if it fits any one of them. Expanding
a state again is never out of order. A search that has no estimate may pass a goal by, since it may
be finding the way to every state.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from mazework.common.message import Message, Template
from mazework.common.problem import State
from mazework.judge import messages
from mazework.judge.tasks.solutions import plain_number
from mazework.search.problem import TOLERANCE, StateSpace


class Misstep(NamedTuple):
    expansion: int
    state: State
    other: State  # It should have come first.
    keys: tuple[float, float] = (0, 0)  # What the algorithm goes by, for each of the two.


Form = Callable[[StateSpace, Sequence[State]], Misstep | None]


def first_out_of_order(
    problem: StateSpace, expansions: Sequence[State], algorithms: Sequence[str]
) -> Message | None:
    """None if any of the algorithms fits. Otherwise it is about the one that fitted longest."""
    missteps = []
    for name in algorithms:
        rule, forms = _ALGORITHMS[name]
        for form in forms:
            if not (misstep := form(problem, expansions)):
                return None
            missteps.append((misstep, rule))
    (expansion, state, other, keys), rule = max(missteps, key=lambda each: each[0].expansion)
    key, other_key = map(plain_number, keys)
    state, other = problem.describe(state), problem.describe(other)
    return rule(expansion=expansion, state=state, other=other, key=key, other_key=other_key)


def _best_first(
    problem: StateSpace,
    expansions: Sequence[State],
    rank: Callable[[float, float], float],
    counts_moves: bool = False,
    reopens: bool = False,
    may_pass_goal: bool = False,
) -> Misstep | None:
    """`rank` is given a state's cost so far, and its estimate."""
    cost: dict[State, float] = {problem.start: 0}
    waiting = {problem.start: rank(0, problem.estimate(problem.start))}
    queue: list[tuple[float, int, State]] = []
    arrival = count()
    for number, state in enumerate(expansions, start=1):
        if state not in waiting:
            continue
        own = waiting.pop(state)
        while queue and waiting.get(queue[0][2]) != queue[0][0]:
            heappop(queue)
        if queue and own > queue[0][0] + TOLERANCE:
            return Misstep(number, state, queue[0][2], (own, queue[0][0]))
        for _, other, step in problem.edges(state):
            total = cost[state] + (1 if counts_moves else step)
            can_improve = reopens or other in waiting
            if other not in cost or (can_improve and total < cost[other] - TOLERANCE):
                cost[other], waiting[other] = total, rank(total, problem.estimate(other))
                if not (may_pass_goal and problem.is_goal(other)):
                    heappush(queue, (waiting[other], next(arrival), other))
    return None


def _depth_first(
    problem: StateSpace,
    expansions: Sequence[State],
    marks_on_push: bool = False,
    goes_back_in: bool = False,
) -> Misstep | None:
    """The next state must be a successor of the deepest one that has any left to try.

    If it `marks_on_push`, a state belongs to the first that found it. If it `goes_back_in`, a state
    that is expanded again is the deepest once more.
    """
    path: list[Sequence[State]] = [[problem.start]]  # The successors of each state on it.
    seen = {problem.start}
    expanded: set[State] = set()

    def untried(states: Sequence[State]) -> Iterator[State]:
        return (each for each in states if each not in expanded and not problem.is_goal(each))

    for number, state in enumerate(expansions, start=1):
        if state in expanded and not goes_back_in:
            continue
        while state not in expanded and path and state not in path[-1]:
            if others := [*untried(path.pop())]:
                return Misstep(number, state, others[-1])
        expanded.add(state)
        successors = [other for _, other, _ in problem.edges(state)]
        path.append([each for each in successors if not (marks_on_push and each in seen)])
        seen.update(successors)
    return None


_ALGORITHMS: dict[str, tuple[Template, list[Form]]] = {
    "dfs": (
        messages.NOT_DEPTH_FIRST,
        [
            _depth_first,
            partial(_depth_first, marks_on_push=True),
            partial(_depth_first, goes_back_in=True),
        ],
    ),
    "bfs": (
        messages.NOT_BREADTH_FIRST,
        [partial(_best_first, rank=lambda g, h: g, counts_moves=True, may_pass_goal=True)],
    ),
    "dijkstra": (
        messages.NOT_DIJKSTRA,
        [partial(_best_first, rank=lambda g, h: g, may_pass_goal=True)],
    ),
    "greedy": (messages.NOT_GREEDY, [partial(_best_first, rank=lambda g, h: h)]),
    "astar": (
        messages.NOT_A_STAR,
        [
            partial(_best_first, rank=lambda g, h: g + h),
            partial(_best_first, rank=lambda g, h: g + h, reopens=True),
        ],
    ),
}
