# play on ecco/02-shark-lane
# paths: order, visited: shade, path: line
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
    rows = maze.split()
    water, goal = safe_cells(rows), where(rows, "t")
    paths, visited = [[where(rows, "e")]], set()
    while paths:
        path = paths.pop(0)
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if cell in water and cell not in visited:
                visited.add(cell)
                paths.append([*path, cell])
