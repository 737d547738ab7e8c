"""Sorts a gradebook's download, or a plain folder, into submissions. Only names are read here."""

import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import plain
from mazework.grading import messages

MOST_CLASS_MEGABYTES, MOST_CLASS_FILES = 4000, 200_000
_LITTER = re.compile(
    r"(^|/)(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|\.[^./][^/]*)(/|$)"
)
_RESUBMITTED = re.compile(r"-(\d{1,2}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.\w+)?$)")
_FORMS = {
    "Moodle": r"(?P<name>[^/]*)_(?P<id>\d+)_assignsubmission_(file|onlinetext)_?/?(?P<file>.*)",
    "Blackboard": r"(?P<id>[^/]+)_attempt_(?P<when>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)",
    "Brightspace": r"(?P<id>\d+-\d+) - (?P<name>[^/]+?) - "
    r"(?P<when>[^/]*?\d{4}[^/]*?)(/| - )(?P<file>.+)",
    "Canvas": r"((?P<name>[^/]*?)_)??(?P<late>(?i:late)_)?"
    r"(anon_(?P<anon>[A-Za-z0-9]+)|(?P<id>\d+))_"
    r"((?P<when>\d+)_(?P<file>[^/]+)|(?P<typed>(text|link)\.html))",
}


class Member(NamedTuple):
    """A file in an archive or a folder."""

    key: str  # As its source knows it.
    path: str
    size: int
    is_safe: bool


class Upload(NamedTuple):
    member: Member
    name: str  # As the student had it.
    attempt: str  # Later ones sort last.


@dataclass
class Student:
    id: str
    name: str
    is_late: bool = False
    is_stray: bool = False  # Not named as the gradebook names files, so it would not know the id.
    uploads: list[Upload] = field(default_factory=list)


class Download(NamedTuple):
    source: Path
    system: str  # Empty for a plain folder.
    students: list[Student]
    notes: list[Message]


def zip_members(archive: zipfile.ZipFile) -> Iterator[Member]:
    for entry in archive.infolist():
        name = entry.filename
        if not entry.flag_bits & 0x800:  # macOS writes UTF-8 without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        if not entry.is_dir():
            yield from _member(
                entry.filename, name, entry.file_size, stat.S_ISLNK(entry.external_attr >> 16)
            )


def folder_members(folder: Path) -> Iterator[Member]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _LITTER.search(name)]
        for path in (Path(parent, name) for name in (*folders, *files)):
            if path.is_symlink() or not path.is_dir():
                name, about = path.relative_to(folder).as_posix(), path.lstat()
                yield from _member(name, name, about.st_size, not stat.S_ISREG(about.st_mode))


def _member(key: str, name: str, size: int, is_link: bool) -> Iterator[Member]:
    name = name.encode(errors="replace").decode()
    path = plain(unicodedata.normalize("NFC", name)).replace("\\", "/").removeprefix("./")
    escapes = is_link or ".." in path.split("/") or re.match("/|[A-Za-z]:", path)
    if not _LITTER.search(path) and not path.endswith("/"):
        yield Member(key, path, size, not escapes)


def open_member(source: Path, member: Member) -> IO[bytes]:
    return (
        (source / member.key).open("rb")
        if source.is_dir()
        else _archive(source, os.getpid()).open(member.key)
    )


@lru_cache(maxsize=1)
def _archive(path: Path, process: int) -> zipfile.ZipFile:
    """Opened once by each process, since reading its list of files is slow for a large class."""
    return zipfile.ZipFile(path)


def read_download(source: Path, wanted: Collection[str]) -> Download:
    """`wanted` are the names of the files that each student was to hand in."""
    _archive.cache_clear()
    try:
        members = list(
            folder_members(source)
            if source.is_dir()
            else zip_members(_archive(source, os.getpid()))
        )
    except zipfile.BadZipFile as error:
        raise InputError(messages.NOT_AN_ARCHIVE(name=source.name, cause=str(error))) from None
    if (
        sum(each.size for each in members) > MOST_CLASS_MEGABYTES << 20
        or len(members) > MOST_CLASS_FILES
    ):
        limits = {"megabytes": MOST_CLASS_MEGABYTES, "files": MOST_CLASS_FILES}
        raise InputError(messages.ARCHIVE_TOO_LARGE(name=source.name, **limits))
    notes = [messages.PATH_ESCAPES(name=each.path) for each in members if not each.is_safe]
    members = _unwrapped(sorted(each for each in members if _has_owner(each)), source, wanted)
    system = max(
        _FORMS,
        key=lambda name: sum(bool(re.fullmatch(_FORMS[name], each.path)) for each in members),
    )
    matches = [(each, re.fullmatch(_FORMS[system], each.path)) for each in members]
    tops = {each.path.partition("/")[0]: bool(match) for each, match in matches}
    # Names such as ann_2026_03_01.py look like Canvas's, but there an id is one person's.
    owners = {
        (match["id"], match["name"])
        for _, match in matches
        if match and system == "Canvas" and match["id"]
    }
    is_id_shared = len(owners) > len(dict(owners))
    if 2 * sum(tops.values()) < len(tops) or not any(tops.values()) or is_id_shared:
        system, matches = "", [(each, None) for each in members]
    students: dict[str, Student] = {}
    for member, match in matches:
        if match:
            _add(students, member, match, system)
        elif system and member.path == "index.html":
            continue  # Brightspace's table of contents.
        else:
            if system:
                notes.append(messages.NOBODYS_FILE(name=member.path))
            _add_plain(students, member).is_stray = bool(system)
    if source.is_dir() and not system and not any(each.key != each.path for each in members):
        for folder in (
            each for each in source.iterdir() if each.is_dir() and not _LITTER.search(each.name)
        ):
            name = plain(unicodedata.normalize("NFC", folder.name))
            students.setdefault(name, Student(name, name))  # An empty one is still someone's.
    for student in students.values() if system == "Brightspace" else ():
        attempts = {upload.attempt for upload in student.uploads}
        if len(attempts) > 1 and not all(re.match(r"\d{4}-", each) for each in attempts):
            notes.append(messages.UNCLEAR_ORDER(name=student.name))
    if system == "Blackboard":
        _name_from_receipts(students, lambda member: open_member(source, member).read(4096))
    if not students:
        raise InputError(messages.NO_SUBMISSIONS())
    return Download(
        source,
        system,
        sorted(students.values(), key=lambda each: (each.name.casefold(), each.id)),
        notes,
    )


def _has_owner(member: Member) -> bool:
    """An unsafe file is never read, but it still shows that its owner handed something in."""
    return member.is_safe or not re.match(r"\.\.|/|[A-Za-z]:", member.path)


def _unwrapped(members: list[Member], source: Path, wanted: Collection[str]) -> list[Member]:
    """Zipping a folder of submissions puts that folder around them all."""
    while members and len({each.path.partition("/")[0] for each in members}) == 1:
        inner = [each._replace(path=each.path.partition("/")[2]) for each in members]
        if not all(each.path for each in inner) or any(
            re.fullmatch(form, members[0].path) for form in _FORMS.values()
        ):
            break
        if any(each.path in wanted for each in inner):
            break  # It is one student's.
        is_class = any(
            "/" in each.path or any(re.fullmatch(form, each.path) for form in _FORMS.values())
            for each in inner
        )
        if source.is_dir() and not is_class:
            break  # A folder with one student's folder in it.
        if not is_class and len(inner) == 1:
            break
        members = inner
    return members


def _add(students: dict[str, Student], member: Member, match: re.Match[str], system: str) -> None:
    found = match.groupdict("")
    identifier, file, attempt = (
        found["id"] or found.get("anon", ""),
        found["file"],
        found.get("when", ""),
    )
    if system == "Canvas":
        # Its files are of one attempt. The number only says which of two of one name is the later.
        file, attempt = _RESUBMITTED.sub("", file) or found["typed"], ""
    elif system == "Brightspace":
        with suppress(ValueError):
            attempt = datetime.strptime(
                re.sub(r" (\d{3}) ", r" 0\1 ", attempt), "%b %d, %Y %I%M %p"
            ).isoformat()
    student = students.setdefault(identifier, Student(identifier, found.get("name") or identifier))
    student.is_late |= bool(found.get("late"))
    student.uploads.append(Upload(member, file, attempt))
    if system == "Canvas":
        student.uploads.sort(key=lambda upload: _attachment(upload.member))


def _attachment(member: Member) -> int:
    match = re.fullmatch(_FORMS["Canvas"], member.path)
    return int(match["when"] or 0) if match else 0


def _add_plain(students: dict[str, Student], member: Member) -> Student:
    top, _, rest = member.path.partition("/")
    name = top if rest else PurePosixPath(top).stem
    students.setdefault(name, Student(name, name)).uploads.append(Upload(member, rest or top, ""))
    return students[name]


def _name_from_receipts(students: dict[str, Student], read: Callable[[Member], bytes]) -> None:
    """So far each id is `TITLE_USER`, and either may have underscores. The receipt has the user."""
    title = os.path.commonprefix([*students]).rpartition("_")[0]  # noqa: RUF071 (Not paths.)
    for student in students.values():
        student.id = student.name = student.id[len(title) :].removeprefix("_")
        for receipt in (
            upload.member for upload in student.uploads if not upload.name and upload.member.is_safe
        ):
            if named := re.search(r"Name: (.+) \((.+)\)", read(receipt).decode(errors="replace")):
                student.name, student.id = plain(named[1]), plain(named[2])
        student.uploads = [upload for upload in student.uploads if upload.name]
