"""Share links. One holds a whole record, so it needs no server and outlives any generator.

Version 1 is `#s1=` and then the record's text, compressed by zlib, in unpadded URL-safe base64.
zlib's checksum is what tells a damaged link from a different level.
"""

import base64
import re
import zlib
from dataclasses import replace

from mazework.common.errors import InputError
from mazework.core import messages
from mazework.core.record import Record
from mazework.level.model import MAX_BYTES

VERSION = 1


def pack(record: Record) -> str:
    data = str(record).encode()
    if len(data) > MAX_BYTES:
        raise InputError(messages.TOO_LONG_FOR_LINK(mebibytes=MAX_BYTES >> 20))
    return f"#s{VERSION}=" + base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def pack_replay(record: Record) -> str:
    """A link to the moves played so far, to be watched from their start."""
    return pack(replace(record, moves=record.moves[: record.cursor], cursor=0))


def unpack(link: str) -> Record:
    """The record in a link, or in its part from the `#` on."""
    # A link that was copied from a sentence may bring the full stop or bracket with it.
    parts = re.fullmatch(r"s(\d{1,6})=([\w-]*)[=.,;:!?)\]>]*", link.partition("#")[2], re.ASCII)
    if parts is None:
        raise InputError(messages.LINK_DAMAGED())
    if int(parts[1]) > VERSION:
        raise InputError(messages.LINK_TOO_NEW())
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(parts[2] + "==="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(messages.LINK_DAMAGED()) from None
    if len(data) > MAX_BYTES:
        raise InputError(messages.LINK_TOO_LONG(mebibytes=MAX_BYTES >> 20))
    if not inflater.eof:
        raise InputError(messages.LINK_DAMAGED())
    return Record.read(data.decode("utf-8", "replace"))
