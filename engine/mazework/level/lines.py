"""From bytes to lines that remember where they stood, so that errors can point."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import BLANK
from mazework.level import messages
from mazework.level.encoding import Decoded, decode, refuse_chinese
from mazework.level.model import MAX_BYTES

SEPARATORS = BLANK + ",;"

_LINE_BREAK = re.compile("\r\n|[\r\v\x85\u2028\u2029]")


class Line(NamedTuple):
    number: int
    text: str
    columns: Sequence[int]  # The column in the source of each character of `text`.

    def cut(self, start: int, stop: int | None = None) -> "Line":
        return Line(self.number, self.text[start:stop], self.columns[start:stop])

    def strip(self, characters: str = BLANK) -> "Line":
        start = len(self.text) - len(self.text.lstrip(characters))
        return self.cut(start, max(start, len(self.text.rstrip(characters))))

    def column(self, index: int) -> int:
        if index < len(self.columns):
            return self.columns[index]
        return self.columns[-1] + 1 if self.columns else 1

    def error(self, cause: Message, index: int = 0) -> InputError:
        return InputError(cause, self.number, self.column(index))


def text_of(
    source: str | bytes, max_bytes: int = MAX_BYTES, *, may_be_garbled: bool = False
) -> Decoded:
    """The text, with one kind of line break."""
    if not isinstance(source, str | bytes | bytearray):
        advice = ": join its rows with newlines" if isinstance(source, list | tuple) else ""
        raise TypeError(f"expected text or bytes, not {type(source).__name__}{advice}")
    too_long = len(source) > max_bytes or (
        isinstance(source, str) and len(source.encode("utf-8", "replace")) > max_bytes
    )
    if too_long:
        raise InputError(messages.TEXT_TOO_LONG(mebibytes=max_bytes >> 20), 1, 1)
    decoded = Decoded(source, None) if isinstance(source, str) else decode(source)
    if not (isinstance(source, str) or may_be_garbled):
        refuse_chinese(source, decoded)
    return Decoded(_LINE_BREAK.sub("\n", decoded.text), decoded.warning)


def split_lines(text: str, number: int = 1) -> Iterator[Line]:
    """The lines that hold something, trimmed. Lazy, so that a limit can stop the reading."""
    counted_to = 0
    for match in re.finditer(r"[^\n]+", text):
        if match[0].strip(SEPARATORS):
            number += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            yield Line(number, match[0], range(1, len(match[0]) + 1)).strip()


def without_comment_mark(line: Line) -> Line:
    """The line less a leading `# `, or as it is if it has none."""
    is_marked = line.text[:1] == "#" and line.text[1:2] in BLANK
    return line.cut(1).strip() if is_marked else line
