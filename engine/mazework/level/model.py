"""What a level is, and what a game says about how its levels are written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

from mazework.common.cells import NOWHERE, Cell, Rows, find
from mazework.common.errors import InputError
from mazework.level import messages

MAX_ROWS = 512
MAX_COLUMNS = 512
MAX_BYTES = 2 * 1024 * 1024
MAX_MOVES = 1_000_000


@dataclass(frozen=True)
class Setting:
    """A header key whose value is a whole number or, for a flag, yes or no."""

    key: str
    label: str
    default: int | None
    least: int = 0
    is_flag: bool = False


@dataclass(frozen=True)
class Notation:
    name: str
    tiles: Mapping[str, str]  # Each tile with a fixed meaning, and its name.
    singles: str  # Tiles that a level has exactly one of.
    empty: str
    obstacle: str
    settings: tuple[Setting, ...]
    border: int = 0  # How many cells deep the border is that every map must have.
    labels: str = ""  # Further tiles that differ only in their letter.
    aliases: Mapping[str, str] = field(default_factory=dict)
    items: str = ""  # Tiles that lie on empty ground, to be collected.
    needs_header: bool = False  # It shares its tiles with another game, so it needs `game:`.
    weights: str = ""  # Digits that multiply the cost of a step into their cell.

    @property
    def alphabet(self) -> frozenset[str]:
        return frozenset((*self.tiles, *self.labels, *self.weights, *self.aliases))

    def check_singles(self, rows: Rows) -> None:
        for tile in self.singles:
            cells = list(islice(find(rows, tile), 2))
            name = self.tiles[tile]
            if not cells:
                cause = messages.MISSING_TILE(name=name, tile=tile)
                recased = list(islice(find(rows, tile.swapcase()), 2))
                if len(recased) == 1:
                    cause = cause.with_advice(messages.WRONG_CASE(tile=tile))
                    raise InputError(cause, cell=recased[0])
                raise InputError(cause)
            if len(cells) > 1:
                raise InputError(messages.SECOND_TILE(name=name, tile=tile), cell=cells[1])


@dataclass(frozen=True)
class Level:
    game: str
    rows: Rows
    title: str = ""
    note: str = ""
    settings: Mapping[str, int] = field(default_factory=dict)  # Only those that were given.

    def get(self, setting: Setting) -> int | None:
        return self.settings.get(setting.key, setting.default)

    def locate(self, tile: str) -> Cell:
        return next(find(self.rows, tile), NOWHERE)

    def __str__(self) -> str:
        """The clean text, which reads back as this level."""
        header = {"game": self.game, "title": self.title, "note": self.note}
        for key, value in sorted(self.settings.items()):
            header[key] = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        lines = [f"{key}: {value}" for key, value in header.items() if value]
        if not self.title and self.rows and self.rows[0].isdigit():
            lines.append("title:")  # Or the first row might be read as the title.
        return "\n".join([*lines, "", *self.rows, ""])
