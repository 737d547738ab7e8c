"""From the bytes of a program's file to its source."""

import re

from mazework.common.errors import InputError
from mazework.judge import messages
from mazework.level.encoding import decode
from mazework.level.messages import TEXT_TOO_LONG
from mazework.level.model import MAX_BYTES

_DECLARED_CODING = re.compile(rb"(?:[ \t\f]*(?:#.*)?\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)")
_NOTEBOOK = re.compile(r'\s*\{\s*".*"nbformat"\s*:', re.DOTALL)


def read_program(data: bytes) -> str:
    """Raises InputError if the file is not Python source at all."""
    if len(data) > MAX_BYTES:
        raise InputError(TEXT_TOO_LONG(mebibytes=MAX_BYTES >> 20))
    if data.startswith(b"PK\3\4"):
        raise InputError(messages.ARCHIVE())
    if declared := _DECLARED_CODING.match(data):
        source = _decode_as_declared(data, declared[1].decode())
    else:
        source = decode(data).text
    if _NOTEBOOK.match(source):
        raise InputError(messages.NOTEBOOK())
    return re.sub("\r\n?", "\n", source)


def _decode_as_declared(data: bytes, coding: str) -> str:
    try:
        return data.decode(coding)
    except LookupError as error:
        raise InputError(messages.BAD_CODING(cause=str(error))) from None
    except UnicodeError:
        return decode(data).text  # Editors change a file's coding, and leave this line behind.
