"""The saved form of a play. It holds no result: results are replayed, never trusted."""

import json
from dataclasses import dataclass
from typing import TypedDict, get_type_hints

from mazework.common.errors import InputError
from mazework.core import messages
from mazework.level.model import MAX_MOVES

VERSION = 1


class RecordJson(TypedDict):
    """A record as it is stored. `moves` holds the words, with a space between them."""

    version: int
    level: str
    moves: str
    cursor: int
    assisted: bool
    retry: bool


@dataclass(frozen=True)
class Record:
    level: str  # The level's text, so that a record outlives the generator or file it came from.
    moves: tuple[str, ...] = ()
    cursor: int = 0  # How many of the moves are played. The rest can be redone.
    assisted: bool = False
    retry: bool = False

    def __str__(self) -> str:
        fields = {"version": VERSION, **vars(self), "moves": " ".join(self.moves)}
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def read(cls, text: str) -> "Record":
        if not isinstance(text, str | bytes):
            raise TypeError(f"expected a record or its text, not {type(text).__name__}")
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError(messages.RECORD_NOT_JSON()) from None
        if not isinstance(fields, dict) or type(fields.get("version")) is not int:
            raise InputError(messages.RECORD_WITHOUT_VERSION())
        if fields["version"] > VERSION:
            raise InputError(messages.RECORD_TOO_NEW(version=fields["version"]))
        for name, kind in get_type_hints(RecordJson).items():
            if type(fields.get(name)) is not kind:
                raise InputError(messages.RECORD_BAD_FIELD(field=name))
        moves = tuple(fields["moves"].split(maxsplit=MAX_MOVES))
        if len(moves) > MAX_MOVES:
            raise InputError(messages.RECORD_TOO_LONG(most=MAX_MOVES))
        if not 0 <= fields["cursor"] <= len(moves):
            raise InputError(messages.RECORD_BAD_CURSOR())
        return cls(fields["level"], moves, fields["cursor"], fields["assisted"], fields["retry"])
