"""The built-in Ecco. Nothing is hidden, so it plans the whole crossing, in the fewest ticks."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf

from mazework.common.cells import direction_between
from mazework.core.game import QUIT, BestRoute, Obstacles
from mazework.games.tide import messages
from mazework.games.tide.view import WAIT, TideView
from mazework.games.tide.wavefront import Wavefront


def plan(view: TideView) -> Iterator[str]:
    path = Wavefront(view).path_to_tara()
    if path is None:
        yield QUIT
    else:
        yield from (WAIT if a == b else direction_between(a, b) for a, b in pairwise(path))


def fewest_steps_left(view: TideView) -> float:
    ticks = Wavefront(view).ticks_to_tara()
    return inf if ticks is None else ticks


def best_route(whole: TideView) -> BestRoute | None:
    path = Wavefront(whole).path_to_tara()
    return BestRoute(path, len(path) - 1) if path else None


def find_obstacles(opening: TideView) -> Obstacles:
    if fewest_steps_left(opening) < inf:
        return Obstacles()
    return Obstacles(messages.NO_WAY_IN_TIME(limit=opening.limit), opening.tara)
