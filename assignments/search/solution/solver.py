from collections import deque
from heapq import heappop, heappush


def moves_to(state, came_from):
    moves = []
    while came_from[state]:
        state, move = came_from[state]
        moves.append(move)
    return moves[::-1]


def unweighted(problem, take):
    frontier, came_from = deque([problem.start]), {problem.start: None}
    while frontier:
        state = take(frontier)
        if problem.is_goal(state):
            return moves_to(state, came_from)
        for move, other, _ in problem.successors(state):
            if other not in came_from:
                came_from[other] = state, move
                frontier.append(other)
    return None


def depth_first(problem):
    return unweighted(problem, deque.pop)


def breadth_first(problem):
    return unweighted(problem, deque.popleft)


def best_first(problem, estimate):
    frontier = [(0, 0, problem.start)]
    cost, came_from, done = {problem.start: 0}, {problem.start: None}, set()
    while frontier:
        _, _, state = heappop(frontier)
        if problem.is_goal(state):
            return moves_to(state, came_from)
        if state in done:
            continue
        done.add(state)
        for move, other, step in problem.successors(state):
            if other not in cost or cost[state] + step < cost[other]:
                cost[other], came_from[other] = cost[state] + step, (state, move)
                heappush(frontier, (cost[other] + estimate(other), estimate(other), other))
    return None


def dijkstra(problem):
    return best_first(problem, lambda state: 0)


def a_star(problem):
    return best_first(problem, problem.estimate)


def steps_from(origin, problem):
    if origin not in problem.cache:
        steps, queue = {origin: 0}, [origin]
        for cell in queue:
            for other, _ in problem.neighbours(cell):
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        problem.cache[origin] = steps
    return problem.cache[origin]


def spanning_tree(food, problem):
    """The least that it takes to join all the food up. No tour of it can be shorter."""
    if food not in problem.cache:
        gaps, total = dict.fromkeys(food, float("inf")) | {min(food): 0}, 0
        while gaps:
            joined = min(gaps, key=gaps.get)
            total += gaps.pop(joined)
            steps = steps_from(joined, problem)
            gaps = {other: min(gap, steps[other]) for other, gap in gaps.items()}
        problem.cache[food] = total
    return problem.cache[food]


def food_heuristic(state, problem):
    cell, food = state
    if not food:
        return 0
    return min(steps_from(each, problem)[cell] for each in food) + spanning_tree(food, problem)
