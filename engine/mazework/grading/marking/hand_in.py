"""From what a student handed in to the files that are marked."""

import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.grading.archives import DAMAGED, Member, file_member, folder_members, zip_members
from mazework.grading.assignment import Assignment, Files
from mazework.grading.marking import messages
from mazework.grading.marking.choosing import arrange

MAX_MEGABYTES, MAX_FILES = 20, 2000
_DEEPEST_ZIP = 3


class HandIn(NamedTuple):
    files: Files  # Without the program, if there is none.
    notes: list[Message]


def from_attempts(
    assignment: Assignment, name: str, attempts: Iterable[Sequence[Member]], main: str = ""
) -> HandIn:
    """The last attempt counts. An earlier one gives only the files that it lacks.

    Raises OSError if a file cannot be read, which is no fault of the student's.
    """
    files: Files = {}
    notes: list[Message] = []
    choices: list[Message] = []
    for members in attempts:
        unpacker = _Unpacker()
        try:
            unpacker.add(name, members)
        except InputError as error:
            notes = [error.cause]
            continue
        latest, new_choices = arrange(assignment, unpacker.files, files, main)
        kept = [each for each in assignment.files if each in files and each not in latest]
        choices = [*choices, *new_choices] if kept else new_choices
        notes = [*unpacker.notes, *choices, *(messages.TOOK_EARLIER_FILE(wanted=x) for x in kept)]
        files |= latest
    found = [*files][:8] or ["nothing that could be read"]
    missing = [wanted for wanted in assignment.files if wanted not in files]
    notes += [messages.FILE_MISSING(wanted=x, found=found, is_empty=not files) for x in missing]
    return HandIn(files, notes)


def from_path(assignment: Assignment, path: Path) -> HandIn:
    """A folder, a zip or one file. A file brings only the modules beside it that it imports, since
    the rest may be other students' work."""
    if path.is_dir():
        return from_attempts(assignment, path.name, [folder_members(path)])
    others = assignment.files if path.name in assignment.files else assignment.files[1:]
    beside = {path.with_name(name) for name in others if path.with_name(name).is_file()}
    members = [
        file_member(each, path.parent)._replace(size=each.stat().st_size, is_safe=True)
        for each in sorted({path, *beside, *_imported(path)})
    ]
    return from_attempts(assignment, path.name, [members], path.name)


def _imported(path: Path) -> set[Path]:
    found: set[Path] = set()
    unread = [path] if path.suffix in (".py", ".ipynb") else []
    while unread:
        text = unread.pop().read_bytes()[: 1 << 21].decode("ascii", "replace")
        for name in re.findall(r"\w+", " ".join(re.findall(r"\b(?:from|import) [\w ,]+", text))):
            for file in (path.parent / f"{name}.py", *(path.parent / name).glob("**/*.py")):
                if file.is_file() and file not in found:
                    found.add(file)
                    unread.append(file)
    return found


class _Unpacker:
    """Reads files, and those in any zips among them. Raises InputError if there is too much."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.notes: list[Message] = []
        self._bytes = self._count = 0

    def add(self, name: str, members: Iterable[Member], folder: str = "", depth: int = 0) -> None:
        for member in members:
            if not member.is_safe:
                self.notes.append(messages.PATH_ESCAPES(name=member.path))
                continue
            self._bytes, self._count = self._bytes + member.size, self._count + 1
            if self._bytes > MAX_MEGABYTES << 20 or self._count > MAX_FILES:
                limits = {"megabytes": MAX_MEGABYTES, "files": MAX_FILES}
                raise InputError(messages.ARCHIVE_TOO_LARGE(name=name, **limits))
            # Only a file of the download itself can fail through the computer's fault.
            damaged = (*DAMAGED, OSError) if depth else DAMAGED
            try:
                self._add_file(folder + member.path, member.read(), depth)
            except InputError:
                raise
            except damaged as error:
                self.notes.append(messages.NOT_AN_ARCHIVE(name=member.path, cause=str(error)[:100]))

    def _add_file(self, path: str, content: bytes, depth: int) -> None:
        if path.lower().endswith(".zip") and depth < _DEEPEST_ZIP:
            with ZipFile(io.BytesIO(content)) as archive:
                self.add(path, zip_members(archive), path[: path.rfind("/") + 1], depth + 1)
        else:
            self.files[path] = content
