"""The keys of assignment.toml. A field's description says what its value must be."""

import tomllib
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import nearest, quoted
from mazework.grading import messages
from mazework.grading.assignment import DEFAULT_MEGABYTES
from mazework.judge.task import TaskName
from mazework.judge.verdict import DEFAULT_SECONDS


def _number(least: float = 0, most: float = 1e6) -> Any:
    return Field(ge=least, le=most, description=f"a number from {least:g} to {most:,.0f}")


_ONE_OR_A_LIST = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_TABLE = "a table, such as { a = 1 }"
Text = Annotated[str, Field(pattern=r"\S", description="text in quotes")]
OptionalText = Annotated[Text | None, Field(description="text in quotes")]
Share = Annotated[float, _number(most=1)]
Words = Annotated[
    list[Text], Field(min_length=1, description='a list of words, such as ["a", "b"]')
]
Names = Annotated[Words, _ONE_OR_A_LIST]
FileName = Annotated[str, Field(pattern=r"^[^/\\]*[^/\\.\s][^/\\]*$")]
PartTask = Literal[TaskName, "check", "classic"]
CLASSES = ("Container", "PriorityQueue", "Node", "Grid", "TreasureHunt")  # Of the classic task.


class _TomlTable(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class CreditTable(_TomlTable):
    won: Share = 1
    detour: Share = 0
    lost: Share = 0
    error: Share = 0
    timeout: Share = 0


class BandTable(_TomlTable):
    within: Annotated[float, _number()]
    credit: Share


class GenerateTable(_TomlTable):
    game: Text
    preset: Text = ""
    seed: str | int = Field(description="text in quotes")
    count: int = Field(1, ge=1, le=200, description="a whole number from 1 to 200")


class PartTable(_TomlTable):
    name: Text
    points: Annotated[float, _number()]
    task: PartTask = Field("play", description=f"one of {', '.join(get_args(PartTask))}")
    function: OptionalText = None
    problem: OptionalText = None
    want: OptionalText = None
    order: OptionalText = None
    checks: Names = []
    cases: list[Any] = Field([], description="a list, such as [[3, 5], [2, 6]]")
    levels: Names = []
    generate: GenerateTable | None = Field(None, description=_TABLE)
    hidden: bool = Field(False, description="true or false")
    credit: CreditTable = Field(CreditTable(), description=_TABLE)
    bands: list[BandTable] = Field([], description="a list such as [{ within = 2, credit = 1 }]")
    timeout: Annotated[float, _number(least=0.01)] = DEFAULT_SECONDS
    memory: Annotated[float, _number(least=32)] = DEFAULT_MEGABYTES
    build: Words = []
    command: Words = []
    classes: Annotated[
        list[Annotated[str, Field(pattern=f"^({'|'.join(CLASSES)})$")]], _ONE_OR_A_LIST
    ] = Field([], description=f"among {', '.join(CLASSES)}")


class AssignmentTable(_TomlTable):
    title: Text = ""
    file: Annotated[list[FileName], _ONE_OR_A_LIST] = Field(
        ["solver.py"], min_length=1, description="a file's name, with no folder"
    )
    provided: Names = []
    late: Share = 0
    lang: Text = ""
    part: list[PartTable] = Field(min_length=1, description="written as [[part]]")


_INNER: dict[str | int, type[_TomlTable]] = {
    "part": PartTable,
    "generate": GenerateTable,
    "credit": CreditTable,
    "bands": BandTable,
}


def read_table(text: str) -> AssignmentTable:
    """Raises InputError, which names the part and the key."""
    try:
        values = tomllib.loads(text)
        return AssignmentTable.model_validate(values)
    except tomllib.TOMLDecodeError as error:
        raise InputError(messages.NOT_TOML(cause=str(error))) from None
    except ValidationError as error:
        # A misspelt key is also a missing one, and is the more useful of the two to name.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise InputError(_explain(first, values)) from None


def _explain(error: ErrorDetails, values: dict[str, Any]) -> Message:
    key, *inner_keys = (each for each in error["loc"] if isinstance(each, str))
    table: type[_TomlTable] = AssignmentTable
    where = ""
    while inner_keys and key in _INNER:
        if key == "part":
            number = int(error["loc"][1])
            name = values["part"][number].get("name")
            where = f"part {quoted(name) if isinstance(name, str) else number + 1}: "
        else:
            where += f"in '{key}', "
        table, key = _INNER[key], inner_keys.pop(0)
    if error["type"] == "extra_forbidden":
        guess = nearest(key, table.model_fields)
        return messages.UNKNOWN_SETTING(where=where, key=key, guess=guess)
    if error["type"] == "missing":
        return messages.MISSING_SETTING(where=where, key=key)
    wanted, value = table.model_fields[key].description, repr(error["input"])[:60]
    return messages.BAD_SETTING(where=where, key=key, wanted=wanted, value=value)
