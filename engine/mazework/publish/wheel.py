"""The wheel with every command, which a site offers to teachers.

A wheel cannot carry a copy of itself, so this one is made from the students' wheel and the files
that that one lacks.
"""

import base64
import hashlib
import zipfile
from functools import cache
from pathlib import Path

from mazework.common.version import __version__
from mazework.publish.bundled import WHEEL, manual_folder, page_folder, ready_assignments
from mazework.publish.output import zipped

# With the same version as the students' wheel, pip would not install it in that one's place.
_VERSION = f"{__version__}+teachers"
_DENO = "deno<3,>=2.9.0; sys_platform != 'emscripten'"
TEACHERS_WHEEL = f"mazework-{_VERSION}-py3-none-any.whl"


@cache
def teachers_wheel() -> bytes:
    old_info, info = (f"mazework-{each}.dist-info/" for each in (__version__, _VERSION))
    with zipfile.ZipFile(page_folder() / WHEEL) as students:
        own = {name.replace(old_info, info): students.read(name) for name in students.namelist()}
    files = _teachers_data() | own
    files[f"{info}METADATA"] = files[f"{info}METADATA"].replace(
        f"\nVersion: {__version__}\n".encode(),
        f"\nVersion: {_VERSION}\nRequires-Dist: {_DENO}\n".encode(),
    )
    del files[f"{info}RECORD"]
    record = "".join(f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items())
    return zipped(files | {f"{info}RECORD": f"{record}{info}RECORD,,\n".encode()})


def _teachers_data() -> dict[str, bytes]:
    folders = {"page": page_folder(), "assignments": ready_assignments(), "docs": manual_folder()}
    return {
        f"mazework/data/{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for name, folder in folders.items()
        for path in sorted(folder.rglob("*"), key=Path.as_posix)  # Windows would ignore case.
        if path.is_file() and path.parent.name != "__pycache__"
    }


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
