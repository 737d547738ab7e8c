"""What a program is asked to do."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, cast, get_args

from mazework.common.errors import InputError
from mazework.games import read_stored_level
from mazework.judge import messages
from mazework.level import Level

TaskName = Literal["play", "search", "heuristic", "model"]
Order = Literal["dfs", "bfs", "dijkstra", "greedy", "astar"]
Want = Literal["cheapest", "fewest", "any"]
TASK_NAMES: tuple[str, ...] = get_args(TaskName)
ORDERS: tuple[str, ...] = get_args(Order)
WANTS: tuple[str, ...] = get_args(Want)


_USUAL_WANT = {"dfs": "any", "greedy": "any", "bfs": "fewest"}
_OWN_PROBLEM = re.compile(r"(.+\.(?:py|json)):(\w+)")
_VALUE = "case: "
_MIN_PASSES, _PASSES_A_CELL = 10_000, 10
_PASSES_A_CELL_IN_PLAY = 200  # A search through time may come to a cell at every tick.


@dataclass(frozen=True)
class Value:
    """In place of a level: an item of a part's `cases`, or the name of a check."""

    json: str

    @classmethod
    def of(cls, value: object) -> "Value":
        return cls(json.dumps(value, default=str, ensure_ascii=False))  # A date becomes its text.

    def load(self) -> Any:
        return json.loads(self.json)

    def __str__(self) -> str:
        return _VALUE + self.json


Subject = Level | Value  # What a task is set on.


def read_subject(text: str) -> Subject:
    """From its `str`."""
    return Value(text.removeprefix(_VALUE)) if text.startswith(_VALUE) else read_stored_level(text)


def size_of(subject: Subject) -> int:
    return len("".join(subject.rows)) if isinstance(subject, Level) else 0


def split_problem(problem: str | None) -> tuple[str, str] | None:
    """The file and the name, if it is a teacher's own."""
    match = _OWN_PROBLEM.fullmatch(problem or "")
    return match and (match[1], match[2])


class TaskJson(TypedDict):
    name: str
    problem: NotRequired[str]
    want: NotRequired[str]
    function: NotRequired[str]
    order: NotRequired[str]
    file: NotRequired[str]
    asked: NotRequired[Sequence[str]]
    within: NotRequired[float]
    script: NotRequired[str]
    model: NotRequired[Sequence[str]]
    loop_scale: NotRequired[float]


class Task(NamedTuple):
    """Anything but the name may be None, for the usual."""

    name: str = "play"
    problem: str | None = None
    want: str | None = None
    function: str | None = None
    order: str | None = None
    asked: Sequence[str] | None = None  # In an assignment, the functions of all its parts.
    # The text of the teacher's file that has their own problem, or their checks, and its name.
    script: str | None = None
    file: str | None = None
    # For a lesson's exercises alone.
    within: float | None = None  # The most expansions that pass, over those of the reference.
    model: Sequence[str] = ()  # The sources that a check takes right answers from.
    loop_scale: float | None = None  # Multiplies `loop_limit`, for a solution with long loops.

    def loop_limit(self, subject: Subject) -> int:
        """In a lesson, how often a loop may go round each time that it is reached."""
        each = _PASSES_A_CELL_IN_PLAY if self.name == "play" else _PASSES_A_CELL
        return int((_MIN_PASSES + each * size_of(subject)) * (self.loop_scale or 1))

    @property
    def wanted(self) -> str:
        return self.want or _USUAL_WANT.get(self.order or "", "cheapest")

    def json(self) -> TaskJson:
        return cast(TaskJson, {key: value for key, value in self._asdict().items() if value})

    def check(self) -> None:
        """Raises InputError for a task that could be set on no level."""
        names = (*TASK_NAMES, "check") if self.script else TASK_NAMES
        keys = ("task", self.name, names), ("want", self.want, WANTS), ("order", self.order, ORDERS)
        for key, value, choices in keys:
            if value is not None and value not in choices:
                raise InputError(messages.BAD_CHOICE(key=key, value=str(value), choices=[*choices]))
        if self.name == "play" and self.problem not in (None, "route"):
            raise InputError(messages.PROBLEM_WITHOUT_TASK())
        if self.order and self.name != "search":
            raise InputError(messages.ORDER_WITHOUT_SEARCH())
        if self.function is not None and not self.function.isidentifier():
            raise InputError(messages.BAD_FUNCTION_NAME(name=self.function))
