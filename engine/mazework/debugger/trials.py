"""Tries a program on many levels, quickly and in this interpreter. Only the real judge's word on
what is found counts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from mazework.common.cells import put
from mazework.common.errors import InputError
from mazework.core.chance import SeededRandom
from mazework.debugger.instrument import InstrumentedProgram, StepCounter
from mazework.games import GAMES, generate_level
from mazework.judge.in_process import Listener, run_here
from mazework.judge.shrink import is_fair, shrink, way_of_failing
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement
from mazework.level import Level
from mazework.student.ending import Ending

# Time is counted in statements, so that a loop that never ends costs a trial only a moment.
_LEAST_STEPS, _STEPS_A_CELL = 30_000, 150
_PATIENCE = 40  # How many times more a program that is not known to run away is allowed.


class Trials(Listener):
    def __init__(self, source: str, task: Task, seed: int = 0, earlier: Sequence[str] = ()) -> None:
        """Raises SyntaxError."""
        self._program = InstrumentedProgram(source, task.function, earlier)
        self._task, self._seed = task, seed
        self._ending: Ending | None = None

    def on_end(self, ending: Ending | None) -> None:
        self._ending = ending

    def judge(self, level: Level, patience: int = _PATIENCE) -> Judgement:
        cells = len(level.rows) * len(level.rows[0])
        self._program.report_to(StepCounter(patience * (_LEAST_STEPS + _STEPS_A_CELL * cells)))
        referee = open_referee(level, self._task)
        run_here(self._program, referee, self, self._seed)
        return referee.decide(self._ending, "")

    def smaller_failures(self, level: Level) -> Iterator[Level]:
        original = self.judge(level)
        way, patience = way_of_failing(original), 1 if original["verdict"] == "timeout" else 8

        def fails(candidate: Level) -> bool:
            with suppress(InputError):  # It is too large to judge.
                return way_of_failing(self.judge(candidate, patience)) == way
            return False

        return iter(()) if original["passed"] else shrink(level, self._task, fails)

    def new_levels(self, like: Level) -> Iterator[Level]:
        """Without end: levels that need no more of a program than `like` does."""
        game, task, rng = GAMES[like.game], self._task, SeededRandom(f"trials {self._seed}")
        weights = game.notation.weights
        has_weights = bool(weights) and not set(weights).isdisjoint("".join(like.rows))
        # With secrets in play, only a generator's levels are known to be fair.
        is_open = task.name != "play" or game.exercise.accepts_any_route
        # A game lists its easiest presets first, and the one with weights last.
        presets = game.presets[-1:] if has_weights else game.presets[:3]
        for number in count():
            if not is_open or (number % 20 == 19 and task.problem in (None, "route")):
                yield generate_level(like.game, f"{self._seed} {number}", rng.pick(presets))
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
    usual += notation.weights[:4] * with_weights
    pieces = [*notation.singles, *notation.labels[:1] * 2 * rng.between(0, 1)]
    pieces += [rng.pick(rare) for _ in range(rng.between(0, 4))]
    cells = rng.shuffled((row + edge, col + edge) for row in range(height) for col in range(width))
    for number, cell in enumerate(cells):
        rows = put(rows, cell, pieces[number] if number < len(pieces) else rng.pick(usual))
    return replace(like, rows=rows, title="", note="", settings={})
