"""Moodle. Files are in folders such as `Jane Doe_5512_assignsubmission_file`.

The number is a participant's or a group's, and only the offline worksheet can tell which. That is
also all that Moodle imports. Its headers are in the teacher's language.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import partial

from mazework.common.text import plain
from mazework.grading.gradebooks.gradebook import (
    Export,
    Feedback,
    Gradebook,
    Matches,
    ParsedPath,
    Student,
    match_in_column,
)
from mazework.grading.gradebooks.table import Row, Table, read_number, words

_PATH = re.compile(
    r"(?P<name>[^/]*)_(?P<id>\d+)_assignsubmission_(file|onlinetext)_?/?(?P<file>.*)"
)
_DEFAULT_GROUP = re.compile(r"(?P<name>[^/]+?)_assignsubmission_(file|onlinetext)_?/?(?P<file>.*)")
_PARTICIPANT = re.compile(r"\D+(\d+)")  # As in `Participant 5512` or `Participante5512`.


class Moodle(Gradebook):
    name = "Moodle"

    def parse_path(self, path: str, wanted: Collection[str]) -> ParsedPath | None:
        match = _PATH.fullmatch(path) or _DEFAULT_GROUP.fullmatch(path)
        if not match:
            return None
        return ParsedPath(match.groupdict().get("id", match["name"]), match["name"], match["file"])

    def read_export(self, table: Table) -> Export | None:
        numbered = ((_PARTICIPANT.fullmatch(plain(row[0])), row) for row in table.body)
        people = [(match[1], row) for match, row in numbered if match]
        # The grade's column is named again in that of its date: "Last modified (grade)".
        names = [name.casefold() for name in table.names]
        quoted = {found[1] for name in names if (found := re.fullmatch(r".+\((.+)\)", name))}
        grades = [column for column, name in enumerate(names) if name in quoted]
        rows = [row for _, row in people]
        words_for_participant = {plain(row[0]).rstrip("0123456789") for row in rows}
        # `grades` may be empty: a translation need not repeat the word.
        if len(names) < 2 or not quoted or len(words_for_participant) != 1:
            return None
        has_names = len(rows) == 1 or len({row[1] for row in rows}) > 1  # Not in blind marking.

        def match(students: Sequence[Student]) -> Matches:
            """A download is all of participants, or all of groups."""
            by_number = dict(people)
            participants = {
                each.id: [by_number[each.id]]
                for each in students
                if each.id in by_number and _has_name(by_number[each.id], each.name)
            }
            groups = match_in_column(table, "group", partial(_groups, students, rows))
            if len(participants) >= len(groups):
                return participants
            for each in students:
                each.is_group = True
            return groups

        def maximum(grade: int) -> str | None:
            """The one other column that has the same number, to two places, for everyone."""
            columns = ({plain(row[at]) for row in rows} for at in range(len(names)) if at != grade)
            same = [cell for cell, *others in columns if not others and read_number(cell)]
            found = [cell for cell in same if re.search(r"[.,]\d+$", cell)] or same
            return found[0] if len(found) == 1 else None

        return Export(
            rows,
            name_of=lambda row: plain(row[1]) if has_names else "",
            maximum=maximum,
            match=match,
            grade_column=grades[0] if len(grades) == 1 else None,
            takes_extra_credit=False,
        )

    def feedback_file(self, student: Student, feedback: Feedback) -> tuple[str, bytes]:
        owner, found, _ = student.uploads[-1][1].path.partition("_assignsubmission_")
        return f"{owner}{found}file/feedback.html", feedback.page


def _has_name(row: Row, name: str) -> bool:
    """One of the two may be shorter. In blind marking, everyone is called "Participant"."""
    given, own = words(name), words(row[1])
    return given <= own or given > own > set() or given == words(row[0].rstrip("0123456789"))


def _groups(students: Sequence[Student], rows: Sequence[Row], column: int) -> Matches:
    if column < 2:  # These have a participant's own number and name.
        return {}
    members: dict[str, list[Row]] = {}
    for row in rows:
        members.setdefault(_as_folder(row[column]), []).append(row)
    found = {each.id: members.get(_as_folder(each.name), []) for each in students if each.name}
    return {each: own for each, own in found.items() if len({row[column] for row in own}) == 1}


def _as_folder(name: str) -> str:
    """Without the characters that Moodle leaves out of a folder's name."""
    name = re.sub(r"""[&<>"`|':\\/]""", "", unicodedata.normalize("NFC", name))
    return " ".join(name.replace("_", " ").split())
