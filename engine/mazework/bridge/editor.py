"""The editor's operations. They take any text that has a map, however wrong the map is."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NotRequired, TypedDict

from mazework.analysis import check as checking
from mazework.analysis import editing
from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.language import current, t
from mazework.common.message import MessageJson
from mazework.convert import characters_of, convert
from mazework.core.view_json import GameName, ViewJson, view_json
from mazework.games import GAMES, is_graph, read_draft, read_level
from mazework.judge.source import read_program
from mazework.level.foreign import foreign_format
from mazework.level.graph import Graph
from mazework.level.lines import text_of
from mazework.level.messages import NOT_A_GAME

MOVES_PER_CHECK = 20
_MAX_CHARACTERS = 10


class SettingField(TypedDict):
    key: str
    label: str
    is_flag: bool
    default: int | bool | None
    value: int | bool | None


class Preview(TypedDict):
    title: str
    note: str
    settings: list[SettingField]
    view: ViewJson


class FindingJson(MessageJson):
    ok: bool
    cell: Cell | None
    warnings: list[MessageJson]


def preview(text: str) -> Preview:
    level = read_draft(text)
    game = GAMES[level.game]
    unknown = set("".join(level.rows)) - game.notation.alphabet
    blanked = str.maketrans(dict.fromkeys(unknown, game.notation.empty))
    level = replace(level, rows=tuple(row.translate(blanked) for row in level.rows))
    return {
        "title": level.title,
        "note": level.note,
        "settings": [
            {
                "key": setting.key,
                "label": t(setting.label),
                "is_flag": setting.is_flag,
                "default": setting.default,
                "value": level.settings.get(setting.key),
            }
            for setting in game.notation.settings
        ],
        "view": view_json(game, game.reveal(level)),
    }


def check(text: str) -> FindingJson | None:
    """Checks a few more moves, so that edits never wait for the whole. None means: ask again."""
    steps = _check_in_progress(text, current().language)
    finding = next(filter(None, islice(steps, MOVES_PER_CHECK)), None)
    if finding is None:
        return None
    _check_in_progress.cache_clear()
    return {
        **finding.message.json(),
        "ok": finding.ok,
        "cell": finding.cell,
        "warnings": [warning.json() for warning in finding.warnings],
    }


@lru_cache(maxsize=2)
def _check_in_progress(text: str, language: str) -> Iterator[checking.Finding | None]:
    """There is one for each language, since it holds its warnings from the first step on."""
    level = read_level(text)
    if isinstance(level, Graph):
        raise InputError(NOT_A_GAME())
    return checking.check_in_steps(GAMES[level.game], level)


def paint(text: str, cells: Sequence[Cell], tile: str) -> str:
    level = read_draft(text)
    return str(editing.paint(GAMES[level.game], level, cells, tile))


def resize(text: str, height: int, width: int) -> str:
    level = read_draft(text)
    return str(editing.resize(GAMES[level.game], level, height, width))


def set_header(text: str, key: str, value: str) -> str:
    level = read_draft(text)
    return str(editing.set_header(GAMES[level.game], level, key, value))


class Recognised(TypedDict):
    text: str  # A level's, if it was converted or its game had to be named.
    format: str | None
    is_graph: NotRequired[bool]
    characters: list[str]  # If it looks like a maze in someone's own characters.


def recognise(text: str, game: GameName | None = None) -> Recognised:
    """What to make of text that is opened or pasted in the editor of that game."""
    text = text_of(text).text
    if is_graph(text):
        return {"text": text, "format": None, "characters": [], "is_graph": True}
    with suppress(InputError):
        level = read_level(text)
        with suppress(InputError):  # Where the tiles fit two games, it is the editor's.
            if game and game != level.game:
                text = str(read_level(f"game: {game}\n{text}"))
        return {"text": text, "format": None, "characters": []}
    if name := foreign_format(text):
        return {"text": str(convert(text)), "format": t(name), "characters": []}
    characters = characters_of(text)
    could_be_maze = "\n" in text.strip() and 3 <= len(characters) <= _MAX_CHARACTERS
    with suppress(InputError):
        draft = read_draft(text)
        tiles, notation = "".join(draft.rows), GAMES[draft.game].notation
        # A few wrong tiles are a level to mend.
        could_be_maze &= 4 * sum(tile not in notation.alphabet for tile in tiles) > len(tiles)
    return {"text": text, "format": None, "characters": characters if could_be_maze else []}


def from_characters(text: str, wall: str, start: str, goal: str) -> str:
    return str(convert(text, wall, start, goal))


class FileText(TypedDict):
    text: str
    warning: MessageJson | None


def decode(data: str, is_program: bool = False) -> FileText:
    """The text of a file, from its bytes in base64. The encodings need the whole library."""
    content = base64.b64decode(data)
    if is_program:
        return {"text": read_program(content), "warning": None}
    text, warning, _ = text_of(content)
    return {"text": text, "warning": warning.json() if warning else None}
