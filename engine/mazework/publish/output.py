"""Writes a set of files: as a zip, or into a folder that may also hold other people's."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mazework.common.errors import InputError
from mazework.publish import messages

# Lists what was written, so that the next run can tell its own files from anyone else's.
FILE_LIST = "mazework-files.json"
_FILE, _SCRIPT = 0o100644, 0o100755


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the modes would be ignored.
            entry.external_attr = (_SCRIPT if content.startswith(b"#!") else _FILE) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def write_folder(files: Iterable[tuple[str, bytes]], out: Path, ours: Sequence[str] = ()) -> None:
    """Replaces or removes only what an earlier run wrote, or what matches a pattern in `ours`.

    All is written aside and then moved into place, so a full disk leaves the folder as it was.
    """
    earlier = _read_file_list(out)
    written: dict[str, str] = {}
    for path in (path for pattern in ours for path in out.glob(pattern)):
        earlier[path.relative_to(out).as_posix()] = digest(path.read_bytes())
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".mazework-", dir=out) as aside:
        for name, content in files:
            written[name] = digest(content)
            if _digest_of(out / name) not in (None, written[name], earlier.get(name)):
                raise InputError(messages.FOREIGN_FILE(path=str(out / name)))
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            Path(aside, digest(name.encode())).write_bytes(content)
        # Both are listed while they are moved, so a run that is cut short blocks no later one.
        _write_file_list(out, {"files": written, "earlier": earlier})
        for name in written:
            Path(aside, digest(name.encode())).replace(out / name)
    for name in earlier.keys() - written.keys():
        path = out / name
        if path.resolve().is_relative_to(out.resolve()) and _digest_of(path) == earlier[name]:
            path.unlink()
            with suppress(OSError):  # Only a folder that is now empty goes.
                os.removedirs(path.parent)
    _write_file_list(out, {"files": written})


def check_unedited(names: Iterable[str], out: Path) -> None:
    """For a command that would otherwise find out only after long work."""
    earlier = _read_file_list(out)
    for name in names:
        if _digest_of(out / name) not in (None, earlier.get(name)):
            raise InputError(messages.FOREIGN_FILE(path=str(out / name)))


def write_whole(path: Path, content: bytes) -> None:
    """In one step, so that a kill or a full disk never leaves half a file."""
    with TemporaryDirectory(prefix=".mazework-", dir=path.parent) as aside:
        Path(aside, path.name).write_bytes(content)
        Path(aside, path.name).replace(path)


def _digest_of(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.exists() else None


def _write_file_list(out: Path, lists: Mapping[str, Mapping[str, str]]) -> None:
    write_whole(out / FILE_LIST, json.dumps({"version": 1, **lists}, indent=1).encode() + b"\n")


def _read_file_list(out: Path) -> dict[str, str]:
    """The digest of each file, as it was written."""
    try:
        listed = json.loads((out / FILE_LIST).read_bytes())
        earlier = listed.get("earlier", {}).items()
        return dict(listed["files"]) | {x: own for x, own in earlier if _digest_of(out / x) == own}
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
