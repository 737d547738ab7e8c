"""Why a search did what it did."""

from heapq import nsmallest
from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.common.text import count
from mazework.lab.trace import Opening, Trace

FRONT = 5


class Explanation(NamedTuple):
    sentence: str
    front: list[Opening]  # Of the queue, after this step, in the order that they would leave.
    waiting: int


def explain(trace: Trace, step: int) -> Explanation:
    """About the moment when `step` cells have been closed."""
    step = max(0, min(step, len(trace.closed)))
    queue = _queue(trace, step)
    if step == 0:
        sentence = f"The queue holds only the start, {queue[0].cell}."
    else:
        sentence = _why(trace, *nsmallest(2, _queue(trace, step - 1), key=lambda entry: entry.rank))
    if step == len(trace.closed):
        ending = "It is the goal." if trace.route else "The queue is empty, so there is no route."
        sentence = f"{sentence} {ending}"
    return Explanation(sentence, nsmallest(FRONT, queue, key=lambda entry: entry.rank), len(queue))


def _queue(trace: Trace, step: int) -> list[Opening]:
    """The open cells in order of arrival, each at its latest cost."""
    latest: dict[Cell, Opening] = {}
    for opening in trace.openings:
        if opening.step > step:
            break
        earlier = latest.get(opening.cell)
        if earlier and opening.rank < earlier.rank:  # It goes by its new place in the queue.
            del latest[opening.cell]
        latest[opening.cell] = opening
    closed = set(trace.closed[:step])
    return [opening for cell, opening in latest.items() if cell not in closed]


def _why(trace: Trace, chosen: Opening, runner_up: Opening | None = None) -> str:
    cell, g, h = chosen.cell, chosen.g, chosen.h
    if runner_up is None:
        return f"{cell} came next as the only cell in the queue."
    match trace.method.algorithm:
        case "bfs":
            waited = count(trace.closed.index(cell) - chosen.step, "turn")
            return f"{cell} came next because it had waited longest in the queue: {waited}."
        case "dijkstra":
            reason = f"it is the cheapest to reach, at g = {g}"
        case "greedy":
            reason = f"it looks nearest to the goal, at h = {h}"
        case _:
            reason = f"it has the lowest f = g + h = {g} + {h} = {chosen.f}"
    if runner_up.rank == chosen.rank:
        reason += f", and it was queued before {runner_up.cell}, which ties"
    elif runner_up.rank[0] == chosen.rank[0]:
        reason += f", and a lower h than {runner_up.cell}, which ties"
    kind = "The jump point " if trace.method.algorithm == "jps" else ""
    return f"{kind}{cell} came next because {reason}."
