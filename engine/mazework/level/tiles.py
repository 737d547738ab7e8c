"""The lines of the map: telling them from a title, and reducing them to bare tiles."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import BLANK
from mazework.level import messages
from mazework.level.lines import SEPARATORS, Line, without_comment_mark
from mazework.level.model import MAX_COLUMNS, MAX_ROWS, Notation

_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_CELL_BREAK = re.compile("[,;\t]")
_DIGIT = re.compile("[0-9]")
_TILE = re.compile(f"[^{SEPARATORS}]")
_TWO_TILES = re.compile(f"[^{SEPARATORS}]{{2}}")
_EMPTY_FIELD = re.compile(f"[,;][{BLANK}]*+[,;]|\t\t")


def could_be_row(line: Line, last: Line, notations: Collection[Notation]) -> bool:
    """Whether a line may be a map row, damaged or not, going by the map's `last` row.

    When in doubt the answer is yes. A title that is taken for a row gives an error, whereas a row
    that is taken for a title would give a wrong map in silence.
    """
    text, last_row = (_SEPARATOR.sub("", each.text[: 8 * MAX_COLUMNS]) for each in (line, last))
    text = text.replace("…", "...")  # As a word processor leaves three tiles.
    symbols = {tile for notation in notations for tile in notation.alphabet if not tile.isalnum()}
    symbol_count = sum(character in symbols for character in text)
    if 3 * symbol_count >= len(text) or not any(character.isalpha() for character in text):
        return True
    fitting = [notation for notation in notations if notation.alphabet >= set(last_row)]
    tiles = {tile for notation in fitting or notations for tile in notation.tiles}
    tile_count = sum(character in tiles for character in text)
    if tile_count == len(text):
        return True
    is_words = _SEPARATOR.search(line.text) and _TWO_TILES.search(line.text)
    fits_width = abs(len(text) - len(last_row)) <= 1 and not is_words
    return fits_width and (symbol_count > 0 or 2 * tile_count >= len(text) or len(set(text)) == 1)


def is_number_title(line: Line, below: Sequence[Line]) -> bool:
    """Digits alone, such as a year, above a map that has none."""
    has_digits_below = any(_DIGIT.search(each.text) for each in below if ":" not in each.text)
    return line.text.isdigit() and not has_digits_below


def is_row_with_weights(line: Line, below: Sequence[Line], notations: Collection[Notation]) -> bool:
    """A row such as `B999999T`, which has too few of the usual tiles to be known by them."""
    text, *others = (_SEPARATOR.sub("", each.text) for each in (line, *below))
    return any(
        notation.alphabet.issuperset(text + "".join(others[-1:]))
        and any(tile in notation.weights for tile in text)
        # Otherwise it is a title, such as `T12`.
        and not any(tile in text and tile in "".join(others) for tile in notation.singles)
        for notation in notations
    )


def bare_rows(lines: Sequence[Line]) -> list[Line]:
    """The rows without comment marks or separators, within the limits."""
    if len(lines) > MAX_ROWS:
        raise lines[MAX_ROWS].error(messages.TOO_MANY_ROWS(most=MAX_ROWS))
    if not are_separated(lines) and all(line.text.startswith("#") for line in lines):
        unmarked = [without_comment_mark(line) for line in lines]
        marked = sum(old.text != new.text for old, new in zip(lines, unmarked, strict=True))
        if marked == len(lines) and not _mostly_separated(lines):
            lines = [line for line in unmarked if line.text]
    split = are_separated(lines) or _mostly_separated(lines)
    rows = [_joined(line) if split else line.strip(SEPARATORS) for line in lines]
    for row in rows:
        if len(row.text) > MAX_COLUMNS:
            raise row.error(messages.TOO_MANY_COLUMNS(most=MAX_COLUMNS), MAX_COLUMNS)
    return rows


def are_separated(lines: Sequence[Line]) -> bool:
    return not any(_TWO_TILES.search(line.text) for line in lines)


def _mostly_separated(lines: Sequence[Line]) -> bool:
    return 2 * sum(not _TWO_TILES.search(line.text) for line in lines) > len(lines)


def _joined(line: Line) -> Line:
    line = line.strip(SEPARATORS)
    if crowded := _TWO_TILES.search(line.text):
        raise line.error(messages.UNSEPARATED_TILES(), crowded.start() + 1)
    if empty := _EMPTY_FIELD.search(line.text):
        raise line.error(messages.EMPTY_CELL(), empty.start() + 1)
    tiles = list(islice(_TILE.finditer(line.text), MAX_COLUMNS + 1))
    columns = [line.columns[tile.start()] for tile in tiles]
    return Line(line.number, "".join(tile[0] for tile in tiles), columns)


def empty_edge_cell(lines: Sequence[Line]) -> InputError | None:
    """In a spreadsheet's map, the first empty cell at the start or the end of a row.

    Empty cells that all the rows have there are a margin, and no fault.
    """
    if not are_separated(lines) or not all(_CELL_BREAK.search(line.text) for line in lines):
        return None
    spans = [_filled_cells(line) for line in lines]
    first, stop = min(span.start for span in spans), max(span.stop for span in spans)
    for line, span in zip(lines, spans, strict=True):
        if span.start > first:
            return InputError(messages.EMPTY_CELL(), line.number, first + 1)
        if span.stop < stop and line.text[-1] in ",;":
            return line.error(messages.EMPTY_CELL(), len(line.text.rstrip(SEPARATORS)) + 1)
    return None


def _filled_cells(line: Line) -> range:
    leading = line.text[: len(line.text) - len(line.text.lstrip(SEPARATORS))]
    # Leading tabs were trimmed with the white space, but the first column still counts them.
    is_tabbed = "\t" in line.text and not re.search("[,;]", line.text)
    start = line.column(0) - 1 if is_tabbed else len(_CELL_BREAK.findall(leading))
    return range(start, start + len(_TILE.findall(line.text)))


def recognise(rows: Sequence[Line], notations: Collection[Notation]) -> Notation:
    """The game whose tiles these most nearly are."""
    used = Counter("".join(row.text for row in rows))

    def misfit(notation: Notation) -> tuple[int, int]:
        unknown = used.keys() - notation.alphabet
        # A tile in the wrong case is an error, but it still shows which game was meant.
        recased = {tile.swapcase() for tile in unknown} & notation.tiles.keys()
        foreign = sum(used[tile] for tile in unknown if tile.swapcase() not in recased)
        missing = sum(tile not in used and tile not in recased for tile in notation.singles)
        return len(unknown) > 0, foreign + 3 * missing

    best, *others = sorted(notations, key=lambda each: (misfit(each), each.needs_header))
    if any(misfit(other) == misfit(best) and not other.needs_header for other in others):
        choices = [f"'game: {notation.name}'" for notation in notations]
        raise rows[0].error(messages.UNCLEAR_GAME(lines=choices))
    return best


def check_tiles(rows: Sequence[Line], notation: Notation) -> None:
    alphabet = notation.alphabet
    for index, row in enumerate(rows):
        if not alphabet.issuperset(row.text):
            col = next(col for col, tile in enumerate(row.text) if tile not in alphabet)
            runs = [f"{run[0]}-{run[-1]}" for run in (notation.labels, notation.weights) if run]
            known = " ".join([*notation.tiles, *runs])
            cause = messages.UNKNOWN_TILE(tile=row.text[col], game=notation.name, tiles=known)
            if row.text[col] == "…":
                cause = cause.with_advice(messages.ELLIPSIS())
            elif row.text[col].swapcase() in notation.tiles:
                cause = cause.with_advice(messages.WRONG_CASE(tile=row.text[col].swapcase()))
            raise _fault(rows, index, col, cause)
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    for index, row in enumerate(rows):
        if len(row.text) != width:
            cause = messages.UNEVEN_ROWS(found=len(row.text), usual=width)
            raise _fault(rows, index, min(width, len(row.text)), cause)


def _fault(rows: Sequence[Line], row: int, col: int, cause: Message) -> InputError:
    if row == 0 and len(rows) > 1 and re.search(r"[^\W\d_]{3}", rows[0].text):
        cause = cause.with_advice(messages.MAYBE_TITLE())
    return InputError(cause, rows[row].number, rows[row].column(col), cell=(row, col))
