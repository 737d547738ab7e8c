"""Blackboard. Files are named as in `TITLE_USER_attempt_2026-03-01-14-05-09_solver.py`.

Each attempt has a receipt, with the same stem and `.txt`. The word `attempt` is translated. An
import fills a column only by the id in its header, so it needs the teacher's export.
"""

import os
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from mazework.common.message import Message
from mazework.common.text import plain
from mazework.grading.archives import DAMAGED
from mazework.grading.gradebooks.gradebook import (
    Export,
    Gradebook,
    Matches,
    ParsedPath,
    Student,
    full_name,
    match_in_column,
)
from mazework.grading.gradebooks.table import Row, Table

_PATH = re.compile(r"(?P<id>[^/]+)_[^_/]+_(?P<when>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)")
_NAME_IN_RECEIPT = re.compile(r"[^:\n]+: (.+) \((.+)\)")
_GRADE_HEADER = re.compile(r".* \[(.*)\] *\|\d+")  # As in `Search [Total Pts: 20 Score] |9`.


class Blackboard(Gradebook):
    name = "Blackboard"

    def parse_path(self, path: str, wanted: Collection[str]) -> ParsedPath | None:
        match = _PATH.fullmatch(path)
        return match and ParsedPath(match["id"], match["id"], match["file"] or "", match["when"])

    def review_students(self, students: Sequence[Student]) -> list[Message] | None:
        """So far each id is `TITLE_USER`, and either may have underscores. Receipts tell which."""
        receipts = {each.id: named for each in students if (named := _read_receipt(each))}
        titles = {stem.removesuffix(f"_{user}") for stem, (_, user) in receipts.items()}
        titles -= receipts.keys()
        title = titles.pop() if len(titles) == 1 else None
        guess = title or _shared_title([each.id for each in students])
        for student in students:
            stem, user = student.id, student.id.removeprefix(f"{guess}_")
            student.name, student.id = receipts.get(stem, (user, user))
            if not title and stem not in receipts:
                student.possible_ids = [stem[each.end() :] for each in re.finditer("_", stem)]
        return []

    def read_export(self, table: Table) -> Export | None:
        if not any(map(_GRADE_HEADER.fullmatch, table.names)):
            return None

        def maximum(column: int) -> str | None:
            about = _GRADE_HEADER.fullmatch(table.names[column])
            numbers = re.findall(r"\d(?:[\d., ]*\d)?", about[1]) if about else []
            return numbers[0] if len(numbers) == 1 else None

        def match(students: Sequence[Student]) -> Matches:
            return match_in_column(table, "username", partial(_users, students, table.body))

        def is_mark(cell: str) -> bool:
            return any(map(str.isdigit, cell))  # It may be a status, such as Needs Grading.

        return Export(table.body, full_name(table), maximum, match, is_mark=is_mark)


def _read_receipt(student: Student) -> tuple[str, str] | None:
    """The student's name, and their user name."""
    for parsed, receipt in student.uploads:
        if not parsed.file and receipt.is_safe:
            with suppress(*DAMAGED):
                if named := _NAME_IN_RECEIPT.match(receipt.read(4096).decode(errors="replace")):
                    return plain(named[1]), plain(named[2])
    return None


def _shared_title(stems: list[str]) -> str:
    """What they all begin with. A word before a bare number is the user's, as in `s_101`."""
    title = os.path.commonprefix(stems).rpartition("_")[0]  # noqa: RUF071 (Not paths.)
    are_numbers = all(each.removeprefix(f"{title}_").isdigit() for each in stems)
    return re.sub(r"_[A-Za-z]+$", "", title) if are_numbers else title


def _users(students: Sequence[Student], rows: Sequence[Row], column: int) -> Matches:
    found, users = Matches(), [plain(row[column]).casefold() for row in rows]
    for student in students:
        ids = {each.casefold() for each in student.possible_ids or [student.id]}
        found[student.id] = [row for row, user in zip(rows, users, strict=True) if user in ids]
    return {each: own for each, own in found.items() if len(own) == 1}
