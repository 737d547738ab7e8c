"""Proves the seam: a new game, defined here alone, passes the suite with no edit to shared code.

Slide: a puck moves a cell at a time along a strip of ice, and must stop on a hidden coin.
"""

from dataclasses import replace

from mazework import IllegalMove
from mazework.common.cells import inside, put, step
from mazework.common.message import Message
from mazework.core.chance import Dice
from mazework.core.exercise import Exercise
from mazework.core.game import Game, Obstacles, View
from mazework.level import Level, Notation, Setting
from mazework.search.graph import DISTANCES, Graph
from mazework.student.player import Player
from support.conformance import Conformance

LIMIT = Setting("limit", default=None, least=1)
NOTATION = Notation(
    name="slide",
    tiles={"-": "ice", "P": "puck", "C": "coin", "|": "post"},
    singles="PC",
    empty="-",
    obstacle="|",
    settings=(LIMIT,),
)


def start(level):
    puck = level.locate("P")
    return View(
        rows=put(("-" * len(level.rows[0]),), puck, "P"), position=puck, limit=level.get(LIMIT)
    )


def advance(level, view, move):
    cell = step(view.position, move)
    view = replace(
        view, position=cell, steps=view.steps + 1, entered=(cell,), rows=put(view.rows, cell, "P")
    )
    return (
        replace(view, status="won", reason=Message("The coin!"))
        if cell == level.locate("C")
        else view
    )


def refusal(view, move):
    return None if inside(view.rows, step(view.position, move)) else IllegalMove("The ice ends.")


def generate(dice, preset):
    return Level("slide", ("".join(dice.shuffled("PC" + "-" * dice.between(3, 9))),))


SLIDE = Game(
    title="Slide",
    notation=NOTATION,
    own_moves=("E", "W"),
    build=lambda level: level,
    start=start,
    refusal=refusal,
    advance=advance,
    find_obstacles=lambda level: Obstacles(),
    plan=lambda view: iter("W" if view.rows[0][0] == "-" else "E"),
    travel=lambda view, cell: [],
    reveal=lambda level: replace(start(level), rows=level.rows),
    graph=lambda level: Graph(level.locate("P"), level.locate("C"), lambda cell: [], DISTANCES),
    presets=("medium",),
    generate=generate,
    blank=lambda height, width: ("PC",),
    exercise=Exercise(
        function="solve",
        argument="puck",
        reference=(),
        briefing=lambda view: [""],
        report=lambda view: (),
        run_student=lambda solve, channel, numbers: solve(Player(channel, *numbers)),
    ),
    picture=lambda view: view.rows,
    original_output=lambda view, path: view.status,
    name_cell=lambda view, cell: "ice",
    counters=lambda view: "",
)


class TestSlide(Conformance):
    game = SLIDE

    def level(self, seed):
        return str(generate(Dice(f"{seed}"), "medium"))
