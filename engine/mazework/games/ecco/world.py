"""The reef. Nothing in it is hidden."""

from dataclasses import dataclass

from mazework.common.cells import Cell, Rows, find, put, tile_at
from mazework.common.errors import InputError
from mazework.core.game import Obstacles
from mazework.games.ecco import messages
from mazework.games.ecco.creatures import (
    AIR,
    ECCO,
    NAMES,
    ROCK,
    SAFE,
    SEA,
    SHARK,
    TARA,
    Creature,
    danger_map,
    find_creatures,
)
from mazework.level import Level, Notation, Setting

LIMIT = Setting("limit", "Step limit", default=None, least=1)
NOTATION = Notation(
    name="ecco",
    tiles={SEA: "sea", AIR: "air", ROCK: "rock", ECCO: "Ecco", TARA: "Tara", **NAMES},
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
    for name, cell in (("Ecco", ecco), ("Tara", tara)):
        for creature in creatures:
            if creature.threatens(cell):
                kind = NAMES[creature.tile]
                cause = messages.STARTS_IN_DANGER(name=name, creature=kind, cell=creature.cell)
                raise InputError(cause, cell=cell)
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
