"""Ecco Junior: reach Tara without touching any cell that a creature could occupy."""

from mazework.common.language import translatable
from mazework.core.game import Game
from mazework.games.ecco import (
    agent,
    exercise,
    generate,
    paths,
    problems,
    rules,
    text,
    view,
    world,
)
from mazework.sea import reef

GAME = Game(
    title=translatable("Ecco Junior"),
    notation=world.NOTATION,
    directions=rules.DIRECTIONS,
    actions=rules.ACTIONS,
    view_type=view.EccoView,
    build=world.build,
    start=rules.start,
    refusal=rules.refusal,
    advance=rules.advance,
    find_obstacles=world.find_obstacles,
    plan=agent.plan,
    fewest_steps_left=paths.fewest_steps_left,
    travel=paths.travel,
    best_route=paths.best_route,
    reveal=rules.reveal,
    problems={"route": problems.route},
    presets=tuple(generate.PRESETS),
    generate=generate.generate,
    blank=reef.blank,
    home_scene=generate.HOME_SCENE,
    exercise=exercise.EXERCISE,
    picture=text.picture,
    name_cell=text.name_cell,
    counters=text.counters,
    original_output=text.original_output,
    pathless_moves=(view.NOPATH,),
)
