"""Blackboard. Files are named as in `TITLE_USER_attempt_2026-03-01-14-05-09_solver.py`.

Each attempt has a receipt, with the same stem and `.txt`. The word `attempt` is translated. An
import fills a column only by the id in its header, so it needs the teacher's export.
"""

import os
import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from mazework.common.message import Message
from mazework.common.text import plain
from mazework.grading.archives import DAMAGED
from mazework.grading.gradebooks.gradebook import Entry, Export, Gradebook, Student, full_name
from mazework.grading.gradebooks.table import Table

_PATH = re.compile(r"(?P<id>[^/]+)_[^_/]+_(?P<when>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)")
_NAME_IN_RECEIPT = re.compile(r"[^:\n]+: (.+) \((.+)\)")
_GRADE_HEADER = re.compile(r".* \[(.*)\] *\|\d+")  # As in `Search [Total Pts: 20 Score] |9`.


class Blackboard(Gradebook):
    name = "Blackboard"

    def read_entry(self, path: str, wanted: Collection[str]) -> Entry | None:
        match = _PATH.fullmatch(path)
        return match and Entry(match["id"], match["id"], match["file"] or "", match["when"])

    def review_students(self, students: Sequence[Student]) -> list[Message] | None:
        """So far each id is `TITLE_USER`, and either may have underscores."""
        shared = os.path.commonprefix([each.id for each in students])  # noqa: RUF071 (Not paths.)
        title = shared.rpartition("_")[0]
        for student in students:
            student.id = student.name = student.id[len(title) :].removeprefix("_")
            for entry, receipt in student.uploads:
                if entry.file or not receipt.is_safe:
                    continue
                with suppress(*DAMAGED):
                    if named := _NAME_IN_RECEIPT.match(receipt.read(4096).decode(errors="replace")):
                        student.name, student.id = plain(named[1]), plain(named[2])
        return []

    def read_export(self, table: Table) -> Export | None:
        if not any(map(_GRADE_HEADER.fullmatch, table.names)):
            return None

        def maximum(column: int) -> str | None:
            about = _GRADE_HEADER.fullmatch(table.names[column])
            numbers = re.findall(r"\d(?:[\d., ]*\d)?", about[1]) if about else []
            return numbers[0] if len(numbers) == 1 else None

        # A cell may hold a status, such as Needs Grading.
        return Export(
            table.body, full_name(table), maximum, is_mark=lambda cell: any(map(str.isdigit, cell))
        )
