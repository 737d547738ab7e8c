"""Canvas. Files are named as in `doejane_LATE_4021_99817_solver.py`, where 4021 is the id."""

import re
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import plain
from mazework.grading import messages
from mazework.grading.archives import DAMAGED
from mazework.grading.gradebooks.gradebook import (
    Export,
    Feedback,
    Gradebook,
    ParsedPath,
    Student,
    full_name,
)
from mazework.grading.gradebooks.table import Table, words
from mazework.level.encoding import decode
from mazework.level.model import MAX_BYTES
from mazework.publish.output import zipped

_LATE = "(?P<late>(?i:late)_)?"
_FILE = r"_((?P<attachment>\d+)_(?P<file>[^/]+)|(?P<typed>(text|link)\.html))"
_ANONYMOUS = re.compile(f"{_LATE}anon_(?P<id>[A-Za-z0-9]+){_FILE}")
_NAMED = re.compile(rf"(?P<name>[^/]*?)_{_LATE}(?P<id>\d+){_FILE}")
# What Canvas adds to the name of a file that is handed in again.
_RESUBMITTED = re.compile(r"-(\d{1,2}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.\w+)?$)")
_POINTS_POSSIBLE = "Points Possible"
_SLASH_COMMENTS = (".h", ".hpp", ".c", ".cc", ".cpp", ".java", ".js", ".rs")


class Canvas(Gradebook):
    name = "Canvas"

    def parse_path(self, path: str, wanted: Collection[str]) -> ParsedPath | None:
        match = _ANONYMOUS.fullmatch(path) or _NAMED.fullmatch(path)
        if not match:
            return None
        file = match["file"] or match["typed"]
        return ParsedPath(
            id=match["id"],
            name=match.groupdict().get("name") or match["id"],
            file=file if file in wanted else _RESUBMITTED.sub("", file),
            order=int(match["attachment"] or 0),
            is_late=bool(match["late"]),
        )

    def review_students(self, students: Sequence[Student]) -> list[Message] | None:
        # Names such as ann_2026_03_01.py look like Canvas's, but there an id is one person's.
        if any(parsed.name != each.name for each in students for parsed, _ in each.uploads):
            return None
        anonymous = [each for each in students if _ANONYMOUS.fullmatch(each.uploads[0][1].path)]
        for student in anonymous:
            student.has_known_id = False
        return [messages.ANONYMOUS_IDS(students=len(anonymous))] if anonymous else []

    def read_export(self, table: Table) -> Export | None:
        names = [name.casefold() for name in table.names]
        possible = [row for row in table.body if words(_POINTS_POSSIBLE) in map(words, row)]
        if "id" not in names or not (possible or {"sis user id", "section"} & {*names}):
            return None
        ids = names.index("id")
        rows = [row for row in table.body if plain(row[ids])]

        def add_column(title: str, points: float) -> int:
            column = len(table.header)
            table.add_column(column, _column_title(title))
            for row in possible:
                row[column] = str(points)
            return column

        return Export(
            rows,
            name_of=full_name(table),
            maximum=lambda column: (possible and plain(possible[0][column])) or None,
            match=lambda students: {
                each.id: [row for row in rows if plain(row[ids]) == each.id] for each in students
            },
            add_column=add_column,
        )

    def import_rows(
        self, title: str, points: float, totals: Sequence[tuple[Student, float]]
    ) -> list[list[object]] | None:
        rows: list[list[object]] = [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", _column_title(title)],
            [_POINTS_POSSIBLE, "", "", "", "", points],
        ]
        return rows + [[student.name, student.id, "", "", "", total] for student, total in totals]

    def feedback_file(self, student: Student, feedback: Feedback) -> tuple[str, bytes]:
        """It reaches the student under the name of their upload, so it must be of that type."""
        uploads = [member for _, member in student.uploads if member.is_safe]
        if not uploads:
            return super().feedback_file(student, feedback)
        programs = [
            each for each in uploads if each.path.lower().endswith((".py", *_SLASH_COMMENTS))
        ]
        upload = (programs or uploads)[-1]
        path = PurePosixPath(upload.path)
        if path.suffix.lower() == ".zip":
            return upload.path, zipped({"feedback.html": feedback.page})
        if programs or path.suffix.lower() == ".txt":
            comment = "//" if path.suffix.lower() in _SLASH_COMMENTS else "#"
            try:
                return upload.path, _with_comments(upload.read(MAX_BYTES), comment, feedback.text)
            except (*DAMAGED, InputError):
                pass
        return f"{path.stem}.html", feedback.page


def _column_title(title: str) -> str:
    """Canvas skips a column whose title looks like one of its own totals."""
    return re.sub("(Final|Current) (Score|Grade|Points)", r"\1-\2", title)


def _with_comments(program: bytes, comment: str, feedback: str) -> bytes:
    """The program keeps its own bytes, so comments in an encoding that we cannot read survive."""
    text, _, encoding = decode(program)
    lines = "".join(f"{comment} {line}\n" for line in feedback.splitlines())
    if encoding.startswith("utf"):
        return f"{lines}\n{text}".encode(errors="replace")
    declared = re.match(rb"(#.*\n)?#.*coding[:=].*\n|", program)  # It counts only at the top.
    top = declared.end() if declared else 0
    return program[:top] + f"{lines}\n".encode("ascii", "backslashreplace") + program[top:]
