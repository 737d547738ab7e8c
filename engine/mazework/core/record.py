"""The saved form of a play. It holds no result: results are replayed, never trusted."""

import json
from dataclasses import dataclass

from mazework.common.errors import InputError
from mazework.level.model import MAX_MOVES

VERSION = 1
_FIELDS = {"level": str, "moves": str, "cursor": int, "assisted": bool, "retry": bool}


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
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError("the record is damaged: it is not JSON") from None
        if not isinstance(fields, dict) or type(fields.get("version")) is not int:
            raise InputError("the record is damaged: it has no version")
        if fields["version"] > VERSION:
            raise InputError(f"the record has version {fields['version']}, from a newer Mazework")
        for name, kind in _FIELDS.items():
            if type(fields.get(name)) is not kind:
                raise InputError(f"the record is damaged: '{name}' is missing or of the wrong type")
        moves = tuple(fields["moves"].split(maxsplit=MAX_MOVES))
        if len(moves) > MAX_MOVES:
            raise InputError(f"the record has more than the limit of {MAX_MOVES:,} moves")
        if not 0 <= fields["cursor"] <= len(moves):
            raise InputError("the record is damaged: its cursor is outside its moves")
        return cls(fields["level"], moves, fields["cursor"], fields["assisted"], fields["retry"])
