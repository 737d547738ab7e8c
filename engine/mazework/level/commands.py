"""Move words as people write them, alone or one a line."""

import re
from collections.abc import Sequence
from itertools import islice
from unicodedata import normalize

from mazework.common.errors import InputError
from mazework.common.text import nearest
from mazework.level import messages
from mazework.level.lines import SEPARATORS, Line, text_of, without_comment_mark
from mazework.level.model import MAX_MOVES
from mazework.level.wrappers import unwrap

# Room for the most moves allowed, in their longest spelling, as UTF-16.
MAX_COMMAND_BYTES = 32 * 1024 * 1024

_WORD = re.compile(f"[^{SEPARATORS}_\u2010-\u2015-]+")
_POINTS = {"NORTH": "N", "EAST": "E", "SOUTH": "S", "WEST": "W"}
_LONG_NAMES = _POINTS | {
    first + second: _POINTS[first] + _POINTS[second]
    for first in ("NORTH", "SOUTH")
    for second in ("EAST", "WEST")
}
# What people write when they mean a move and have not found its word.
_MEANT_AS_MOVE = re.compile(
    "UP|DOWN|LEFT|RIGHT|FORWARDS?|BACK(WARDS?)?|MOVE|TURN|STEPS?|WALK|SAIL|SWIM|JUMP"
    "|WAIT|USE|DROP|FIRE|PING|UNDO|REDO|HINT|RESTART"
)


def _words(text: str) -> list[str]:
    """In capitals, and with full-width letters and signs as plain ones."""
    return _WORD.findall(normalize("NFKC", text).upper())


def read_move(text: str, moves: Sequence[str]) -> str:
    """The one of `moves` that `text` names: `GO NE`, `ne` and `north-east` are all `NE`."""
    if not isinstance(text, str):
        raise TypeError(f"a move is a word, such as {moves[0]!r}, not {text!r}")
    if text in moves:
        return text
    words = _words(text[:80])
    if words[:1] == ["GO"]:
        del words[0]
    joined = "".join(words)
    move = _LONG_NAMES.get(joined, joined)
    if len(words) > 1 and all(word in moves for word in words):
        raise InputError(messages.SEVERAL_MOVES(text=text[:80]))
    if move in moves and len(text) <= 80:
        return move
    spellings = [*moves, *(name for name, direction in _LONG_NAMES.items() if direction in moves)]
    guess = None if move in _LONG_NAMES.values() else nearest(joined, spellings, 0.7)
    if guess:
        raise InputError(messages.MISSPELT_MOVE(text=text[:80], guess=guess))
    raise InputError(messages.UNKNOWN_MOVE(text=text[:80], moves=moves))


def read_commands(source: str | bytes, moves: Sequence[str]) -> list[tuple[int, str]]:
    """Each move of a command file, after the number of its line."""
    text = text_of(source, MAX_COMMAND_BYTES, may_be_garbled=True).text  # No title is shown.
    _refuse_too_many_lines(text)
    lines = list(islice(unwrap(text, is_map=False), MAX_MOVES + 2))
    if len(lines) > 1 and _is_title(lines[0], moves):
        del lines[0]
    if len(lines) > MAX_MOVES:
        raise lines[MAX_MOVES].error(messages.TOO_MANY_MOVES(most=MAX_MOVES))
    # A `# ` before only some moves may mean "skip this one", so it is left to be an error.
    if all(line.text.startswith("#") for line in lines):
        lines = [without_comment_mark(line) for line in lines]
    meanings: dict[str, str] = {}
    for line in lines:
        if line.text not in meanings:
            try:
                meanings[line.text] = read_move(line.text, moves)
            except InputError as error:
                raise line.error(error.cause) from None
    return [(line.number, meanings[line.text]) for line in lines]


def _refuse_too_many_lines(text: str) -> None:
    """A quick count, to spare reading a million lines only to refuse them."""
    if text.count("\n") > MAX_MOVES:
        worded = re.finditer(r"[A-Za-z].*", text)
        if extra := next(islice(worded, MAX_MOVES + 2, None), None):
            line = text.count("\n", 0, extra.start()) + 1
            raise InputError(messages.TOO_MANY_MOVES(most=MAX_MOVES), line, 1)


def _is_title(line: Line, moves: Sequence[str]) -> bool:
    """A title has several words, and none resembles a move. A misspelt move must be an error."""
    words = [word for word in _words(line.text[:200]) if word.isalpha()]
    like_moves = ["GO", *moves, *_LONG_NAMES]
    if len(words) < 2 or 2 * sum(bool(_MEANT_AS_MOVE.fullmatch(w)) for w in words) >= len(words):
        return False
    return not any(nearest(word, like_moves, 0.7) for word in words)
