"""The `heuristic` task as a student's program has it."""

from collections.abc import Callable
from typing import Any

from mazework.common.cells import NOWHERE, Cell
from mazework.common.language import translatable
from mazework.common.problem import Edge, Problem, State
from mazework.student import messages
from mazework.student.interface import Channel, Interface, WrongAnswer
from mazework.student.model import read_case
from mazework.student.search import STATE
from mazework.student.short_repr import short_repr
from mazework.student.states import read_state, state_word

_HUGE = 10**300  # A larger int has no float.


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
                raise TypeError(messages.NEIGHBOURS_NEED_CELL(value=short_repr(cell)))
        if cell not in self._neighbours:
            words = self._channel.ask("neighbours " + state_word(cell))
            pairs = zip(words[::2], words[1::2], strict=True)
            self._neighbours[cell] = [(read_state(word), int(cost)) for word, cost in pairs]
        return self._neighbours[cell][:]

    def successors(self, state: State) -> list[Edge]:
        raise AttributeError(messages.NOT_IN_HEURISTIC(name="successors"))

    def estimate(self, state: State) -> float:
        raise AttributeError(messages.NOT_IN_HEURISTIC(name="estimate"))


class OwnHeuristicProblem:
    """A teacher's own problem. If its case is a level, it also has that route's map."""

    def __init__(self, channel: Channel) -> None:
        self.case, self.start = read_case(channel), read_state(channel.read())
        self.cache: dict[Any, Any] = {}

    def __repr__(self) -> str:
        return f"<problem for {short_repr(self.case)}>"

    def __getattr__(self, name: str) -> Any:
        if name in ("rows", "goal", "neighbours") and isinstance(self.case, Problem):
            return getattr(self.case, name)
        raise AttributeError(messages.NOT_IN_OWN_HEURISTIC(name=name))


def _run_heuristic(heuristic: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    problem: Any
    if numbers:
        height, _, goal_row, goal_col = numbers
        problem = HeuristicProblem(channel, height, (goal_row, goal_col))
    else:
        problem = OwnHeuristicProblem(channel)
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


INTERFACE = Interface(
    function="heuristic",
    argument="state, problem",
    reference=(
        (
            "heuristic(state, problem)",
            translatable(
                "Your function. Guess the cost to a goal: never too high, 0 at a goal, and falling "
                "by no more than a step costs."
            ),
        ),
        STATE,
        ("problem.rows", translatable("The map, as a list of strings.")),
        ("problem.goal", translatable("The goal's cell. In the food problem, None.")),
        ("problem.neighbours(cell)", translatable("A list of (cell, cost), teleports included.")),
        ("problem.cache", translatable("A dict that lasts from one call to the next.")),
    ),
    run_student=_run_heuristic,
)
