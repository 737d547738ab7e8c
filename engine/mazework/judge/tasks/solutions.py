"""The engine's own answers to a problem, for a program's to be set beside."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from mazework.common.errors import InputError
from mazework.common.problem import State
from mazework.games import open_problem, read_stored_level
from mazework.judge import messages
from mazework.level import Level
from mazework.search import Search, a_star
from mazework.search.bestfirst import oldest_first
from mazework.search.problem import LevelProblem

MOST_EXPANSIONS = 270_000  # More than the cells of the largest map.
TOLERANCE = 1e-6  # A float's rounding error is no fault.


class Solution(NamedTuple):
    states: list[State]
    moves: list[str]
    measure: int  # Its cost or, if the fewest moves were wanted, their number.


class Walk(NamedTuple):
    """How far a list of moves can be followed."""

    states: list[State]
    cost: int
    is_solution: bool


def walk(problem: LevelProblem, moves: Sequence[str]) -> Walk:
    states, total = [problem.start], 0
    for move in moves:
        edge = next((edge for edge in problem.edges(states[-1]) if edge[0] == move), None)
        if edge is None:
            return Walk(states, total, False)
        states.append(edge[1])
        total += edge[2]
    return Walk(states, total, problem.is_goal(states[-1]))


def best_solution(level: Level, kind: str, want: str) -> Solution | None:
    """None if there is no way. Raises InputError if the problem is too large to solve."""
    return _best_solution(str(level), kind, want == "fewest")


def reference_expansions(level: Level, kind: str) -> int | None:
    """Those of A* with the built-in estimate, or None if they are too many to count."""
    return _reference_expansions(str(level), kind)


@lru_cache(maxsize=256)
def _best_solution(level: str, kind: str, is_by_moves: bool) -> Solution | None:
    problem = open_problem(read_stored_level(level), kind)
    search = Search.of(problem, a_star(problem.best_estimate))
    if is_by_moves and any(cost != 1 for _, _, cost in problem.edges(problem.start)):
        search = Search.of(problem, oldest_first, improves=False)
    states = search.find(_goal_or_limit(problem))
    if problem.expanded >= MOST_EXPANSIONS:
        raise InputError(messages.PROBLEM_TOO_LARGE(most=MOST_EXPANSIONS))
    if states is None:
        return None
    moves = problem.moves_along(states)
    return Solution(states, moves, len(moves) if is_by_moves else int(search.cost[states[-1]]))


@lru_cache(maxsize=256)
def _reference_expansions(level: str, kind: str) -> int | None:
    problem = open_problem(read_stored_level(level), kind)
    Search.of(problem, a_star(problem.estimate)).find(_goal_or_limit(problem))
    return problem.expanded if problem.expanded < MOST_EXPANSIONS else None


def _goal_or_limit(problem: LevelProblem) -> Callable[[Any], bool]:
    return lambda state: problem.is_goal(state) or problem.expanded >= MOST_EXPANSIONS


def plain_number(number: float) -> float | str:
    """As it is best written, and as JSON can hold it."""
    if abs(number) == inf:
        return "infinite"
    return int(number) if number == int(number) else round(number, 7)
