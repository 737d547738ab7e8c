# search on shallows/08-back-door want fewest
# ways: shade, layer: shade
def layers(problem, ways):
    layer = {problem.start}
    while layer:
        yield from layer
        layer = {
            new
            for old in layer
            for move, new, _ in problem.successors(old)
            if new not in ways and ways.setdefault(new, [*ways[old], move])
        }


def search(problem):
    ways = {problem.start: []}
    return next((ways[each] for each in layers(problem, ways) if problem.is_goal(each)), None)
