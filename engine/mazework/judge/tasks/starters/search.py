from mazework import Problem


def search(problem: Problem) -> list[str] | None:
    """Walk on for as long as there is somewhere new to go."""
    state = problem.start
    moves: list[str] = []
    seen = {state}
    while not problem.is_goal(state):
        for move, other, _cost in problem.successors(state):
            if other not in seen:
                seen.add(other)
                moves.append(move)
                state = other
                break
        else:
            # A dead end. What about the ways that were passed over?
            return None
    return moves
