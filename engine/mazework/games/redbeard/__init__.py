"""Redbeard's Treasure Hunt: find the treasure by sonar, then sail there by A*."""

from mazework.core.game import Game
from mazework.games.redbeard import (
    agent,
    generate,
    graph,
    paths,
    rules,
    student_api,
    text,
    view,
    world,
)

GAME = Game(
    title="Redbeard's Treasure Hunt",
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
    graph=graph.graph,
    presets=tuple(generate.PRESETS),
    generate=generate.generate,
    blank=generate.blank,
    home_scene=generate.HOME_SCENE,
    exercise=student_api.EXERCISE,
    picture=text.picture,
    name_cell=text.name_cell,
    counters=text.counters,
    describe_move=text.describe_move,
    original_output=text.original_output,
)
