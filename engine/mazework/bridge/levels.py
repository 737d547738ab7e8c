"""Operations on level text. None of them touches the play on the table."""

import base64
from dataclasses import replace

from mazework.analysis import editing
from mazework.bridge.frames import Json, view_json
from mazework.common.errors import InputError
from mazework.core import link
from mazework.core.record import Record
from mazework.games import GAMES, generate_level, open_session, read_level, read_source
from mazework.level import Level
from mazework.level.lines import text_of

_MOST_REFUSALS = 5


def decode(data: str) -> str:
    """The text of a file, from its bytes in base64."""
    return text_of(base64.b64decode(data))


def generate(game: str, seed: str, preset: str | None = None, title: str = "") -> str:
    level = generate_level(game, seed, preset)
    return str(replace(level, title=title or level.title))


def blank(game: str) -> str:
    return str(Level(game, GAMES[game].blank(9, 13), title="My level"))


def share(level: str | None = None, record: str | None = None) -> str:
    """A link to a level, or to a play that is to be watched from its start."""
    if record is None:
        return link.pack(Record(str(read_level(level or ""))))
    return link.pack_replay(Record.read(record))


def unshare(fragment: str) -> Json:
    record = link.unpack(fragment)
    return {"text": record.level, "replay": str(record) if record.moves else None}


def commands(level: str, text: str) -> Json:
    """A command file, as a link to its replay."""
    session = open_session(level)
    refusals = session.play_commands(text)
    return {
        "moves": session.length,
        "refusals": refusals[:_MOST_REFUSALS],
        "fragment": link.pack_replay(session.record()),
    }


def sketch(text: str) -> Json:
    """What the editor shows of any text that has a map, however wrong the map is."""
    level = read_source(text).level
    game = GAMES[level.game]
    return {
        "title": level.title,
        "note": level.note,
        "settings": [
            {**vars(setting), "value": level.settings.get(setting.key)}
            for setting in game.notation.settings
        ],
        "view": view_json(game, game.reveal(level)),
    }


def edit(text: str, change: Json) -> str:
    level = read_source(text).level
    game = GAMES[level.game]
    match change:
        case {"cells": cells, "tile": tile}:
            return str(editing.paint(game, level, [(row, col) for row, col in cells], tile))
        case {"height": height, "width": width}:
            return str(editing.resize(game, level, height, width))
        case {"key": key, "value": value}:
            return str(editing.set_header(game, level, key, value))
    raise InputError("unknown change")
