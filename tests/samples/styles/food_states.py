# search on food/04-four-corners problem food
# queue: order, plans: shade, state: cell
from collections import deque


def search(problem):
    queue, plans = deque([problem.start]), {problem.start: []}
    push, pop = queue.append, queue.popleft
    while not problem.is_goal(state := pop()):
        for move, after, _ in problem.successors(state):
            if after not in plans:
                plans[after] = [*plans[state], move]
                push(after)
    return plans[state]
