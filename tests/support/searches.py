"""Programs for the `search` and `heuristic` tasks, right and wrong."""

DIJKSTRA = """
from heapq import heappop, heappush

def search(problem):
    frontier, cost, parent = [(0, problem.start)], {problem.start: 0}, {}
    done = set()
    while frontier:
        so_far, state = heappop(frontier)
        if state in done:
            continue
        done.add(state)
        if problem.is_goal(state):
            return moves_to(state, parent)
        for move, other, step in problem.successors(state):
            total = cost[state] + step
            if other not in cost or total < cost[other]:
                cost[other], parent[other] = total, (state, move)
                heappush(frontier, (total, other))

def moves_to(state, parent):
    moves = []
    while state in parent:
        state, move = parent[state]
        moves.append(move)
    return moves[::-1]
"""


def changed(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


A_STAR = changed(DIJKSTRA, "(total, other))", "(total + problem.estimate(other), other))")
FIRST_WAY = (" or total < cost[other]", "")
BREADTH_FIRST = changed(DIJKSTRA, *FIRST_WAY, "(total, other))", "(len(cost), other))")
DEPTH_FIRST = changed(DIJKSTRA, *FIRST_WAY, "(total, other))", "(-len(cost), other))")
GREEDY = changed(DIJKSTRA, *FIRST_WAY, "(total, other))", "(problem.estimate(other), other))")
_PUSH = "                heappush(frontier"
SLIPS = {
    "costs-ignored": BREADTH_FIRST,
    "first-way-kept": changed(DIJKSTRA, *FIRST_WAY),
    "goal-tested-early": changed(
        DIJKSTRA,
        _PUSH,
        "                if problem.is_goal(other): return moves_to(other, parent)\n" + _PUSH,
    ),
    "expands-again": changed(
        DIJKSTRA, "done.add(state)", "", "cost[state] +", "so_far +", "other not in cost or", "1 or"
    ),
    "path-reversed": changed(DIJKSTRA, "moves[::-1]", "moves"),
    "path-shared": changed(
        DIJKSTRA, "moves_to(state, parent)\n", "[parent[each][1] for each in parent]\n"
    ),
    "nodes-compared": changed(
        DIJKSTRA,
        *("(0, problem.start)", "(0, None, problem.start)", "so_far, state", "so_far, _, state"),
        *("(total, other))", "(total, object(), other))"),
    ),
}


def heuristic(expression):
    return f"def heuristic(state, problem):\n    return {expression}\n"


SPANNING_TREE = """
def distances(problem, origin):
    if origin not in problem.cache:
        steps = problem.cache[origin] = {origin: 0}
        queue = [origin]
        for cell in queue:
            for other, cost in problem.neighbours(cell):
                if other not in steps:
                    steps[other] = steps[cell] + cost
                    queue.append(other)
    return problem.cache[origin]

def tree(problem, food):
    if food not in problem.cache:
        first, *rest = food
        gaps, total = {each: distances(problem, first)[each] for each in rest}, 0
        while gaps:
            joined = min(gaps, key=gaps.get)
            total += gaps.pop(joined)
            gaps = {each: min(gap, distances(problem, joined)[each]) for each, gap in gaps.items()}
        problem.cache[food] = total
    return problem.cache[food]

def heuristic(state, problem):
    cell, food = state
    if not food:
        return 0
    return min(distances(problem, each)[cell] for each in food) + tree(problem, food)
"""
