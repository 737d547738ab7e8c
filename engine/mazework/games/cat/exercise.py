"""What the judge tells a program that plays the cat."""

from mazework.common.cells import NOWHERE, STRAIGHT, step, tile_at
from mazework.core.exercise import Exercise
from mazework.games.cat.view import CatView, partner
from mazework.student.cat import INTERFACE


def _report(view: CatView) -> list[object]:
    cells = [view.position, *(step(view.position, direction) for direction in STRAIGHT)]
    food = -1 if view.food_left is None else view.food_left
    other_end = partner(view, view.position) or NOWHERE
    return [*(tile_at(view.rows, cell) for cell in cells), food, *other_end]


EXERCISE: Exercise[CatView] = Exercise(
    interface=INTERFACE,
    briefing=lambda view: [""],
    report=_report,
)
