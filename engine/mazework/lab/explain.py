"""Why a search did what it did."""

from heapq import nsmallest
from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.common.text import count
from mazework.lab.trace import Opening, Trace

FRONT = 5
_TIE_RULES = {
    "nearest": "nearer the goal",
    "newest": "newer",
    "oldest": "older",
    "name": "first by name",
}


class Explanation(NamedTuple):
    sentence: str
    front: list[Opening]  # Of the queue, after this step, in the order that they would leave.
    waiting: int


def explain(trace: Trace, step: int) -> Explanation:
    """About the moment when `step` states have been closed."""
    if not trace.closed:
        return Explanation("", [], 0)
    step = max(0, min(step, len(trace.closed)))
    queue = frontier(trace, step)
    if step == 0:
        line = "stack" if trace.method.algorithm == "dfs" else "queue"
        sentence = f"The {line} holds only the start, {_name(trace, queue[0])}."
    else:
        sentence = _why(trace, step, *_first(2, frontier(trace, step - 1)))
    if step and trace.closed[step - 1] in trace.closed[: step - 1]:
        sentence += " It was closed before, and was opened again when a cheaper way turned up."
    if step == len(trace.closed):
        sentence = f"{sentence} {_ending(trace)}"
    return Explanation(sentence, _first(FRONT, queue), len(queue))


def _first(number: int, queue: list[Opening]) -> list[Opening]:
    return nsmallest(number, queue, key=lambda opening: opening.rank)


def _name(trace: Trace, opening: Opening) -> str:
    return trace.problem.describe(trace.states[opening.state])


def _ending(trace: Trace) -> str:
    if trace.gave_up:
        return "The lab stops here, with states still waiting."
    return "It is the goal." if trace.route else "Nothing is left waiting, so there is no route."


def frontier(trace: Trace, step: int) -> list[Opening]:
    """The open states in order of arrival, each at its latest cost."""
    latest: dict[int, Opening] = {}
    for opening in trace.openings:
        if opening.step > step:
            break
        earlier = latest.get(opening.state)
        if earlier and opening.rank < earlier.rank:  # It goes by its new place in the queue.
            del latest[opening.state]
        latest[opening.state] = opening
    closed_at = {state: number for number, state in enumerate(trace.closed[:step], start=1)}
    return [each for state, each in latest.items() if each.step >= closed_at.get(state, 0)]


def _why(trace: Trace, step: int, chosen: Opening, runner_up: Opening | None = None) -> str:
    name, method = _name(trace, chosen), trace.method
    g, h, f = trace.values(chosen, ("g", "h", "f"))
    if runner_up is None:
        return f"{name} came next, as nothing else was waiting."
    match method.algorithm:
        case "bfs":
            waited = count(step - 1 - chosen.step, "turn")
            return f"{name} came next because it had waited longest in the queue: {waited}."
        case "dfs":
            return f"{name} came next because it was the last to be put on the stack."
        case "dijkstra-early" if trace.problem.is_goal(trace.states[chosen.state]):
            return f"{name} came next because this search stops as soon as it sees a goal."
        case "dijkstra" | "dijkstra-early":
            reason = f"it is the cheapest to reach, at g = {g}"
        case "greedy":
            reason = f"it looks nearest to the goal, at h = {h}"
        case _:
            reason = f"it has the lowest f = g + h = {g} + {h} = {f}"
    if runner_up.rank[0] == chosen.rank[0]:
        rule = "oldest" if runner_up.rank == chosen.rank else method.tie_rule or "oldest"
        reason += f". It ties with {_name(trace, runner_up)}, but is {_TIE_RULES[rule]}"
    kind = "The jump point " if method.algorithm == "jps" else ""
    return f"{kind}{name} came next because {reason}."


_WRONG = {
    "bfs": "{cell} is in the frontier, but another {kind} has waited longer.",
    "dfs": "{cell} is on the stack, but another {kind} was put there after it.",
}
_RIGHT = {"bfs": "{cell} had waited longest.", "dfs": "{cell} was the newest on the stack."}


class Guess(NamedTuple):
    """Whether a learner named the cell that is expanded next, and why."""

    is_right: bool
    sentence: str


def judge_guess(trace: Trace, step: int, cell: Cell | str) -> Guess:
    """`step` states have been closed. Where costs tie, any of the cheapest is right."""
    places, algorithm = trace.problem.path(trace.states), trace.method.algorithm
    waiting = {places[each.state]: each for each in frontier(trace, step)}
    chosen, kind = places[trace.closed[step]], "node" if isinstance(cell, str) else "cell"
    if cell not in waiting:
        look = "green" if kind == "node" else "round, green"
        if any(places[state] == cell for state in trace.closed[:step]):
            return Guess(False, f"{cell} has been expanded already. Choose from the frontier.")
        return Guess(False, f"{cell} is not in the frontier. Only a {look} {kind} can be next.")
    if algorithm == "dijkstra-early" and trace.problem.is_goal(chosen):
        return Guess(cell == chosen, "This search stops as soon as it sees a goal.")
    if algorithm in _RIGHT:
        return Guess(
            cell == chosen,
            (_RIGHT if cell == chosen else _WRONG)[algorithm].format(cell=cell, kind=kind),
        )
    term = trace.method.terms[-1]
    [value], [lowest] = trace.values(waiting[cell], (term,)), trace.values(waiting[chosen], (term,))
    if value > lowest:
        return Guess(False, f"{cell} has {term} = {value}, but another {kind}'s {term} is lower.")
    sentence = f"{cell} had the lowest {term}, which was {value}."
    if cell != chosen:
        sentence += f" So had {chosen}. Either will do, and this search took {chosen}."
    return Guess(True, sentence)
