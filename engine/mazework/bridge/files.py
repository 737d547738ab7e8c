"""Opening a file. This needs the whole library, for the encodings."""

import base64
from typing import TypedDict

from mazework.common.message import MessageJson
from mazework.judge.source import read_program
from mazework.level.lines import text_of


class FileText(TypedDict):
    text: str
    warning: MessageJson | None


def decode(data: str, is_program: bool = False) -> FileText:
    """The text of a file, from its bytes in base64."""
    content = base64.b64decode(data)
    if is_program:
        return {"text": read_program(content), "warning": None}
    text, warning, _ = text_of(content)
    return {"text": text, "warning": warning.json() if warning else None}
