"""The gradebooks, and sorting a download into students. Each gradebook is one file, listed here."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.archives import Member, folder_members, student_folders, zip_members
from mazework.grading.gradebooks.blackboard import Blackboard
from mazework.grading.gradebooks.brightspace import Brightspace
from mazework.grading.gradebooks.canvas import Canvas
from mazework.grading.gradebooks.gradebook import Gradebook, Student
from mazework.grading.gradebooks.moodle import Moodle
from mazework.grading.marking import messages as marking_messages

# Where two could have made a file, the first is taken.
GRADEBOOKS = (Moodle(), Blackboard(), Brightspace(), Canvas())
PLAIN = Gradebook()
MAX_CLASS_MEGABYTES, MAX_CLASS_FILES = 4000, 200_000


class Download(NamedTuple):
    gradebook: Gradebook
    students: list[Student]
    notes: list[Message]


@contextmanager
def open_download(source: Path, wanted: Collection[str]) -> Iterator[Download]:
    """A zip or a folder. `wanted` are the names of the files that each student was to hand in."""
    with ExitStack() as stack:
        try:
            if source.is_dir():
                members = folder_members(source)
            else:
                members = zip_members(stack.enter_context(ZipFile(source)))
        except BadZipFile as error:
            raise InputError(
                marking_messages.NOT_AN_ARCHIVE(name=source.name, cause=str(error))
            ) from None
        size = sum(each.size for each in members)
        if size > MAX_CLASS_MEGABYTES << 20 or len(members) > MAX_CLASS_FILES:
            limits = {"megabytes": MAX_CLASS_MEGABYTES, "files": MAX_CLASS_FILES}
            raise InputError(marking_messages.ARCHIVE_TOO_LARGE(name=source.name, **limits))
        notes = [
            marking_messages.PATH_ESCAPES(name=each.path) for each in members if not each.is_safe
        ]
        # An unsafe file is never read, but inside a student's folder it shows that they took part.
        owned = [each for each in members if not re.match(r"\.\./|/|[A-Za-z]:", each.path)]
        inner = _unwrapped(owned, wanted, source.is_dir())
        gradebook, students, warnings = _sort(inner, wanted)
        if source.is_dir() and gradebook is PLAIN and inner is owned:
            empty = {*student_folders(source)} - {each.id for each in students}
            students += [Student(name, name) for name in empty]
        if not students:
            raise InputError(messages.NO_SUBMISSIONS())
        students.sort(key=lambda each: (each.name.casefold(), each.id))
        yield Download(gradebook, students, notes + warnings)


def _sort(members: Sequence[Member], wanted: Collection[str]) -> Download:
    """Picks the gradebook whose file names match at least half of the top-level entries."""
    tops = {each.path.partition("/")[0]: each.path for each in members}.values()
    named = {book: sum(bool(book.parse_path(path, wanted)) for path in tops) for book in GRADEBOOKS}
    gradebook = max(named, key=named.__getitem__)
    if named[gradebook] and 2 * named[gradebook] >= len(tops):
        students, strays = _students(gradebook, members, wanted)
        notes = gradebook.review_students(students)
        if notes is not None:
            strays = [each for each in strays if each.path != "index.html"]  # A list of contents.
            notes += [messages.NOBODYS_FILE(name=each.path) for each in strays]
            for student in _students(PLAIN, strays, wanted)[0]:
                student.has_known_id = False
                while any(student.id == other.id for other in students):
                    student.id += " (stray)"
                students.append(student)
            return Download(gradebook, students, notes)
    return Download(PLAIN, _students(PLAIN, members, wanted)[0], [])


def _students(
    gradebook: Gradebook, members: Sequence[Member], wanted: Collection[str]
) -> tuple[list[Student], list[Member]]:
    """The students, and the files that belong to none of them."""
    students: dict[str, Student] = {}
    strays = []
    for member in sorted(members, key=lambda each: each.path):
        if parsed := gradebook.parse_path(member.path, wanted):
            student = students.setdefault(parsed.id, Student(parsed.id, parsed.name))
            student.uploads.append((parsed, member))
        else:
            strays.append(member)
    for student in students.values():
        student.uploads.sort(key=lambda upload: (upload[0].attempt, upload[0].order))
    return [*students.values()], strays


def _unwrapped(members: list[Member], wanted: Collection[str], is_folder: bool) -> list[Member]:
    """Zipping a folder of submissions puts that folder around them all."""

    def is_named(member: Member) -> bool:
        return any(gradebook.parse_path(member.path, wanted) for gradebook in GRADEBOOKS)

    while len({each.path.partition("/")[0] for each in members}) == 1 and not is_named(members[0]):
        inner = [each._replace(path=each.path.partition("/")[2]) for each in members]
        is_one_students = any(not each.path or each.path in wanted for each in inner)
        has_students = any("/" in each.path or is_named(each) for each in inner)
        if is_one_students or not (has_students or (len(inner) > 1 and not is_folder)):
            break
        members = inner
    return members
