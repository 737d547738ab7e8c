"""What Mazework asks of each gradebook. The defaults are for a plain folder and a plain table."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from mazework.common.message import Message
from mazework.common.text import plain
from mazework.grading.archives import Member
from mazework.grading.gradebooks.table import Row, Table

Matches = dict[str, list[Row]]  # By the id of a student, or of a group.
# What follows the title in a header such as `Search (out of 20)`, `Search /20` or `Search (912)`.
NUMBER_AFTER_TITLE = r" ?[(\[][^()]*\d[^()]*[)\]]| ?/ ?\d[\d.,]*| out of \d[\d.,]*"
_MAXIMUM = re.compile(r"(?:out of|/|max\D*) ?(\d[\d.,]*)|(\d[\d.,]*) ?(?:points|pts|marks)", re.I)
_MAXIMUM_LABEL = re.compile(
    r"points possible|out of|maximum|max\w* (points|marks?|grade|score)", re.I
)


class ParsedPath(NamedTuple):
    """What the path of a file in a download says."""

    id: str
    name: str
    file: str  # As the student named it.
    attempt: str = ""  # A later one sorts last.
    order: int = 0  # Within an attempt, of two files of one name.
    is_late: bool = False


@dataclass
class Student:
    id: str
    name: str
    has_known_id: bool = True  # Otherwise the gradebook would not know it.
    uploads: list[tuple[ParsedPath, Member]] = field(default_factory=list)  # The latest last.
    possible_ids: Sequence[str] = ()  # If the download leaves it in doubt, for a roster to settle.
    is_group: bool = False  # Only a roster can tell.

    @property
    def is_late(self) -> bool:
        return any(parsed.is_late for parsed, _ in self.uploads)

    def attempts(self) -> list[list[Member]]:
        return [
            [member._replace(path=parsed.file) for parsed, member in uploads if parsed.file]
            for _, uploads in groupby(self.uploads, key=lambda upload: upload[0].attempt)
        ]


@dataclass
class Export:
    """Where things are in a gradebook's own table of students."""

    rows: list[Row]  # The students', without those for totals and the like.
    name_of: Callable[[Row], str]
    # A column's maximum, as written. None if that is not certain, and empty if there is none.
    maximum: Callable[[int], str | None]
    # Where the download's ids are in the table, the rows for each of its students.
    match: Callable[[Sequence[Student]], Matches] | None = None
    grade_column: int | None = None  # If the table itself says which it is.
    add_column: Callable[[str, float], int] | None = None  # Given a title and a maximum.
    is_mark: Callable[[str], bool] = lambda cell: cell not in ("", "-")
    takes_extra_credit: bool = True  # Otherwise it skips a mark that is above the maximum.


class Feedback(NamedTuple):
    file_name: str
    page: bytes
    text: str


class Gradebook:
    name = ""

    def parse_path(self, path: str, wanted: Collection[str]) -> ParsedPath | None:
        """None if it would not name a file so. `wanted` are the files that were asked for."""
        top, _, rest = path.partition("/")
        owner = top if rest else PurePosixPath(top).stem
        return ParsedPath(owner, owner, rest or top)

    def review_students(self, students: Sequence[Student]) -> list[Message] | None:
        """Completes them, and gives any warnings. None if the download is not its own after all."""
        return []

    def read_export(self, table: Table) -> Export | None:
        """None if the table is not its export."""

        def add_column(title: str, points: float) -> int:
            table.add_column(len(table.header), title)
            return len(table.header) - 1

        labelled = [
            row for row in table.body if any(map(_MAXIMUM_LABEL.fullmatch, map(plain, row)))
        ]

        def maximum(column: int) -> str | None:
            if labelled:
                return plain(labelled[0][column]) or None
            after = re.search(f"({NUMBER_AFTER_TITLE})$", table.names[column], re.I)
            if stated := after and _MAXIMUM.search(after[1]):
                return stated[1] or stated[2]
            # A bare number may be an id, and a column of maxima may be another assignment's.
            return None if after or any(map(_MAXIMUM_LABEL.fullmatch, table.names)) else ""

        rows = [row for row in table.body if row not in labelled]
        return Export(rows, full_name(table), maximum, add_column=add_column)

    def import_rows(
        self, title: str, points: float, totals: Sequence[tuple[Student, float]]
    ) -> list[list[object]] | None:
        """A table that it imports. None if only its own export, filled in, will do."""
        return None

    def feedback_file(self, student: Student, feedback: Feedback) -> tuple[str, bytes]:
        """The path and the content of a file, in the zip that it takes back."""
        return feedback.file_name, feedback.page


def match_in_column(table: Table, header: str, match: Callable[[int], Matches]) -> Matches:
    """In the column with that header or, in another language, in the one that matches the most.
    Nobody is matched if two columns do as well, and disagree."""
    named = [at for at, name in enumerate(table.names) if name.casefold() == header]
    found = [*map(match, named or range(len(table.header)))]
    best = max(found, key=len)
    return best if all(each == best for each in found if len(each) == len(best)) else {}


def full_name(table: Table) -> Callable[[Row], str]:
    """Joins the columns that are called "First Name" and the like. Empty if there are none."""
    pattern = r"(first|last|full|given|family|student)? ?(sur)?name|student"
    columns = [at for at, name in enumerate(table.names) if re.fullmatch(pattern, name, re.I)]
    columns.sort(key=lambda at: not re.match("first|given", table.names[at], re.I))
    return lambda row: plain(" ".join(row[at] for at in columns))
