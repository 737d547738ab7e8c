"""The `model` task as a student's program has it, and the case that it is given."""

import json
from collections.abc import Callable, Iterable
from math import inf
from types import FunctionType, MethodType
from typing import Any

from mazework.common.cells import Cell
from mazework.common.language import translatable
from mazework.common.plain_data import from_word, to_word
from mazework.common.problem import Edge, Problem, State
from mazework.student import messages
from mazework.student.interface import Channel, Interface, WrongAnswer
from mazework.student.short_repr import short_repr

_NUMBERS = (int, float)
_words: set[str] = set()  # The moves that have been checked.


class RouteProblem(Problem):
    """A level's `route` problem. The rules are the judge's, so each method asks it."""

    def __init__(self, channel: Channel, rows: Iterable[str], start: State, goal: Cell) -> None:
        self.rows, self.start, self.goal = [*rows], start, goal
        self._channel = channel
        self._answers: dict[str, str] = {}

    def __repr__(self) -> str:
        return f"<route from {self.start} to {self.goal}>"

    def is_goal(self, state: State) -> bool:
        return bool(self._ask("is_goal", state))

    def successors(self, state: State) -> list[Edge]:
        return [*self._ask("successors", state)]

    def estimate(self, state: State) -> float:
        return float(self._ask("estimate", state))

    def neighbours(self, cell: Cell) -> list[tuple[Cell, int]]:
        return [*self._ask("neighbours", cell)]

    def _ask(self, method: str, state: State) -> Any:
        request = f"case {method} {to_word(state)}"
        if request not in self._answers:
            [self._answers[request]] = self._channel.ask(request)
        return from_word(self._answers[request])


def read_case(channel: Channel) -> Any:
    kind, word = channel.read().split()
    return RouteProblem(channel, *from_word(word)) if kind == "level" else from_word(word)


def checked_edges(state: State, successors: Any) -> list[Edge]:
    """Raises WrongAnswer unless they are as `successors` must give them. For teachers too."""
    edges = [*successors] if isinstance(successors, Iterable) else [successors]
    try:
        for move, other, cost in edges:
            is_word = move in _words or _is_word(move)
            if not (is_word and isinstance(cost, _NUMBERS)):
                raise ValueError
            if not (0 < cost < inf or other == state):
                where = short_repr(state)
                raise WrongAnswer(messages.BAD_COST(move=move, state=where, cost=repr(cost)))
    except (TypeError, ValueError):
        fault = messages.NOT_A_SUCCESSOR(state=short_repr(state), answer=short_repr(edges, 200))
        match edges:
            case [(first, str(), _), *_] if not isinstance(first, str):
                fault = fault.with_advice(messages.SUCCESSOR_ORDER())
        raise WrongAnswer(fault) from None
    try:
        hash(tuple(edges))  # One call is enough, unless something is wrong.
    except TypeError:
        for _, other, _ in edges:
            _check_hashable(other)
    return edges


def _is_word(move: object) -> bool:
    if isinstance(move, str) and [move] == move.split():
        _words.add(move)
    return move in _words


def check_problem(problem: Any) -> None:
    """Raises WrongAnswer."""
    if not all(hasattr(problem, name) for name in ("start", "is_goal", "successors")):
        raise WrongAnswer(messages.NOT_A_PROBLEM(answer=short_repr(problem)))
    if isinstance(problem.start, FunctionType | MethodType):
        raise WrongAnswer(messages.START_IS_METHOD())
    _check_hashable(problem.start)


def _check_hashable(state: State) -> None:
    try:
        hash(state)
    except TypeError:
        raise WrongAnswer(messages.UNHASHABLE_STATE(state=short_repr(state))) from None


def _run_model(model: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    """The judge knows a state by its number. It is told null for a goal, or else the moves."""
    problem = model(read_case(channel))
    check_problem(problem)
    states, number_of = [problem.start], {problem.start: 0}

    def numbered(state: State) -> int:
        if state not in number_of:
            number_of[state] = len(states)
            states.append(state)
        return number_of[state]

    def moves_from(state: State) -> list[Edge] | None:
        try:
            if problem.is_goal(state):
                return None
            edges = checked_edges(state, problem.successors(state))
        except Exception as error:
            error.add_note(messages.STATE_GIVEN(state=short_repr(state)))
            raise
        return [(move, numbered(other), float(cost)) for move, other, cost in edges]

    answers: list[list[Edge] | None] = []
    while True:  # Until the judge has no more to ask, and stops the program.
        asked = channel.ask("moves " + json.dumps(answers))
        answers = [moves_from(states[int(number)]) for number in asked]


INTERFACE = Interface(
    function="model",
    argument="case",
    reference=(
        (
            "model(case)",
            translatable("Your function or class. Return a problem, which has the next three."),
        ),
        (
            "start",
            translatable(
                "The first state. Keep in a state all that matters for the rest, and no more."
            ),
        ),
        ("is_goal(state)", translatable("Whether the job is done.")),
        ("successors(state)", translatable("A list of (move, state, cost).")),
        (
            "case",
            translatable(
                "For a level, its route: case.rows, case.start, case.goal and "
                "case.successors(cell)."
            ),
        ),
    ),
    run_student=_run_model,
)
