"""The rock and water of a generated level, before there are creatures in it."""

from mazework.common.cells import Cell, Rows, put, step
from mazework.core.seeded_random import SeededRandom, land_mask, value_noise
from mazework.sea.creatures import AIR, ECCO, ROCK, SEA, TARA

Tiles = list[list[str]]


def sky_of(height: int) -> int:
    """How many rows of air there are."""
    return 1 + height // 16


def reef(
    rng: SeededRandom, height: int, width: int, rock: float, bends: int
) -> tuple[Tiles, list[Cell]]:
    """The tiles, and a winding channel of water through them. `rock` is a share of the sea."""
    tiles, way = _rocks(rng, height, width, rock), _channel(rng, height, width, bends)
    for row, col in way:
        tiles[row][col] = SEA
    return tiles, way


def with_dolphins(tiles: Tiles, ecco: Cell, tara: Cell) -> Rows:
    return put(put(tuple("".join(row) for row in tiles), ecco, ECCO), tara, TARA)


def _rocks(rng: SeededRandom, height: int, width: int, rock: float) -> Tiles:
    rocks = land_mask(rng, height, width, 3 + height // 16, rock)
    [bed] = value_noise(rng, 1, width, 3 + height // 8)

    def tile(row: int, col: int) -> str:
        if row < sky_of(height):
            return AIR
        return ROCK if rocks[row][col] or height - row <= 0.7 + bed[col] * height / 4 else SEA

    return [[tile(row, col) for col in range(width)] for row in range(height)]


def _channel(rng: SeededRandom, height: int, width: int, bends: int) -> list[Cell]:
    """From west to east, by turns near the surface and near the bed."""
    sky = sky_of(height)
    bottom, reach = height - 3, (height - sky) // 5
    first_is_deep = rng.between(0, 1)
    corners = [
        (
            bottom - rng.between(0, reach)
            if (bend + first_is_deep) % 2
            else sky + rng.between(0, reach),
            1 + bend * (width - 3) // bends,
        )
        for bend in range(bends + 1)
    ]
    way = corners[:1]
    for goal_row, goal_col in corners[1:]:
        while way[-1] != (goal_row, goal_col):
            down, across = goal_row - way[-1][0], goal_col - way[-1][1]
            is_vertical = rng.roll() * (abs(down) + abs(across)) < abs(down)
            direction = ("S" if down > 0 else "N") if is_vertical else "E"
            for _ in range(min(rng.between(2, 4), abs(down if is_vertical else across))):
                way.append(step(way[-1], direction))
    return way


def blank(height: int, width: int) -> Rows:
    rows = (AIR * width, *[SEA * width] * (height - 1))
    return put(put(rows, (1, 0), ECCO), (height - 1, width - 1), TARA)
