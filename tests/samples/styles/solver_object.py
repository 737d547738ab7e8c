# search on shallows/08-back-door
# self.open: order, self.dist: labels, self.done: shade
from collections import defaultdict
from queue import PriorityQueue


class Dijkstra:
    def __init__(self, problem):
        self.problem, self.open, self.done = problem, PriorityQueue(), set()
        self.dist = defaultdict(lambda: float("inf"))
        self.route = {problem.start: []}

    def relax(self, u):
        for move, v, w in self.problem.successors(u):
            if self.dist[u] + w < self.dist[v]:
                self.dist[v], self.route[v] = self.dist[u] + w, [*self.route[u], move]
                self.open.put((self.dist[v], v))

    def __call__(self):
        self.dist[self.problem.start] = 0
        self.open.put((0, self.problem.start))
        while not self.open.empty():
            u = self.open.get()[1]
            if self.problem.is_goal(u):
                return self.route[u]
            if u not in self.done:
                self.done.add(u)
                self.relax(u)


def search(problem):
    return Dijkstra(problem)()
