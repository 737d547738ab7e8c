"""Zip files for gradebooks."""

import io
import zipfile
from collections.abc import Mapping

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
