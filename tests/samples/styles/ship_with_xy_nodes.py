# play on shallows/02-the-ford
# open_list: shade, closed: shade, best: cell
from dataclasses import dataclass

POINTS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
POINTS |= {"NE": (1, -1), "SE": (1, 1), "SW": (-1, 1), "NW": (-1, -1)}


@dataclass
class Node:
    grid_x: int
    grid_y: int
    gcost: int = 0
    words: tuple = ()


def solve(ship):
    goal, chart = ship.sonar(), ship.chart
    open_list, closed = [Node(ship.position[1], ship.position[0])], set()
    while True:
        best = min(open_list, key=lambda node: node.gcost)
        open_list.remove(best)
        if (best.grid_y, best.grid_x) == goal:
            break
        if (best.grid_y, best.grid_x) in closed:
            continue
        closed.add((best.grid_y, best.grid_x))
        for word, (dx, dy) in POINTS.items():
            x, y = best.grid_x + dx, best.grid_y + dy
            if 0 <= y < len(chart) and 0 <= x < len(chart[0]) and chart[y][x] != "+":
                cost = (14 if dx and dy else 10) * (
                    int(chart[y][x]) if chart[y][x].isdigit() else 1
                )
                open_list.append(Node(x, y, best.gcost + cost, (*best.words, word)))
    for word in best.words:
        ship.move(word)
