"""An assignment in the page: its marks, and the work to hand in."""

import io
from base64 import b64encode
from collections.abc import Sequence
from typing import TypedDict

from mazework.debugger.folder import FileJson, content_of
from mazework.judge.credit import Scheme, exact_total, rounded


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
        for file in files:
            archive.writestr(file["name"], content_of(file))
    return b64encode(packed.getvalue()).decode()
