"""The play that is on the page. Each operation answers with a frame: all that there is to show."""

from dataclasses import replace

from mazework.analysis import narration
from mazework.analysis.review import review
from mazework.bridge.frames import Json, view_json
from mazework.common.errors import InputError
from mazework.core.game import View
from mazework.core.session import Session
from mazework.games import open_session, read_level, resume_session
from mazework.level import Level
from mazework.student.errors import IllegalMove


class Table:
    _session: Session
    _level: Level
    _sent: View | None = None

    def open(self, level: str, record: str | None = None, same_edition: bool = False) -> Json:
        """Resume `record`, or start on `level`. A bad record is reported, and is not fatal.

        The record may be of an earlier edition of the level. It is resumed all the same, unless
        `same_edition` is asked for.
        """
        problem = None
        self._level = read_level(level)
        self._session = open_session(self._level)
        try:
            resumed = resume_session(record) if record else self._session
            if resumed.level == self._level or not same_edition:
                self._session = resumed
        except InputError as error:
            problem = str(error)
        self._sent = None
        about = {"title": self._level.title, "note": self._level.note, "text": str(self._level)}
        return self._frame(level=about, unreadable=problem)

    def move(self, word: str) -> Json:
        before = self._session.view
        try:
            self._session.play(word)
        except IllegalMove as refusal:
            return self._frame(refusal=vars(refusal))
        return self._frame(before)

    def undo(self) -> Json:
        self._session.undo()
        return self._frame()

    def redo(self) -> Json:
        self._session.redo()
        return self._frame()

    def seek(self, cursor: int) -> Json:
        self._session.seek(cursor)
        return self._frame()

    def restart(self) -> Json:
        if self._session.level == self._level:
            self._session.restart()
        else:  # The saved play was of an earlier edition of this level.
            self._session, self._sent = open_session(self._level), None
        return self._frame()

    def hint(self) -> Json:
        try:
            return self._frame(hint=self._session.hint())
        except IllegalMove as refusal:
            return self._frame(refusal=vars(refusal))

    def agent(self, moves: int = 1) -> Json:
        for _ in range(moves):
            if self._session.view.status == "playing":
                self._session.agent_move()
        return self._frame()

    def travel(self, cell: list[int]) -> Json:
        """The moves that a tap on `cell` stands for. The page plays them, at its own pace."""
        session = self._session
        if session.view.status != "playing":
            return self._frame(way=[])
        try:
            return self._frame(way=session.game.travel(session.view, (cell[0], cell[1])))
        except IllegalMove as refusal:
            return self._frame(refusal=vars(refusal))

    def assist(self) -> Json:
        """The player was shown something: the danger overlay, the lab or the editor."""
        self._session.assisted |= self._session.view.status == "playing"
        return self._frame()

    def review(self) -> Json | None:
        """The whole map, both ways through it, and the stars. Nothing until the play is over."""
        session, view = self._session, self._session.view
        if view.status == "playing":
            return None
        par, stars, agent_path = review(session)
        whole = replace(
            session.game.reveal(session.level),
            position=view.position,
            status=view.status,
            steps=view.steps,
        )
        return {
            "par": par,
            "stars": stars,
            "whole": view_json(session.game, whole),
            "path": session.path or [],
            "agentPath": agent_path or [],
        }

    def describe(self, cell: list[int] | None = None) -> str:
        """One cell in words or, with none, how the play stands."""
        game, view = self._session.game, self._session.view
        if cell is None:
            return narration.read_out(game, view)
        return narration.inspect_cell(game, view, (cell[0], cell[1]))

    def _frame(self, before: View | None = None, /, **extras: object) -> Json:
        session = self._session
        view = view_json(session.game, session.view, self._sent)
        self._sent = session.view
        return {
            "view": view,
            "cursor": session.cursor,
            "length": session.length,
            "lastMove": session.last_move,
            "assisted": session.assisted,
            "retry": session.retry,
            "said": narration.announce(session.game, before, session.view, session.last_move),
            "score": session.score,
            "record": str(session.record()),
            **extras,
        }
