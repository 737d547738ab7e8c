"""The maze as two search problems: the way to the exit, and a tour of the food."""

from collections.abc import Callable, Iterator
from functools import cache
from math import inf

from mazework.common.cells import STRAIGHT, Cell, Rows, find, inside, manhattan, put, step, tile_at
from mazework.common.language import t
from mazework.common.problem import Edge
from mazework.games.cat import messages, rules
from mazework.games.cat.view import TELEPORT, partner
from mazework.games.cat.world import EXIT, FLOOR, FOOD, START, WALL
from mazework.level import Level
from mazework.search import Search
from mazework.search.distances import estimates_to
from mazework.search.problem import Heuristic, LevelProblem

Food = frozenset[Cell]
FoodState = tuple[Cell, Food]
_MAX_TOURS_KEPT = 50_000  # True costs take time that doubles with each piece of food.


def _steps(level: Level) -> Callable[[Cell], list[Edge]]:
    """A teleport is one more neighbour."""
    whole = rules.reveal(level)

    def steps(cell: Cell) -> Iterator[Edge]:
        for move in STRAIGHT:
            if (
                inside(whole.rows, beside := step(cell, move))
                and tile_at(whole.rows, beside) != WALL
            ):
                yield move, beside, 1
        if end := partner(whole, cell):
            yield TELEPORT, end, 1

    return cache(lambda cell: list(steps(cell)))


def route(level: Level) -> LevelProblem:
    goal = level.locate(EXIT)
    ends = [end for pair in rules.reveal(level).teleports.values() for end in pair]
    from_best_teleport = min((manhattan(end, goal) for end in ends), default=0)

    def with_teleports(cell: Cell) -> float:
        """As if the nearest teleport led to the one that is nearest the goal."""
        by_teleport = (manhattan(cell, end) + 1 + from_best_teleport for end in ends)
        return min([manhattan(cell, goal), *by_teleport])

    heuristics = ({"teleport-aware": with_teleports} if ends else {}) | estimates_to(goal)
    remark = t("A step costs 1. The search runs from the cat to the exit, and ignores the food.")
    start = level.locate(START)
    return LevelProblem(level.rows, start, goal, _steps(level), heuristics, remark=remark)


class FoodProblem(LevelProblem):
    """Eat everything, and stop anywhere. A state is a cell and the food that is left."""

    def __init__(self, level: Level) -> None:
        heuristics: dict[str, Heuristic] = {
            "farthest": lambda state: max(self._distances_to_food(state), default=0),
            "nearest": lambda state: min(self._distances_to_food(state), default=0),
            "count": lambda state: len(state[1]),
            "tree": self.best_estimate,
        }
        start = level.locate(START), frozenset(find(level.rows, FOOD))
        remark = t(
            "A step costs 1. A state is a cell and the food that is left, so one cell is expanded "
            "many times: its number says how many."
        )
        super().__init__(level.rows, start, None, _steps(level), heuristics, remark=remark)
        self._distances_from = cache(self._search_from)
        self._tree_length = cache(self._span)
        self._tours: dict[FoodState, float] = {}

    def is_goal(self, state: FoodState) -> bool:
        return not state[1]

    def edges(self, state: FoodState) -> list[Edge]:
        cell, food = state
        return [
            (move, (other, food - {other} if other in food else food), cost)
            for move, other, cost in self.steps(cell)
        ]

    def best_estimate(self, state: FoodState) -> float:
        """To the nearest food, and then along the shortest tree that joins all the food."""
        return min(self._distances_to_food(state), default=0) + self._tree_length(state[1])

    def cost_to_goal(self, state: FoodState) -> float | None:
        cell, food = state
        if state not in self._tours:
            if len(self._tours) > _MAX_TOURS_KEPT or len(food) > 16:
                return None
            tours = []
            for first in sorted(food):
                if (rest := self.cost_to_goal((first, food - {first}))) is None:
                    return None
                tours.append(self.distance(cell, first) + rest)
            self._tours[state] = min(tours, default=0)
        return self._tours[state]

    def describe(self, state: FoodState) -> str:
        cell, food = state
        if not food:
            return messages.WITH_NO_FOOD(cell=cell).as_phrase()
        if len(food) <= 3:
            return messages.WITH_FOOD_AT(cell=cell, places=[*map(str, sorted(food))]).as_phrase()
        return messages.WITH_FOOD_LEFT(cell=cell, left=len(food)).as_phrase()

    def describe_rest(self, state: FoodState) -> str:
        return t("With only the food that is shown left.")

    def rows_at(self, state: FoodState) -> Rows:
        rows = self.rows
        for eaten in self.start[1] - state[1]:
            rows = put(rows, eaten, FLOOR)
        return rows

    def _search_from(self, cell: Cell) -> dict[Cell, float]:
        search = Search(cell, self.neighbours)
        return {other: search.cost[other] for other in search}

    def distance(self, cell: Cell, food: Cell) -> float:
        return self._distances_from(food).get(cell, inf)

    def _distances_to_food(self, state: FoodState) -> list[float]:
        cell, food = state
        return [self._distances_from(each).get(cell, inf) for each in food]

    def _span(self, food: Food) -> float:
        """Prim's algorithm: keep joining whichever piece is nearest to those already joined."""
        gaps = dict.fromkeys(food, inf) | dict.fromkeys(sorted(food)[:1], 0)
        length = 0.0
        while gaps:
            joined = min(gaps, key=gaps.__getitem__)
            length += gaps.pop(joined)
            gaps = {each: min(gap, self.distance(each, joined)) for each, gap in gaps.items()}
        return length
