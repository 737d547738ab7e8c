"""Ecco Junior: reach Tara without touching any cell that a creature could occupy."""

from mazework.game import Game
from mazework.games.ecco import agent, generate, graph, handle, rules, text, view, world

GAME = Game(
    title="Ecco Junior",
    notation=world.NOTATION,
    own_moves=rules.MOVES,
    build=world.build,
    start=rules.start,
    refusal=rules.refusal,
    advance=rules.advance,
    survey=world.survey,
    plan=agent.plan,
    travel=view.travel,
    reveal=rules.reveal,
    graph=graph.graph,
    presets=tuple(generate.PRESETS),
    generate=generate.generate,
    blank=generate.blank,
    exercise=handle.EXERCISE,
    picture=text.picture,
    name_cell=text.name_cell,
    counters=text.counters,
    answer=text.answer,
    pathless_moves=(view.NOPATH,),
)
