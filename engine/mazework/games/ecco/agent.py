"""The built-in Ecco.

A cell that a creature could ever occupy is as good as rock, so time plays no part: this is a
shortest path in a fixed graph. A* finds one, or closes every safe cell and so proves there is none.
"""

from collections.abc import Iterator
from itertools import pairwise

from mazework.common.cells import direction_between
from mazework.games.ecco.paths import shortest_safe_path
from mazework.games.ecco.view import NOPATH, EccoView


def plan(view: EccoView) -> Iterator[str]:
    path = shortest_safe_path(view)
    if path is None:
        yield NOPATH
    else:
        yield from (direction_between(a, b) for a, b in pairwise(path))
