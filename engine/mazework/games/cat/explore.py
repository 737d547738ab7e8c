"""Which errand the cat runs next.

Going always to the nearest is a fair plan, but it leaves scraps of fog to come back for, and ends
far from the door. So each errand has a price: the steps to it, less what makes it worth them. The
amounts, in steps, were fitted on 600 random 20x20 mazes.
"""

from collections.abc import Iterator
from itertools import islice

from mazework.common.cells import STRAIGHT, Cell, find, tile_at
from mazework.games.cat.paths import search_from
from mazework.games.cat.view import UNKNOWN, CatView, partner
from mazework.games.cat.world import EXIT, FOOD
from mazework.search import Search

PER_CELL_SHOWN = 1.0
PER_BITE = 3.0
PER_STEP_FROM_DOOR = 0.1  # Far places first, so that the round ends at the door.
PER_LOOSE_END = 0.22  # Against: fog just behind what is shown. It is better nibbled from its edge.
FOR_A_SURE_WIN = 30.0  # With little fog left it may hide no food, and the door is worth a try.
CHANCE_OF_NO_FOOD = 0.978  # In one cell of fog.
HORIZON = 330  # Cells. It keeps a step as quick in a huge maze as in one of 20x20.


def fog_beside(view: CatView, cell: Cell) -> list[Cell]:
    row, col = cell
    around = ((row + down, col + across) for down, across in STRAIGHT.values())
    return [(r, c) for r, c in around if view.rows[r][c] == UNKNOWN]


def is_errand(view: CatView, cell: Cell) -> bool:
    tile = tile_at(view.rows, cell)
    is_untried_teleport = tile in view.teleports and partner(view, cell) is None
    return tile == FOOD or is_untried_teleport or bool(fog_beside(view, cell))


def explore(view: CatView) -> list[Cell] | None:
    """The way to the cheapest errand, as far as the first new sight. None if none is left."""
    door = next(find(view.rows, EXIT), None)
    from_door: dict[Cell, float] = {}
    if door:
        search = search_from(view, door)
        from_door = {cell: search.cost[cell] for cell in islice(search, HORIZON)}
    furthest = max(from_door.values(), default=0)

    def worth(cell: Cell) -> float:
        shown = fog_beside(view, cell)
        loose_ends = {behind for near in shown for behind in fog_beside(view, near)}
        return (
            PER_CELL_SHOWN * len(shown)
            + PER_BITE * (tile_at(view.rows, cell) == FOOD)
            + PER_STEP_FROM_DOOR * from_door.get(cell, furthest)
            - PER_LOOSE_END * len(loose_ends)
        )

    search = search_from(view, view.position)
    prices: dict[Cell, float] = {}
    for reached, cell in enumerate(search):
        if prices and reached > HORIZON:
            break
        if is_errand(view, cell):
            prices[cell] = search.cost[cell] - worth(cell)
    if not prices:
        return None
    if door in search.cost and _may_have_eaten_all(view):
        gamble = search.cost[door] + 1 - FOR_A_SURE_WIN * CHANCE_OF_NO_FOOD ** _fog(view, prices)
        if gamble < min(prices.values()):
            return _until_new_sight(view, search.path_to(door))
    return _until_new_sight(view, search.path_to(min(sorted(prices), key=prices.__getitem__)))


def _may_have_eaten_all(view: CatView) -> bool:
    return view.food_left is None and not view.door_shut and not any(find(view.rows, FOOD))


def _fog(view: CatView, errands: dict[Cell, float]) -> int:
    """How many unseen cells the errands lead to. Fog that is walled in does not count."""

    def onwards(cell: Cell | None) -> Iterator[tuple[Cell | None, int]]:
        starts = errands if cell is None else [cell]
        return ((fog, 1) for start in starts for fog in fog_beside(view, start))

    return sum(1 for _ in islice(Search(None, onwards), 1, HORIZON))


def _until_new_sight(view: CatView, path: list[Cell]) -> list[Cell]:
    return next((path[: i + 1] for i, cell in enumerate(path) if is_errand(view, cell)), path)
