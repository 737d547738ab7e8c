"""Cells, directions and maps. A map is a tuple of strings, one character a cell."""

from collections.abc import Iterator, Sequence

Cell = tuple[int, int]
Rows = tuple[str, ...]

NOWHERE: Cell = (-1, -1)  # Where a piece is while a level in the editor lacks it.

STRAIGHT: dict[str, Cell] = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
DIAGONAL: dict[str, Cell] = {"NE": (-1, 1), "SE": (1, 1), "SW": (1, -1), "NW": (-1, -1)}
COMPASS = STRAIGHT | DIAGONAL
_POINTS = {offset: direction for direction, offset in COMPASS.items()}


def step(cell: Cell, direction: str) -> Cell:
    down, across = COMPASS[direction]
    return cell[0] + down, cell[1] + across


def direction_between(origin: Cell, neighbour: Cell) -> str:
    return _POINTS[neighbour[0] - origin[0], neighbour[1] - origin[1]]


def inside(rows: Sequence[Sequence[str]], cell: Cell) -> bool:
    return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])


def tile_at(rows: Sequence[str], cell: Cell) -> str:
    return rows[cell[0]][cell[1]]


def find(rows: Sequence[str], tile: str) -> Iterator[Cell]:
    """Every cell that holds `tile`, in reading order."""
    for row, text in enumerate(rows):
        col = text.find(tile)
        while col >= 0:
            yield row, col
            col = text.find(tile, col + 1)


def put(rows: Rows, cell: Cell, tiles: str) -> Rows:
    """The map with `tiles` written from `cell` eastwards. Other rows are shared, not copied."""
    row, col = cell
    old = rows[row]
    if old.startswith(tiles, col):
        return rows
    return (*rows[:row], old[:col] + tiles + old[col + len(tiles) :], *rows[row + 1 :])


def filled(like: Sequence[str], tile: str) -> Rows:
    return (tile * len(like[0]),) * len(like)


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def cells_through(corners: Sequence[Cell]) -> list[Cell]:
    """Every cell along straight and diagonal lines from each corner to the next."""
    cells = [corners[0]]
    row, col = corners[0]
    for to_row, to_col in corners:
        down, across = (to_row > row) - (to_row < row), (to_col > col) - (to_col < col)
        while row != to_row or col != to_col:
            row, col = row + down, col + across
            cells.append((row, col))
    return cells
