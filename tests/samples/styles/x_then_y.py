# play on ecco/02-shark-lane
# stack: order, been: arrows, here: cell
def safe_cells(rows):
    """Enough for a reef whose only creatures are sharks."""
    cells = set()
    for r, row in enumerate(rows):
        first = 0
        for lane in row.split("#"):
            if "S" not in lane:
                cells |= {(r, first + c) for c, tile in enumerate(lane) if tile != "."}
            first += len(lane) + 1
    return cells


def where(rows, tile):
    return next((r, row.index(tile)) for r, row in enumerate(rows) if tile in row)


def find_path(maze):
    water = {(x, y) for y, x in safe_cells(maze.split())}
    start, goal = (where(maze.split(), tile)[::-1] for tile in "et")
    stack, been = [start], {start: None}
    while (here := stack.pop()) != goal:
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            there = (here[0] + dx, here[1] + dy)
            if there in water and there not in been:
                been[there] = here
                stack.append(there)
    return trace(been, goal)


def trace(been, at):
    return [*trace(been, been[at]), at[::-1]] if at else []
