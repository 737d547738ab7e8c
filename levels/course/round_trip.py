"""The problem that the last lesson asks for."""


class RoundTrip:
    def __init__(self, route):
        self.route = route
        self.start = (route.start, False)

    def is_goal(self, state):
        return state == (self.route.start, True)

    def successors(self, state):
        cell, is_aboard = state
        factor = 2 if is_aboard else 1
        return [
            (move, (other, is_aboard or other == self.route.goal), cost * factor)
            for move, other, cost in self.route.successors(cell)
        ]
