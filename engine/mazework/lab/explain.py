"""Why a search did what it did."""

from heapq import nsmallest
from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.common.language import sentences, t, tn, translatable
from mazework.lab.trace import Opening, Trace

FRONT = 5
_TIE_RULES = {
    "nearest": translatable("It ties with {other}, but is nearer the goal."),
    "newest": translatable("It ties with {other}, but is newer."),
    "oldest": translatable("It ties with {other}, but is older."),
    "name": translatable("It ties with {other}, but is first by name."),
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
    if step:
        said = [_why(trace, step, *_first(2, frontier(trace, step - 1)))]
    elif trace.method.algorithm == "dfs":
        said = [t("The stack holds only the start, {state}.", state=trace.name(queue[0]))]
    else:
        said = [t("The queue holds only the start, {state}.", state=trace.name(queue[0]))]
    if step and trace.closed[step - 1] in trace.closed[: step - 1]:
        # Translators: in the lab's sentences, "it" is the state that has just been taken.
        said.append(t("It was closed before, and was opened again when a cheaper way turned up."))
    if step == len(trace.closed):
        said.append(_ending(trace))
    return Explanation(sentences(*said), _first(FRONT, queue), len(queue))


def _first(number: int, queue: list[Opening]) -> list[Opening]:
    return nsmallest(number, queue, key=lambda opening: opening.rank)


def _ending(trace: Trace) -> str:
    if trace.gave_up:
        return t("The lab stops here, with states still waiting.")
    if trace.route:
        return t("It is the goal.")
    return t("Nothing is left waiting, so there is no route.")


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
    name, method = trace.name(chosen), trace.method
    g, h, f = trace.values(chosen, ("g", "h", "f"))
    if runner_up is None:
        return t("{state} came next, as nothing else was waiting.", state=name)
    match method.algorithm:
        case "bfs":
            return tn(
                "{state} came next because it had waited longest in the queue: {count:,} turn.",
                "{state} came next because it had waited longest in the queue: {count:,} turns.",
                step - 1 - chosen.step,
                state=name,
            )
        case "dfs":
            return t(
                "{state} came next because it was the last to be put on the stack.", state=name
            )
        case "dijkstra-early" if trace.problem.is_goal(trace.states[chosen.state]):
            return t(
                "{state} came next because this search stops as soon as it sees a goal.", state=name
            )
        case "dijkstra" | "dijkstra-early":
            reason = translatable(
                "{state} came next because it is the cheapest to reach, at g = {g}."
            )
        case "greedy":
            reason = translatable(
                "{state} came next because it looks nearest to the goal, at h = {h}."
            )
        case "jps":
            reason = translatable(
                "The jump point {state} came next because it has the lowest "
                "f = g + h = {g} + {h} = {f}."
            )
        case _:
            reason = translatable(
                "{state} came next because it has the lowest f = g + h = {g} + {h} = {f}."
            )
    tie = ""
    if runner_up.rank[0] == chosen.rank[0]:
        rule = "oldest" if runner_up.rank == chosen.rank else method.tie_rule or "oldest"
        tie = t(_TIE_RULES[rule], other=trace.name(runner_up))
    return sentences(t(reason, state=name, g=g, h=h, f=f), tie)


# Why a cell or a node is not next.
_WRONG = {
    "cell": {
        "unseen": translatable(
            "{place} is not in the frontier. Only a round, green cell can be next."
        ),
        "bfs": translatable("{place} is in the frontier, but another cell has waited longer."),
        "dfs": translatable("{place} is on the stack, but another cell was put there after it."),
        "dearer": translatable("{place} has {term} = {value}, but another cell's {term} is lower."),
    },
    "node": {
        "unseen": translatable("{place} is not in the frontier. Only a green node can be next."),
        "bfs": translatable("{place} is in the frontier, but another node has waited longer."),
        "dfs": translatable("{place} is on the stack, but another node was put there after it."),
        "dearer": translatable("{place} has {term} = {value}, but another node's {term} is lower."),
    },
}
_RIGHT = {
    "bfs": translatable("{place} had waited longest."),
    "dfs": translatable("{place} was the newest on the stack."),
}


class Guess(NamedTuple):
    """Whether a learner named the cell that is expanded next, and why."""

    is_right: bool
    sentence: str


def judge_guess(trace: Trace, step: int, cell: Cell | str) -> Guess:
    """`step` states have been closed. Where costs tie, any of the cheapest is right."""
    places, algorithm = trace.problem.path(trace.states), trace.method.algorithm
    waiting = {places[each.state]: each for each in frontier(trace, step)}
    chosen, wrong = places[trace.closed[step]], _WRONG["node" if isinstance(cell, str) else "cell"]
    if cell not in waiting:
        reason = wrong["unseen"]
        if any(places[state] == cell for state in trace.closed[:step]):
            reason = translatable("{place} has been expanded already. Choose from the frontier.")
        return Guess(False, t(reason, place=cell))
    if algorithm == "dijkstra-early" and trace.problem.is_goal(chosen):
        return Guess(cell == chosen, t("This search stops as soon as it sees a goal."))
    if algorithm in _RIGHT:
        reason = (_RIGHT if cell == chosen else wrong)[algorithm]
        return Guess(cell == chosen, t(reason, place=cell))
    term = trace.method.terms[-1]
    [value], [lowest] = trace.values(waiting[cell], (term,)), trace.values(waiting[chosen], (term,))
    fields = {"place": cell, "term": term, "value": value}
    if value > lowest:
        reason = wrong["dearer"]
        return Guess(False, t(reason, **fields))
    # Translators: the term is the letter g, h or f.
    said = [t("{place} had the lowest {term}, which was {value}.", **fields)]
    if cell != chosen:
        said.append(
            t("So had {other}. Either will do, and this search took {other}.", other=chosen)
        )
    return Guess(True, sentences(*said))
