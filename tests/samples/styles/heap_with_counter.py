# search on shallows/08-back-door
# heap: order, g: labels, closed: shade, state: cell
import heapq
import itertools


def search(problem):
    tick = itertools.count()
    heap, g, closed = [(0, next(tick), problem.start, ())], {problem.start: 0}, set()
    while heap:
        _, _, state, moves = heapq.heappop(heap)
        if problem.is_goal(state):
            return moves
        if state in closed:
            continue
        closed |= {state}
        for move, new, cost in problem.successors(state):
            if g[state] + cost < g.get(new, float("inf")):
                g[new] = g[state] + cost
                heapq.heappush(
                    heap, (g[new] + problem.estimate(new), next(tick), new, (*moves, move))
                )
