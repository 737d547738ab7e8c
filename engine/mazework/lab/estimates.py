"""What is wrong with a graph's estimates."""

from collections.abc import Iterator
from typing import NamedTuple

from mazework.common.message import Message
from mazework.lab import messages
from mazework.lab.method import Method
from mazework.lab.trace import run
from mazework.search.graph_problem import GraphProblem
from mazework.search.problem import TOLERANCE


class EstimateFault(NamedTuple):
    nodes: tuple[str, ...]  # One whose estimate is too high, or the two ends of an edge.
    reason: Message


def estimate_faults(problem: GraphProblem) -> Iterator[EstimateFault]:
    for node in problem.ways:
        estimate, cost = problem.estimate(node), problem.cost_to_goal(node)
        if estimate > cost + TOLERANCE:
            yield EstimateFault(
                (node,), messages.NODE_INADMISSIBLE(node=node, estimate=estimate, cost=cost)
            )
    for node, other, cost in problem.inconsistent_edges():
        here, there = problem.estimate(node), problem.estimate(other)
        reason = messages.EDGE_INCONSISTENT(
            node=node, other=other, cost=cost, here=here, there=there
        )
        yield EstimateFault((node, other), reason)


def effect_of_reopening(problem: GraphProblem, ties: str = "") -> Message | None:
    """None unless an edge is inconsistent, for only then can A* reopen a node."""
    if not problem.inconsistent_edges():
        return None
    closed, reopened = (run(problem, Method(each, ties=ties)) for each in ("astar", "astar-reopen"))
    if closed.cost is None or reopened.cost is None:
        return None
    return messages.REOPENING(
        cost=closed.cost,
        expanded=closed.expanded,
        reopened_cost=reopened.cost,
        reopened=reopened.expanded,
    )
