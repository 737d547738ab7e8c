"""From the bytes of a program's file to its source."""

import io
import re
import tokenize
from binascii import a2b_base64
from codecs import BOM_UTF8
from collections.abc import Sequence
from typing import TypedDict

from mazework.common.errors import InputError
from mazework.judge import messages
from mazework.level.encoding import decode
from mazework.level.messages import NOT_TEXT, TEXT_TOO_LONG
from mazework.level.model import MAX_BYTES

_NOTEBOOK = re.compile(r'\s*\{\s*".*"nbformat"\s*:', re.DOTALL)


class FileJson(TypedDict):
    """One of a program's files, as the page has it."""

    name: str
    text: str  # In base 64, if the file is not text.
    is_text: bool


def contents(files: Sequence[FileJson]) -> dict[str, bytes]:
    def content(file: FileJson) -> bytes:
        text = file["text"]
        return text.encode(errors="replace") if file["is_text"] else a2b_base64(text)

    return {file["name"]: content(file) for file in files}


def read_program(data: bytes) -> str:
    """Raises InputError if the file is not Python source at all."""
    if len(data) > MAX_BYTES:
        raise InputError(TEXT_TOO_LONG(mebibytes=MAX_BYTES >> 20))
    if data.startswith(b"PK\3\4"):
        raise InputError(messages.ARCHIVE())
    try:
        source = _decode(data)
    except InputError as error:
        is_binary = error.code == NOT_TEXT.code
        raise InputError(messages.NOT_A_PROGRAM()) if is_binary else error from None
    if _NOTEBOOK.match(source):
        raise InputError(messages.NOTEBOOK())
    return re.sub("\r\n?", "\n", source)


def _decode(data: bytes) -> str:
    # Python refuses first lines that are not UTF-8, so it is shown only their ASCII.
    lines = io.BytesIO(data.decode("ascii", "ignore").replace("\0", "?").encode())
    try:
        coding, _ = tokenize.detect_encoding(lines.readline)
        is_declared = coding != "utf-8" and not data.startswith(BOM_UTF8)
        return data.decode(coding) if is_declared else decode(data).text
    except (SyntaxError, LookupError) as error:
        raise InputError(messages.BAD_CODING(cause=str(error))) from None
    except UnicodeError:
        return decode(data).text  # Editors change a file's coding, and leave its declaration.
