"""The `play` task: the program plays the game, and the verdict rests on its moves alone."""

import re

from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove, InputError
from mazework.common.message import Message
from mazework.core.record import Record
from mazework.games import open_problem, open_session
from mazework.judge import messages, teacher_messages
from mazework.judge.referee import Referee, Response
from mazework.judge.task import Subject, Task
from mazework.judge.tasks.solutions import best_solution
from mazework.judge.verdict import Judgement
from mazework.level import Level
from mazework.level.commands import read_move
from mazework.student.ending import Ending
from mazework.student.interface import Interface

_PRINTED_PATH = re.compile(r"[\[(]\d+, ?\d+[\])]")


class PlayReferee(Referee):
    level: Level

    def __init__(self, level: Subject, task: Task) -> None:
        super().__init__(level, task)
        if not isinstance(level, Level):
            raise InputError(teacher_messages.CASE_WITHOUT_PROBLEM())
        self.session = open_session(level)
        self._exercise = self.session.game.exercise
        if task.want and not self._exercise.accepts_any_route:
            raise InputError(messages.WANT_DOES_NOT_APPLY(game=level.game))
        self.stray: list[Cell] = []  # Of a path that was answered, from its fault on.
        self._fault: Message | None = None

    @property
    def interface(self) -> Interface:
        return self._exercise.interface

    def briefing(self) -> list[str]:
        view = self.session.view
        own_fields, *more_lines = self._exercise.briefing(view)
        size = f"{len(view.rows)} {len(view.rows[0])} {view.limit or -1}"
        return [f"{self.level.game} {size} {own_fields}".rstrip(), *more_lines, str(self._report())]

    def respond(self, line: str) -> Response:
        """Play a move for the program, and tell it what came of that."""
        if line.partition(" ")[0] == "path" and self._exercise.read_path:
            return self._follow(line.split()[1:])
        try:
            move = read_move(line, self.session.game.moves)
            if move in self._exercise.withheld_moves:
                return Response("refused", messages.MOVE_WITHHELD(move=move))
            self.session.play(move)
        except InputError as error:
            return Response("unknown", error.cause)
        except IllegalMove as refusal:
            return Response("refused", self._with_place(move, refusal))
        return Response("end", self.session.view.status) if self.is_over else self._report()

    @property
    def is_over(self) -> bool:
        return self.session.view.status != "playing" or self._fault is not None

    def _follow(self, words: list[str]) -> Response:
        try:
            cells = [(int(row), int(col)) for row, col in (word.split(",") for word in words)]
        except ValueError:
            return Response(
                "unknown", messages.BAD_REQUEST(line=" ".join(words), forms="a list of ROW,COL")
            )
        assert self._exercise.read_path
        moves, fault, self.stray = self._exercise.read_path(self.session.view, cells)
        for move in moves:
            if not self.is_over:
                self.session.play(move)
        self._fault = fault
        return Response("end", "won" if self.session.view.status == "won" else "lost")

    def record(self) -> Record:
        return self.session.record()

    def known_goal(self) -> Cell | None:
        return open_problem(self.level).goal if self._exercise.accepts_any_route else None

    def solution_path(self) -> list[Cell] | None:
        return self._exercise.solution_path(open_session(self.level).view, self.session.view)

    def _with_place(self, move: str, refusal: IllegalMove) -> Message:
        view = self.session.view
        fields = {"step": view.steps + 1, "move": move, "origin": view.position}
        if refusal.cell:
            return messages.STEP_REFUSED_TOWARDS(
                **fields, target=refusal.cell, refusal=refusal.reason
            )
        return messages.STEP_REFUSED(**fields, refusal=refusal.reason)

    def _report(self) -> Response:
        view = self.session.view
        return Response("ok", " ".join(map(str, [*view.position, *self._exercise.report(view)])))

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        view = self.session.view
        result = self.session.result()
        best = self._best()
        if view.status == "won":
            detour = self._exercise.detour(view) or self._longer_than_wanted(best)
            if detour:
                return Judgement(result, "detour", detour, best=best)
            return Judgement(result, "won", view.reason, best=best)
        if view.status == "lost":
            return Judgement(result, "lost", self._why_lost(output), best=best)
        if self._fault:
            return Judgement(result, "lost", self._fault, best=best)
        verdict, reason, line = ending or Ending("lost", self._why_unfinished())
        if self.last_refusal:
            reason = reason.with_advice(messages.LAST_MOVE_REFUSED(refusal=self.last_refusal))
        has_run = line and reason.fields.get("kind") != "SyntaxError"
        if verdict == "error" and has_run and best is None and self._exercise.accepts_any_route:
            reason = reason.with_advice(messages.NO_WAY(), "\n")
        return Judgement(result, verdict, reason, line, best=best)

    def _best(self) -> float | None:
        """There is a best to ask for only where the whole map is known from the start."""
        solution = self._exercise.accepts_any_route and best_solution(self.level, Task(), "fewest")
        return solution.measure if solution else None

    def _longer_than_wanted(self, best: float | None) -> Message | None:
        steps = self.session.view.steps
        if self.task.want in (None, "any") or best in (None, steps):
            return None
        return messages.NOT_FEWEST(moves=steps, best=best)

    def _why_lost(self, output: str) -> Message:
        view = self.session.view
        if self.session.path is not None:
            return messages.GAME_LOST(step=view.steps, cell=view.position, ending=view.reason)
        reason = messages.WRONGLY_NO_PATH(ending=view.reason)
        is_printed = _PRINTED_PATH.search(output)
        return reason.with_advice(messages.PATH_PRINTED()) if is_printed else reason

    def _why_unfinished(self) -> Message:
        view = self.session.view
        counters = self.session.game.counters(view).as_phrase()
        reason = messages.UNFINISHED(step=view.steps, cell=view.position, counters=counters)
        if view.steps or self.last_refusal:
            return reason
        return reason.with_advice(messages.NO_MOVE_MADE())
