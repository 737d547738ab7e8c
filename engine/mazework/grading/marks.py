"""The marks for one submission, as `mazework grade --json` prints them."""

from typing import NotRequired, TypedDict

from mazework.common.cells import Cell
from mazework.common.message import MessageJson


class Drawing(TypedDict):
    """A level that the program fails, the smallest that was found."""

    level: str
    reason: str
    path: list[Cell] | None
    answer: list[Cell] | None


class LevelMarks(TypedDict):
    level: str
    verdict: str
    passed: bool
    slip: str | None
    credit: float
    # A student sees the rest only for a public level.
    reason: NotRequired[str]
    code: NotRequired[str]
    line: NotRequired[int | None]
    output: NotRequired[str]
    steps: NotRequired[int]
    cost: NotRequired[int]
    expanded: NotRequired[int | None]
    reference: NotRequired[int | None]
    best: NotRequired[int | None]
    par: NotRequired[int | None]
    smallest: NotRequired[Drawing]
    map: NotRequired[str]  # Of a hidden level that was failed.


class PartMarks(TypedDict):
    name: str
    hidden: bool
    total: float
    points: float
    levels: list[LevelMarks]


class Marks(TypedDict):
    title: str
    total: float
    points: float
    isolated: bool
    notes: list[MessageJson]  # On what was handed in. None comes from a run on a level.
    parts: list[PartMarks]


def for_student(marks: Marks) -> Marks:
    """A hidden level is built anew from the little that may be shown, so nothing else slips out."""

    def hidden(number: int, level: LevelMarks) -> LevelMarks:
        return {
            "level": f"Hidden level {number}",
            "verdict": level["verdict"],
            "passed": level["passed"],
            "slip": level["slip"],
            "credit": level["credit"],
        }

    parts: list[PartMarks] = [
        {**part, "levels": [hidden(*each) for each in enumerate(part["levels"], 1)]}
        if part["hidden"]
        else part
        for part in marks["parts"]
    ]
    return {**marks, "parts": parts}
