"""Changes to a level, as an editor makes them. The result need not be playable yet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mazework.common.cells import Cell, find, inside, put, tile_at
from mazework.common.errors import InputError
from mazework.common.text import plain
from mazework.core.game import AnyGame
from mazework.level import Level, header
from mazework.level.model import MAX_COLUMNS, MAX_ROWS

SMALLEST = 3


def paint(game: AnyGame, level: Level, cells: Iterable[Cell], tile: str) -> Level:
    """A tile that a level has one of is moved. Any label stands for the next one to pair."""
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


def drag(game: AnyGame, level: Level, cells: Sequence[Cell]) -> Level:
    """What a drag does in the lab, by what it began on: carries a start or goal to the last empty
    cell that it crossed, clears obstacles, or lays them. Nothing else is disturbed."""
    notation, rows = game.notation, level.rows
    edge = notation.frame
    height, width = len(rows) - edge, len(rows[0]) - edge
    within = [(row, col) for row, col in cells if edge <= row < height and edge <= col < width]
    if not within:
        return level
    held = tile_at(rows, within[0])
    if held in notation.singles:
        stops = [cell for cell in within if tile_at(rows, cell) in (notation.empty, held)]
        return paint(game, level, stops[-1:], held)
    old, new = notation.empty, notation.obstacle
    if held == notation.obstacle:
        old, new = new, old
    return paint(game, level, [cell for cell in within if tile_at(rows, cell) == old], new)


def resize(game: AnyGame, level: Level, height: int, width: int) -> Level:
    """Grows or shrinks at the bottom and right. A frame that the game requires moves along."""
    if not (SMALLEST <= height <= MAX_ROWS and SMALLEST <= width <= MAX_COLUMNS):
        raise InputError(f"a map has {SMALLEST} to {MAX_ROWS} rows, and as many columns")
    notation = game.notation
    rows = [
        row.translate(dict.fromkeys(map(ord, notation.singles), notation.empty))
        for row in game.blank(height, width)
    ]
    kept_height = min(height, len(level.rows)) - notation.frame
    kept_width = min(width, len(level.rows[0])) - notation.frame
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
        [setting] = (setting for setting in game.notation.settings if setting.key == key)
        settings[key] = header.read_setting(setting, value.strip())
    return replace(level, settings=settings)
