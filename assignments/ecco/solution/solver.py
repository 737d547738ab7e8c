from itertools import product

LANES = {"S": ([(0, -1), (0, 1)], "#"), "Y": ([(-1, 0), (1, 0)], "#.")}


def closed_cells(tiles):
    closed = {cell for cell, tile in tiles.items() if tile in "#."}
    for (row, col), tile in tiles.items():
        if tile == "O":
            closed.update(product(range(row - 1, row + 2), range(col - 1, col + 2)))
        directions, stops = LANES.get(tile, ([], ""))
        for down, across in directions:
            cell = row, col
            while tiles.get(cell, "#") not in stops:
                closed.add(cell)
                cell = cell[0] + down, cell[1] + across
    return closed


def find_path(maze):
    rows = maze.splitlines()
    tiles = {(row, col): tile for row, line in enumerate(rows) for col, tile in enumerate(line)}
    safe = tiles.keys() - closed_cells(tiles)
    queue = [cell for cell, tile in tiles.items() if tile == "e"]
    came_from = {queue[0]: None}
    for row, col in queue:
        if tiles[row, col] == "t":
            path = [(row, col)]
            while came_from[path[-1]]:
                path.append(came_from[path[-1]])
            return path[::-1]
        for cell in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            if cell in safe and cell not in came_from:
                came_from[cell] = row, col
                queue.append(cell)
    return None
