def route(ways, start, is_target):
    """The moves to the nearest target, through cells that the cat has stood on."""
    moves, queue = {start: []}, [start]
    for cell in queue:
        if cell != start and is_target(cell):
            return moves[cell]
        for word, other in ways.get(cell, []):
            if other not in moves:
                moves[other] = [*moves[cell], word]
                queue.append(other)
    return None


def solve(cat):
    ways, exits = {}, set()
    while True:
        sights = cat.look()
        exits.update(cell for cell, tile in sights.values() if tile == "E")
        ways[cat.position] = [(word, cell) for word, (cell, tile) in sights.items() if tile != "#"]
        moves = (
            route(ways, cat.position, lambda cell: cell not in ways)
            or route(ways, cat.position, exits.__contains__)
            # The cat is on the exit already, and has to step off it to step on again.
            or route(ways, cat.position, lambda cell: True)
        )
        for word in moves:
            cat.move(word)
