"""A function that is given a whole map, and returns a path."""

from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from operator import index
from typing import Any

from mazework.common.cells import Cell
from mazework.common.language import translatable
from mazework.common.text import quoted
from mazework.student import messages
from mazework.student.interface import Channel, Interface, WrongAnswer
from mazework.student.states import state_word

MAX_CELLS = 1_000_000


def run(
    find_path: Callable[..., Any], channel: Channel, numbers: list[int], no_path: str = "NOPATH"
) -> None:
    """`no_path` is the move that None stands for."""
    rows = [channel.read() for _ in range(numbers[0])]
    channel.read()
    answer = find_path("\n".join(rows))
    if answer is None:
        channel.move(no_path)
    channel.ask(" ".join(["path", *map(state_word, _cells_of(answer))]))


def _cells_of(answer: Any) -> list[Cell]:
    if isinstance(answer, Iterable) and not isinstance(answer, str | Set | Mapping):
        cells = list(islice(answer, MAX_CELLS))
        with suppress(TypeError, ValueError):
            return [(index(row), index(col)) for row, col in cells]
    shown = quoted(answer) if isinstance(answer, str) else repr(answer)[:60]
    raise WrongAnswer(messages.NOT_A_PATH(answer=shown))


INTERFACE = Interface(
    function="find_path",
    argument="maze",
    reference=(
        (
            "find_path(maze)",
            translatable(
                "Your function. Return any safe path within the level's step limit, if any. Return "
                "None if there is no safe path."
            ),
        ),
        (
            "maze",
            translatable("The map as one string: ~ sea, . air, # rock, e Ecco, t Tara, and S Y O."),
        ),
        (
            "[(row, col), ...]",
            translatable("A path lists every cell, from Ecco's to Tara's, with no diagonals."),
        ),
        (
            "S, Y, O",
            translatable(
                "A shark closes its row up to rock; a jellyfish its column up to rock or air; "
                "an urchin the eight cells around it."
            ),
        ),
    ),
    run_student=run,
)
