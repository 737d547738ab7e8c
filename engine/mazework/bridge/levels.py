"""Operations that make, open and share levels. None of them touches a play."""

from dataclasses import replace
from typing import TypedDict

from mazework.common.language import translatable
from mazework.common.message import MessageJson
from mazework.core import link
from mazework.core.record import Record
from mazework.core.view_json import GameName
from mazework.games import GAMES, generate_level, open_session, read_stored_level
from mazework.level import Level

_MAX_REFUSALS = 5


class SharedPuzzle(TypedDict):
    text: str
    replay: str | None


class Commands(TypedDict):
    moves: int
    refusals: list[MessageJson]
    fragment: str


def generate(game: GameName, seed: str, preset: str | None = None, title: str = "") -> str:
    level = generate_level(game, seed, preset)
    return str(replace(level, title=title or level.title))


def blank(game: GameName) -> str:
    return str(Level(game, GAMES[game].blank(9, 13), title=translatable("My level")))


def share(level: str | None = None, record: str | None = None) -> str:
    """A link to a level, or to a play that is to be watched from its start."""
    if record is None:
        return link.pack(Record(str(read_stored_level(level or ""))))
    return link.pack_replay(Record.read(record))


def unshare(fragment: str) -> SharedPuzzle:
    record = link.unpack(fragment)
    return {"text": record.level, "replay": str(record) if record.moves else None}


def commands(level: str, text: str) -> Commands:
    """A command file, as a link to its replay."""
    session = open_session(read_stored_level(level))
    refusals = session.play_commands(text)
    return {
        "moves": session.length,
        "refusals": [refusal.json() for refusal in refusals[:_MAX_REFUSALS]],
        "fragment": link.pack_replay(session.record()),
    }
