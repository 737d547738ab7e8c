"""Cat Teleport Maze: explore in fog, eat everything, find the way out."""

from mazework.common.language import translatable
from mazework.core.game import Game
from mazework.games.cat import (
    agent,
    exercise,
    generate,
    paths,
    problems,
    rules,
    text,
    tour,
    view,
    world,
)

GAME = Game(
    title=translatable("Cat Teleport Maze"),
    notation=world.NOTATION,
    directions=rules.DIRECTIONS,
    actions=rules.ACTIONS,
    view_type=view.CatView,
    build=world.build,
    start=rules.start,
    refusal=rules.refusal,
    advance=rules.advance,
    find_obstacles=world.find_obstacles,
    plan=agent.plan,
    fewest_steps_left=paths.fewest_steps_left,
    travel=paths.travel,
    reveal=rules.reveal,
    problems={"route": problems.route, "food": problems.FoodProblem},
    presets=tuple(generate.PRESETS),
    preset_labels=generate.PRESET_LABELS,
    generate=generate.generate,
    blank=generate.blank,
    home_scene=generate.HOME_SCENE,
    exercise=exercise.EXERCISE,
    picture=text.picture,
    name_cell=text.name_cell,
    counters=text.counters,
    remark=text.remark,
    best_route=tour.best_route,
    describe_move=text.describe_move,
    original_output=text.original_output,
)
