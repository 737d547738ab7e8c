"""Slide, the smallest game: a puck moves along a strip of ice, and must find a hidden coin."""

from dataclasses import dataclass, replace

from mazework.common.cells import inside, put, step, tile_at
from mazework.common.errors import IllegalMove
from mazework.common.message import Template
from mazework.core.exercise import Exercise
from mazework.core.game import Action, Game, HomeScene, Obstacles, View
from mazework.level import Level, Notation, Setting
from mazework.search.distances import estimates_to
from mazework.search.problem import LevelProblem
from mazework.student.interface import Interface, Player

FOUND = Template("coin-found", "The coin is found.")
SPUN = Template("spun", "{spins} spin.", "{spins} spins.", by="spins")
EDGE = Template("edge-of-ice", "The ice ends.")
LIMIT = Setting("limit", "Step limit", default=None, least=1)
SPINS = Setting("spins", "Spins", default=2)
NOTATION = Notation(
    name="slide",
    tiles={"-": "ice", "P": "puck", "C": "coin", "|": "post"},
    singles="PC",
    empty="-",
    obstacle="|",
    settings=(LIMIT, SPINS),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class SlideView(View):
    """`rows` has a P wherever the puck has been."""

    spins: int


def build(level):
    NOTATION.check_singles(level.rows)
    return level


def start(level):
    puck, ice = level.locate("P"), ("-" * len(level.rows[0]),) * len(level.rows)
    return SlideView(
        rows=put(ice, puck, "P"), position=puck, limit=level.get(LIMIT), spins=level.get(SPINS)
    )


def reveal(level):
    return SlideView(rows=level.rows, position=level.locate("P"), limit=None, spins=0)


def refusal(view, move):
    is_legal = move == "SPIN" or inside(view.rows, step(view.position, move))
    return None if is_legal else IllegalMove(EDGE())


def advance(level, view, move):
    if move == "SPIN":
        return replace(view, spins=view.spins + 1, entered=())
    cell = step(view.position, move)
    rows = put(view.rows, cell, "P")
    view = replace(view, position=cell, steps=view.steps + 1, entered=(cell,), rows=rows)
    return replace(view, status="won", reason=FOUND()) if cell == level.locate("C") else view


def travel(view, cell):
    across = cell[1] - view.position[1]
    return ["E" if across > 0 else "W"] * abs(across)


def route(level):
    def steps(cell):
        beside = {move: step(cell, move) for move in "EW"}
        return [(move, other, 1) for move, other in beside.items() if inside(level.rows, other)]

    coin = level.locate("C")
    return LevelProblem(level.rows, level.locate("P"), coin, steps, estimates_to(coin))


def generate(rng, preset):
    return Level("slide", ("".join(rng.shuffled("PC" + "-" * rng.between(3, 9))),))


INTERFACE = Interface(
    function="solve",
    argument="puck",
    reference=(("solve(puck)", "Your function."),),
    run_student=lambda solve, channel, numbers: solve(Player(channel, *numbers)),
)
GAME = Game(
    title="Slide",
    notation=NOTATION,
    directions=("E", "W"),
    actions=(Action("SPIN", "Spin", "Space"),),
    view_type=SlideView,
    build=build,
    start=start,
    refusal=refusal,
    advance=advance,
    find_obstacles=lambda level: Obstacles(),
    plan=lambda view: iter("W" if view.rows[view.position[0]][0] == "-" else "E"),
    fewest_steps_left=lambda view: 1,
    travel=travel,
    reveal=reveal,
    problems={"route": route},
    presets=("medium",),
    generate=generate,
    blank=lambda height, width: put(("-" * width,) * height, (0, 0), "PC"),
    home_scene=HomeScene("--P--C", "E"),
    exercise=Exercise(
        interface=INTERFACE,
        briefing=lambda view: [""],
        report=lambda view: (),
    ),
    picture=lambda view: view.rows,
    original_output=lambda view, path: view.status,
    name_cell=lambda view, cell: NOTATION.tiles[tile_at(view.rows, cell)],
    counters=lambda view: SPUN(spins=view.spins),
)
