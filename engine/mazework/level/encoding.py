"""From the bytes of a file to its text."""

from codecs import BOM_UTF8
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.level import messages

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WESTERN = ["cp1252", "latin_1"]  # Latin-1 takes the five bytes that Windows-1252 leaves out.
_FORMATTED = ("{\\rtf", "%PDF-")  # Documents that can be all ASCII, and still are not plain text.


class Decoded(NamedTuple):
    text: str
    warning: Message | None
    encoding: str = "utf_8"


def decode(data: bytes) -> Decoded:
    from charset_normalizer import from_bytes  # Imported here, so that start-up does not load it.

    # The library ranks readings by how much they look like prose, which a map does not: its own
    # favourite for `B.T` is two Chinese characters. Our files are mostly ASCII, so we rank by that.
    readings = from_bytes(
        data.removeprefix(BOM_UTF8),
        cp_isolation=_UNICODE + _WESTERN,
        threshold=100,
        preemptive_behaviour=False,
    )
    best = max(readings, key=lambda reading: _likelihood(str(reading)))
    text = str(best)
    if "\0" in text or text.startswith(_FORMATTED):
        raise InputError(messages.NOT_TEXT(), 1, 1)
    is_guess = best.encoding in _WESTERN and not text.isascii()
    return Decoded(text, messages.NOT_UNICODE() if is_guess else None, best.encoding)


def _likelihood(text: str) -> tuple[bool, float]:
    return "\0" not in text, len(text.encode("ascii", "ignore")) / max(len(text), 1)
