"""The `search` and `heuristic` tasks as a student's program has them."""

from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import Any

from mazework.common.cells import NOWHERE, Cell
from mazework.core.exercise import Interface, WrongAnswer
from mazework.judge import messages
from mazework.judge.short_repr import short_repr
from mazework.judge.tasks.states import read_state, state_word
from mazework.student.player import Channel
from mazework.student.problem import Problem, State

MOST_MOVES = 1_000_000
_HUGE = 10**300  # A larger int has no float.


class SearchProblem(Problem):
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._states: dict[str, State] = {}
        self._facts: dict[State, tuple[str, bool, float]] = {}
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

    def successors(self, state: State) -> list[tuple[str, State, int]]:
        words = self._channel.ask("expand " + self._facts_of(state, "successors")[0])
        self.expanded += 1
        return [
            (words[at], self._learn(*words[at + 2 : at + 5]), int(words[at + 1]))
            for at in range(0, len(words), 5)
        ]

    def neighbours(self, cell: Cell) -> list[tuple[Cell, int]]:
        raise AttributeError(messages.NOT_IN_SEARCH(name="neighbours"))

    def _learn(self, word: str, is_goal: str, estimate: str) -> State:
        if word not in self._states:
            state = self._states[word] = read_state(word)
            number = int(estimate) if estimate.isdigit() else float(estimate)
            self._facts[state] = word, is_goal == "1", number
        return self._states[word]

    def _facts_of(self, state: State, method: str) -> tuple[str, bool, float]:
        try:
            return self._facts[state]
        except (KeyError, TypeError):
            shown = short_repr(state)
            raise ValueError(messages.STATE_NOT_GIVEN(method=method, state=shown)) from None


def _run_search(search: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    problem = SearchProblem(channel)
    answer = search(problem)
    if answer is None:
        channel.ask("none")
    if isinstance(answer, Iterable) and not isinstance(answer, str | Set | Mapping):
        answer = list(islice(answer, MOST_MOVES))
        if all(isinstance(move, str) and move.isalpha() and len(move) < 12 for move in answer):
            channel.ask(" ".join(["answer", *answer]))
    raise WrongAnswer(messages.NOT_MOVES(answer=short_repr(answer)))


class HeuristicProblem(Problem):
    def __init__(self, channel: Channel, height: int, goal: Cell) -> None:
        self._channel = channel
        self._neighbours: dict[Cell, list[tuple[Cell, int]]] = {}
        self.rows = [channel.read() for _ in range(height)]
        self.start = read_state(channel.read())
        self.goal = None if goal == NOWHERE else goal
        self.cache = {}

    def __repr__(self) -> str:
        return f"<problem: {len(self.rows)} rows>"

    def is_goal(self, state: State) -> bool:
        return bool(self.goal in (state, state[0])) if self.goal else not state[1]

    def neighbours(self, cell: Cell) -> list[tuple[Cell, int]]:
        match cell:
            case (int(row), int(col)):
                cell = row, col
            case _:
                raise TypeError(f"neighbours needs a cell, (row, col), not {short_repr(cell)}")
        if cell not in self._neighbours:
            words = self._channel.ask("neighbours " + state_word(cell))
            pairs = zip(words[::2], words[1::2], strict=True)
            self._neighbours[cell] = [(read_state(word), int(cost)) for word, cost in pairs]
        return self._neighbours[cell][:]

    def successors(self, state: State) -> list[tuple[str, State, int]]:
        raise AttributeError(messages.NOT_IN_HEURISTIC(name="successors"))

    def estimate(self, state: State) -> float:
        raise AttributeError(messages.NOT_IN_HEURISTIC(name="estimate"))


def _run_heuristic(heuristic: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    height, _, goal_row, goal_col = numbers
    problem = HeuristicProblem(channel, height, (goal_row, goal_col))
    estimates: list[str] = []
    while True:  # Until the judge has no more to ask, and stops the program.
        states = map(read_state, channel.ask(" ".join(["estimates", *estimates])))
        estimates = [repr(_estimate(heuristic, state, problem)) for state in states]


def _estimate(heuristic: Callable[..., Any], state: State, problem: Problem) -> float:
    try:
        value = heuristic(state, problem)
    except Exception as error:
        error.add_note(messages.STATE_GIVEN(state=short_repr(state)))
        raise
    if not hasattr(value, "__float__") or value != value:
        raise WrongAnswer(messages.NOT_A_NUMBER(state=short_repr(state), answer=short_repr(value)))
    return float(max(-_HUGE, min(value, _HUGE))) if isinstance(value, int) else float(value)


_STATE = ("state", "A cell, (row, col). In the food problem, (cell, frozenset of the food left).")
SEARCH = Interface(
    function="search",
    argument="problem",
    reference=(
        ("search(problem)", "Your function. Return a list of moves to a goal, or None."),
        ("problem.start", "The first state."),
        ("problem.is_goal(state)", "Whether the search may end there."),
        ("problem.successors(state)", "A list of (move, state, cost). Each call is an expansion."),
        ("problem.estimate(state)", "A guess at the cost that is left. It is never too high."),
        ("problem.expanded", "How many expansions there have been."),
        _STATE,
    ),
    run_student=_run_search,
)
HEURISTIC = Interface(
    function="heuristic",
    argument="state, problem",
    reference=(
        (
            "heuristic(state, problem)",
            "Your function. Guess the cost to a goal: never too high, 0 at a goal, and falling "
            "by no more than a step costs.",
        ),
        _STATE,
        ("problem.rows", "The map, as a list of strings."),
        ("problem.goal", "The goal's cell. In the food problem, None."),
        ("problem.neighbours(cell)", "A list of (cell, cost), teleports included."),
        ("problem.cache", "A dict that lasts from one call to the next."),
    ),
    run_student=_run_heuristic,
)
INTERFACES = {"search": SEARCH, "heuristic": HEURISTIC}
