"""Writes a set of files: as a zip, or into a folder that may also hold other people's."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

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


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def write_folder(files: Mapping[str, bytes], out: Path) -> None:
    """Write into `out`, replacing or removing only files that an earlier run wrote."""
    earlier = _read_file_list(out)

    def is_ours(name: str) -> bool:
        path = out / name
        return path.is_file() and digest(path.read_bytes()) == earlier.get(name)

    for name, content in files.items():
        path = out / name
        if path.exists() and not is_ours(name) and path.read_bytes() != content:
            raise InputError(messages.FOREIGN_FILE(path=str(path)))
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for name in earlier.keys() - files.keys():
        if (out / name).resolve().is_relative_to(out.resolve()) and is_ours(name):
            (out / name).unlink()
    file_list = {"version": 1, "files": {name: digest(content) for name, content in files.items()}}
    (out / FILE_LIST).write_text(json.dumps(file_list, indent=1) + "\n", encoding="utf-8")


def check_unedited(names: Iterable[str], out: Path) -> None:
    """For a command that would otherwise find out only after long work."""
    earlier = _read_file_list(out)
    for name in names:
        if (out / name).is_file() and digest((out / name).read_bytes()) != earlier.get(name):
            raise InputError(messages.FOREIGN_FILE(path=str(out / name)))


def _read_file_list(out: Path) -> dict[str, str]:
    try:
        return dict(json.loads((out / FILE_LIST).read_bytes())["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}
