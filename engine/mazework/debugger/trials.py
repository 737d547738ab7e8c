"""Tries a program on many levels, quickly and in this interpreter. Only the real judge's word on
what is found counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from mazework.common.cells import put
from mazework.core.seeded_random import SeededRandom
from mazework.debugger.instrument import InstrumentedProgram, StepCounter
from mazework.games import GAMES, generate_level
from mazework.judge.referee import Referee
from mazework.judge.runner import PlainRunner
from mazework.judge.shrink import is_fair, smaller_failures
from mazework.judge.task import Task, size_of
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement
from mazework.lab.questions import random_graph
from mazework.level import Level
from mazework.level.graph import Graph

# Time is counted in statements, so that a loop that never ends costs a trial only a moment.
_MIN_STEPS, _STEPS_A_CELL = 30_000, 150
_CELLS_FOR_A_VALUE = 2000  # A case that is no level is allowed as long as a map of this size.
_PATIENCE = 40  # How many times more a program that is not known to run away is allowed.


class TrialRunner(PlainRunner):
    def __init__(
        self,
        source: str,
        task: Task,
        seed: int = 0,
        earlier: Sequence[str] = (),
        most_passes: int | None = None,
    ) -> None:
        """Raises SyntaxError."""
        self.program = InstrumentedProgram(source, task, earlier, most_passes)
        super().__init__(self.program, seed)
        self._patience = _PATIENCE

    def run(self, referee: Referee) -> Judgement:
        cells = size_of(referee.subject) or _CELLS_FOR_A_VALUE
        most = self._patience * (_MIN_STEPS + _STEPS_A_CELL * cells)
        self.program.report_to(StepCounter(most))
        return super().run(referee)

    def smaller_failures(self, level: Level, task: Task) -> Iterator[list[Level]]:
        original = self.run(open_referee(level, task))
        if not original.passed:
            self._patience = 1 if original.verdict == "timeout" else 8
            yield from smaller_failures(level, task, original.way_of_failing, self)


def new_levels(like: Level, task: Task, seed: int) -> Iterator[Level]:
    """Without end: levels that need no more of a program than `like` does."""
    if isinstance(like, Graph):
        for number in count(seed + 1):
            yield random_graph(SeededRandom(f"trials {number}"), 4 + number % 6)
    game, rng = GAMES[like.game], SeededRandom(f"trials {seed}")
    has_weights = not set(game.notation.weights).isdisjoint("".join(like.rows))
    # With secrets in play, only a generator's levels are known to be fair.
    is_open = task.name != "play" or game.exercise.accepts_any_route
    # A game lists its easiest presets first, and the one with weights last.
    presets = game.presets[-1:] if has_weights else game.presets[:3]
    for number in count():
        if not is_open or (number % 20 == 19 and task.problem in (None, "route")):
            yield generate_level(like.game, f"{seed} {number}", rng.pick(presets))
        elif is_fair(level := _scattered(like, rng, has_weights or task.name != "play"), task):
            yield level


def _scattered(like: Level, rng: SeededRandom, with_weights: bool) -> Level:
    """A small map with tiles at random. Many of these find more than a few handsome ones do."""
    game = GAMES[like.game]
    notation, edge = game.notation, game.notation.border
    height, width = rng.between(2, 7), rng.between(2, 8)
    rows = game.blank(height + 2 * edge, width + 2 * edge)
    rare = [tile for tile in notation.tiles if tile not in notation.singles + notation.empty]
    usual = notation.empty * 6 + notation.obstacle * rng.between(0, 4)
    if with_weights:
        usual += notation.weights[:4]
    pieces = [*notation.singles, *notation.labels[:1] * 2 * rng.between(0, 1)]
    pieces += [rng.pick(rare) for _ in range(rng.between(0, 4))]
    cells = rng.shuffled((row + edge, col + edge) for row in range(height) for col in range(width))
    for number, cell in enumerate(cells):
        rows = put(rows, cell, pieces[number] if number < len(pieces) else rng.pick(usual))
    return replace(like, rows=rows, title="", note="", settings={})
