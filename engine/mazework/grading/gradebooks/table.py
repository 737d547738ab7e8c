"""A CSV file as a spreadsheet or a gradebook saved it."""

import csv
import io
import re
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from typing import Literal

from mazework.common.errors import InputError
from mazework.common.text import plain
from mazework.grading import messages
from mazework.level.encoding import decode

Row = list[str]
_TOP = 5  # The header is among this many rows, perhaps under a title.


class Table:
    """It is written back with its own encoding, separator and line ends."""

    def __init__(self, data: bytes) -> None:
        text, _, encoding = decode(data)
        self._encoding = "utf_8_sig" if data.startswith(BOM_UTF8) else encoding
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        self._quoting: Literal[0, 1] = csv.QUOTE_ALL if text.startswith('"') else csv.QUOTE_MINIMAL
        try:
            readings = {
                each: [*csv.reader(io.StringIO(text, newline=""), delimiter=each)] or [[]]
                for each in ",;\t"
            }
        except csv.Error as error:
            raise InputError(messages.NOT_A_TABLE(cause=str(error))) from None
        self._delimiter = max(readings, key=lambda each: max(map(_names, readings[each][:_TOP])))
        self._rows = readings[self._delimiter]
        self.header = max(self._rows[:_TOP], key=_names)
        below = self._rows[self._rows.index(self.header) + 1 :]
        self.body = [row for row in below if any(map(plain, row))]
        for row in self.body:
            row += [""] * (len(self.header) - len(row))

    @property
    def names(self) -> list[str]:
        return [unicodedata.normalize("NFKC", plain(name)) for name in self.header]

    def add_column(self, place: int, name: str) -> None:
        for row in self.body:
            row.insert(place, "")
        self.header.insert(place, as_text(name))

    def data(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(
            text, delimiter=self._delimiter, lineterminator=self._line_end, quoting=self._quoting
        )
        writer.writerows(self._rows)
        return text.getvalue().encode(self._encoding, "replace")


def _names(row: Row) -> int:
    """How many of its cells could name a column."""
    return sum(any(map(str.isalpha, cell)) for cell in row)


def csv_data(rows: Iterable[Sequence[object]], encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    for row in rows:
        csv.writer(text).writerow(as_text(each) if isinstance(each, str) else each for each in row)
    return text.getvalue().encode(encoding)


def as_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def read_number(text: str) -> float | None:
    """As in `1,000.00` or `100,5`. None for `1,000` too, which two countries read differently."""
    text = re.sub(r"[\s']", "", text).replace("−", "-")
    if re.fullmatch(r"[-+]?(\d+([.,](\d\d?|\d{4,}))?|0?[.,]\d+)", text):
        return float(text.replace(",", "."))
    if found := re.fullmatch(r"(\d{1,3}(?:([.,])\d{3})+)(?!\2)[.,](\d+)", text):
        return float(f"{found[1].replace(found[2], '')}.{found[3]}")
    return None


def words(name: str) -> frozenset[str]:
    """For comparing names: without their order, case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return frozenset(re.findall(r"[^\W\d_]+|\d+", re.sub("[\u0300-\u036f]", "", letters)))
