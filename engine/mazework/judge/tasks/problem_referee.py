"""What the `search`, `heuristic` and `model` tasks share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import cast

from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove, InputError
from mazework.common.message import Message
from mazework.common.plain_data import from_word, to_word
from mazework.common.problem import State
from mazework.core.record import Record
from mazework.games import open_any_problem, open_session
from mazework.judge import messages, teacher_messages
from mazework.judge.own_problems import open_space
from mazework.judge.referee import Referee, Response
from mazework.judge.task import Subject, Task, Value
from mazework.judge.tasks.solutions import Solution, best_solution, reference_expansions, walk
from mazework.judge.verdict import Judgement, Verdict
from mazework.level.graph import Graph
from mazework.search.problem import LevelProblem, StateSpace
from mazework.student.states import state_word

_METHODS_OF_A_CASE = ("is_goal", "successors", "estimate", "neighbours")


class ProblemReferee(Referee):
    def __init__(self, subject: Subject, task: Task) -> None:
        super().__init__(subject, task)
        self.want, self.problem = task.wanted, open_space(subject, task)
        self.is_built_in = isinstance(self.problem, LevelProblem)
        self.moves: Sequence[str] | None = ()  # The answer. None says that there is no way.

    @property
    def best(self) -> Solution | None:
        return best_solution(self.subject, self.task, self.want)

    def known_goal(self) -> Cell | None:
        return cast(Cell | None, self.problem.goal) if self.is_built_in else None

    def record(self) -> Record | None:
        """As much of the answer as the game allows. A problem is not bound by the step limit."""
        if not self.level or isinstance(self.level, Graph):
            return None
        moves = self.moves or ()
        settings = {**self.level.settings, "limit": len(moves) + 1}
        session = open_session(replace(self.level, settings=settings))
        with suppress(IllegalMove, InputError):
            for move in moves:
                session.play(move)
        return session.record()

    def word(self, state: State) -> str:
        """Raises InputError for a teacher's state that cannot be sent."""
        if self.is_built_in:
            return state_word(state)
        try:
            return to_word(state)
        except TypeError:
            raise InputError(
                teacher_messages.STATE_NOT_PLAIN(problem=self.task.problem, state=repr(state)[:80])
            ) from None

    def _case_line(self) -> str:
        """What student/model.py makes the case from."""
        if isinstance(self.subject, Value):
            return f"value {to_word(self.subject.load())}"
        route = self._route
        return f"level {to_word((route.rows, route.start, route.goal))}"

    @cached_property
    def _route(self) -> StateSpace:
        assert self.level
        return open_any_problem(self.level)

    def _answer_for_case(self, request: str) -> Response:
        """The program has called a method of the level's route."""
        method, _, word = request.partition(" ")
        with suppress(Exception):  # Any value may have come in place of a state.
            state = from_word(word)
            is_known = method == "neighbours" or self._route.has_state(state)
            if method in _METHODS_OF_A_CASE and is_known:
                return Response("ok", to_word(getattr(self._route, method)(state)))
        return Response(
            "refused", messages.NOT_A_STATE_OF_CASE(method=method[:20], state=word[1:80])
        )

    def _judgement(self, verdict: Verdict, reason: Message, line: int | None = None) -> Judgement:
        states, cost, _ = walk(self.problem, self.moves or ())
        steps, best = len(states) - 1, self.best
        expanded, reference = self.problem.expanded, reference_expansions(self.subject, self.task)
        most = int(self.task.within * reference) if self.task.within and reference else expanded
        if verdict == "won" and expanded > most:
            verdict, reason = "detour", messages.TOO_MUCH_WORK(expanded=expanded, most=most)
        play = self._without_moves(reason, verdict in ("won", "detour"))
        play |= {"steps": steps, "cost": cost, "moves": list(self.moves or ())[:steps]}
        if self.moves is not None:
            play["path"] = self.problem.path(states) or None
        measure = best.measure if best else None
        return Judgement(
            play, verdict, reason, line, expanded=expanded, reference=reference, best=measure
        )
