"""The reef. Nothing in it is hidden."""

from dataclasses import dataclass

from mazework.common.cells import Cell, Rows, find, put, tile_at
from mazework.common.language import translatable
from mazework.core.game import Obstacles
from mazework.games.ecco import messages
from mazework.level import Level, Notation, Setting
from mazework.sea.creatures import (
    AIR,
    ECCO,
    ROCK,
    SAFE,
    SEA,
    SHARK,
    TARA,
    TILES,
    Creature,
    danger_map,
    find_creatures,
)
from mazework.sea.swimming import check_clear_of

LIMIT = Setting("limit", translatable("Step limit"), default=None, least=1)
NOTATION = Notation(
    name="ecco",
    tiles=TILES,
    singles=ECCO + TARA,
    empty=SEA,
    obstacle=ROCK,
    settings=(LIMIT,),
)


@dataclass(frozen=True)
class Reef:
    rows: Rows
    ecco: Cell
    tara: Cell
    creatures: tuple[Creature, ...]
    danger: Rows
    limit: int | None


def build(level: Level) -> Reef:
    rows = level.rows
    NOTATION.check_singles(rows)
    ecco, tara = next(find(rows, ECCO)), next(find(rows, TARA))
    creatures = find_creatures(rows)
    check_clear_of(creatures, ecco, tara)
    danger = danger_map(rows, creatures)
    return Reef(put(rows, ecco, SEA), ecco, tara, creatures, danger, level.get(LIMIT))


def find_obstacles(reef: Reef) -> Obstacles:
    """A reef with no path is still won, by NOPATH. So there are only warnings."""
    if_air_stopped = danger_map(reef.rows, find_creatures(reef.rows, shark_stops=ROCK + AIR))
    for cell in find(reef.danger, SHARK):
        if tile_at(if_air_stopped, cell) == SAFE:
            shark = next(creature for creature in reef.creatures if creature.threatens(cell))
            warning = messages.LANE_CROSSES_AIR(shark=shark.cell, cell=cell)
            return Obstacles(warnings=[warning])
    return Obstacles()
