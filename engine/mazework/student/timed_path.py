"""A function that is given a whole map, and returns a path with a cell for each tick."""

from collections.abc import Callable
from typing import Any

from mazework.common.language import translatable
from mazework.student import path
from mazework.student.interface import Channel, Interface


def _run(find_path: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    path.run(find_path, channel, numbers, no_path="QUIT")


INTERFACE = Interface(
    function="find_path",
    argument="maze",
    reference=(
        (
            "find_path(maze)",
            translatable("Your function. Return any path that is not caught, within the limit."),
        ),
        (
            "maze",
            translatable("The map as one string: ~ sea, . air, # rock, e Ecco, t Tara, and S Y O."),
        ),
        (
            "[(row, col), ...]",
            translatable("A path has Ecco's cell at each tick. Repeat a cell to wait."),
        ),
        (
            "S, Y",
            translatable(
                "Each tick a shark swims one cell, at first east, and a jellyfish one, at first "
                "south. At rock, air or the edge it swims one cell back instead."
            ),
        ),
        ("O", translatable("An urchin closes its cell and the eight around it.")),
        (
            "e",
            translatable(
                "Ecco is caught by ending a tick in a creature's cell, or by changing places "
                "with one."
            ),
        ),
    ),
    run_student=_run,
)
