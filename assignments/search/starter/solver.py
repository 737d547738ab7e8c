from mazework import Problem


def depth_first(problem: Problem) -> list[str] | None:
    """Any list of moves that reaches a goal, or None."""
    for move, state, cost in problem.successors(problem.start):
        print(move, "leads to", state, "and costs", cost)
    return []


def breadth_first(problem: Problem) -> list[str] | None:
    """The fewest moves."""
    return []


def dijkstra(problem: Problem) -> list[str] | None:
    """The cheapest moves."""
    return []


def a_star(problem: Problem) -> list[str] | None:
    """The cheapest moves, found with the help of problem.estimate."""
    return []


def food_heuristic(state: tuple, problem: Problem) -> float:
    """A guess, never too high, at the steps that it takes to eat all the food."""
    _cell, _food = state
    return 0
