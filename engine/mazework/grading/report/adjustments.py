"""What a teacher changes after marking: lateness, extra points, and totals of their own."""

from collections.abc import Collection
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import nearest, plain
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.gradebooks.table import Table, read_number
from mazework.judge.credit import rounded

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
            return self.total, [messages.TOTAL_SET(total=self.total)]
        if marked is None:
            return None, []
        total, steps, days = marked, [], self.days(was_late)
        if days and assignment.late:
            cost = min(total, days * assignment.late * assignment.points)
            total -= cost
            steps.append(messages.LATE_PENALTY(days=days, points=rounded(cost)))
        elif was_late and not days:
            steps.append(messages.EXTENSION())
        if self.add:
            total = max(0, total + self.add)
            steps.append(messages.POINTS_ADDED(points=self.add))
        return rounded(total), steps


def read_adjustments(data: bytes, ids: Collection[str]) -> dict[str, Adjustment]:
    """`ids` are those of the class. A mistake is an InputError, so that none passes unseen."""
    table, adjustments = Table(data), dict[str, Adjustment]()
    names = [name.casefold().replace(" ", "_") for name in table.names]
    for name in names:
        if name and name not in _COLUMNS:
            raise InputError(messages.UNKNOWN_COLUMN(name=name, guess=nearest(name, _COLUMNS)))
    if "id" not in names:
        raise InputError(messages.NO_SUCH_COLUMN(name="id", columns=table.names))
    for row in table.body:
        cells = dict(zip(names, map(plain, row), strict=False))
        student = cells["id"] if cells["id"] in ids else cells["id"].removeprefix("'")
        if student not in ids:
            raise InputError(messages.UNKNOWN_STUDENT(id=student))
        if student in adjustments:
            raise InputError(messages.REPEATED_STUDENT(id=student))
        if any(map(plain, row[len(names) :])):
            raise InputError(messages.ROW_TOO_LONG(id=student))
        days, add, total = (_number(student, name, cells.get(name, "")) for name in _NUMBERS)
        adjustments[student] = Adjustment(days, add, total, cells.get("note", ""))
    return adjustments


def _number(student: str, column: str, cell: str) -> float | None:
    if not cell:
        return None
    number = read_number(cell)
    if number is None or (number < 0 and column != "add"):
        raise InputError(messages.BAD_ADJUSTMENT(id=student, column=column, value=cell))
    return rounded(number)
