class Route:
    """The way from the start to the goal."""

    def __init__(self, case):
        self.case = case
        self.start = case.start

    def is_goal(self, state):
        return False

    def successors(self, state):
        """A list of (move, state, cost)."""
        return []


def model(case):
    return Route(case)
