"""From the bytes of a file to its text."""

import re
from codecs import BOM_UTF8
from typing import NamedTuple
from unicodedata import name

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.level import messages

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WESTERN = ["cp1252", "latin_1"]  # Latin-1 takes the five bytes that Windows-1252 leaves out.
_FORMATTED = ("{\\rtf", "%PDF-")  # Documents that can be all ASCII, and still are not plain text.
# In GBK and Big5, a character is an ASCII byte or a pair of bytes.
_PAIR = rb"[\x81-\xfe][\x40-\x7e\x80-\xfe]"
_IN_PAIRS = rb"(?:[\x00-\x7f]|%b)*+" % _PAIR
# Where GBK and Big5 have their punctuation and their common characters.
_COMMON = rb"[\xb0-\xf7][\x80-\xfe]|[\xa1-\xc6][\x40-\x7e\xa1-\xfe]"
_RUN_OR_OTHER_PAIR = rb"(?:(?<=([A-Za-z]))|)((?:%b)+)(?=([A-Za-z]?))|%b" % (_COMMON, _PAIR)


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


def refuse_chinese(data: bytes, decoded: Decoded) -> None:
    """Raises InputError for GBK or Big5. A short title may fit both, so we do not guess which.

    Western text can pair up by chance, as in `Größe`, but its accents lie among Latin letters.
    """
    is_in_doubt = decoded.warning or _is_utf_8_by_chance(decoded)
    if not is_in_doubt or data.startswith(BOM_UTF8) or not re.fullmatch(_IN_PAIRS, data):
        return
    for found in re.finditer(_RUN_OR_OTHER_PAIR, data):
        before, run, after = found.groups(b"")
        if sum(byte > 0x7F for byte in run) >= len(before + after) + 2:
            lines = re.sub(_PAIR, b"?", data[: found.start(2)] + b"?").splitlines()
            raise InputError(messages.CHINESE_ENCODING(), len(lines), len(lines[-1]))


def _is_utf_8_by_chance(decoded: Decoded) -> bool:
    """GBK can happen to be valid UTF-8. It then reads as a mix of alphabets, unlike real words."""
    text = decoded.text
    if decoded.encoding != "utf_8" or text.isascii() or max(text) > "\u07ff":
        return False
    runs = re.findall(r"[^\x00-\x7f]{2,}", text)
    return any(len({*map(_alphabet, run)} - {""}) > 1 for run in runs)


def _alphabet(character: str) -> str:
    """Empty for the signs that all alphabets share, which come before Greek in Unicode."""
    first_word = re.split("[ -]", name(character, "?"))[0]
    return first_word if first_word == "LATIN" or character >= "\u0370" else ""
