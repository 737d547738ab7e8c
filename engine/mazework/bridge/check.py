"""The editor's check. It goes a few moves at a time, so that edits never wait for all of it."""

from collections.abc import Iterator
from itertools import islice

from mazework.analysis.check import Finding, check_in_steps
from mazework.bridge.frames import Json
from mazework.games import GAMES, read_level

MOVES_A_TURN = 20


class Checker:
    _text: str | None = None
    _progress: Iterator[Finding | None]

    def check(self, text: str) -> Json | None:
        """The finding or, if there is more to do, None: ask again with the same text."""
        if text != self._text:
            level = read_level(text)
            self._text, self._progress = text, check_in_steps(GAMES[level.game], level)
        finding = next(filter(None, islice(self._progress, MOVES_A_TURN)), None)
        if finding is None:
            return None
        self._text = None
        return finding._asdict()
