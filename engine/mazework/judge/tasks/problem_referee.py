"""What the `search` and `heuristic` tasks share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove, InputError
from mazework.common.message import Message
from mazework.core.record import Record
from mazework.games import open_problem, open_session
from mazework.judge import messages
from mazework.judge.referee import Referee
from mazework.judge.task import Task
from mazework.judge.tasks.solutions import Solution, best_solution, reference_expansions, walk
from mazework.judge.verdict import Judgement, Verdict
from mazework.level import Level
from mazework.search.problem import cell_of


class ProblemReferee(Referee):
    def __init__(self, level: Level, task: Task) -> None:
        super().__init__(level, task)
        self.kind, self.want = task.problem or "route", task.want or "cheapest"
        self.problem = open_problem(level, self.kind)
        self.moves: Sequence[str] | None = ()  # The answer. None says that there is no way.

    @property
    def best(self) -> Solution | None:
        return best_solution(self.level, self.kind, self.want)

    def known_goal(self) -> Cell | None:
        return self.problem.goal

    def record(self) -> Record:
        """As much of the answer as the game allows. A problem is not bound by the step limit."""
        moves = self.moves or ()
        settings = {**self.level.settings, "limit": len(moves) + 1}
        session = open_session(replace(self.level, settings=settings))
        with suppress(IllegalMove, InputError):
            for move in moves:
                session.play(move)
        return session.record()

    def _judgement(self, verdict: Verdict, reason: Message, line: int | None = None) -> Judgement:
        states, cost, _ = walk(self.problem, self.moves or ())
        steps, best = len(states) - 1, self.best
        expanded, reference = self.problem.expanded, reference_expansions(self.level, self.kind)
        most = int(self.task.within * reference) if self.task.within and reference else expanded
        if verdict == "won" and expanded > most:
            verdict, reason = "detour", messages.TOO_MUCH_WORK(expanded=expanded, most=most)
        return Judgement(
            {
                "game": self.level.game,
                "status": "won" if verdict in ("won", "detour") else "lost",
                **reason.json(),
                "steps": steps,
                "cost": cost,
                "moves": list(self.moves or ())[:steps],
                "path": None if self.moves is None else [*map(cell_of, states)],
            },
            verdict,
            reason,
            line,
            expanded=expanded,
            reference=reference,
            best=best.measure if best else None,
        )
