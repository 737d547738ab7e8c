"""The Moving AI grid benchmarks (N. Sturtevant, 2012), read from the shared data folder."""

from math import sqrt

from mazework.search import Terrain
from support.levels import SHARED

MAPS = ("Berlin_0_256", "8room_000", "random512-10-0", "maze512-32-0")
BLOCKED = "@T"


def rows_of(name):
    return (SHARED / "movingai" / f"{name}.map").read_text().splitlines()[4:]


def terrain_of(rows):
    return Terrain(rows, blocked=BLOCKED, diagonal="no-corners", costs=(1, sqrt(2)))


def scenarios(name):
    """Each start, goal and published length."""
    lines = (SHARED / "movingai" / f"{name}.map.scen").read_text().splitlines()[1:]
    fields = [line.split("\t")[4:] for line in lines if line]
    return [((int(y), int(x)), (int(v), int(u)), float(length)) for x, y, u, v, length in fields]
