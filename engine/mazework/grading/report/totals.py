"""Each student's total, and what the report says beside it."""

from dataclasses import dataclass, field

from mazework.common.message import Message
from mazework.grading.gradebooks.gradebook import Student
from mazework.grading.marking.grades import Grade, is_right


@dataclass(eq=False)
class StudentTotal:
    """What is kept of each student's grade while the rest are written out."""

    student: Student
    name: str  # The roster's, if there is one.
    file_stem: str
    marked: float | None  # None if the computer kept them from being marked.
    total: float | None  # After the teacher's adjustments.
    parts: list[float]
    is_late: bool
    adjustments: list[Message]
    note: str
    review_flags: list[str]
    same_as: list["StudentTotal"] = field(default_factory=list)


def review_flags(grade: Grade) -> list[str]:
    """Why a mark may say more about the hand-in than about the student."""
    harmless = {"took-other-file"}  # No other file could have been meant.
    if grade["total"] == grade["points"]:
        harmless.add("statement-skipped")
    notes = [note for note in grade["notes"] if note["code"] not in harmless]
    flags = [note["reason"].partition("\n")[0] for note in notes]
    levels = [level for part in grade["parts"] for level in part["levels"]]
    if grade["points"] and not grade["total"]:
        cause = levels[0].get("reason", "").partition("\n")[0]
        flags = [f"No marks: {cause}", *(flag for flag in flags if flag != cause)]
    if late := sum(level["verdict"] == "timeout" for level in levels):
        flags.append(f"Ran out of time on {late} of {len(levels)} levels.")
    public = [is_right(part) for part in grade["parts"] if not part["hidden"]]
    hidden = [
        each["passed"] for part in grade["parts"] if part["hidden"] for each in part["levels"]
    ]
    if public and hidden and all(public) and not any(hidden):
        flags.append("Passes every public level, and no hidden one.")
    return flags
