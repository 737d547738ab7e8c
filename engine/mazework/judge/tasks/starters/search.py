def search(problem):
    """Walk on for as long as there is somewhere new to go."""
    state, moves, seen = problem.start, [], {problem.start}
    while not problem.is_goal(state):
        ways = [
            (move, other) for move, other, cost in problem.successors(state) if other not in seen
        ]
        if not ways:
            return None  # A dead end. What about the ways that were passed over?
        move, state = ways[0]
        moves.append(move)
        seen.add(state)
    return moves
