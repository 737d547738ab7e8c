def find_path(maze: str) -> list[tuple[int, int]] | None:
    """A safe path from e to t, with both ends, or None if there is none."""
    rows = maze.splitlines()
    print("The sea has", len(rows), "rows and", len(rows[0]), "columns.")
    # TODO: work out which cells are safe, and then search them.
    return []
