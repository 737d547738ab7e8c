"""A state as one word of the line protocol: `2,3`, `2,3/1,1;4,5` with food, `2,3@7` with a tick.

A state of a teacher's own problem is written as plain data.
"""

from contextlib import suppress
from functools import lru_cache

from mazework.common.cells import Cell
from mazework.common.plain_data import from_word, to_word
from mazework.common.problem import State


def state_word(state: State) -> str:
    first, rest = state
    if isinstance(first, int):
        return f"{first},{rest}"
    return state_word(first) + (f"@{rest}" if isinstance(rest, int) else _cells_word(rest))


def read_state(word: str) -> State:
    if word[0] == "=":
        return from_word(word)
    cell, has_cells, cells = word.partition("/")
    if has_cells:
        return _read_cell(cell), _read_cells(cells)
    cell, has_tick, tick = word.partition("@")
    return (_read_cell(cell), int(tick)) if has_tick else _read_cell(cell)


def _read_cell(word: str) -> Cell:
    row, col = word.split(",")
    return int(row), int(col)


# Many states have the same food left, so these save both time and memory.
@lru_cache(maxsize=1 << 14)
def _cells_word(cells: frozenset[Cell]) -> str:
    return "/" + ";".join(map(state_word, sorted(cells)))


@lru_cache(maxsize=1 << 14)
def _read_cells(word: str) -> frozenset[Cell]:
    return frozenset(_read_cell(cell) for cell in word.split(";") if cell)


def move_word(move: str) -> str:
    """A graph's move is a node's name, which may have a space in it."""
    return move if [move] == move.split() and move[0] != "=" else to_word(move)


def read_move(word: str) -> str:
    if word.startswith("="):
        with suppress(ValueError, TypeError, RecursionError):
            return str(from_word(word))
    return word
