"""The cat as a student's program has it."""

from typing import NamedTuple

from mazework.common.cells import NOWHERE, STRAIGHT, Cell, step
from mazework.common.language import translatable
from mazework.student.interface import Interface, Player


class Sight(NamedTuple):
    cell: Cell
    tile: str


class Cat(Player):
    @property
    def here(self) -> str:
        return self._fields[0]

    @property
    def food_left(self) -> int | None:
        return None if self._fields[5] == "-1" else int(self._fields[5])

    def look(self) -> dict[str, Sight]:
        beside = zip(STRAIGHT, self._fields[1:5], strict=True)
        sights = {
            direction: Sight(step(self.position, direction), tile) for direction, tile in beside
        }
        other_end = int(self._fields[6]), int(self._fields[7])
        if other_end != NOWHERE:
            sights["TELEPORT"] = Sight(other_end, self.here)
        return sights


INTERFACE = Interface(
    function="solve",
    argument="cat",
    reference=(
        (
            "solve(cat)",
            translatable("Your function. Eat all the food (+), then step onto the exit (E)."),
        ),
        (
            "cat.look()",
            translatable("A dict from N, E, S, W, and TELEPORT on a teleport, to (cell, tile)."),
        ),
        ("cat.move(word)", translatable("One step. A wall (#) raises mazework.IllegalMove.")),
        ("cat.position, cat.size", translatable("(row, col), and (rows, columns).")),
        ("cat.here", translatable("The tile underfoot: _ S E or a teleport's letter.")),
        ("cat.steps, cat.limit", translatable("Steps taken, and allowed.")),
        ("cat.food_left", translatable("None, unless the level shows it.")),
    ),
    run_student=lambda solve, channel, numbers: solve(Cat(channel, *numbers)),
)
