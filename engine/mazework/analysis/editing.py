"""Changes to a level, as an editor makes them. The result need not be playable yet."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mazework.analysis import messages
from mazework.common.cells import Cell, find, inside, put, tile_at
from mazework.common.errors import InputError
from mazework.common.language import t
from mazework.common.text import plain
from mazework.core.game import AnyGame
from mazework.level import Level, header
from mazework.level.messages import KEY_OF_OTHER_GAME
from mazework.level.model import MAX_COLUMNS, MAX_ROWS

SMALLEST = 3


def paint(game: AnyGame, level: Level, cells: Iterable[Cell], tile: str) -> Level:
    """Put `tile` in each of the cells.

    A start or a goal moves, since a level has only one. A teleport takes the letter that still
    lacks its pair, or else an unused one.
    """
    notation, rows = game.notation, level.rows
    for cell in cells:
        if not inside(rows, cell):
            continue
        chosen = tile
        if tile in notation.singles:
            rows = tuple(row.replace(tile, notation.empty) for row in rows)
        elif tile in notation.labels:
            rows = put(rows, cell, notation.empty)
            uses = {label: "".join(rows).count(label) for label in notation.labels}
            chosen = min(uses, key=lambda label: (uses[label] != 1, uses[label]))
        rows = put(rows, cell, chosen)
    return replace(level, rows=rows)


def brushes(game: AnyGame) -> dict[str, str]:
    """The tiles that a drag can lay, each with its name. The obstacle is first."""
    notation = game.notation
    names = {tile: t(notation.tiles[tile]) for tile in notation.obstacle + notation.items}
    return names | {tile: t("cost ×{times}", times=tile) for tile in notation.weights}


def drag(game: AnyGame, level: Level, cells: Sequence[Cell], brush: str = "") -> Level:
    """A drag in the lab. What it does depends on its first cell.

    From a start or a goal, it moves that to the last empty cell that it crossed. From the brush's
    own tile it clears those, and from anywhere else it lays them. Pieces are left alone.
    """
    notation, rows = game.notation, level.rows
    brush = brush if brush in brushes(game) else notation.obstacle
    edge = notation.border
    height, width = len(rows) - edge, len(rows[0]) - edge
    within = [(row, col) for row, col in cells if edge <= row < height and edge <= col < width]
    if not within:
        return level
    held = tile_at(rows, within[0])
    if held in notation.singles:
        stops = [cell for cell in within if tile_at(rows, cell) in (notation.empty, held)]
        return paint(game, level, stops[-1:], held)
    old, new = [notation.empty, *brushes(game)], brush
    if held == brush:
        old, new = [brush], notation.empty
    return paint(game, level, [cell for cell in within if tile_at(rows, cell) in old], new)


def edits_between(before: Level, after: Level) -> list[tuple[Cell, str]]:
    return [
        ((row, col), tile)
        for row, (old, new) in enumerate(zip(before.rows, after.rows, strict=True))
        if old != new
        for col, tile in enumerate(new)
        if tile != old[col]
    ]


def apply_edits(game: AnyGame, level: Level, edits: Iterable[tuple[Cell, str]]) -> Level:
    """Only what drags can do. Raises InputError for edits that were made to another map."""
    notation, rows = game.notation, level.rows
    tiles = {notation.empty, *notation.singles, *brushes(game)}
    for cell, tile in edits:
        if not (inside(rows, cell) and {tile, tile_at(rows, cell)} <= tiles):
            raise InputError(messages.EDIT_DOES_NOT_FIT(cell=cell))
        rows = put(rows, cell, tile)
    notation.check_singles(rows)
    return replace(level, rows=rows)


def resize(game: AnyGame, level: Level, height: int, width: int) -> Level:
    """Grows or shrinks at the bottom and right. A border that the game requires moves along."""
    if not (SMALLEST <= height <= MAX_ROWS and SMALLEST <= width <= MAX_COLUMNS):
        raise InputError(messages.BAD_SIZE(least=SMALLEST, most=MAX_ROWS))
    notation = game.notation
    rows = [
        row.translate(dict.fromkeys(map(ord, notation.singles), notation.empty))
        for row in game.blank(height, width)
    ]
    kept_height = min(height, len(level.rows)) - notation.border
    kept_width = min(width, len(level.rows[0])) - notation.border
    for row in range(kept_height):
        rows[row] = level.rows[row][:kept_width] + rows[row][kept_width:]
    resized = tuple(rows)
    for tile in notation.singles:  # One that was cut off comes back in the last free cell.
        if not any(find(resized, tile)) and (free := list(find(resized, notation.empty))):
            resized = put(resized, free[-1], tile)
    return replace(level, rows=resized)


def set_header(game: AnyGame, level: Level, key: str, value: str) -> Level:
    """An empty value goes back to the default."""
    if key == "title":
        return replace(level, title=plain(value))
    if key == "note":
        return replace(level, note=plain(value))
    settings = {name: old for name, old in level.settings.items() if name != key}
    if value.strip():
        own = {setting.key: setting for setting in game.notation.settings}
        if key not in own:  # The text may have become another game's meanwhile.
            raise InputError(KEY_OF_OTHER_GAME(game=game.name, key=key, keys=[*own]))
        # In a field of its own, 1,000 can only be a thousand. In a file it may be two cells.
        is_grouped = re.fullmatch(r"\d{1,3}([, ]\d{3})+", value.strip())
        digits = re.sub("[, ]", "", value) if is_grouped else value
        settings[key] = header.read_setting(own[key], digits.strip())
    return replace(level, settings=settings)
