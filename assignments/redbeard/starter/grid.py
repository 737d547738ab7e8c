# You will need to import sys, and PriorityQueue from container.

# How x and y change.
DIRECTIONS = {"N": (0, -1), "NE": (1, -1), "E": (1, 0), "SE": (1, 1)}
DIRECTIONS |= {"S": (0, 1), "SW": (-1, 1), "W": (-1, 0), "NW": (-1, -1)}


class Node:
    """A cell. `gcost` is the cost of reaching it, and `hcost` an estimate of what is left."""

    def __init__(self, navigable, grid_x, grid_y):
        """Keep these three as attributes. `parent` starts as None, `in_path` as False, and
        `gcost` and `hcost` as sys.float_info.max."""
        # TODO

    def set_gcost(self, gcost):
        """Change `gcost`."""
        # TODO

    def set_hcost(self, hcost):
        """Change `hcost`."""
        # TODO

    def set_parent(self, parent):
        """Change `parent`."""
        # TODO

    def fcost(self):
        """The sum of the two costs."""
        # TODO

    def distance(self, other):
        """With 14 for a diagonal step and 10 for a straight one, as if there were no islands."""
        # TODO

    def __eq__(self, other):
        """Whether the other is a Node in the same place. It may be of any type."""
        # TODO

    def __lt__(self, other):
        """Whether this one has the lower fcost."""
        # TODO

    def __str__(self):
        """`.` for sea, and `+` for an island."""
        # TODO


class Grid:
    """The map. It has `width`, `height`, `map[x][y]`, and the Nodes `boat` and `treasure`."""

    def __init__(self, file_path, text_grid=None):
        """Read the file or, if `text_grid` is given, that list of rows instead."""
        # TODO

    @classmethod
    def open_grid(cls, file_path):
        """Open the file for reading, and return it."""
        # TODO

    def __str__(self):
        """The rows, with no newline after the last. A boat on the treasure shows as B."""
        # TODO

    def move(self, direction):
        """Move the boat one step. If an island or the edge is in the way, do nothing."""
        # TODO

    def get_treasure(self, s_range):
        """The treasure, if its distance from the boat is at most `s_range`. Otherwise None."""
        # TODO

    def find_path(self, start_node, target_node):
        """Search by A*, setting each node's parent. Return None. It may be called many times."""
        # TODO

    def retrace_path(self, start_node, target_node):
        """The nodes of the route that was found, from start to target, with `in_path` set on each.
        Return [] if there is no route, or there has been no search."""
        # TODO

    def plot_path(self, start_node, target_node):
        """Search, and return the map with * on the route between B and T."""
        # TODO
