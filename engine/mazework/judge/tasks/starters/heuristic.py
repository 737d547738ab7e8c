def heuristic(state, problem):
    """A guess at the cost from this state to a goal."""
    return 0  # Never too high, and no help at all. Can A* expand fewer states?
