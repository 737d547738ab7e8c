import sys

from container import PriorityQueue

# How x and y change.
DIRECTIONS = {"N": (0, -1), "NE": (1, -1), "E": (1, 0), "SE": (1, 1)}
DIRECTIONS |= {"S": (0, 1), "SW": (-1, 1), "W": (-1, 0), "NW": (-1, -1)}


class Node:
    """A cell. `gcost` is the cost of reaching it, and `hcost` an estimate of what is left."""

    def __init__(self, navigable, grid_x, grid_y):
        """Keep these three as attributes. `parent` starts as None, `in_path` as False, and
        `gcost` and `hcost` as sys.float_info.max."""
        self.navigable, self.grid_x, self.grid_y = navigable, grid_x, grid_y
        self._forget()

    def _forget(self):
        self.parent, self.in_path = None, False
        self.gcost = self.hcost = sys.float_info.max

    def set_gcost(self, gcost):
        """Change `gcost`."""
        self.gcost = gcost

    def set_hcost(self, hcost):
        """Change `hcost`."""
        self.hcost = hcost

    def set_parent(self, parent):
        """Change `parent`."""
        self.parent = parent

    def fcost(self):
        """The sum of the two costs."""
        return self.gcost + self.hcost

    def distance(self, other):
        """With 14 for a diagonal step and 10 for a straight one, as if there were no islands."""
        across, down = abs(self.grid_x - other.grid_x), abs(self.grid_y - other.grid_y)
        return 14 * min(across, down) + 10 * abs(across - down)

    def __eq__(self, other):
        """Whether the other is a Node in the same place. It may be of any type."""
        if not isinstance(other, Node):
            return False
        return (self.grid_x, self.grid_y) == (other.grid_x, other.grid_y)

    def __lt__(self, other):
        """Whether this one has the lower fcost."""
        return self.fcost() < other.fcost()

    def __str__(self):
        """`.` for sea, and `+` for an island."""
        return "." if self.navigable else "+"


class Grid:
    """The map. It has `width`, `height`, `map[x][y]`, and the Nodes `boat` and `treasure`."""

    def __init__(self, file_path, text_grid=None):
        """Read the file or, if `text_grid` is given, that list of rows instead."""
        if text_grid is None:
            with self.open_grid(file_path) as file:
                text_grid = file.read().split()
        self.width, self.height = len(text_grid[0]), len(text_grid)
        self.map = [[] for _ in range(self.width)]
        for y, row in enumerate(text_grid):
            for x, tile in enumerate(row):
                self.map[x].append(node := Node(tile != "+", x, y))
                if tile == "B":
                    self.boat = node
                elif tile == "T":
                    self.treasure = node

    @classmethod
    def open_grid(cls, file_path):
        """Open the file for reading, and return it."""
        return open(file_path)

    def __str__(self):
        """The rows, with no newline after the last. A boat on the treasure shows as B."""
        return self._picture([])

    def _picture(self, path):
        rows = [[str(column[y]) for column in self.map] for y in range(self.height)]
        for tile, nodes in ("*", path), ("T", [self.treasure]), ("B", [self.boat]):
            for node in nodes:
                rows[node.grid_y][node.grid_x] = tile
        return "\n".join(map("".join, rows))

    def _beside(self, node, direction):
        x, y = node.grid_x + DIRECTIONS[direction][0], node.grid_y + DIRECTIONS[direction][1]
        if 0 <= x < self.width and 0 <= y < self.height and self.map[x][y].navigable:
            return self.map[x][y]
        return None

    def move(self, direction):
        """Move the boat one step. If an island or the edge is in the way, do nothing."""
        self.boat = self._beside(self.boat, direction) or self.boat

    def get_treasure(self, s_range):
        """The treasure, if its distance from the boat is at most `s_range`. Otherwise None."""
        return self.treasure if self.boat.distance(self.treasure) <= s_range else None

    def find_path(self, start_node, target_node):
        """Search by A*, setting each node's parent. Return None. It may be called many times."""
        for column in self.map:
            for node in column:
                node._forget()
        start_node.set_gcost(0)
        # An entry keeps the cost that it was queued with, since its node's may yet fall.
        frontier = PriorityQueue(lambda a, b: a[0] < b[0])
        frontier.add((0, start_node))
        while not frontier.is_empty():
            _, node = frontier.remove()
            if node == target_node:
                return
            for other in filter(None, (self._beside(node, each) for each in DIRECTIONS)):
                cost = node.gcost + node.distance(other)
                if cost < other.gcost:
                    other.set_gcost(cost)
                    other.set_hcost(other.distance(target_node))
                    other.set_parent(node)
                    frontier.add((other.fcost(), other))

    def retrace_path(self, start_node, target_node):
        """The nodes of the route that was found, from start to target, with `in_path` set on each.
        Return [] if there is no route, or there has been no search."""
        path = [target_node]
        while path[-1] != start_node:
            if path[-1].parent is None:
                return []
            path.append(path[-1].parent)
        for node in path:
            node.in_path = True
        return path[::-1]

    def plot_path(self, start_node, target_node):
        """Search, and return the map with * on the route between B and T."""
        self.find_path(start_node, target_node)
        return self._picture(self.retrace_path(start_node, target_node))
