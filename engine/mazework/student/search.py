"""The `search` task as a student's program has it."""

from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import Any

from mazework.common.cells import Cell
from mazework.common.language import translatable
from mazework.common.problem import Edge, Problem, State
from mazework.student import messages
from mazework.student.interface import Channel, Interface, WrongAnswer
from mazework.student.short_repr import short_repr
from mazework.student.states import move_word, read_move, read_state

MAX_MOVES = 1_000_000
STATE = (
    "state",
    translatable(
        "A cell, (row, col). In the food problem, (cell, frozenset of the food left). "
        "On a graph, a node's name."
    ),
)


class SearchProblem(Problem):
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._states: dict[str, State] = {}
        self._facts: dict[State, tuple[str, bool, float]] = {}
        self._first_reply: list[str] = []  # The words of the first reply, which has some moves.
        self.expanded = 0
        self.start = self._learn(*channel.read().split())

    def __repr__(self) -> str:
        return f"<problem: {self.expanded} expanded>"

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(messages.NOT_IN_SEARCH(name=name))

    def is_goal(self, state: State) -> bool:
        with suppress(KeyError, TypeError):
            return self._facts[state][1]
        return False  # Not an error: a right program may begin its loop with None.

    def estimate(self, state: State) -> float:
        return self._facts_of(state, "estimate")[2]

    def successors(self, state: State) -> list[Edge]:
        words = self._channel.ask("expand " + self._facts_of(state, "successors")[0])
        self.expanded += 1
        self._first_reply = self._first_reply or words
        return [
            (read_move(words[at]), self._learn(*words[at + 2 : at + 5]), _number(words[at + 1]))
            for at in range(0, len(words), 5)
        ]

    def neighbours(self, cell: Cell) -> list[tuple[Cell, int]]:
        raise AttributeError(messages.NOT_IN_SEARCH(name="neighbours"))

    def _learn(self, word: str, is_goal: str, estimate: str) -> State:
        if word not in self._states:
            state = self._states[word] = read_state(word)
            self._facts[state] = word, is_goal == "1", _number(estimate)
        return self._states[word]

    def _facts_of(self, state: State, method: str) -> tuple[str, bool, float]:
        try:
            return self._facts[state]
        except (KeyError, TypeError):
            cause = messages.STATE_NOT_GIVEN(method=method, state=short_repr(state))
            if isinstance(state, str) and state in self._first_reply[::5]:
                cause = cause.with_advice(messages.SUCCESSOR_ORDER(), ". ")
            raise ValueError(cause) from None


def _number(word: str) -> float:
    return int(word) if word.isdigit() else float(word)


def _run_search(search: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    problem = SearchProblem(channel)
    answer = search(problem)
    if answer is None:
        channel.ask("none")
    if isinstance(answer, Iterable) and not isinstance(answer, str | Set | Mapping):
        answer = list(islice(answer, MAX_MOVES))
        if all(isinstance(move, str) and 0 < len(move) < 200 for move in answer):
            channel.ask(" ".join(["answer", *map(move_word, answer)]))
    raise WrongAnswer(messages.NOT_MOVES(answer=short_repr(answer)))


INTERFACE = Interface(
    function="search",
    argument="problem",
    reference=(
        (
            "search(problem)",
            translatable("Your function. Return a list of moves to a goal, or None."),
        ),
        ("problem.start", translatable("The first state.")),
        ("problem.is_goal(state)", translatable("Whether the search may end there.")),
        (
            "problem.successors(state)",
            translatable("A list of (move, state, cost). Each call is an expansion."),
        ),
        (
            "problem.estimate(state)",
            translatable("A guess at the cost to go. On a map, never too high."),
        ),
        ("problem.expanded", translatable("How many expansions there have been.")),
        STATE,
    ),
    run_student=_run_search,
)
