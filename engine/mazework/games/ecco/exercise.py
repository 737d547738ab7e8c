"""Ecco as an exercise: a map goes in, and a path comes out to be swum."""

from dataclasses import replace

from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove
from mazework.core.exercise import Exercise, PathReading
from mazework.games.ecco import rules, text
from mazework.games.ecco.paths import shortest_safe_path
from mazework.games.ecco.view import EccoView
from mazework.sea.answers import PathRules, read_path
from mazework.student.path import INTERFACE


def _read_path(view: EccoView, path: list[Cell]) -> PathReading:
    def refusal(cell: Cell, move: str) -> IllegalMove | None:
        return rules.refusal(replace(view, position=cell), move)

    return read_path(PathRules(view.position, view.tara, refusal), path)


EXERCISE: Exercise[EccoView] = Exercise(
    interface=INTERFACE,
    briefing=lambda view: ["", *text.picture(view)],
    report=lambda view: (),
    read_path=_read_path,
    accepts_any_route=True,
    solution_path=lambda opening, view: shortest_safe_path(opening),
)
