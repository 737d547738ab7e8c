"""What a program is asked to do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict, cast, get_args

from mazework.common.errors import InputError
from mazework.judge import messages

TaskName = Literal["play", "search", "heuristic"]
Want = Literal["cheapest", "fewest", "any"]
TASK_NAMES: tuple[str, ...] = get_args(TaskName)
WANTS: tuple[str, ...] = get_args(Want)


class TaskJson(TypedDict):
    name: str
    problem: NotRequired[str]
    want: NotRequired[str]
    function: NotRequired[str]
    asked: NotRequired[Sequence[str]]
    within: NotRequired[float]
    script: NotRequired[str]
    model: NotRequired[Sequence[str]]


class Task(NamedTuple):
    """Anything but the name may be None, for the usual."""

    name: str = "play"
    problem: str | None = None
    want: str | None = None
    function: str | None = None
    asked: Sequence[str] | None = None  # In an assignment, the functions of all its parts.
    # For a lesson's exercises alone.
    within: float | None = None  # The most expansions that pass, over those of the reference.
    script: str | None = None  # The task `check` runs this, to try the program's functions.
    model: Sequence[str] = ()  # The sources that the script takes right answers from.

    def json(self) -> TaskJson:
        return cast(TaskJson, {key: value for key, value in self._asdict().items() if value})

    def check(self) -> None:
        """Raises InputError for a task that could be set on no level."""
        names = ("check",) if self.script else TASK_NAMES
        for key, value, choices in (("task", self.name, names), ("want", self.want, WANTS)):
            if value is not None and value not in choices:
                raise InputError(messages.BAD_CHOICE(key=key, value=str(value), choices=[*choices]))
        if self.name == "play" and self.problem not in (None, "route"):
            raise InputError(messages.PROBLEM_WITHOUT_TASK())
        if self.function is not None and not self.function.isidentifier():
            raise InputError(messages.BAD_FUNCTION_NAME(name=self.function))
