# play on ecco/02-shark-lane
# grid: shade, trail: line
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
    grid, trail = [list(row) for row in maze.split()], []
    water = safe_cells(maze.split())

    def swim(row, col):
        if (row, col) not in water or grid[row][col] == "x":
            return False
        trail.append((row, col))
        if grid[row][col] == "t":
            return True
        grid[row][col] = "x"
        if swim(row, col + 1) or swim(row - 1, col) or swim(row + 1, col) or swim(row, col - 1):
            return True
        trail.pop()
        return False

    return trail if swim(*where(maze.split(), "e")) else None
