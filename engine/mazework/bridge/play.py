"""Operations on one play. Most answer with a frame: all that there is to show of it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NotRequired, TypedDict

from mazework.analysis import narration
from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove, InputError, InputErrorJson
from mazework.common.language import t
from mazework.common.message import MessageJson
from mazework.core.game import View
from mazework.core.session import Session
from mazework.core.view_json import LevelAbout, ViewChanges, view_changes
from mazework.games import open_session, read_source, resume_session, validate
from mazework.level import Level
from mazework.level.titles import shown_title

if TYPE_CHECKING:  # A player does not download the lab.
    from mazework.lab import Trace


class Refusal(MessageJson):
    cell: Cell | None
    zone: tuple[Cell, Cell] | None


class Hint(TypedDict):
    move: str
    advice: str


class Opened(TypedDict):
    is_record_outdated: bool
    unreadable_record: MessageJson | None
    warnings: list[InputErrorJson]


class Frame(TypedDict):
    view: ViewChanges
    cursor: int
    length: int
    last_move: str | None
    assisted: bool
    retry: bool
    is_undo_help: bool
    is_move_help: bool
    announcement: str
    remark: str
    score: int
    record: str
    # Each of the rest is in the answer to one kind of request.
    level: NotRequired[LevelAbout]
    opened: NotRequired[Opened]
    refusal: NotRequired[Refusal]
    hint: NotRequired[Hint]
    moves_to_play: NotRequired[list[str]]


class PlayApi:
    session: Session
    level: Level  # As it is now. A resumed session may be of an earlier edition.
    traces: "Sequence[Trace]" = ()  # The lab's latest searches of this level.
    searched_level: Level  # With the lab's changes.
    _sent: View | None = None

    def open(
        self,
        level: str,
        record: str | None = None,
        same_edition: bool = False,
        strict: bool = False,
    ) -> Frame:
        """Resume `record`, or start on `level`. A bad record is reported, and is not fatal.

        A record of another map is reported as outdated. One that differs only in its title or note
        is resumed, unless `same_edition` is asked for.
        """
        source = read_source(level)
        self.level = validate(source, is_stored=True)
        session = open_session(self.level)
        is_outdated = False
        unreadable = None
        try:
            saved = resume_session(record) if record else session
            if saved.level == self.level:
                session = saved
            elif _is_same_puzzle(saved.level, self.level) and not same_edition:
                session.restore(saved.record())
            else:
                is_outdated = True
        except InputError as error:
            unreadable = error.cause
        session.is_strict = strict
        frame = self._show(session)
        frame["opened"] = {
            "is_record_outdated": is_outdated,
            "unreadable_record": unreadable.json() if unreadable else None,
            "warnings": [error.json() for error in source.legacy_errors],
        }
        return frame

    def resume(self, record: str) -> Frame:
        """Go back to an earlier play, even one of an earlier edition of the level."""
        session = resume_session(record)
        session.is_strict = self.session.is_strict
        session.follow(self.session)
        session.assisted |= not _is_same_puzzle(session.level, self.level)  # So it earns nothing.
        return self._show(session)

    def _show(self, session: Session) -> Frame:
        self.session, self._sent, level = session, None, session.level
        about: LevelAbout = {
            "title": shown_title(level.title),
            "note": t(level.note),
            "text": str(level),
        }
        return {**self.frame(), "level": about}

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
        if self.session.level == self.level:
            return self.frame()
        session = open_session(self.level)
        session.is_strict = self.session.is_strict
        if session.level.rows == self.session.level.rows:
            session.retry, session.assisted = self.session.retry, self.session.assisted
        return self._show(session)

    def hint(self) -> Frame:
        try:
            move = self.session.hint()
        except IllegalMove as refusal:
            return self._refused(refusal)
        advice = narration.advise(self.session.game, move)
        return {**self.frame(), "hint": {"move": move, "advice": advice}}

    def agent(self, moves: int) -> Frame:
        before = None
        for _ in range(moves):
            if self.session.view.status == "playing":
                before = self.session.view
                self.session.agent_move()
        return self.frame(before)

    def reveal_map(self) -> None:
        """The page has shown the level's text: in the editor, or in an embed snippet."""

    def show_danger(self) -> None:
        """The page is drawing the danger overlay, from what the view already has."""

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
            "is_undo_help": session.is_undo_help,
            "is_move_help": session.is_move_help,
            "announcement": narration.announce(game, before_move, view, session.last_move),
            "remark": game.remark(before_move, view) if before_move else "",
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


def _is_same_puzzle(a: Level, b: Level) -> bool:
    return (a.game, a.rows, a.settings) == (b.game, b.rows, b.settings)
