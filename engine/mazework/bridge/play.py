"""Operations on one play. Most answer with a frame: all that there is to show of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from mazework.analysis import narration
from mazework.analysis.review import review
from mazework.bridge.views import ViewChanges, ViewJson, view_changes, view_json
from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.message import MessageJson
from mazework.core.game import View
from mazework.core.session import Session
from mazework.games import open_session, read_level, resume_session
from mazework.lab import Trace
from mazework.level import Level
from mazework.student.errors import IllegalMove


class LevelAbout(TypedDict):
    title: str
    note: str
    text: str


class Refusal(MessageJson):
    cell: Cell | None
    zone: tuple[Cell, Cell] | None


class Hint(TypedDict):
    move: str
    advice: str


class Frame(TypedDict):
    view: ViewChanges
    cursor: int
    length: int
    last_move: str | None
    assisted: bool
    retry: bool
    announcement: str
    score: int
    record: str
    # Each of the rest is in the answer to one kind of request.
    level: NotRequired[LevelAbout]
    unreadable_record: NotRequired[MessageJson]
    refusal: NotRequired[Refusal]
    hint: NotRequired[Hint]
    moves_to_play: NotRequired[list[str]]


class Review(TypedDict):
    par: int | None
    stars: int
    whole_map: ViewJson
    path: list[Cell]
    agent_path: list[Cell]


class PlayApi:
    session: Session
    level: Level  # As it is now. A resumed session may be of an earlier edition.
    traces: Sequence[Trace] = ()  # The lab's latest searches of this level.
    _sent: View | None = None

    def open(self, level: str, record: str | None = None, same_edition: bool = False) -> Frame:
        """Resume `record`, or start on `level`. A bad record is reported, and is not fatal.

        The record may be of an earlier edition of the level. It is resumed all the same, unless
        `same_edition` is asked for.
        """
        self.level = read_level(level)
        self.session, self._sent, unreadable = open_session(self.level), None, None
        try:
            resumed = resume_session(record) if record else self.session
            if resumed.level == self.level or not same_edition:
                self.session = resumed
        except InputError as error:
            unreadable = error.cause
        frame = self.frame()
        frame["level"] = {
            "title": self.level.title,
            "note": self.level.note,
            "text": str(self.level),
        }
        if unreadable:
            frame["unreadable_record"] = unreadable.json()
        return frame

    def close(self) -> None:
        """The bridge forgets the play."""

    def move(self, word: str) -> Frame:
        before = self.session.view
        try:
            self.session.play(word)
        except IllegalMove as refusal:
            return self._refused(refusal)
        return self.frame(before)

    def travel(self, cell: Cell) -> Frame:
        """The moves that a tap on `cell` stands for. The page plays them, at its own pace."""
        game, view = self.session.game, self.session.view
        try:
            moves = game.travel(view, cell) if view.status == "playing" else []
        except IllegalMove as refusal:
            return self._refused(refusal)
        return {**self.frame(), "moves_to_play": moves}

    def undo(self) -> Frame:
        self.session.undo()
        return self.frame()

    def redo(self) -> Frame:
        self.session.redo()
        return self.frame()

    def seek(self, cursor: int) -> Frame:
        self.session.seek(cursor)
        return self.frame()

    def restart(self) -> Frame:
        self.session.restart()
        if self.session.level != self.level:
            retry = self.session.retry and self.session.level.rows == self.level.rows
            self.session, self._sent = open_session(self.level), None
            self.session.retry = retry
        return self.frame()

    def hint(self) -> Frame:
        try:
            move = self.session.hint()
        except IllegalMove as refusal:
            return self._refused(refusal)
        advice = narration.advise(self.session.game, move)
        return {**self.frame(), "hint": {"move": move, "advice": advice}}

    def agent(self, moves: int) -> Frame:
        for _ in range(moves):
            if self.session.view.status == "playing":
                self.session.agent_move()
        return self.frame()

    def reveal_map(self) -> None:
        """The page has shown the level's text: in the editor, or in an embed snippet."""

    def show_danger(self) -> None:
        """The page is drawing the danger overlay, from what the view already has."""

    def review(self) -> Review | None:
        """The whole map, both paths through it, and the stars. Nothing until the play is over."""
        session, view = self.session, self.session.view
        if view.status == "playing":
            return None
        par, stars, agent_path = review(session)
        whole_map = replace(
            session.game.reveal(session.level),
            position=view.position,
            status=view.status,
            steps=view.steps,
        )
        return {
            "par": par,
            "stars": stars,
            "whole_map": view_json(session.game, whole_map),
            "path": session.path or [],
            "agent_path": agent_path or [],
        }

    def describe(self, cell: Cell | None = None) -> str:
        """One cell in words or, with none, how the play stands."""
        game, view = self.session.game, self.session.view
        return narration.inspect_cell(game, view, cell) if cell else narration.read_out(game, view)

    def frame(self, before_move: View | None = None) -> Frame:
        session = self.session
        game, view = session.game, session.view
        changes, self._sent = view_changes(game, view, self._sent), view
        return {
            "view": changes,
            "cursor": session.cursor,
            "length": session.length,
            "last_move": session.last_move,
            "assisted": session.assisted,
            "retry": session.retry,
            "announcement": narration.announce(game, before_move, view, session.last_move),
            "score": session.score,
            "record": str(session.record()),
        }

    def _refused(self, error: IllegalMove) -> Frame:
        refusal: Refusal = {
            "reason": error.reason,
            "code": error.code,
            "fields": error.fields,
            "cell": error.cell,
            "zone": error.zone,
        }
        return {**self.frame(), "refusal": refusal}
