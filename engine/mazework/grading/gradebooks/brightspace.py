"""Brightspace. Each attempt is a folder such as `1234-5678 - Jane Doe - Sep 24, 2026 926 PM`.

That id is not in its export, so students are matched by name.
"""

import re
from collections.abc import Collection, Sequence
from datetime import datetime

from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.gradebooks.gradebook import (
    Export,
    Feedback,
    Gradebook,
    ParsedPath,
    Student,
    full_name,
)
from mazework.grading.gradebooks.table import Table

_PATH = re.compile(
    r"(?P<id>\d+-\d+) - (?P<name>[^/]+?) - (?P<when>[^/]*?\d{4}[^/]*?)(/| - )(?P<file>.+)"
)


class Brightspace(Gradebook):
    name = "Brightspace"

    def parse_path(self, path: str, wanted: Collection[str]) -> ParsedPath | None:
        match = _PATH.fullmatch(path)
        if not match:
            return None
        try:
            padded = re.sub(r" (\d{3}) ", r" 0\1 ", match["when"])
            when = datetime.strptime(padded, "%b %d, %Y %I%M %p").isoformat()
        except ValueError:
            when = f"?{match['when']}"
        return ParsedPath(match["id"], match["name"], match["file"], when)

    def review_students(self, students: Sequence[Student]) -> list[Message] | None:
        return [
            messages.UNCLEAR_ORDER(name=each.name)
            for each in students
            if len(each.attempts()) > 1 and each.uploads[-1][0].attempt.startswith("?")
        ]

    def read_export(self, table: Table) -> Export | None:
        if table.names[-1:] != ["End-of-Line Indicator"]:
            return None

        def maximum(column: int) -> str | None:
            stated = re.search(r"MaxPoints:([\d.,]+)", table.names[column])
            return stated and stated[1]

        def add_column(title: str, points: float) -> int:
            table.add_column(len(table.header) - 1, f"{title} Points Grade")
            return len(table.header) - 2

        return Export(table.body, full_name(table), maximum, add_column=add_column)

    def feedback_file(self, student: Student, feedback: Feedback) -> tuple[str, bytes]:
        folder, is_in_folder, _ = student.uploads[-1][1].path.partition("/")
        return f"{folder}/feedback.html" if is_in_folder else feedback.file_name, feedback.page
