class Dive:
    def __init__(self, route):
        self.route = route
        self.start = (route.start, 0)  # With the moves since the last breath.

    def is_goal(self, state):
        return state[0] == self.route.goal

    def successors(self, state):
        cell, held = state
        found = []
        for move, (row, col), cost in self.route.successors(cell) if held < 6 else []:
            breathes = row > 0 and self.route.rows[row - 1][col] == "."
            found.append((move, ((row, col), 0 if breathes else held + 1), cost))
        return found


class Jugs:
    def __init__(self, case):
        self.size_a, self.size_b, self.wanted = case
        self.start = (0, 0)

    def is_goal(self, state):
        return self.wanted in state

    def successors(self, state):
        a, b = state
        to_b, to_a = min(a, self.size_b - b), min(b, self.size_a - a)
        return [
            ("fill-a", (self.size_a, b), self.size_a - a),
            ("fill-b", (a, self.size_b), self.size_b - b),
            ("empty-a", (0, b), a),
            ("empty-b", (a, 0), b),
            ("a-to-b", (a - to_b, b + to_b), to_b),
            ("b-to-a", (a + to_a, b - to_a), to_a),
        ]


def tiles_heuristic(state, problem):
    """Each tile's distance from its place, added up."""
    total = 0
    for place, tile in enumerate(state):
        if tile != "_":
            (row, col), (to_row, to_col) = divmod(place, 3), divmod(int(tile) - 1, 3)
            total += abs(row - to_row) + abs(col - to_col)
    return total
