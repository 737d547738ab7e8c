"""Judging the `search` and `heuristic` tasks, beside the same search with no judge."""

from statistics import median

from benchmarks.report import figure, seconds
from mazework import open_problem, read_level
from mazework.judge.task import Task
from mazework.judge.tasks import solutions
from support.judging import judge
from support.searches import DIJKSTRA, SPANNING_TREE

# Dijkstra's algorithm expands every cell but the treasure's.
OPEN_SEA = read_level("\n".join(["B" + "." * 176, *["." * 177] * 111, "." * 176 + "T"]))


def judged(source, level, task):
    solutions._best_solution.cache_clear()
    solutions._reference_expansions.cache_clear()
    result = judge(source, level, task=task)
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
