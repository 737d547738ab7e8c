"""What a learner does in a lesson, as the page is given it. Texts are HTML that we rendered."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from mazework.common.cells import Cell
from mazework.core.view_json import ViewJson
from mazework.judge.task import TaskJson
from mazework.lab.by_hand import HandSearch
from mazework.lab.wrong_cells import CellReasons


class LessonLevel(TypedDict):
    text: str
    view: ViewJson | None  # To paint until Python is up. A graph has none.


class LessonMap(TypedDict):
    text: str
    view: ViewJson


class Question(TypedDict):
    kind: Literal["question"]
    id: str  # Names its saved work. No other activity in the lesson has the same one.
    question: str
    answers: list[tuple[str, bool, str]]  # Each, whether it is right, and the reply to it.


class PlayActivity(TypedDict):
    kind: Literal["play"]
    id: str
    map: LessonMap
    hidden: list[str]


class CellsActivity(TypedDict):
    kind: Literal["cells"]
    id: str
    map: LessonMap
    cells: list[Cell]
    reasons: CellReasons  # Why each other cell is wrong.


class SearchActivity(TypedDict):
    """To watch or, if it has `taps`, to carry out by hand for that many expansions."""

    kind: Literal["search"]
    id: str
    map: LessonLevel
    options: Sequence[tuple[str, str]]  # The lab's.
    taps: int
    by_hand: HandSearch | None  # If it has taps. With `fresh`, this is the first graph.


class LessonSource(TypedDict):
    """Code that an exercise may call. The learner's own, from the exercise `name`, comes first."""

    name: str | None  # None for code that the lesson gives.
    ours: str


class ShuffledLine(TypedDict):
    """A statement, by its place in the solution, so that leaving that out leaves this out too."""

    start: int
    end: int
    depth: int  # How many times it is indented at first.
    is_fixed: bool


class CodeActivity(TypedDict):
    kind: Literal["code"]
    id: str  # No other exercise in the whole course has the same one.
    maps: list[LessonLevel]
    task: TaskJson
    earlier: list[LessonSource]
    starter: LessonSource
    hints: list[str]
    solution: str
    lines: list[ShuffledLine]
    hidden: list[str]


Activity = Question | PlayActivity | CellsActivity | SearchActivity | CodeActivity


class LessonJson(TypedDict):
    id: str
    title: str
    activities: list[Activity]  # The page has an element for each, in the same order.
    scored: list[str]  # The ids of all but those that are only watched.


class CourseJson(TypedDict):
    pictures: list[ViewJson | None]  # For each lesson, unless it has a graph or nothing to show.
