"""The marks for one submission, as they are saved and as `mazework grade --json` prints them."""

from collections.abc import Mapping, Sequence
from typing import Any, Required, TypedDict, TypeVar, cast

from mazework.common.cells import Cell
from mazework.common.language import t
from mazework.common.message import Message, MessageJson
from mazework.grading.assignment import Assignment, Case, Part
from mazework.grading.assignment.wording import shown_assignment, shown_part, with_script_translated
from mazework.judge import credit
from mazework.judge.task import Task
from mazework.judge.verdict import Judgement, Verdict

MAX_SAVED_OUTPUT = 2000
_NOT_KEPT = ("game", "status", "moves", "path")


class SmallestFailure(MessageJson):
    level: str  # Its text.
    path: list[Cell] | None  # The program's route.
    answer: list[Cell] | None


class LevelGrade(TypedDict, total=False):
    level: Required[str]  # Its name.
    verdict: Required[Verdict]
    passed: Required[bool]
    slip: Required[str | None]
    credit: Required[float]
    # A student is shown none of the rest for a hidden level.
    reason: str
    code: str
    fields: dict[str, Any]
    # These are there if the program was run.
    steps: int
    cost: int
    line: int | None
    output: str
    expanded: int | None
    reference: int | None
    best: float | None
    par: int | None
    smallest: SmallestFailure  # A public level may have it after a failure.
    map: str  # The text of a hidden level that was failed, for the teacher.


class PartGrade(TypedDict):
    name: str
    hidden: bool
    total: float
    points: float
    levels: list[LevelGrade]


class Grade(TypedDict):
    title: str
    total: float
    points: float
    isolated: bool
    notes: list[MessageJson]  # On what was handed in. None holds anything of a hidden level.
    parts: list[PartGrade]


def level_grade(part: Part, case: Case, judgement: Judgement) -> LevelGrade:
    has_par = part.task.name == "play" and part.scheme["bands"]
    earned, reason = credit.credit(part.scheme, case.subject, judgement)
    grade = {
        "level": case.name,
        **{key: value for key, value in judgement.json().items() if key not in _NOT_KEPT},
        "output": judgement.output[:MAX_SAVED_OUTPUT],
        "credit": earned,
        **reason.json(),
        "par": credit.par(str(case.level)) if has_par else None,
    }
    return cast(LevelGrade, grade)


def not_run(case: Case, cause: Message) -> LevelGrade:
    return {
        "level": case.name,
        "verdict": "error",
        "passed": False,
        "slip": None,
        "credit": 0,
        "reason": str(cause),
        "code": cause.code,
        "fields": cause.json()["fields"],
    }


def whole_grade(
    assignment: Assignment,
    levels: Mapping[str, Sequence[LevelGrade]],
    notes: Sequence[Message],
    is_isolated: bool,
) -> Grade:
    """`levels` go by the name of their part."""
    earned: list[credit.PartCredits] = [
        {"scheme": part.scheme, "credits": [level["credit"] for level in levels[part.name]]}
        for part in assignment.parts
    ]
    parts: list[PartGrade] = [
        {
            "name": part.name,
            "hidden": part.is_hidden,
            "total": credit.part_total(**own),
            "points": part.scheme["points"],
            "levels": [*levels[part.name]],
        }
        for part, own in zip(assignment.parts, earned, strict=True)
    ]
    return {
        "title": assignment.title,
        "total": credit.grand_total(earned),
        "points": assignment.points,
        "isolated": is_isolated,
        "notes": [note.json() for note in notes],
        "parts": parts,
    }


def is_right(part: PartGrade) -> bool:
    """By its levels, since a part may be worth no points."""
    return all(level["credit"] == 1 for level in part["levels"])


def for_student(assignment: Assignment, grade: Grade) -> Grade:
    """In the current language, and without what is hidden."""
    parts: list[PartGrade] = []
    for part, task in zip(grade["parts"], (each.task for each in assignment.parts), strict=True):
        levels = [
            _hidden(level, number) if part["hidden"] else _public(level, task)
            for number, level in enumerate(part["levels"], start=1)
        ]
        parts.append({**part, "name": shown_part(part["name"]), "levels": levels})
    notes = [Message.from_json(note).json() for note in grade["notes"]]
    return {**grade, "title": shown_assignment(grade["title"]), "notes": notes, "parts": parts}


def _hidden(level: LevelGrade, number: int) -> LevelGrade:
    """It is built anew from the little that may be shown, so nothing else slips out."""
    return {
        "level": t("Hidden level {number}", number=number),
        "verdict": level["verdict"],
        "passed": level["passed"],
        "slip": level["slip"],
        "credit": level["credit"],
    }


def _public(level: LevelGrade, task: Task) -> LevelGrade:
    shown = _with_reason_translated(level, task)
    if task.name == "check":
        shown["level"] = t(level["level"])
    if "smallest" in level:
        shown["smallest"] = _with_reason_translated(level["smallest"], task)
    return shown


_Explained = TypeVar("_Explained", LevelGrade, SmallestFailure)


def _with_reason_translated(failure: _Explained, task: Task) -> _Explained:
    shown = failure.copy()
    if "fields" in failure:  # The first release saved only the sentence.
        fields = with_script_translated(failure["fields"], task)
        shown["reason"] = Message.from_json(
            {"reason": failure["reason"], "code": failure["code"], "fields": fields}
        )
    return shown
