"""Judging the `search` and `heuristic` tasks, beside the same search with no judge."""

from statistics import median

from benchmarks.report import figure, seconds
from mazework import open_problem, read_level
from mazework.judge import own_problems
from mazework.judge.process import judge_all
from mazework.judge.process.launcher import Submission
from mazework.judge.task import Task
from mazework.judge.tasks import solutions
from support.searches import DIJKSTRA, SPANNING_TREE

# Dijkstra's algorithm expands every cell but the treasure's.
OPEN_SEA = read_level("\n".join(["B" + "." * 176, *["." * 177] * 111, "." * 176 + "T"]))
ZERO = "def heuristic(state, problem): return 0"
OWN_SEA = """
class Sea:
    def __init__(self, route):
        self.start, self.is_goal = route.start, route.is_goal
        self.successors, self.estimate = route.successors, route.estimate
"""


def judged(source, level, task):
    own_problems._known_edges.cache_clear()
    solutions._best_solution.cache_clear()
    solutions._reference_expansions.cache_clear()
    [(_, judgement, _)] = judge_all(Submission(source, task=task), [level])
    result = judgement.json()
    assert result["passed"]
    return result


def main():
    exec(DIJKSTRA, names := {})
    expanded = judged(DIJKSTRA, OPEN_SEA, Task("search"))["expanded"]
    alone = median(seconds(names["search"], open_problem(OPEN_SEA)) for _ in range(5))
    whole = median(seconds(judged, DIJKSTRA, OPEN_SEA, Task("search")) for _ in range(5))
    figure(f"{expanded:,} expansions ({whole / alone:.1f}x with no judge)", whole, "s", at_most=2)
    sweep = (judged, SPANNING_TREE, read_level("food/08-cellars"), Task("heuristic", "food"))
    figure("a heuristic swept over 15,524 states", median(seconds(*sweep) for _ in range(5)), "s")
    for name, source in (("search", DIJKSTRA), ("heuristic", ZERO)):
        tasks = Task(name), Task(name, "sea.py:Sea", script=OWN_SEA)
        built_in, own = (
            median(seconds(judged, source, OPEN_SEA, x) for _ in range(5)) for x in tasks
        )
        figure(
            f"a teacher's problem over a built-in one, for {name}", own / built_in, "x", at_most=1.5
        )
