"""A teacher's problems and checks, and a program for those checks."""

from mazework.judge.task import Task, Value

ROOM = "#####\n#_S_#\n#__E#\n#####"
CORNERS = """
class Corners:
    def __init__(self, route):
        self.route = route
        corners = [(r, c) for r in (1, len(route.rows) - 2) for c in (1, len(route.rows[0]) - 2)]
        self.start = route.start, frozenset(corners) - {route.start}
    def is_goal(self, state):
        return not state[1]
    def successors(self, state):
        cell, left = state
        return [(m, (other, left - {other}), c) for m, other, c in self.route.successors(cell)]
    def describe(self, state):
        return f"{len(state[1])} corners are left"
"""
COUNTING = """
STEP = 0.1
class Counting:
    def __init__(self, case):
        self.start, self.last = ("at 0", None, 0), case["to"]
    def is_goal(self, state):
        return state[2] == self.last
    def successors(self, state):
        for move, by, cost in [("Up", 1, STEP), ("jump+3", 3, 0.4)]:
            if state[2] + by <= self.last:
                yield move, (f"at {state[2] + by}", None, state[2] + by), cost
    def estimate(self, state):
        return (self.last - state[2]) * STEP / 2
"""
TO_SIX = Value.of({"to": 6})


def counting(task, script=COUNTING):
    return Task(task, "count.py:Counting", script=script)


def corners(task, function=None):
    return Task(task, "corners.py:Corners", function=function, script=CORNERS)


QUEUE = """
class Queue:
    def __init__(self): self.items = []
    def add(self, item): self.items.append(item)
    def remove(self): return self.items.pop(0)
"""
CHECKS = """
import mazework
WORDS = ["ox", "ax"]
def test_order(yours):
    yours("q = Queue()")
    for word in WORDS:
        yours("q.add(word)", word=word)
    assert yours("q.remove()") == "ox", "First in, first out."
    assert yours("{q.remove(): (1, {2})}") == {"ax": (1, {2})}
def test_empty(yours):
    try:
        yours("Queue().remove()")
    except mazework.ProgramError as error:
        assert error.kind == "IndexError"
    else:
        assert False, "It must raise."
def test_shape(yours):
    assert len(yours("Queue()").items) == 0
def test_secret(yours):
    assert yours("'q' in globals()") is False, "SECRET"
"""
