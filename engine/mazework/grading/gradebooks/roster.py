"""Fills in one column of a gradebook's export. What is not certain is asked, never guessed."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import nearest, plain, rounded
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.gradebooks import GRADEBOOKS, PLAIN, Download
from mazework.grading.gradebooks.gradebook import NUMBER_AFTER_TITLE, Matches, Student
from mazework.grading.gradebooks.table import Row, Table, read_number, words

# What gradebooks add to the title of a column: an id, or the points.
_DECORATION = re.compile(rf"({NUMBER_AFTER_TITLE}| \[.*| Points Grade.*)$", re.IGNORECASE)


class Roster:
    """Raises InputError at once if it cannot be filled in, so that no marking is wasted."""

    def __init__(
        self,
        data: bytes,
        download: Download,
        assignment: Assignment,
        column: str | None = None,
        maximum: float | None = None,
    ) -> None:
        self._table, self._students = Table(data), download.students
        self._points = assignment.points
        self._notes: list[Message] = []
        exports = ((each, each.read_export(self._table)) for each in (*GRADEBOOKS, PLAIN))
        gradebook, self._export = next((each, export) for each, export in exports if export)
        self._own_match = self._export.match if gradebook is download.gradebook else None
        self._matches = self._match()
        found = self._find_column(assignment.title, column)
        self._column = self._add_column(assignment.title) if found is None else found
        stated = "" if found is None else self._export.maximum(found)
        self._maximum = maximum or (self._points if stated == "" else read_number(stated or ""))
        if not self._maximum and stated != "":
            raise InputError(messages.WHICH_MAXIMUM(name=self._table.names[self._column]))
        self._has_decimal_comma = bool(re.search(r",\d\d?$", stated or ""))

    def name_of(self, student: Student) -> str:
        """A group keeps its own name."""
        rows = self._matches.get(student.id, [])
        is_one_person = len(rows) == 1 and not student.is_group
        return (is_one_person and self._export.name_of(rows[0])) or student.name

    def find_absent(self, student_id: str) -> Student | None:
        """Someone on the roster who handed nothing in. Their row can then be filled in too."""
        student = Student(student_id, "")
        if self._own_match:
            matches = self._own_match([student])
        else:
            everyone = [*self._students, student]
            matches = _match_by_content(everyone, self._export.rows, len(self._table.header))
        rows = matches.get(student_id, [])
        if len(rows) != 1 or any(rows[0] is row for own in self._matches.values() for row in own):
            return None
        self._matches[student_id] = rows
        return Student(student_id, self._label(rows[0]))

    def _match(self) -> Matches:
        if self._own_match:
            matches = self._own_match([each for each in self._students if each.has_known_id])
        else:
            if {each.id for each in self._students} & {*self._table.names}:
                raise InputError(messages.NO_HEADER_ROW())
            matches = _match_by_content(self._students, self._export.rows, len(self._table.header))
            if not matches:
                raise InputError(messages.ROSTER_MATCHES_NOBODY(example=self._students[0].id))
        claims = Counter(id(row) for rows in matches.values() for row in rows)
        return {
            each: rows
            for each, rows in matches.items()
            if rows and all(claims[id(row)] == 1 for row in rows)
        }

    def _find_column(self, title: str, wanted: str | None) -> int | None:
        """None if it is certain that the assignment has no column yet."""
        if not wanted and self._export.grade_column is not None:
            return self._export.grade_column
        names, sought = self._table.names, unicodedata.normalize("NFKC", wanted or title).casefold()
        titles = [_DECORATION.sub("", name).casefold() for name in names]
        found = [at for at, name in enumerate(names) if sought in (name.casefold(), titles[at])]
        if len(found) == 1:
            return found[0]
        if wanted and not found:
            raise InputError(messages.NO_SUCH_COLUMN(name=wanted, columns=names))
        graded = [own for own, name in zip(titles, names, strict=True) if own != name.casefold()]
        shares_a_word = any(words(own) & words(sought) for own in graded)
        is_doubtful = shares_a_word or nearest(sought, graded, 0.5)
        if found or is_doubtful or not self._export.add_column:
            raise InputError(messages.WHICH_COLUMN(title=title, columns=names))
        return None

    def _add_column(self, title: str) -> int:
        assert self._export.add_column
        column = self._export.add_column(title, self._points)
        self._notes.append(messages.COLUMN_ADDED(name=self._table.header[column]))
        return column

    def fill(
        self, totals: Mapping[str, float], written: dict[str, list[float]], replaces: bool = False
    ) -> tuple[bytes, list[Message]]:
        """`written` has the marks that earlier runs gave each student, and gains those of this one.
        Any other mark in the table is the teacher's own, and stays unless this `replaces` it."""
        notes, kept, capped, scale = [*self._notes], [], [], 1.0
        if self._maximum and self._points and self._maximum != self._points:
            scale = self._maximum / self._points
            notes.append(messages.MARKS_SCALED(most=self._maximum, points=self._points))
        for student in self._students:
            if student.id not in totals:
                continue
            mark, ours = rounded(totals[student.id] * scale), written.setdefault(student.id, [])
            if self._maximum and mark > self._maximum and not self._export.takes_extra_credit:
                capped.append(f"{self.name_of(student)} ({mark})")
                mark = rounded(self._maximum)
            for row in self._matches.get(student.id, ()):
                cell = plain(row[self._column])
                is_teachers = self._export.is_mark(cell) and read_number(cell) not in (mark, *ours)
                if is_teachers and not replaces:
                    kept.append(f"{self._label(row)} ({cell}, not {mark})")
                    continue
                row[self._column] = str(mark).replace(".", "," if self._has_decimal_comma else ".")
                if mark not in ours:
                    ours.append(mark)
        if capped:
            notes.append(messages.MARKS_CAPPED(most=self._maximum, names=capped))
        if kept:
            notes.append(messages.MARKS_KEPT(names=kept))
        return self._table.data(), [*notes, *self._notes_on_unmatched()]

    def _notes_on_unmatched(self) -> Iterator[Message]:
        strangers = [each for each in self._students if each.id not in self._matches]
        if strangers:
            names = [
                each.name if each.name == each.id else f"{each.name} ({each.id})"
                for each in strangers
            ]
            yield messages.NOT_ON_ROSTER(names=names)
        matched = {id(row) for each in self._students for row in self._matches.get(each.id, ())}
        if absent := [self._label(row) for row in self._export.rows if id(row) not in matched]:
            yield messages.NOT_HANDED_IN(names=absent)

    def _label(self, row: Row) -> str:
        return self._export.name_of(row) or plain(" ".join(row[:2]))


def _match_by_content(students: Sequence[Student], rows: Sequence[Row], width: int) -> Matches:
    """By the column that has the most of their ids or, if none has any, by their names."""

    def unique(
        key_of: Callable[[Student], Hashable], keys_of: Callable[[Row], Iterable[Hashable]]
    ) -> Matches:
        found, owners = defaultdict(list), Counter(map(key_of, students))
        for row in rows:
            for key in filter(None, keys_of(row)):
                found[key].append(row)
        keys = {student.id: key_of(student) for student in students}
        return {
            each: found[key] for each, key in keys.items() if owners[key] == len(found[key]) == 1
        }

    def by_id_in(column: int) -> Matches:
        return unique(lambda student: student.id.casefold(), lambda row: _as_ids(row[column]))

    by_id = max(map(by_id_in, range(width)), key=len, default={})
    by_name = unique(_name_words, _as_names)
    # Numbers can agree by chance. That shows when the names tell another story for most of them.
    doubted = [
        each
        for each, own in by_id.items()
        if each.isdigit() and by_name.get(each, own)[0] is not own[0]
    ]
    if not by_id or 2 * len(doubted) > len(by_id):
        return by_name
    # A plain folder gives one word for both, which may be either.
    undecided = {student.id for student in students if student.name in (student.id, "")}
    return {each: own for each, own in by_name.items() if each in undecided} | by_id


def _name_words(student: Student) -> frozenset[str]:
    """What has a digit is an id, and `ab12` is not `12ab`."""
    name = student.name or student.id
    return frozenset() if any(map(str.isdigit, name)) else words(name)


def _as_ids(cell: str) -> Collection[str]:
    """As it stands, or from `#jdoe`, `Participant 5512` or an email address."""
    cell = plain(cell).casefold()
    return {
        cell,
        cell.removeprefix("#"),
        cell.partition("@")[0],
        re.sub(r"^\D+ (?=\d+$)", "", cell),
    }


def _as_names(row: Row) -> Collection[frozenset[str]]:
    """A name may be in one cell, or in two that are side by side."""
    return {*map(words, row), *(words(" ".join(pair)) for pair in pairwise(row))}
