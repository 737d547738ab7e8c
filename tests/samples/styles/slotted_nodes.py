# search on shallows/08-back-door
# fringe: order, explored: shade, node: cell
from heapq import heappop, heappush


class Node:
    __slots__ = ("action", "g", "h", "parent", "state")

    def __init__(self, state, parent, action, g, h):
        self.state, self.parent, self.action, self.g, self.h = state, parent, action, g, h

    def __lt__(self, other):
        return self.g + self.h < other.g + other.h

    def actions(self):
        return [*self.parent.actions(), self.action] if self.parent else []


def search(problem):
    fringe, explored = [Node(problem.start, None, None, 0, 0)], []
    while fringe:
        node = heappop(fringe)
        if problem.is_goal(node.state):
            return node.actions()
        if node.state not in explored:
            explored.append(node.state)
            for action, state, cost in problem.successors(node.state):
                heappush(fringe, Node(state, node, action, node.g + cost, problem.estimate(state)))
