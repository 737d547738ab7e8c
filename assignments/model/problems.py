"""The assignment's problems. Each class is made from one case: a level's route, or a TOML value."""

BREATHS = 6


class Dive:
    """Ecco swims to Tara, and must come up for air on the way."""

    def __init__(self, route):
        self.route = route
        self.start = (route.start, BREATHS)

    def is_goal(self, state):
        return state[0] == self.route.goal

    def successors(self, state):
        cell, breaths = state
        if breaths == 0:
            return []
        return [
            (move, (other, BREATHS if self.is_under_air(other) else breaths - 1), cost)
            for move, other, cost in self.route.successors(cell)
        ]

    def is_under_air(self, cell):
        row, col = cell
        return row > 0 and self.route.rows[row - 1][col] == "."

    def describe(self, state):
        return f"Ecco is at {state[0]}, with {state[1]} of his {BREATHS} breaths left"


class Jugs:
    """Two jugs and a tap. Each move costs the litres that it shifts."""

    start = (0, 0)

    def __init__(self, case):
        self.size_a, self.size_b, self.wanted = case

    def is_goal(self, state):
        return self.wanted in state

    def successors(self, state):
        a, b = state
        to_b, to_a = min(a, self.size_b - b), min(b, self.size_a - a)
        moves = [
            ("fill-a", (self.size_a, b), self.size_a - a),
            ("fill-b", (a, self.size_b), self.size_b - b),
            ("empty-a", (0, b), a),
            ("empty-b", (a, 0), b),
            ("a-to-b", (a - to_b, b + to_b), to_b),
            ("b-to-a", (a + to_a, b - to_a), to_a),
        ]
        return [(move, other, litres) for move, other, litres in moves if litres > 0]

    def describe(self, state):
        return f"jug a holds {state[0]}, and jug b holds {state[1]}"


class Tiles:
    """A state is nine characters in reading order, with _ for the gap. The goal is "12345678_"."""

    goal = "12345678_"

    def __init__(self, case):
        self.start = case.replace(" ", "")

    def is_goal(self, state):
        return state == self.goal

    def successors(self, state):
        row, col = divmod(state.index("_"), 3)
        for move, down, across in [("N", -1, 0), ("E", 0, 1), ("S", 1, 0), ("W", 0, -1)]:
            if 0 <= row + down < 3 and 0 <= col + across < 3:
                tile = state[3 * (row + down) + col + across]
                yield move, state.translate(str.maketrans(f"_{tile}", f"{tile}_")), 1

    def estimate(self, state):
        """Students can read this, so it is only the mark to beat: the tiles that are misplaced."""
        return sum(tile not in ("_", right) for tile, right in zip(state, self.goal, strict=True))

    def describe(self, state):
        return f"{state[:3]} {state[3:6]} {state[6:]}"
