"""Reads a level. Nothing in it is hidden, so its world is simply its opening view."""

from mazework.common.language import translatable
from mazework.games.tide.view import TideView, patrol_at
from mazework.level import Level, Notation, Setting
from mazework.sea.creatures import (
    AIR,
    ECCO,
    JELLYFISH,
    ROCK,
    SEA,
    SHARK,
    TARA,
    TILES,
    URCHIN,
    danger_map,
    find_creatures,
)
from mazework.sea.swimming import check_clear_of

LIMIT = Setting("limit", translatable("Step limit"), default=200, least=1)
NOTATION = Notation(
    name="tide",
    tiles=TILES,
    singles=ECCO + TARA,
    empty=SEA,
    obstacle=ROCK,
    settings=(LIMIT,),
    needs_header=True,
)
_MOVERS_TO_SEA = str.maketrans(dict.fromkeys(ECCO + SHARK + JELLYFISH, SEA))


def reveal(level: Level) -> TideView:
    creatures = find_creatures(level.rows, shark_stops=ROCK + AIR)
    urchins = tuple(each for each in creatures if each.tile == URCHIN)
    return TideView(
        rows=tuple(row.translate(_MOVERS_TO_SEA) for row in level.rows),
        position=level.locate(ECCO),
        limit=level.get(LIMIT),
        tara=level.locate(TARA),
        patrols=tuple(patrol_at(each, 0) for each in creatures if each.tile != URCHIN),
        urchins=urchins,
        spines=danger_map(level.rows, urchins),
    )


def build(level: Level) -> TideView:
    NOTATION.check_singles(level.rows)
    opening = reveal(level)
    check_clear_of(opening.urchins, opening.position, opening.tara)
    return opening
