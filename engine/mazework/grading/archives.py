"""The files in a zip or a folder that came from students. No name in it is trusted."""

import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from mazework.common.text import plain

# All that reading a damaged or encrypted zip can raise.
DAMAGED = (BadZipFile, RuntimeError, NotImplementedError, EOFError, zlib.error, ValueError)
_IGNORED = re.compile(
    r"(^|/)(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|\.[^./][^/]*)(/|$)"
)
_IN_AN_ENVIRONMENT = re.compile(r"(.+/)(pyvenv\.cfg|conda-meta/.*)")  # It may have any name.


class Member(NamedTuple):
    path: str
    size: int
    open: Callable[[], IO[bytes]]
    is_safe: bool = True  # It is no link, and does not lead outside.

    def read(self, most: int | None = None) -> bytes:
        with self.open() as stream:
            return stream.read(most or self.size)


def zip_members(archive: ZipFile) -> list[Member]:
    members = []
    for entry in archive.infolist():
        name = entry.filename
        if not entry.flag_bits & 0x800:  # macOS writes UTF-8 without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        is_link = stat.S_ISLNK(entry.external_attr >> 16)
        members.append(_member(name, entry.file_size, partial(archive.open, entry), is_link))
    return _without_ignored(members)


def folder_members(folder: Path) -> list[Member]:
    return _without_ignored([file_member(path, folder) for path in sorted(_walk(folder))])


def file_member(path: Path, root: Path) -> Member:
    name, about = path.relative_to(root).as_posix(), path.lstat()
    return _member(name, about.st_size, lambda: path.open("rb"), not stat.S_ISREG(about.st_mode))


def student_folders(folder: Path) -> list[str]:
    names = (_clean(each.name) for each in folder.iterdir() if each.is_dir())
    return [name for name in names if not _IGNORED.search(name)]


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _IGNORED.search(name)]
        paths = (Path(parent, name) for name in (*folders, *files))
        yield from (path for path in paths if path.is_symlink() or not path.is_dir())


def _member(name: str, size: int, opener: Callable[[], IO[bytes]], is_link: bool) -> Member:
    path = _clean(name).replace("\\", "/").removeprefix("./")
    escapes = is_link or ".." in path.split("/") or re.match("/|[A-Za-z]:", path)
    return Member(path, size, opener, not escapes)


def _clean(name: str) -> str:
    return plain(unicodedata.normalize("NFC", name.encode(errors="replace").decode()))


def _without_ignored(members: list[Member]) -> list[Member]:
    files = [
        each for each in members if not (each.path.endswith("/") or _IGNORED.search(each.path))
    ]
    found = (_IN_AN_ENVIRONMENT.fullmatch(each.path) for each in files)
    # An environment's own files are in folders. A student may have made it around their work.
    inside = "|".join({re.escape(match[1]) for match in found if match})
    in_environment = re.compile(f"({inside})(?i:bin|lib|lib64|include|scripts|share|conda-meta)/")
    return [each for each in files if not (inside and in_environment.match(each.path))]
