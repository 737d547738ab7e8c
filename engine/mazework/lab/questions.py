"""Random graphs for exams and for practice, each with one right answer that is worth finding."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, islice
from math import ceil, inf, perm

from mazework.common.errors import InputError
from mazework.core.seeded_random import SeededRandom
from mazework.games import open_graph
from mazework.lab import messages
from mazework.lab.method import Method
from mazework.lab.table import table_rows
from mazework.lab.trace import Trace, run
from mazework.level.graph import Graph, GraphEdge, Point
from mazework.search.graph_problem import GraphProblem

ALGORITHMS = ("bfs", "dfs", "dijkstra", "greedy", "astar")
MIN_EXPANSIONS, USUAL_EXPANSIONS, MAX_EXPANSIONS = 4, 6, 12
_NAMES = "ABCDEFHJKLMNP"  # Without G, and without I and O, which look like numbers.
_SAMPLE = 12
_PATIENCE = 50_000  # Graphs in a row that will not do.


def questions(
    algorithm: str, count: int, seed: str, expansions: int = USUAL_EXPANSIONS
) -> list[tuple[Graph, Trace]]:
    """All have as many nodes, edges and expansions, and answers with as many moves.

    Their answers differ too, as long as there are enough different answers.
    """
    nodes = max(7, expansions + 2)
    candidates = _candidates(SeededRandom(f"quiz {seed}"), algorithm, nodes, expansions)
    sample = [*islice(candidates, _SAMPLE if count > 1 else 1)]
    lengths = Counter(len(trace.path or ()) for _, trace in sample)
    length = max(lengths, key=lengths.__getitem__, default=0)
    most_alike = ceil(2 * count / perm(nodes - 2, expansions - 2))
    if algorithm in ("bfs", "dfs"):  # These go by the names, so far fewer orders are possible.
        most_alike *= 8
    found: dict[str, tuple[Graph, Trace]] = {}
    answers: Counter[object] = Counter()
    for graph, trace in chain(sample, candidates):
        answer = *order_of(trace), trace.cost
        if len(trace.path or ()) == length and answers[answer] < most_alike:
            answers[answer] += 1
            found[str(graph)] = graph, trace
            if len(found) == count:
                return [*found.values()]
    raise InputError(messages.TOO_FEW_QUESTIONS(found=len(found), expansions=expansions))


def order_of(trace: Trace) -> list[str]:
    return [trace.states[state] for state in trace.closed]


def _candidates(
    rng: SeededRandom, algorithm: str, nodes: int, expansions: int
) -> Iterator[tuple[Graph, Trace]]:
    misses = 0
    while misses < _PATIENCE:
        misses += 1
        # These two look at nearly every node that is nearer than the goal.
        graph = random_graph(rng, nodes, 2 if algorithm in ("bfs", "dijkstra") else 1)
        problem = open_graph(graph)
        trace = run(problem, Method(algorithm, ties="name"))
        if len(trace.closed) != expansions or not _is_clear(trace):
            continue
        others = (
            run(problem, Method(each, ties="name")) for each in ALGORITHMS if each != algorithm
        )
        if all(order_of(other) != order_of(trace) for other in others):
            misses = 0
            yield graph, trace


def _is_clear(trace: Trace) -> bool:
    """Whether it has no tie, and every textbook's form of the algorithm gives the same answer."""
    algorithm, path = trace.method.algorithm, trace.path or []
    if len(path) < 3:
        return False
    requeued = len(trace.openings) - len(trace.states)
    # Where costs count, one cheaper way is what the question tests. Elsewhere there is none, as
    # books differ on which way to a waiting state is kept.
    is_plain = requeued == (1 if algorithm in ("dijkstra", "astar") else 0)
    if algorithm in ("bfs", "dfs") or not is_plain:
        return is_plain
    cost: dict[str, float] = {}
    problem = trace.problem
    for taken, frontier in table_rows(trace):
        cost[trace.states[taken.state]] = taken.g
        if len({each.rank[0] for each in frontier}) < len(frontier):
            return False
    ways = [(other, g + step) for node, g in cost.items() for _, other, step in problem.edges(node)]
    return len({*ways}) == len(ways)


def random_graph(rng: SeededRandom, nodes: int, goal_columns: int = 1) -> Graph:
    """It has a way to every node, no edges that cross, and consistent estimates.

    The goal is in one of the last `goal_columns` columns.
    """
    places = _lattice(nodes)
    last = places[-1][0]
    goal = rng.pick([place for place in places[1:] if place[0] > last - goal_columns])
    letters = iter(rng.shuffled(_NAMES[: nodes - 2]))
    names = {
        place: "S" if place == places[0] else "G" if place == goal else next(letters)
        for place in places
    }
    near = [(a, b) for a, b in combinations(places, 2) if _is_near(a, b)]
    pairs = [
        rng.pick([pair for pair in near if pair[1] == b and pair[0][0] < b[0]]) for b in places[1:]
    ]
    pairs += rng.shuffled(pair for pair in near if pair not in pairs)[: nodes // 2]
    edges = []
    for a, b in pairs:
        origin, target = (b, a) if a[0] == b[0] and rng.chance(0.5) else (a, b)
        edges.append(GraphEdge(names[origin], names[target], rng.between(1, 9)))
    edges.sort(key=lambda edge: (edge.origin != "S", edge))
    return Graph(
        edges=tuple(edges),
        start="S",
        goals=("G",),
        estimates=_consistent_estimates(rng, edges),
        places={name: place for place, name in names.items()},
    )


def _lattice(nodes: int) -> list[Point]:
    """The start, and then columns of two and three in turn, so that the places make triangles."""
    places: list[Point] = [(0, 1)]
    for column in range(1, nodes):
        rows = [0.5, 1.5] if column % 2 else [1, 0, 2]
        places += [(column, row) for row in rows]
    return sorted(places[:nodes])


def _is_near(a: Point, b: Point) -> bool:
    return (abs(a[0] - b[0]), abs(a[1] - b[1])) in ((1, 0.5), (0, 1))


def _consistent_estimates(rng: SeededRandom, edges: list[GraphEdge]) -> dict[str, float]:
    problem = GraphProblem(edges, "S", ["G"], {})
    estimates: dict[str, float] = {}
    for node in sorted(problem.ways, key=lambda name: (name != "S", name == "G", name)):
        cost = problem.cost_to_goal(node)
        estimates[node] = (
            rng.between(1, 9) if cost == inf else rng.between(ceil(cost / 3), int(cost))
        )
    while too_high := [x for x in edges if estimates[x.origin] > x.cost + estimates[x.target]]:
        for origin, target, cost, _ in too_high:
            estimates[origin] = min(estimates[origin], cost + estimates[target])
    return estimates
