"""Mazes of walls and floor, as levels for the cat."""

import re
from collections.abc import Iterator, Sequence

from mazework.common.cells import STRAIGHT, Cell, Rows, find, inside, put, step, tile_at
from mazework.common.errors import InputError
from mazework.convert import messages
from mazework.games.cat.world import EXIT, FLOOR, FOOD, LIMIT, NOTATION, START, WALL
from mazework.level import Level
from mazework.search import Search


def from_characters(lines: Sequence[str], wall: str, start: str, goal: str) -> Level:
    """Whatever is not a wall is floor, and so are the cells past the end of a short line."""
    width = max(map(len, lines), default=0)
    rows = tuple(
        "".join(WALL if each in wall else FLOOR for each in line).ljust(width, FLOOR)
        for line in lines
    )
    for role, given, tile in (("start", start, START), ("goal", goal, EXIT)):
        if len(given) == 1 and given in wall:
            raise InputError(messages.SAME_CHARACTER(character=given, role=role))
        rows = put(rows, locate(lines, rows, FLOOR, role, given), tile)
    return _level(rows)


def locate(lines: Sequence[str], rows: Rows, free: str, role: str, given: str) -> Cell:
    """The cell that is given as ROW,COL, or that has the given character in the lines."""
    if numbers := re.fullmatch(r"\(?(\d{1,9}), *(\d{1,9})\)?", given):
        cells = [(int(numbers[1]), int(numbers[2]))]
    elif len(cells := [*find(lines, given)]) != 1:
        raise InputError(messages.NEEDS_ONE(role=role, found=len(cells), character=given))
    if not inside(rows, cells[0]) or tile_at(rows, cells[0]) != free:
        raise InputError(messages.BAD_END(role=role, given=given))
    return cells[0]


def from_berkeley(lines: Sequence[str]) -> Level:
    """A single dot is the exit. With more they are food, and the exit is next to the start."""
    lines = [line.strip() for line in lines if line.strip()]
    tiles = {"%": WALL, ".": FOOD}
    width = max(map(len, lines))
    rows = tuple(
        "".join(tiles.get(each, FLOOR) for each in line).ljust(width, WALL) for line in lines
    )
    start, food = locate(lines, rows, FLOOR, "start", "P"), [*find(rows, FOOD)]
    if not food:
        raise InputError(messages.NO_FOOD())

    def neighbours(cell: Cell) -> Iterator[tuple[Cell, int]]:
        for beside in (step(cell, direction) for direction in STRAIGHT):
            if inside(rows, beside) and tile_at(rows, beside) != WALL:
                yield beside, 1

    _, *nearest_first = Search(start, neighbours)
    free = [cell for cell in nearest_first if tile_at(rows, cell) == FLOOR]
    door = food[0] if len(food) == 1 else [*free, *nearest_first, *food][0]
    return _level(put(put(rows, start, START), door, EXIT))


def _level(rows: Rows) -> Level:
    """With a wall all round it, and room in the step limit to walk all of it."""
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    if set(edge) != {WALL}:
        across = WALL * (len(rows[0]) + 2)
        rows = (across, *(WALL + row + WALL for row in rows), across)
    steps = 4 * sum(len(row) - row.count(WALL) for row in rows)
    return Level(
        NOTATION.name, rows, settings={LIMIT.key: steps} if steps > (LIMIT.default or 0) else {}
    )
