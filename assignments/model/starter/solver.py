class Dive:
    """Ecco swims to Tara. So far he never needs to breathe."""

    def __init__(self, route):
        self.route = route
        self.start = route.start

    def is_goal(self, state):
        return state == self.route.goal

    def successors(self, state):
        """A list of (move, next_state, cost)."""
        return self.route.successors(state)


class Jugs:
    def __init__(self, case):
        self.size_a, self.size_b, self.wanted = case
        self.start = None

    def is_goal(self, state):
        return False

    def successors(self, state):
        return []


def tiles_heuristic(state, problem):
    """A guess, never too high, at the moves that are left."""
    return 0
