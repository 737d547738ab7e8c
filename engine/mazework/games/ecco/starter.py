from mazework import mark


def find_path(maze: str) -> list[tuple[int, int]] | None:
    rows = maze.splitlines()
    row = next(number for number, tiles in enumerate(rows) if "e" in tiles)
    col = rows[row].index("e")
    path = [(row, col)]
    while rows[row][col + 1 : col + 2] == "~":
        col += 1
        path.append((row, col))
        mark((row, col))
    # Straight east, come what may. Where is Tara, and what is safe?
    return path
