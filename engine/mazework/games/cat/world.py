"""The maze as it really is."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase

from mazework.common.cells import STRAIGHT, Cell, Rows, find, step, tile_at
from mazework.common.errors import InputError
from mazework.common.language import translatable
from mazework.core.game import Obstacles
from mazework.core.messages import OUT_OF_REACH
from mazework.games.cat import messages
from mazework.level import Level, Notation, Setting
from mazework.search import Search

START, EXIT, WALL, FLOOR, FOOD = "SE#_+"
LIMIT = Setting("limit", translatable("Step limit"), default=10_000, least=1)
SHOW_FOOD = Setting("show-food", translatable("Show the food count"), default=False, is_flag=True)
NOTATION = Notation(
    name="cat",
    tiles={
        WALL: translatable("wall"),
        FLOOR: translatable("floor"),
        FOOD: translatable("food"),
        # Translators: a noun, the cell where the cat begins.
        START: translatable("start"),
        EXIT: translatable("exit"),
    },
    singles=START + EXIT,
    empty=FLOOR,
    obstacle=WALL,
    settings=(LIMIT, SHOW_FOOD),
    border=1,
    items=FOOD,
    labels=ascii_lowercase,
)


@dataclass(frozen=True)
class Maze:
    rows: Rows
    start: Cell
    partners: dict[Cell, Cell]
    food: int
    show_food: bool
    limit: int | None


def build(level: Level) -> Maze:
    rows = level.rows
    NOTATION.check_singles(rows)
    _check_outer_wall(rows)
    return Maze(
        rows=rows,
        start=next(find(rows, START)),
        partners=_pair_teleports(rows),
        food=sum(row.count(FOOD) for row in rows),
        show_food=bool(level.get(SHOW_FOOD)),
        limit=level.get(LIMIT),
    )


def _check_outer_wall(rows: Rows) -> None:
    for row, tiles in enumerate(rows):
        is_top_or_bottom = row in (0, len(rows) - 1)
        for col in range(len(tiles)) if is_top_or_bottom else (0, len(tiles) - 1):
            if tiles[col] != WALL:
                raise InputError(messages.GAP_IN_WALL(), cell=(row, col))


def _pair_teleports(rows: Rows) -> dict[Cell, Cell]:
    partners = {}
    for letter in sorted(set("".join(rows)).intersection(ascii_lowercase)):
        first, *others = find(rows, letter)
        if not others:
            raise InputError(messages.LONE_TELEPORT(letter=letter), cell=first)
        if len(others) > 1:
            cause = messages.EXTRA_TELEPORT(letter=letter, times=len(others) + 1)
            raise InputError(cause, cell=others[1])
        partners[first], partners[others[0]] = others[0], first
    return partners


def neighbours(maze: Maze, cell: Cell) -> Iterator[tuple[Cell, int]]:
    for direction in STRAIGHT:
        if tile_at(maze.rows, beside := step(cell, direction)) != WALL:
            yield beside, 1
    if cell in maze.partners:
        yield maze.partners[cell], 1


def find_obstacles(maze: Maze) -> Obstacles:
    reachable = set(Search(maze.start, lambda cell: neighbours(maze, cell)))
    for tile in (EXIT, FOOD):
        for cell in find(maze.rows, tile):
            if cell not in reachable:
                return Obstacles(OUT_OF_REACH(name=NOTATION.tiles[tile], cell=cell), cell)
    return Obstacles()
