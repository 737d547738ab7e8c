"""Redbeard's Treasure Hunt: find the treasure by sonar, then sail there by A*."""

from mazework.common.language import translatable
from mazework.core.game import Game
from mazework.games.redbeard import (
    agent,
    chart,
    exercise,
    generate,
    paths,
    problems,
    rules,
    shallows,
    text,
    view,
    world,
)

GAME = Game(
    title=translatable("Redbeard's Treasure Hunt"),
    notation=world.NOTATION,
    directions=rules.DIRECTIONS,
    actions=rules.ACTIONS,
    view_type=view.ShipView,
    build=world.build,
    start=rules.start,
    refusal=rules.refusal,
    advance=rules.advance,
    find_obstacles=world.find_obstacles,
    plan=agent.plan,
    fewest_steps_left=paths.fewest_steps_left,
    travel=paths.travel,
    reveal=rules.reveal,
    problems={"route": problems.route},
    presets=(*generate.PRESETS, shallows.PRESET),
    preset_labels={shallows.PRESET: translatable("shallows")},
    generate=generate.generate,
    blank=generate.blank,
    home_scene=generate.HOME_SCENE,
    exercise=exercise.EXERCISE,
    picture=text.picture,
    name_cell=text.name_cell,
    counters=text.counters,
    remark=text.remark,
    best_route=paths.best_route,
    describe_move=text.describe_move,
    is_scored_by_cost=lambda view: chart.has_shallows(view.rows),
    original_output=text.original_output,
)
