"""Fills in a gradebook's own export. Only the cells of one column change, byte for byte."""

import re
import unicodedata
from codecs import BOM_UTF8
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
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
        ids = {student.id.casefold() for student in students}
        top = [
            *takewhile(lambda row: ids.isdisjoint(map(str.casefold, row.values())), self._rows[:5])
        ]
        if not top:
            raise InputError(messages.NO_HEADER_ROW())
        self._header = max(top, key=lambda row: sum(map(bool, row.values())))
        self._body = [
            row for row in self._rows[self._rows.index(self._header) + 1 :] if any(row.values())
        ]
        self._students, self._points, self._notes = students, points, list[Message]()
        self._row_of, self._id_column = self._match()
        if not self._row_of:
            raise InputError(messages.ROSTER_MATCHES_NOBODY(example=students[0].id))
        self._column, self._maximum = self._find_column(title, column)

    def _match(self) -> tuple[dict[str, _Row], int]:
        """By the column with the most of their ids, or by name. A doubtful match is no match."""
        header = self._header.values()
        by_column = [
            self._unique(lambda each: each.id.casefold(), lambda row, at=at: _as_ids(row.value(at)))
            for at in range(len(header))
        ]
        best = max(range(len(header)), key=lambda at: (len(by_column[at]), header[at] == "ID"))
        by_name = self._unique(lambda each: _words(each.name), _as_names)
        # Numbers can agree by chance. That shows when the names tell another story.
        by_id = by_column[best]
        if len(by_name) >= len(by_id) and any(
            by_name.get(each, row) is not row for each, row in by_id.items()
        ):
            by_id = {}
        taken = {id(row) for row in by_id.values()}
        return {each: row for each, row in by_name.items() if id(row) not in taken} | by_id, best

    def _unique(
        self, key_of: Callable[[Student], object], keys_of: Callable[..., Iterable[object]]
    ) -> dict[str, _Row]:
        """The row of each student whose key is in just one row, and is nobody else's."""
        rows, owners = defaultdict(list), Counter(map(key_of, self._students))
        for row in self._body:
            for key in filter(None, keys_of(row)):
                rows[key].append(row)
        keys = {student.id: key_of(student) for student in self._students}
        return {
            each: rows[key][0] for each, key in keys.items() if owners[key] == len(rows[key]) == 1
        }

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


def _as_names(row: _Row) -> set[tuple[str, ...]]:
    """A name may be in one cell, or in two that are side by side."""
    return {*map(_words, (*row.values(), *map(" ".join, pairwise(row.values()))))}


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())))
