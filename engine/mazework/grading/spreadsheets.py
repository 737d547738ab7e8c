"""A class's marks as CSV: our own table, and the file that a gradebook imports."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazework.grading.assignment import Assignment
from mazework.grading.downloads import Student


class Standing(NamedTuple):
    """What is kept of each student's marks while the rest of the class is marked."""

    student: Student
    page: str  # The name of their feedback's file.
    total: float
    parts: list[float]
    concerns: list[str]


def as_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def column_title(title: str) -> str:
    """Canvas skips a column whose title looks like one of its own totals."""
    return re.sub("(Final|Current) (Score|Grade|Points)", r"\1-\2", title)


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [as_text(each) if isinstance(each, str) else each for each in row] for row in rows
    )
    return text.getvalue().encode()


def grades_csv(assignment: Assignment, standings: Iterable[Standing]) -> bytes:
    rows = (
        [
            each.student.id,
            each.student.name,
            "yes" if each.student.is_late else "no",
            each.total,
            *each.parts,
        ]
        for each in standings
    )
    return _csv([["id", "name", "late", "total", *(part.name for part in assignment.parts)], *rows])


def import_csv(assignment: Assignment, system: str, standings: Iterable[Standing]) -> bytes | None:
    """None where only the gradebook's own export will do."""
    title = column_title(assignment.title)
    marks = [
        (each.student.id, each.student.name, each.total)
        for each in standings
        if not each.student.is_stray
    ]
    match system:
        case "Canvas":
            header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]
            possible = ["Points Possible", "", "", "", "", assignment.points]
            return _csv(
                [
                    header,
                    possible,
                    *([name, number, "", "", "", total] for number, name, total in marks),
                ]
            )
        case "Moodle":
            header = ["Identifier", "Full name", "Grade", "Last modified (grade)"]
            return _csv(
                [
                    header,
                    *([f"Participant {number}", name, total, ""] for number, name, total in marks),
                ]
            )
        case "Blackboard":
            return _csv([["Username", title], *([user, total] for user, _, total in marks)])
    return None
