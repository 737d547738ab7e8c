# search on shallows/08-back-door want fewest
# ways: shade, layer: order
def search(problem):
    layer, following, ways = [problem.start], [], {problem.start: []}
    while layer:
        for state in layer:
            if problem.is_goal(state):
                return ways[state]
            for move, other, _ in problem.successors(state):
                if other not in ways:
                    ways[other] = [*ways[state], move]
                    following.append(other)
        layer, following = following, []
    return None
