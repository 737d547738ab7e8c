"""An assignment in the page: its marks, and the work to hand in."""

import io
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from typing import TypedDict

from mazework.judge.credit import Scheme, exact_total, rounded
from mazework.judge.source import FileJson


def contents(files: Sequence[FileJson]) -> dict[str, bytes]:
    return {
        each["name"]: each["text"].encode(errors="replace")
        if each["is_text"]
        else a2b_base64(each["text"])
        for each in files
    }


class PartCredits(TypedDict):
    scheme: Scheme
    credits: Sequence[float]


def grand_total(parts: Sequence[PartCredits]) -> float:
    return rounded(sum(exact_total(part["scheme"], part["credits"]) for part in parts))


def zip_files(files: Sequence[FileJson]) -> str:
    """In base 64."""
    from zipfile import ZipFile  # It is not among the tools that the page fetches first.

    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in contents(files).items():
            archive.writestr(name, content)
    return b2a_base64(packed.getvalue(), newline=False).decode()
