"""Fills in a gradebook's own export. Only the cells of one column change, byte for byte."""

import re
import unicodedata
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import plain
from mazework.grading import messages
from mazework.grading.downloads import Student
from mazework.grading.spreadsheets import as_text, column_title
from mazework.judge.credit import plain_mark
from mazework.level.encoding import decode

_NUMBER = r"\d+(?:[.,]\d+)?"
_MAXIMUM_IN_HEADER = re.compile(rf"(?:Total Pts: (?:up to )?|MaxPoints:)({_NUMBER})")
_PARTICIPANT = re.compile(r"\D+(?:\s|/in)(\d+)")  # Moodle's, in any language.
_BRIGHTSPACE_END = "End-of-Line Indicator"


class _Row(NamedTuple):
    fields: list[str]  # As they are written, quotes and all.
    ending: str

    def value(self, column: int) -> str:
        field = "".join(self.fields[column : column + 1])
        return plain(field[1:-1].replace('""', '"') if field.startswith('"') else field)

    def values(self) -> list[str]:
        return [*map(self.value, range(len(self.fields)))]


class Roster:
    """Raises InputError at once if it cannot be filled in, so that no marking is wasted."""

    def __init__(
        self,
        data: bytes,
        students: Sequence[Student],
        title: str,
        points: float,
        column: str | None,
    ) -> None:
        text, _, encoding = decode(data)
        self._encoding = "utf_8_sig" if data.startswith(BOM_UTF8) else encoding
        self._delimiter = max(",;\t", key=text[:2000].count)
        self._rows = [*_read_rows(text, self._delimiter)]
        self._header = max(self._rows[:5], key=lambda row: sum(map(bool, row.values())))
        self._body = [
            row for row in self._rows[self._rows.index(self._header) + 1 :] if any(row.values())
        ]
        self._students, self._points, self._notes = students, points, list[Message]()
        self._row_of, self._id_column = self._match()
        if not self._row_of:
            raise InputError(messages.ROSTER_MATCHES_NOBODY(example=students[0].id))
        self._column, self._maximum = self._find_column(title, column)

    def _match(self) -> tuple[dict[str, _Row], int]:
        """By the column that has the most of their ids. Anyone left over goes by a unique name."""
        ids = {student.id.casefold(): student.id for student in self._students}
        header = self._header.values()
        by_column = [
            {
                ids[key]: row
                for row in self._body
                for key in _as_ids(row.value(column))
                if key in ids
            }
            for column in range(len(header))
        ]
        best = max(
            range(len(header)), key=lambda column: (len(by_column[column]), header[column] == "ID")
        )
        found, by_name = by_column[best], dict[tuple[str, ...], list[_Row]]()
        taken = {id(row) for row in found.values()}
        for row in (row for row in self._body if id(row) not in taken):
            for name in {*map(_words, (*row.values(), *map(" ".join, pairwise(row.values()))))}:
                by_name.setdefault(name, []).append(row)
        left = [student for student in self._students if student.id not in found]
        namesakes = Counter(_words(student.name) for student in left)
        for student in left:
            name = _words(student.name)
            if name and namesakes[name] == 1 and len(by_name.get(name, ())) == 1:
                found[student.id] = by_name[name][0]
        return found, best

    def _find_column(self, title: str, wanted: str | None) -> tuple[int, str]:
        """Its number, and its maximum as the gradebook writes it, if it does."""
        header = self._header.values()
        pattern = re.escape(wanted or title) + r"( \(\d+\)| \[.*| Points Grade.*)?"
        column = next(
            (at for at, name in enumerate(header) if re.fullmatch(pattern, name, re.I)), None
        )
        if wanted and column is None:
            raise InputError(messages.NO_SUCH_COLUMN(name=wanted, columns=header))
        if (maximum := self._moodle_maximum()) and column in (None, maximum - 1):
            return maximum - 1, self._body[0].value(maximum)
        possible = next((row for row in self._body[:3] if row.value(0) == "Points Possible"), None)
        if column is None:
            return self._add_column(title, possible), ""
        stated = _MAXIMUM_IN_HEADER.search(header[column])
        return column, stated[1] if stated else possible.value(column) if possible else ""

    def _moodle_maximum(self) -> int | None:
        """A worksheet's headers are in the teacher's language. Its grade is before the maximum,
        which is the last column that has one number all the way down."""
        if self._id_column or not all(_PARTICIPANT.fullmatch(row.value(0)) for row in self._body):
            return None
        same = (
            column
            for column in range(len(self._header.fields) - 2, 1, -1)
            if len({row.value(column) for row in self._body}) == 1
            and re.fullmatch(_NUMBER, self._body[0].value(column))
        )
        return next(same, None)

    def _add_column(self, title: str, possible: _Row | None) -> int:
        header = self._header.values()
        is_brightspace = header[-1] == _BRIGHTSPACE_END
        column = len(header) - is_brightspace
        for row in (self._header, *self._body):
            row.fields.extend([""] * (len(header) - len(row.fields)))
            row.fields.insert(column, "")
        name = as_text(column_title(title)) + " Points Grade" * is_brightspace
        self._header.fields[column] = '"{}"'.format(name.replace('"', '""'))
        self._notes.append(messages.COLUMN_ADDED(name=name))
        if possible:
            possible.fields[column] = f"{self._points}"
        return column

    def filled(self, totals: Mapping[str, float]) -> tuple[bytes, list[Message]]:
        notes, scale = [*self._notes], 1.0
        most = float(self._maximum.replace(",", ".")) if re.fullmatch(_NUMBER, self._maximum) else 0
        if most and self._points and most != self._points:
            scale = most / self._points
            notes.append(messages.MARKS_SCALED(most=most, points=self._points))
        for student, row in self._row_of.items():
            mark = f"{plain_mark(totals[student] * scale)}".replace(
                ".", "," if "," in self._maximum else "."
            )
            row.fields.extend([""] * (self._column + 1 - len(row.fields)))
            is_quoted = self._delimiter in mark or row.fields[self._column].startswith('"')
            row.fields[self._column] = f'"{mark}"' if is_quoted else mark
        if strangers := [each.name for each in self._students if each.id not in self._row_of]:
            notes.append(messages.NOT_ON_ROSTER(names=strangers))
        if absent := [*self._absent()]:
            notes.append(messages.NOT_HANDED_IN(names=absent))
        text = "".join(self._delimiter.join(row.fields) + row.ending for row in self._rows)
        return text.encode(self._encoding, "replace"), notes

    def _absent(self) -> Iterator[str]:
        marked = {id(row) for row in self._row_of.values()}
        for row in self._body:
            if (
                id(row) not in marked
                and row.value(self._id_column)
                and row.value(0) != "Points Possible"
            ):
                yield " ".join(row.values()[:2]).strip()


def _read_rows(text: str, delimiter: str) -> Iterator[_Row]:
    fields = []
    for field, ending in re.findall(
        rf'("(?:[^"]|"")*+"|[^{delimiter}\r\n]*)({delimiter}|\r\n|\r|\n|\Z)', text
    ):
        fields.append(field)
        if ending != delimiter:
            yield _Row(fields, ending)
            fields = []


def _as_ids(value: str) -> set[str]:
    """As it stands, or from Moodle's `Participant 5512`, Brightspace's `#jdoe` or an address."""
    value = value.casefold()
    numbered = _PARTICIPANT.fullmatch(value)
    return {
        value,
        value.removeprefix("#"),
        value.partition("@")[0],
        numbered[1] if numbered else value,
    }


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())))
