"""The crossing as a search problem. A state is a cell and a tick."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property

from mazework.common.cells import STRAIGHT, Cell, step
from mazework.common.language import t, translatable
from mazework.common.problem import Edge
from mazework.games.tide import agent, messages, world
from mazework.games.tide.view import WAIT, at_tick, is_open
from mazework.level import Level
from mazework.search import Search
from mazework.search.distances import estimates_to
from mazework.search.problem import Heuristic, LevelProblem

Timed = tuple[Cell, int]
_REMARK = translatable(
    "A step or a wait costs 1. A state is a cell and a tick, so one cell is expanded many times: "
    "its number says how many."
)


def _of_cell(estimate: Heuristic) -> Heuristic:
    return lambda state: estimate(state[0])


class TimedProblem(LevelProblem):
    """A move that would be caught is left out, and so is any move past the level's limit."""

    def __init__(self, level: Level) -> None:
        self._opening = opening = world.reveal(level)

        def steps(cell: Cell) -> Iterator[Edge]:
            return ((move, to, 1) for move in STRAIGHT if is_open(opening, to := step(cell, move)))

        heuristics = {name: _of_cell(each) for name, each in estimates_to(opening.tara).items()}
        start, listed = (opening.position, 0), cache(lambda cell: list(steps(cell)))
        super().__init__(level.rows, start, opening.tara, listed, heuristics, remark=t(_REMARK))
        self._swims_at = cache(self._find_swims)

    def is_goal(self, state: Timed) -> bool:
        return bool(state[0] == self.goal)

    def edges(self, state: Timed) -> list[Edge]:
        cell, tick = state
        if tick >= (self._opening.limit or 0):
            return []
        origins = self._swims_at(tick)
        return [
            (move, (other, tick + 1), 1)
            for move, other, _ in (*self.steps(cell), (WAIT, cell, 1))
            if other not in origins and other not in origins.get(cell, ())
        ]

    def best_estimate(self, state: Timed) -> float:
        """The steps round the rocks, as if there were no creatures."""
        return self._bare_steps.get(state[0]) or self.estimate(state)

    def cost_to_goal(self, state: Timed) -> float | None:
        cell, tick = state
        return agent.fewest_steps_left(replace(at_tick(self._opening, tick), position=cell))

    def describe(self, state: Timed) -> str:
        return messages.AT_TICK(cell=state[0], tick=state[1]).as_phrase()

    def describe_rest(self, state: Timed) -> str:
        return t("At tick {tick}.", tick=state[1])

    def step_at(self, state: Timed) -> int:
        return state[1]

    def _find_swims(self, tick: int) -> dict[Cell, list[Cell]]:
        """Each cell that a creature swims into on leaving that tick, and where they come from."""
        origins: dict[Cell, list[Cell]] = {}
        for patrol in at_tick(self._opening, tick).patrols:
            origins.setdefault(patrol.next_cell, []).append(patrol.cell)
        return origins

    @cached_property
    def _bare_steps(self) -> dict[Cell, float]:
        search = Search(self._opening.tara, self.neighbours)
        return {cell: search.cost[cell] for cell in search}
