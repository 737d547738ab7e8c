"""From what a student handed in to the files that are marked."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.downloads import Member, Student, folder_members, open_member, zip_members

MOST_MEGABYTES, MOST_FILES = 20, 2000
_DEEPEST_ZIP = 3
UNREADABLE = (
    zipfile.BadZipFile,
    RuntimeError,
    NotImplementedError,
    OSError,
    EOFError,
    zlib.error,
    ValueError,
)

Files = dict[str, bytes]


class HandIn(NamedTuple):
    files: Files  # Without the program, if there is none.
    notes: list[Message]


def from_student(assignment: Assignment, source: Path, student: Student) -> HandIn:
    """The latest attempt counts. An earlier one gives only the files that it lacks."""
    files: Files = {}
    notes: list[Message] = []
    uploads = sorted(student.uploads, key=lambda upload: upload.attempt)
    for _, attempt in groupby(uploads, key=lambda upload: upload.attempt):
        members = [upload.member._replace(path=upload.name) for upload in attempt]
        latest = _gather(assignment, student.name, members, lambda each: open_member(source, each))
        files, notes = files | latest.files, latest.notes
    return _with_what_is_missing(assignment, files, notes)


def from_path(assignment: Assignment, path: Path) -> HandIn:
    """A folder, a zip or one file. A file brings only the modules beside it that it imports, since
    the rest may be other students' work."""
    if path.is_dir():
        root, members = path, list(folder_members(path))
    else:
        root = path.parent
        names = {
            path.name,
            *_imported(path),
            *(name for name in assignment.files[1:] if (root / name).is_file()),
        }
        if path.name in assignment.files:
            names |= {name for name in assignment.files if (root / name).is_file()}
        members = [Member(name, name, (root / name).stat().st_size, True) for name in sorted(names)]
    main = "" if path.is_dir() else path.name
    files, notes = _gather(
        assignment, path.name, members, lambda each: open_member(root, each), main
    )
    return _with_what_is_missing(assignment, files, notes)


def _imported(path: Path) -> set[str]:
    found, unread = set[str](), [path]
    while unread and path.suffix == ".py":
        lines = re.findall(
            rb"(?m)^\s*(?:from|import) ([\w ,]+)", unread.pop().read_bytes()[: 1 << 21]
        )
        for name in (word.decode() for line in lines for word in re.findall(rb"\w+", line)):
            for file in (path.parent / f"{name}.py", *(path.parent / name).glob("**/*.py")):
                if (
                    file.is_file()
                    and (relative := file.relative_to(path.parent).as_posix()) not in found
                ):
                    found.add(relative)
                    unread.append(file)
    return found


def _gather(
    assignment: Assignment,
    name: str,
    members: Sequence[Member],
    opener: Callable[[Member], IO[bytes]],
    main: str = "",
) -> HandIn:
    unpacker = _Unpacker()
    try:
        unpacker.add(name, members, opener)
    except InputError as error:
        return HandIn({}, [error.cause])
    files, notes = _arranged(assignment, unpacker.files, main)
    return HandIn(files, [*unpacker.notes, *notes])


class _Unpacker:
    def __init__(self) -> None:
        self.files: Files = {}
        self.notes: list[Message] = []
        self._bytes = self._count = 0

    def add(
        self,
        name: str,
        members: Iterable[Member],
        opener: Callable[[Member], IO[bytes]],
        folder: str = "",
        depth: int = 0,
    ) -> None:
        for member in members:
            if not member.is_safe:
                self.notes.append(messages.PATH_ESCAPES(name=member.path))
                continue
            self._bytes, self._count = self._bytes + member.size, self._count + 1
            if self._bytes > MOST_MEGABYTES << 20 or self._count > MOST_FILES:
                raise InputError(
                    messages.ARCHIVE_TOO_LARGE(
                        name=name, megabytes=MOST_MEGABYTES, files=MOST_FILES
                    )
                )
            try:
                with opener(member) as stream:
                    content = stream.read(member.size)
                if member.path.lower().endswith(".zip") and depth < _DEEPEST_ZIP:
                    self._add_zip(folder + member.path, content, depth)
                else:
                    self.files[folder + member.path] = content
            except InputError:
                raise
            except UNREADABLE as error:
                self.notes.append(messages.NOT_AN_ARCHIVE(name=member.path, cause=str(error)[:100]))

    def _add_zip(self, path: str, content: bytes, depth: int) -> None:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            folder = path[: path.rfind("/") + 1]
            self.add(
                path, zip_members(archive), lambda each: archive.open(each.key), folder, depth + 1
            )


def _arranged(assignment: Assignment, files: Files, main: str) -> HandIn:
    """The program's own folder, with each file that is asked for under its right name."""
    found = {wanted: _find(assignment, wanted, files, main) for wanted in assignment.files}
    first = next(filter(None, found.values()), "")
    folder = first[: first.rfind("/") + 1]
    arranged = {
        name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)
    }
    notes = []
    for wanted, name in found.items():
        if name:
            arranged[wanted] = files[name]
            if PurePosixPath(name).name != wanted:
                notes.append(messages.TOOK_OTHER_FILE(wanted=wanted, found=name))
            stem, ending = PurePosixPath(wanted).stem, PurePosixPath(wanted).suffix
            alike = (
                each for each in files if PurePosixPath(each.lower()).match(f"{stem}*{ending}")
            )
            rivals = [
                each
                for each in alike
                if files[each] != files[name] and "test" not in each and each not in found.values()
            ]
            if rivals and not main:
                notes.append(messages.SEVERAL_CANDIDATES(found=name, others=rivals[:5]))
    return HandIn(arranged, notes)


def _find(assignment: Assignment, wanted: str, files: Files, main: str) -> str | None:
    """By its name; or a name that begins like it, as `solver (1).py` does; or as the only one."""
    stem, ending = PurePosixPath(wanted.lower()).stem, PurePosixPath(wanted.lower()).suffix
    is_alone = len(assignment.files) == 1
    if is_alone and main in files:
        return main
    others = {*assignment.files, *assignment.provided} - {wanted}
    # The nearest to the top and then the last to come, but never a copy of the starter.
    latest_first = [*files][::-1]
    in_order = sorted(latest_first, key=lambda name: ("starter/" in name, name.count("/")))
    names = {name: PurePosixPath(name).name for name in in_order}
    lowered = {name: last.lower() for name, last in names.items() if last not in others}
    for test in (wanted.__eq__, lambda last: last.lower() == wanted.lower()):
        if exact := next((name for name, last in names.items() if test(last)), None):
            return exact
    tests: list[Callable[[str], bool]] = [
        lambda last: last.startswith(stem) and ending in last,
        lambda last: stem in last and last.endswith(ending) and "test" not in last,
        lambda last: is_alone and last.endswith(ending),
        lambda last: is_alone and last.endswith((".ipynb", ".txt")) and len(lowered) == 1,
    ]
    for candidates in ([name for name, last in lowered.items() if test(last)] for test in tests):
        if len(candidates) == 1:
            return candidates[0]
    return None


def _with_what_is_missing(assignment: Assignment, files: Files, notes: list[Message]) -> HandIn:
    found = [*files][:8] or ["nothing that could be read"]
    missing = [
        messages.FILE_MISSING(wanted=name, found=found)
        for name in assignment.files
        if name not in files
    ]
    return HandIn(files, [*notes, *missing])
