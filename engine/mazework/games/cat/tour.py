"""The shortest win for a cat that has the map: every piece of food, and then the exit."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise

from mazework.common.cells import Cell, find
from mazework.core.game import BestRoute
from mazework.games.cat.problems import Food, FoodProblem, FoodState
from mazework.games.cat.view import CatView
from mazework.games.cat.world import EXIT, NOTATION
from mazework.level import Level
from mazework.search import Search, a_star

# The work doubles with each piece of food, and a player is waiting.
_MAX_FOOD, _MAX_CELLS, _MAX_EXPANSIONS = 16, 2500, 600


def best_route(whole: CatView) -> BestRoute | None:
    problem, door = FoodProblem(Level(NOTATION.name, whole.rows)), next(find(whole.rows, EXIT))
    if len(problem.start[1]) > _MAX_FOOD or len("".join(whole.rows)) > _MAX_CELLS:
        return None

    def legs(state: FoodState) -> Iterator[tuple[FoodState, float]]:
        cell, food = state
        for stop in sorted(food) or [door]:
            yield (stop, food - {stop}), problem.distance(cell, stop)

    @cache
    def last_leg(food: Food) -> float:
        return min(problem.distance(each, door) for each in food)

    def estimate(state: FoodState) -> float:
        cell, food = state
        return problem.best_estimate(state) + last_leg(food or frozenset([cell]))

    search = Search(problem.start, legs, a_star(estimate))
    if (door, frozenset()) not in islice(search, _MAX_EXPANSIONS):
        return None
    cells: list[Cell] = [whole.position]
    for (here, _), (there, _) in pairwise(search.path_to((door, frozenset()))):
        cells += (Search(here, problem.neighbours).find(there.__eq__) or [])[1:]
    return BestRoute(cells, len(cells) - 1)
