"""Reads level text: unwraps it, splits header from map, and checks both against a notation."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.common.text import nearest, plain
from mazework.level import header, messages, tiles
from mazework.level.header import HeaderEntry
from mazework.level.lines import SEPARATORS, Line, text_of, without_comment_mark
from mazework.level.model import MAX_ROWS, Level, Notation
from mazework.level.wrappers import unwrap

_MAX_HEADER_LINES = 32


class Source(NamedTuple):
    """A level as written. It is well formed as text; its game has yet to judge the map."""

    level: Level
    row_lines: Sequence[Line]
    warnings: Sequence[Message] = ()
    # Signs that the text was misread. They are errors, but the first release let them pass, so
    # text that it stored or put in a link must still open.
    legacy_errors: Sequence[InputError] = ()

    def located(self, error: InputError) -> InputError:
        """An error about a cell, or about the whole map, with its place in the text."""
        row, col = error.cell or (0, 0)
        line = self.row_lines[row]
        return InputError(error.cause, line.number, line.column(col), cell=error.cell)


def read(
    source: str | bytes,
    notations: Collection[Notation],
    overrides: Mapping[str, object] | None = None,
    is_draft: bool = False,
) -> Source:
    """Read a level in any of the `notations`. `overrides` take the place of header values.

    A draft is for the editor to mend: it keeps its unknown tiles, and its short rows are filled up.
    """
    given = _checked_overrides(overrides or {}, notations)
    text, warning, _ = text_of(source)
    lines = list(islice(unwrap(text, is_map=True), _MAX_HEADER_LINES + MAX_ROWS + 1))
    entries, plain_lines, map_lines = _split_header(lines, notations)
    rows = tiles.bare_rows(map_lines)
    notation = _choose_notation(given.get("game"), entries.get("game"), rows, notations)
    empty_cell = tiles.empty_edge_cell(map_lines)
    widths = {len(row.text) for row in rows}
    if not is_draft:
        if empty_cell and len(widths) > 1:
            raise empty_cell  # It says more than "uneven rows" would.
        tiles.check_tiles(rows, notation)

    title, note = _title_and_note(entries, plain_lines)
    aliases = str.maketrans(dict(notation.aliases))
    level = Level(
        game=notation.name,
        rows=tuple(row.text.translate(aliases).ljust(max(widths), notation.empty) for row in rows),
        title=title,
        note=note,
        settings=_settings(entries, given, notation, notations),
    )
    keys = header.known_keys(notations)
    legacy_errors = [
        *(header.setting_in_other_words(line, keys) for line in plain_lines),
        empty_cell,
    ]
    return Source(level, rows, [warning] if warning else [], [*filter(None, legacy_errors)])


def _checked_overrides(
    overrides: Mapping[str, object], notations: Collection[Notation]
) -> dict[str, str]:
    if not isinstance(overrides, Mapping):
        raise TypeError(f"overrides must be a dict, such as {{'limit': 40}}, not {overrides!r}")
    keys = [key for key in header.known_keys(notations) if key not in ("title", "note")]
    if unknown := [key for key in overrides if key not in keys]:
        raise InputError(messages.UNKNOWN_OVERRIDE(key=str(unknown[0]), keys=keys))
    return {key: str(value) for key, value in overrides.items() if value is not None}


def _title_and_note(
    entries: Mapping[str, HeaderEntry], plain_lines: Sequence[Line]
) -> tuple[str, str]:
    """The first plain line is the title, unless there is one or it runs on from the note. No other
    line is dropped: they all join the note."""
    title = entries["title"].value.text if "title" in entries else ""
    note_lines = [entries["note"].value] if "note" in entries else []
    if plain_lines and not title and all(plain_lines[0].number <= n.number for n in note_lines):
        title, plain_lines = plain_lines[0].text, plain_lines[1:]
    in_order = sorted([*note_lines, *plain_lines], key=lambda line: line.number)
    return plain(title), plain(" ".join(line.text for line in in_order))


def _starts_map(
    line: Line, below: list[Line], last: Line, notations: Collection[Notation], has_title: bool
) -> bool:
    if not has_title and tiles.is_number_title(line, below):
        return False
    if tiles.could_be_row(line, last, notations):
        return True
    return tiles.is_row_with_weights(line, below, notations)


def _split_header(
    lines: list[Line], notations: Collection[Notation]
) -> tuple[dict[str, HeaderEntry], list[Line], list[Line]]:
    """The header's pairs, its plain lines, and the map."""
    keys = header.known_keys(notations)
    entries: dict[str, HeaderEntry] = {}
    plain_lines: list[Line] = []
    if not lines:
        raise InputError(messages.EMPTY_TEXT(), 1, 1)
    while len(lines) > 1 and lines[-1].text == "#" and without_comment_mark(lines[-2]) != lines[-2]:
        lines = lines[:-1]  # An empty comment line at the end.
    last = without_comment_mark(lines[-1])
    from_spreadsheet = tiles.are_separated([last]) and any(mark in last.text for mark in ",;")

    for index, line in enumerate(lines):
        if index == _MAX_HEADER_LINES:
            raise line.error(messages.HEADER_TOO_LONG(lines=_MAX_HEADER_LINES))
        bare = without_comment_mark(_cell_text(line) if from_spreadsheet else line)
        entry = header.read_entry(bare, keys)
        if entry is None:
            if not bare.text and len(last.text) > 1 and lines[-1] != last:
                continue  # An empty comment line.
            if plain_lines and len(bare.text) > 2 and set(bare.text) == {"="}:
                continue  # A title's underline.
            below = lines[index + 1 :]
            has_title = bool(plain_lines) or "title" in entries
            if not below or _starts_map(bare, below, last, notations, has_title):
                return entries, plain_lines, _only_rows(lines[index:], keys)
            plain_lines.append(bare.cut(len(bare.text) - len(bare.text.lstrip("# "))))
        elif entry.key == "level":  # The kata's label for the map that follows.
            has_symbols = not all(map(str.isalnum, entry.value.text))
            if has_symbols and tiles.could_be_row(entry.value, last, notations):
                raise entry.value.error(messages.MAP_BESIDE_LABEL())
            if entry.value.text:
                plain_lines.append(entry.value)
        elif entry.key in entries:
            first = entries[entry.key].line.number
            raise bare.error(messages.REPEATED_KEY(key=entry.key, first=first))
        elif from_spreadsheet and entry.value.text.startswith((",", ";")):
            entries[entry.key] = entry._replace(value=_cell_text(entry.value))  # In the next cell.
        else:
            entries[entry.key] = entry
    raise lines[-1].error(messages.NO_MAP(), len(lines[-1].text))


def _cell_text(line: Line) -> Line:
    """A spreadsheet pads a line with empty cells, and quotes a cell that has a comma in it."""
    line = line.strip(SEPARATORS)
    if len(line.text) > 2 and line.text[0] == line.text[-1] == '"':
        return line.cut(1, -1)
    return line


def _only_rows(lines: list[Line], keys: Sequence[str]) -> list[Line]:
    for line in lines:
        key, colon, _ = without_comment_mark(line).text.partition(":")
        if colon and key.strip().lower() in keys:
            raise line.error(messages.KEY_BELOW_MAP(key=key.strip().lower()))
    return lines


def _choose_notation(
    override: str | None,
    entry: HeaderEntry | None,
    rows: Sequence[Line],
    notations: Collection[Notation],
) -> Notation:
    if override is None and entry is None:
        return tiles.recognise(rows, notations)
    name = override or (entry.value.text if entry else "")
    by_name = {notation.name: notation for notation in notations}
    if name.lower() in by_name:
        return by_name[name.lower()]
    if guess := nearest(name.lower(), by_name, 0.6):
        cause = messages.MISSPELT_GAME(game=name, guess=guess)
    else:
        cause = messages.UNKNOWN_GAME(game=name, games=[*by_name])
    raise entry.value.error(cause) if entry and override is None else InputError(cause)


def _settings(
    entries: Mapping[str, HeaderEntry],
    overrides: Mapping[str, str],
    notation: Notation,
    notations: Collection[Notation],
) -> dict[str, int]:
    own = {setting.key: setting for setting in notation.settings}
    values = {}
    for key, entry in entries.items():
        if key in header.TEXT_KEYS:
            continue
        if key not in own:
            raise entry.line.error(
                messages.KEY_OF_OTHER_GAME(game=notation.name, key=key, keys=[*own])
            )
        try:
            values[key] = header.read_setting(own[key], entry.value.text)
        except InputError as error:
            place = entry.value if entry.value.text else entry.line
            raise place.error(error.cause) from None
    # One command may cover levels of several games, so another game's setting is only checked.
    for setting in (setting for other in notations for setting in other.settings):
        if setting.key in overrides:
            value = header.read_setting(own.get(setting.key, setting), overrides[setting.key])
            if setting.key in own:
                values[setting.key] = value
    return values
