"""What is wrong with a graph's estimates."""

from collections.abc import Iterator
from typing import NamedTuple

from mazework.common.message import Message
from mazework.lab import messages
from mazework.search.graph_problem import GraphProblem

_TOLERANCE = 1e-6


class EstimateFault(NamedTuple):
    nodes: tuple[str, ...]  # One whose estimate is too high, or the two ends of an edge.
    reason: Message


def estimate_faults(problem: GraphProblem) -> Iterator[EstimateFault]:
    for node in problem.ways:
        estimate, cost = problem.estimate(node), problem.cost_to_goal(node)
        if estimate > cost + _TOLERANCE:
            yield EstimateFault(
                (node,), messages.NODE_INADMISSIBLE(node=node, estimate=estimate, cost=cost)
            )
    for node, edges in problem.ways.items():
        for _, other, cost in edges:
            here, there = problem.estimate(node), problem.estimate(other)
            if here > cost + there + _TOLERANCE:
                reason = messages.EDGE_INCONSISTENT(
                    node=node, other=other, cost=cost, here=here, there=there
                )
                yield EstimateFault((node, other), reason)
