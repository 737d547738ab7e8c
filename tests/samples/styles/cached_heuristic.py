# heuristic on food/05-shortcuts problem food
# steps: labels, ring: order, food: shade, cell: cell
def steps_from(origin, problem):
    steps, ring = {origin: 0}, [origin]
    for at in ring:
        for near, cost in problem.neighbours(at):
            if near not in steps:
                steps[near] = steps[at] + cost
                ring.append(near)
    return steps


def heuristic(state, problem):
    cell, food = state
    for bite in food:
        if bite not in problem.cache:
            problem.cache[bite] = steps_from(bite, problem)
    return max((problem.cache[bite][cell] for bite in food), default=0)
