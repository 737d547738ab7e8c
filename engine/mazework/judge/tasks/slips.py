"""Names a search's mistake from what it expanded and what it answered, never from its text.

Where the evidence fits two mistakes, neither is named.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from mazework.common.message import Message
from mazework.common.problem import State
from mazework.judge import messages
from mazework.judge.tasks.order import first_out_of_order
from mazework.judge.tasks.solutions import walk
from mazework.search.graph_problem import GraphProblem
from mazework.search.problem import TOLERANCE, StateSpace
from mazework.student import messages as program_messages

_RUNAWAY_CODES = (program_messages.OUT_OF_MEMORY.code, program_messages.RECURSION_TOO_DEEP.code)
_ENOUGH_EVIDENCE = 8  # Expansions. With fewer, many different searches make the same ones.
_TIMES_WORTH_TELLING = 1.1  # In a run that passed. Fewer repeats may be an honest way's cost.
_TIMES_TOO_OFTEN = 10  # A careless but right search may expand a state once for each neighbour.


def of_runaway(
    problem: StateSpace, expansions: Sequence[State], verdict: str, reason: Message
) -> Message | None:
    is_runaway = verdict == "timeout" or reason.code in _RUNAWAY_CODES
    return _repeats(problem, expansions, _TIMES_TOO_OFTEN) if is_runaway else None


def of_right_answer(problem: StateSpace, expansions: Sequence[State]) -> Message | None:
    """Calls that follow the last new state are no part of the search: they rebuild the path."""
    states = [*dict.fromkeys(expansions)]
    searching = expansions[: expansions.index(states[-1]) + 1] if states else ()
    is_repeating = len(searching) > _TIMES_WORTH_TELLING * len(states)
    return _repeats(problem, expansions, 1) if is_repeating else None


def _repeats(problem: StateSpace, expansions: Sequence[State], most: float) -> Message | None:
    """If it expanded each state more than `most` times, on average."""
    times = Counter(expansions)
    if len(expansions) <= most * len(times) or _is_deepening(expansions):
        return None
    first: dict[State, int] = {}
    again, state = next(
        (number, state)
        for number, state in enumerate(expansions, start=1)
        if first.setdefault(state, number) != number
    )
    return messages.EXPANDS_AGAIN(
        expansion=again,
        state=problem.describe(state),
        first=first[state],
        total=len(expansions),
        distinct=len(times),
    )


def _is_deepening(expansions: Sequence[State]) -> bool:
    """Iterative deepening starts again on purpose, and each round covers more than the last."""
    starts = [number for number, state in enumerate(expansions) if state == expansions[0]]
    # A round with no record of states also passes through the start, but it opens as the last did.
    for length in starts[1:_ENOUGH_EVIDENCE]:
        first, second = expansions[:length], expansions[length : 2 * length]
        if first == second and set(expansions) != set(first):
            return True
    rounds = [set(expansions[start:stop]) for start, stop in pairwise(starts)]
    return len(rounds) > 1 and rounds[0] < rounds[-1] and all(a <= b for a, b in pairwise(rounds))


def of_invalid_answer(
    problem: StateSpace, expansions: Sequence[State], moves: Sequence[str]
) -> Message | None:
    is_reversed = walk(problem, moves[::-1]).is_solution
    offered = (move for state in expansions for move, _, _ in problem.edges(state))
    is_all_that_was_tried = all(move in offered for move in moves)  # In order: `in` consumes it.
    seen = SearchReplay(problem, expansions)
    # A way through the states that were expanded has a move for each of them, at the most.
    is_too_long = len(moves) > len(seen.expanded) + 1
    orders = ([*seen.expanded], [*seen.depth])  # As they were expanded, and as they were found.
    is_shared = (is_all_that_was_tried and is_too_long) or any(
        _leads_to_each(problem, seen, states, moves) for states in orders
    )
    if is_reversed and not is_shared and len(moves) <= len(seen.expanded):
        return messages.PATH_REVERSED()
    if is_shared and not is_reversed:
        return messages.PATH_SHARED(moves=len(moves), expanded=len(expansions))
    return None


def _leads_to_each(
    problem: StateSpace, seen: "SearchReplay", states: Sequence[State], moves: Sequence[str]
) -> bool:
    """Whether each move is one that reached the next of the states, though not from the last."""
    ways_in = {(other, move) for state in seen.expanded for move, other, _ in problem.edges(state)}
    is_one_way = walk(problem, moves).states[: len(states)] == states
    has_one_each = len(moves) >= len(states) - 1 > 3
    return has_one_each and not is_one_way and ways_in >= {*zip(states[1:], moves, strict=False)}


class _Saving(NamedTuple):
    """A cheaper way to a state than the first that was seen."""

    expansion: int
    state: State
    cost: float


class SearchReplay:
    """What any search that made these expansions would have seen."""

    def __init__(self, problem: StateSpace, expansions: Sequence[State]) -> None:
        start = problem.start
        self.depth, self.first_cost, self.least_cost = {start: 0}, {start: 0}, {start: 0}
        self.found_at = {start: 0}
        self.parent: dict[State, State] = {}
        self.expanded: dict[State, int] = {}  # In order, each with its number.
        self.savings: list[_Saving] = []
        for number, state in enumerate(expansions, start=1):
            if self.expanded.setdefault(state, number) == number:
                self._expand(problem, state, number)

    def _expand(self, problem: StateSpace, state: State, number: int) -> None:
        for _, other, cost in problem.edges(state):
            if other not in self.depth:
                self.depth[other], self.found_at[other] = self.depth[state] + 1, number
                self.parent[other] = state
                self.first_cost[other] = self.first_cost[state] + cost
                self.least_cost[other] = self.least_cost[state] + cost
            elif (total := self.least_cost[state] + cost) < self.least_cost[other]:
                self.least_cost[other] = total
                self.savings.append(_Saving(number, other, total))

    def is_ordered_by(self, key: Callable[[State], float]) -> bool:
        return self.first_out_of_order(key) is None

    def could_go_by(self, key: Callable[[State], float]) -> bool:
        """Whether each state, as it was expanded, had the least key of those waiting."""
        return all(
            key(state) <= key(other)
            for state, number in self.expanded.items()
            for other, found in self.found_at.items()
            if found < number < self.expanded.get(other, inf)
        )

    def first_out_of_order(self, key: Callable[[State], float]) -> tuple[State, State] | None:
        """A state that was expanded before another with a lower key."""
        order = [*self.expanded, *sorted(self.waiting, key=key)[:1]]
        return next(((a, b) for a, b in pairwise(order) if key(a) > key(b)), None)

    @property
    def waiting(self) -> list[State]:
        return [state for state in self.depth if state not in self.expanded]

    @property
    def is_first_in_first_out(self) -> bool:
        return all(a == b for a, b in zip(self.expanded, self.depth, strict=False))


def of_detour(
    problem: StateSpace, expansions: Sequence[State], moves: Sequence[str], best: float
) -> Message | None:
    """The slip or, failing that, the first place where the search can be seen to go wrong."""
    is_misled = isinstance(problem, GraphProblem) and not problem.is_consistent
    if is_misled and not first_out_of_order(problem, expansions, ["astar"]):
        return messages.ESTIMATES_MISLED()
    return (
        _named_slip(problem, expansions, moves, best)
        or first_out_of_order(problem, expansions, ["astar", "dijkstra"])
        or _dearer_way(problem, SearchReplay(problem, expansions), moves)
    )


def _dearer_way(problem: StateSpace, seen: SearchReplay, moves: Sequence[str]) -> Message | None:
    state, cost = problem.start, 0
    for move in moves:
        state, step = next(edge[1:] for edge in problem.edges(state) if edge[0] == move)
        cost += step
        if cost > seen.least_cost.get(state, inf) + TOLERANCE:
            where, least = problem.describe(state), seen.least_cost[state]
            return messages.DEARER_WAY_ANSWERED(state=where, cost=cost, least=least)
    return None


def _named_slip(
    problem: StateSpace, expansions: Sequence[State], moves: Sequence[str], best: float
) -> Message | None:
    seen, way = SearchReplay(problem, expansions), walk(problem, moves)
    goal = way.states[-1]
    if goal not in seen.depth:
        return None
    is_misled = len(expansions) < _ENOUGH_EVIDENCE and _may_misuse_estimates(problem, seen)
    priorities: list[Callable[[State], float]] = [
        seen.least_cost.__getitem__,
        seen.first_cost.__getitem__,
        lambda state: seen.least_cost[state] + problem.estimate(state),
        lambda state: seen.first_cost[state] + problem.estimate(state),
    ]
    fitting = [priority for priority in priorities if seen.is_ordered_by(priority)]
    is_fewest = len(moves) == seen.depth[goal] and seen.is_ordered_by(seen.depth.__getitem__)
    if not fitting and (pair := seen.first_out_of_order(seen.first_cost.__getitem__)):
        is_sure = is_fewest and not is_misled
        return _costs_ignored(problem, seen, len(moves), *pair) if is_sure else None
    if is_fewest and seen.is_first_in_first_out:
        return None  # On so small a map, breadth-first and cheapest-first look the same.

    slips = []
    is_tree_way = not is_misled and all(state in seen.expanded for state in way.states[:-1])
    if is_tree_way and (slip := _search_slip(problem, seen, way.states, way.cost, fitting)):
        slips.append(slip)
    backwards = walk(problem, moves[::-1])
    if backwards.is_solution and backwards.cost == best == seen.least_cost[goal]:
        slips.append(messages.PATH_REVERSED())
    return slips[0] if len(slips) == 1 else None


def _may_misuse_estimates(problem: StateSpace, seen: SearchReplay) -> bool:
    """Whether an A* that inflates its estimates, sums them or takes the parent's would do this."""
    cost, estimate = seen.first_cost, problem.estimate

    def summed(state: State) -> float:
        return estimate(state) + summed(seen.parent[state]) if state in seen.parent else 0

    keys: list[Callable[[State], float]] = [
        lambda state: cost[state] + 2 * estimate(state),
        lambda state: cost[state] + 5 * estimate(state),
        lambda state: cost[state] + summed(state),
        lambda state: cost[state] + estimate(seen.parent.get(state, state)),
    ]
    return any(map(seen.could_go_by, keys))


def _costs_ignored(
    problem: StateSpace, seen: SearchReplay, moves: int, dear: State, cheap: State
) -> Message:
    cost = seen.first_cost
    return messages.COSTS_IGNORED(
        moves=moves,
        expansion=seen.expanded[dear],
        state=problem.describe(dear),
        cost=cost[dear],
        other=problem.describe(cheap),
        other_cost=cost[cheap],
    )


def _search_slip(
    problem: StateSpace,
    seen: SearchReplay,
    states: Sequence[State],
    cost: float,
    priorities: Sequence[Callable[[State], float]],
) -> Message | None:
    """For a search that did go by cost."""
    goal, last = states[-1], max(seen.expanded.values())
    waiting = seen.waiting
    had_cheaper_open = all(
        min(map(priority, waiting), default=cost) < cost for priority in priorities
    )
    if seen.found_at[goal] == last and seen.least_cost[goal] == cost and had_cheaper_open:
        other = min(waiting, key=priorities[0])
        return messages.GOAL_TESTED_EARLY(
            expansion=last,
            cost=cost,
            other=problem.describe(other),
            other_cost=seen.least_cost[other],
        )
    on_the_way = set(states)
    savings = [saving for saving in seen.savings if saving.state in on_the_way]
    if not savings and not had_cheaper_open:
        savings = seen.savings
    if savings and seen.first_cost[goal] == cost:
        expansion, state, cheaper = savings[0]
        return messages.FIRST_WAY_KEPT(
            expansion=expansion,
            state=problem.describe(state),
            cost=cheaper,
            kept=seen.first_cost[state],
        )
    return None
