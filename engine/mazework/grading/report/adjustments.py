"""What a teacher changes after marking: lateness, extra points, and totals of their own."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import nearest, plain, rounded
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.gradebooks.gradebook import Student
from mazework.grading.gradebooks.table import Table, read_number
from mazework.grading.marking import messages as marking_messages

_NUMBERS = ("days_late", "add", "total")
_COLUMNS = ("id", *_NUMBERS, "note", "name")  # A name is only for the teacher to read.


class Adjustment(NamedTuple):
    days_late: float | None = None
    add: float | None = None
    total: float | None = None
    note: str = ""

    def days(self, was_late: bool) -> float:
        """`was_late` is what the download says, which counts as one day."""
        return int(was_late) if self.days_late is None else self.days_late

    def apply(
        self, assignment: Assignment, marked: float | None, was_late: bool
    ) -> tuple[float | None, list[Message]]:
        """The final total, and a sentence for each step that leads to it."""
        if self.total is not None:
            return rounded(self.total), [marking_messages.TOTAL_SET(total=self.total)]
        if marked is None:
            return None, []
        total = marked
        steps = []
        days = self.days(was_late)
        if days and assignment.late:
            cost = min(total, days * assignment.late * assignment.points)
            total -= cost
            steps.append(marking_messages.LATE_PENALTY(days=days, points=rounded(cost)))
        elif was_late and not days:
            steps.append(marking_messages.EXTENSION())
        if self.add:
            total = max(0, total + self.add)
            steps.append(marking_messages.POINTS_ADDED(points=self.add))
        return rounded(total), steps


def read_adjustments(
    data: bytes, students: list[Student], find_absent: Callable[[str], Student | None] | None
) -> dict[str, Adjustment]:
    """A mistake is an InputError, so that none passes unseen. Someone who handed nothing in joins
    `students` if they are given points, and otherwise stays without a mark."""
    ids = {student.id for student in students}
    table = Table(data)
    adjustments: dict[str, Adjustment] = {}
    names = [name.casefold().replace(" ", "_") for name in table.names]
    for name in names:
        if name and name not in _COLUMNS:
            raise InputError(messages.UNKNOWN_COLUMN(name=name, guess=nearest(name, _COLUMNS)))
    if "id" not in names:
        raise InputError(messages.NO_SUCH_COLUMN(name="id", columns=table.names))
    for row in table.body:
        cells = dict(zip(names, map(plain, row), strict=False))
        student = cells["id"] if cells["id"] in ids else cells["id"].removeprefix("'")
        if student in adjustments:
            raise InputError(messages.REPEATED_STUDENT(id=student))
        absent = find_absent(student) if find_absent and student not in ids else None
        if student not in ids and not absent:
            raise InputError(messages.UNKNOWN_STUDENT(id=student))
        if any(map(plain, row[len(names) :])):
            raise InputError(messages.ROW_TOO_LONG(id=student))
        days, add, total = (_number(student, name, cells.get(name, "")) for name in _NUMBERS)
        adjustments[student] = Adjustment(days, add, total, cells.get("note", ""))
        if absent and (add or total is not None):
            students.append(absent)
    return adjustments


def _number(student: str, column: str, cell: str) -> float | None:
    if not cell:
        return None
    # No adjustment runs to thousands, so `1.125` is not in doubt here.
    number = float(cell) if re.fullmatch(r"[-+]?\d+\.\d+", cell) else read_number(cell)
    if number is None or (number < 0 and column != "add"):
        raise InputError(messages.BAD_ADJUSTMENT(id=student, column=column, value=cell))
    return rounded(number, 6)
