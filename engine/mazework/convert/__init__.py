"""Makes levels of mazes that are in other people's formats, or in a teacher's own characters."""

from collections import Counter
from contextlib import suppress

from mazework.common.errors import InputError
from mazework.convert import messages
from mazework.convert.graphs import edge_rows, from_dot, from_edge_rows, is_dot
from mazework.convert.mazes import from_berkeley, from_characters
from mazework.convert.moving_ai import from_moving_ai
from mazework.games import read_level
from mazework.level import Level, foreign
from mazework.level.lines import text_of


def convert(
    source: str | bytes, wall: str = "", start: str = "", goal: str = "", is_two_way: bool = False
) -> Level:
    """`wall` is any number of characters. An end is a character, ROW,COL, or a graph's node.

    A list of edges does not say whether they go both ways, so `is_two_way` does.
    """
    text = text_of(source).text.replace("\xa0", " ").rstrip("\x1a")
    if not (wall or start or goal or is_dot(text)):
        with suppress(InputError):
            return read_level(source)
    lines = [line.rstrip("\t") for line in text.strip("\n").split("\n")]
    while lines and not lines[-1].strip():
        lines.pop()
    name = foreign.foreign_format(text)
    if name == foreign.MOVING_AI:
        level = from_moving_ai(lines, start, goal)
    elif name == foreign.BERKELEY and not (wall or start or goal):
        level = from_berkeley(lines)
    elif name == foreign.CS50 or (wall and start and goal):
        start, goal = start or "A", goal or "B"
        level = from_characters(lines, wall or "".join(set(text) - {" ", start, goal}), start, goal)
    elif is_dot(text):
        level = from_dot(text, start, goal)
    elif rows := edge_rows(text):
        level = from_edge_rows(rows, start, goal, is_two_way)
    else:
        raise InputError(messages.UNKNOWN_FORMAT(characters=[*map(repr, characters_of(text)[:20])]))
    return read_level(str(level))


def characters_of(text: str) -> list[str]:
    """The commonest first."""
    return [character for character, _ in Counter(text.replace("\n", "")).most_common()]
