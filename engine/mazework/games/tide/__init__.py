"""Tide Runner: the creatures really move, and Ecco times the crossing."""

from mazework.common.language import translatable
from mazework.core.game import Game
from mazework.games.tide import agent, exercise, generate, problems, rules, text, view, world
from mazework.sea import reef

GAME = Game(
    title=translatable("Tide Runner"),
    notation=world.NOTATION,
    directions=rules.DIRECTIONS,
    actions=rules.ACTIONS,
    view_type=view.TideView,
    build=world.build,
    start=lambda opening: opening,
    refusal=rules.refusal,
    advance=rules.advance,
    find_obstacles=agent.find_obstacles,
    plan=agent.plan,
    fewest_steps_left=agent.fewest_steps_left,
    travel=rules.travel,
    reveal=world.reveal,
    problems={"route": problems.TimedProblem},
    presets=tuple(generate.PRESETS),
    generate=generate.generate,
    blank=reef.blank,
    home_scene=generate.HOME_SCENE,
    exercise=exercise.EXERCISE,
    picture=text.picture,
    name_cell=text.name_cell,
    counters=text.counters,
    original_output=text.original_output,
    hazard=text.hazard,
    at_step=view.at_tick,
    best_route=agent.best_route,
    is_loss_revealing=False,
)
