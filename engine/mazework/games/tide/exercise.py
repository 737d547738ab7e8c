"""The crossing as an exercise: a map goes in, and a path comes out, with a cell for each tick."""

from dataclasses import replace

from mazework.common.cells import Cell
from mazework.common.errors import IllegalMove
from mazework.core.exercise import Exercise, PathReading
from mazework.games.tide import rules, text
from mazework.games.tide.view import WAIT, TideView
from mazework.games.tide.wavefront import Wavefront
from mazework.sea.answers import PathRules, read_path
from mazework.student.timed_path import INTERFACE


def _read_path(view: TideView, path: list[Cell]) -> PathReading:
    def refusal(cell: Cell, move: str) -> IllegalMove | None:
        return rules.refusal(replace(view, position=cell), move)

    return read_path(PathRules(view.position, view.tara, refusal, WAIT), path)


EXERCISE: Exercise[TideView] = Exercise(
    interface=INTERFACE,
    briefing=lambda view: ["", *text.picture(view)],
    report=lambda view: (),
    read_path=_read_path,
    accepts_any_route=True,
    solution_path=lambda opening, view: Wavefront(opening).path_to_tara(),
)
