# search on shallows/08-back-door want fewest
# frontier: order, came_from: arrows, current: cell, path: line
from collections import deque


def search(problem):
    frontier = deque([problem.start])
    came_from, move_to = {problem.start: None}, {}
    while frontier:
        current = frontier.popleft()
        if problem.is_goal(current):
            path = [current]
            while came_from[path[-1]]:
                path.append(came_from[path[-1]])
            return [move_to[cell] for cell in reversed(path[:-1])]
        for move, other, _ in problem.successors(current):
            if other not in came_from:
                came_from[other], move_to[other] = current, move
                frontier.append(other)
