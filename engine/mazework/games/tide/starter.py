def find_path(maze: str) -> list[tuple[int, int]] | None:
    rows = maze.splitlines()
    row = next(number for number, tiles in enumerate(rows) if "e" in tiles)
    col = rows[row].index("e")
    path = [(row, col)]
    while rows[row][col + 1 : col + 2] in ("~", "t"):
        col += 1
        path.append((row, col))
    # Straight east, and never a wait. Where will each creature be at each tick?
    return path
