"""The engine's own answers to a problem, for a program's to be set beside."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from mazework.common.errors import InputError
from mazework.common.problem import State
from mazework.common.text import rounded
from mazework.judge import messages
from mazework.judge.own_problems import MAX_EXPLORED, OwnProblem, open_space
from mazework.judge.task import Subject, Task, read_subject
from mazework.search import Search, a_star
from mazework.search.bestfirst import oldest_first
from mazework.search.problem import TOLERANCE, LevelProblem, StateSpace

MAX_EXPANSIONS = 270_000  # More than the cells of the largest map.


class Solution(NamedTuple):
    states: list[State]
    moves: list[str]
    measure: float  # Its cost or, if the fewest moves were wanted, their number.


class Walk(NamedTuple):
    """How far a list of moves can be followed."""

    states: list[State]
    cost: Any  # An int, if each move's is.
    is_solution: bool


def walk(problem: StateSpace, moves: Sequence[str]) -> Walk:
    states, total = [problem.start], 0
    for move in moves:
        edge = next((edge for edge in problem.edges(states[-1]) if edge[0] == move), None)
        if edge is None:
            return Walk(states, total, False)
        states.append(edge[1])
        total = round(total + edge[2], 9)
    return Walk(states, total, problem.is_goal(states[-1]))


def best_solution(subject: Subject, task: Task, want: str) -> Solution | None:
    """None if there is no way. Raises InputError if the problem is too large to solve."""
    return _best_solution(str(subject), task.problem, task.script, want)


def reference_expansions(subject: Subject, task: Task) -> int | None:
    """Those of A* with the problem's estimate, or None if they are too many to count."""
    return _reference_expansions(str(subject), task.problem, task.script)


@lru_cache(maxsize=256)
def _best_solution(
    subject: str, kind: str | None, script: str | None, want: str
) -> Solution | None:
    problem = open_space(read_subject(subject), Task(problem=kind, script=script))
    has_unit_costs = isinstance(problem, LevelProblem) and all(
        cost == 1 for _, _, cost in problem.edges(problem.start)
    )
    if want == "fewest" and not has_unit_costs:
        search = Search.of(problem, oldest_first, improves=False)
    else:
        search = Search.of(problem, a_star(problem.best_estimate))
    states = search.find(_goal_or_limit(problem))
    if problem.expanded >= MAX_EXPANSIONS:
        raise InputError(messages.PROBLEM_TOO_LARGE(most=MAX_EXPANSIONS))
    if states is None:
        return None
    moves = problem.moves_along(states)
    return Solution(states, moves, len(moves) if want == "fewest" else walk(problem, moves).cost)


def check_estimates(problem: OwnProblem) -> None:
    """A teacher's estimate that is not consistent would lead a right A* to a detour."""
    estimate_of = cache(problem.estimate)

    def steps(state: State) -> Iterator[tuple[State, float]]:
        estimate = estimate_of(state)
        for move, other, cost in problem.edges(state):
            if estimate > cost + estimate_of(other) + TOLERANCE:
                cause = messages.INCONSISTENT(
                    move=move,
                    step_cost=cost,
                    estimate=estimate,
                    state=problem.describe(state),
                    other_estimate=estimate_of(other),
                    other=problem.describe(other),
                )
                raise problem.fault_in("estimate", cause)
            yield other, cost

    for state in islice(Search(problem.start, steps), MAX_EXPLORED):
        if problem.is_goal(state):
            if estimate := problem.estimate(state):
                cause = messages.NOT_ZERO_AT_GOAL(state=problem.describe(state), estimate=estimate)
                raise problem.fault_in("estimate", cause)
            return


@lru_cache(maxsize=256)
def _reference_expansions(subject: str, kind: str | None, script: str | None) -> int | None:
    problem = open_space(read_subject(subject), Task(problem=kind, script=script))
    Search.of(problem, a_star(problem.estimate)).find(_goal_or_limit(problem))
    return problem.expanded if problem.expanded < MAX_EXPANSIONS else None


def _goal_or_limit(problem: StateSpace) -> Callable[[Any], bool]:
    return lambda state: problem.is_goal(state) or problem.expanded >= MAX_EXPANSIONS


def plain_number(number: float) -> float | str:
    """As it is best written, and as JSON can hold it."""
    if abs(number) == inf:
        return messages.INFINITE().as_phrase()
    return rounded(number, 7)
