# play on ecco/02-shark-lane
# visited: shade, danger: shade, graph: shade, queue: order
def find_path(maze):
    rows = maze.split()
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    danger, graph = set(), {}
    for (r, c), tile in tiles.items():
        if tile not in "~et" or "S" in rows[r].split("#")[rows[r][:c].count("#")]:
            danger.add((r, c))
    for r, c in tiles:
        around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        graph[r, c] = [each for each in around if each in tiles and each not in danger]
    start = next(cell for cell in tiles if tiles[cell] == "e")
    queue, visited = [[start]], {start}
    while queue:
        path = queue.pop(0)
        if tiles[path[-1]] == "t":
            return path
        for other in graph[path[-1]]:
            if other not in visited:
                visited.add(other)
                queue.append([*path, other])
    return None
