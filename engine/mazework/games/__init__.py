"""The games there are, and the ways in from text."""

import copyreg
from collections.abc import Mapping
from dataclasses import replace

from mazework import level as level_text
from mazework.common.errors import InputError
from mazework.common.text import plain
from mazework.core import messages
from mazework.core.game import AnyGame, Game
from mazework.core.record import Record
from mazework.core.seeded_random import SeededRandom
from mazework.core.session import Session
from mazework.games import cat, ecco, redbeard, tide
from mazework.level import Level, Notation, Source
from mazework.level.foreign import naming_foreign_format
from mazework.level.graph import Graph, looks_like_a_graph, read_graph, says_it_is_a_graph
from mazework.level.lines import text_of
from mazework.level.messages import NOT_A_GAME, UNKNOWN_GAME
from mazework.search.graph_problem import GraphProblem
from mazework.search.problem import LevelProblem

GAMES: dict[str, AnyGame] = {
    game.name: game for game in (cat.GAME, redbeard.GAME, ecco.GAME, tide.GAME)
}
DEFAULT_PRESET = "medium"


def _game_named(name: str) -> AnyGame:
    return GAMES[name]


# So that a session can be copied, a game is pickled by its name, as a function is.
copyreg.pickle(Game, lambda game: (_game_named, (game.name,)))


def _notations() -> list[Notation]:
    return [game.notation for game in GAMES.values()]


def read_source(text: str | bytes, overrides: Mapping[str, object] | None = None) -> Source:
    """The level as written, whether or not its map keeps its game's rules."""
    decoded = text_of(text).text if isinstance(text, str | bytes) else ""
    if is_graph(decoded):
        return Source(read_graph(decoded), [])
    return level_text.read(text, _notations(), overrides)


def is_graph(text: str) -> bool:
    """Whether it is meant as one, even if it has an error. Text that reads as a map is a map."""
    if says_it_is_a_graph(text):
        return True
    if not looks_like_a_graph(text):
        return False
    try:
        level_text.read(text, _notations())
    except InputError:
        return True
    return False


def read_draft(text: str) -> Level:
    """For the editor: any text that has a map, even one with unknown tiles or uneven rows."""
    if is_graph(text):
        raise InputError(NOT_A_GAME())
    return level_text.read(text, _notations(), is_draft=True).level


def validate(source: Source, *, is_stored: bool = False) -> Level:
    """Stored text, such as a link's, opens even with errors that an earlier release let pass."""
    if isinstance(source.level, Graph):
        return source.level
    if source.legacy_errors and not is_stored:
        raise source.legacy_errors[0]
    try:
        GAMES[source.level.game].build(source.level)
    except InputError as error:
        raise source.located(error) from None
    return source.level


def read_level(text: str | bytes, overrides: Mapping[str, object] | None = None) -> Level:
    """A level that can be played. Raises InputError with line, column and cause."""
    with naming_foreign_format(text):
        return validate(read_source(text, overrides))


def read_stored_level(text: str) -> Level:
    return validate(read_source(text), is_stored=True)


def generate_level(game: str, seed: str | int, preset: str | None = None) -> Level:
    """The level that a seed, which is any text, stands for. The built-in agent can win it."""
    if not all(isinstance(name, str) for name in (game, preset or "")):
        raise TypeError(f"a game and a preset are names, not {game!r} and {preset!r}")
    if not isinstance(seed, str | int):
        raise TypeError(f"a seed is text or a whole number, not {seed!r}")
    preset = (preset or DEFAULT_PRESET).lower()
    if game not in GAMES:
        raise InputError(UNKNOWN_GAME(game=game, games=[*GAMES]))
    if preset not in GAMES[game].presets:
        presets = [*GAMES[game].presets]
        raise InputError(messages.UNKNOWN_PRESET(preset=preset, game=game, presets=presets))
    level = GAMES[game].generate(SeededRandom(f"{game} {preset} {seed}"), preset)
    return replace(level, title=plain(f"{preset.capitalize()} puzzle {seed!s:.40}"))


def open_session(level: Level | str | bytes) -> Session:
    """A new play of a level, or of a level's text."""
    if not isinstance(level, Level):
        level = read_level(level)
    if isinstance(level, Graph):
        raise InputError(NOT_A_GAME())
    return Session(GAMES[level.game], level)


def open_any_problem(level: Level, kind: str = "route") -> LevelProblem | GraphProblem:
    if not isinstance(level, Graph):
        return open_problem(level, kind)
    if kind != "route":
        raise InputError(messages.UNKNOWN_PROBLEM(kind=str(kind), game=level.game, kinds=["route"]))
    return open_graph(level)


def open_graph(graph: Graph) -> GraphProblem:
    problem = GraphProblem(graph.edges, graph.start, graph.goals, graph.estimates)
    problem.level = graph
    return problem


def open_problem(level: Level, kind: str = "route") -> LevelProblem:
    """Of a level that has a map."""
    if isinstance(level, Graph):
        raise InputError(NOT_A_GAME())
    problems = GAMES[level.game].problems
    if kind not in problems:
        raise InputError(
            messages.UNKNOWN_PROBLEM(kind=str(kind), game=level.game, kinds=[*problems])
        )
    problem = problems[kind](level)
    problem.level = level
    return problem


def resume_session(record: Record | str) -> Session:
    """The play that a record, or a record's text, describes."""
    if not isinstance(record, Record):
        record = Record.read(record)
    session = open_session(read_stored_level(record.level))
    session.restore(record)
    return session
