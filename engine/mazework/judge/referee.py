"""The judge's end of the line protocol. It holds the play, and the program gets lines of text."""

import json
from typing import Literal, NamedTuple

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.core.session import Session
from mazework.judge import messages
from mazework.level.commands import read_move
from mazework.student.errors import IllegalMove


class Reply(NamedTuple):
    """The answer to one move. `unknown` means that the word was no move at all."""

    kind: Literal["ok", "end", "refused", "unknown"]
    detail: str

    def __str__(self) -> str:
        return f"{self.kind} {self.detail}"

    def for_python(self) -> str:
        """The line for our own Python harness, which is given a refusal's code and fields too."""
        if isinstance(self.detail, Message):
            return f"{self.kind} {json.dumps(self.detail.json())}"
        return str(self)


def briefing(session: Session) -> list[str]:
    """The lines that a program reads before its first move."""
    view = session.view
    own_fields, *more_lines = session.game.exercise.briefing(view)
    size = f"{len(view.rows)} {len(view.rows[0])} {view.limit or -1}"
    return [f"{session.game.name} {size} {own_fields}".rstrip(), *more_lines, str(_report(session))]


def respond(session: Session, word: str) -> Reply:
    """Play a move for the program, and tell it what came of that."""
    game = session.game
    try:
        move = read_move(word, game.moves)
        if move in game.exercise.withheld_moves:
            return Reply("refused", messages.MOVE_WITHHELD(move=move))
        session.play(move)
    except InputError as error:
        return Reply("unknown", error.cause)
    except IllegalMove as refusal:
        return Reply("refused", _with_place(session, move, refusal))
    status = session.view.status
    return _report(session) if status == "playing" else Reply("end", status)


def _with_place(session: Session, move: str, refusal: IllegalMove) -> Message:
    view = session.view
    fields = {"step": view.steps + 1, "move": move, "origin": view.position}
    if refusal.cell:
        return messages.STEP_REFUSED_TOWARDS(**fields, target=refusal.cell, refusal=refusal.reason)
    return messages.STEP_REFUSED(**fields, refusal=refusal.reason)


def _report(session: Session) -> Reply:
    fields = [*session.view.position, *session.game.exercise.report(session.view)]
    return Reply("ok", " ".join(map(str, fields)))
