"""The judge's side of the exchange. It holds the play; the program gets lines of text."""

import re
from typing import Any, NamedTuple

from mazework.common.errors import InputError
from mazework.core.session import Session
from mazework.level.commands import read_move
from mazework.student.errors import IllegalMove

MOST_OUTPUT = 20_000  # Characters. The rest is dropped, and that is no failure.
DEFAULT_SECONDS = 10
OUT_OF_MEMORY = "The program ran out of memory. Is a list or a queue growing for ever?"
_NO_STEP = "Only move() takes a step: moves that are returned or printed are not played."
_PRINTED_PATH = re.compile(r"[\[(]\d+, ?\d+[\])]")


class Ending(NamedTuple):
    """Why a program stopped before the game did. It can never be a pass."""

    verdict: str  # lost, error or timeout.
    reason: str
    line: int | None = None  # Of the program.


def briefing(session: Session) -> list[str]:
    view = session.view
    own, *more = session.game.exercise.briefing(view)
    size = f"{len(view.rows)} {len(view.rows[0])} {view.limit or -1}"
    return [f"{session.game.name} {size} {own}".rstrip(), *more, _report(session)]


def respond(session: Session, word: str) -> str:
    """Play a move for the program, and tell it what came of that."""
    game = session.game
    try:
        move = read_move(word, game.moves)
        if move in game.exercise.withheld_moves:
            return f"refused A program has no {move}: finding the route is the exercise."
        session.play(move)
    except InputError as error:
        return f"unknown {error}"
    except IllegalMove as refusal:
        view = session.view
        towards = f" to {refusal.cell}" if refusal.cell else ""
        return f"refused Step {view.steps + 1}, {move} from {view.position}{towards}: {refusal}"
    return _report(session) if session.view.status == "playing" else f"end {session.view.status}"


def _report(session: Session) -> str:
    fields = session.game.exercise.report(session.view)
    return " ".join(map(str, ["ok", *session.view.position, *fields]))


def out_of_time(seconds: float, stated: Ending | None) -> Ending:
    reason = f"Still running after {seconds:g} s. Is there a loop that never ends?"
    return cut_short(reason, stated)


def cut_short(reason: str, stated: Ending | None) -> Ending:
    """Why a program was interrupted and, if it said so, where it was."""
    if stated and stated.verdict == "timeout" and stated.line:
        return stated._replace(reason=f"{reason} {stated.reason}")
    return Ending("timeout", reason)


def decide(session: Session, ending: Ending | None, output: str) -> dict[str, Any]:
    """The verdict. It rests on the play alone: what a program says can only explain a failure."""
    view, line = session.view, None
    if view.status == "won":
        detour = session.game.exercise.detour(view)
        verdict, reason = ("detour", detour) if detour else ("won", view.reason)
    elif view.status == "lost" and session.path is None:
        verdict, reason = "lost", f"The answer was that there is no path. {view.reason}"
        if _PRINTED_PATH.search(output):
            reason += (
                " Cells were printed, but None was returned: return the path, do not print it."
            )
    elif view.status == "lost":
        verdict, reason = "lost", f"At step {view.steps}, in cell {view.position}: {view.reason}"
    else:
        where = f"at step {view.steps}, in cell {view.position}"
        unfinished = f"The program finished before the game did, {where}."
        advice = [session.game.counters(view), "" if view.steps else _NO_STEP]
        ending = ending or Ending("lost", " ".join(filter(None, [unfinished, *advice])))
        verdict = ending.verdict if ending.verdict in ("lost", "timeout") else "error"
        reason, line = ending.reason, ending.line
    if len(output) >= MOST_OUTPUT and verdict == "timeout":
        reason += " It printed so much that the rest was dropped."
    return session.result() | {
        "verdict": verdict,
        "passed": verdict == "won",
        "reason": reason,
        "line": line,
        "output": output[:MOST_OUTPUT],
    }
