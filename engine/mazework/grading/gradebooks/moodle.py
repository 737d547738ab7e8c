"""Moodle. Files are in folders such as `Jane Doe_5512_assignsubmission_file`.

The number is a participant's or a group's, and only the offline worksheet can tell which. That is
also all that Moodle imports. Its headers are in the teacher's language.
"""

import re
from collections.abc import Collection

from mazework.common.text import plain
from mazework.grading.gradebooks.gradebook import Entry, Export, Feedback, Gradebook, Student
from mazework.grading.gradebooks.table import Row, Table, read_number, words

_PATH = re.compile(
    r"(?P<name>[^/]*)_(?P<id>\d+)_assignsubmission_(file|onlinetext)_?/?(?P<file>.*)"
)
_DEFAULT_GROUP = re.compile(r"(?P<name>[^/]+?)_assignsubmission_(file|onlinetext)_?/?(?P<file>.*)")
_PARTICIPANT = re.compile(r"\D+(\d+)")  # As in `Participant 5512` or `Participante5512`.


class Moodle(Gradebook):
    name = "Moodle"

    def read_entry(self, path: str, wanted: Collection[str]) -> Entry | None:
        match = _PATH.fullmatch(path) or _DEFAULT_GROUP.fullmatch(path)
        return match and Entry(
            match.groupdict().get("id", match["name"]), match["name"], match["file"]
        )

    def read_export(self, table: Table) -> Export | None:
        numbered = ((_PARTICIPANT.fullmatch(plain(row[0])), row) for row in table.body)
        people = [(match[1], row) for match, row in numbered if match]
        # The grade's column is named again in that of its date: "Last modified (grade)".
        names = [name.casefold() for name in table.names]
        quoted = {match[1] for name in names if (match := re.fullmatch(r".+\((.+)\)", name))}
        grades = [column for column, name in enumerate(names) if name in quoted]
        # It always has the one column, but a translation need not repeat the word.
        if not (
            people
            and quoted
            and len({plain(row[0]).rstrip("0123456789") for _, row in people}) == 1
        ):
            return None
        rows = [row for _, row in people]

        def rows_of(student: Student) -> list[Row]:
            name = words(student.name)
            if group := [
                row for row in rows if name in map(words, row[2:]) and name != words(row[1])
            ]:
                return group
            return [
                row
                for number, row in people
                if number == student.id and name & words(f"{row[0]} {row[1]}")
            ]

        def maximum(grade: int) -> str | None:
            """The one other column that has the same number, to two places, for everyone."""
            columns = ({plain(row[at]) for row in rows} for at in range(len(names)) if at != grade)
            same = [cell for cell, *others in columns if not others and read_number(cell)]
            found = [cell for cell in same if re.search(r"[.,]\d+$", cell)] or same
            return found[0] if len(found) == 1 else None

        return Export(
            rows,
            name_of=lambda row: (
                plain(row[1]) if len(rows) == 1 or len({each[1] for each in rows}) > 1 else ""
            ),
            maximum=maximum,
            rows_of=rows_of,
            grade_column=grades[0] if len(grades) == 1 else None,
        )

    def feedback_file(self, student: Student, feedback: Feedback) -> tuple[str, bytes]:
        owner, found, _ = student.uploads[-1][1].path.partition("_assignsubmission_")
        return f"{owner}{found}file/feedback.html", feedback.page
