from mazework import Problem


def heuristic(state: tuple, problem: Problem) -> float:
    """A guess at the cost from this state to a goal."""
    # Never too high, and no help at all. Can A* expand fewer states?
    return 0
