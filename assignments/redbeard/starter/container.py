class Container:
    """Holds items, and gives them back in some order. This class is abstract: leave it as it is."""

    def add(self, item):
        raise NotImplementedError

    def remove(self):
        raise NotImplementedError

    def is_empty(self):
        raise NotImplementedError


class PriorityQueue(Container):
    """`less_than(a, b)` means that a leaves before b. Ties leave in order of arrival.

    `_queue` is a sorted list. Its end is the front: the item there is the next to leave.
    """

    def __init__(self, less_than):
        self._less_than = less_than
        self._queue = []

    def add(self, item):
        """Put the item in its place."""
        # TODO

    def remove(self):
        """Take out the item at the front, and return it."""
        # TODO

    def is_empty(self):
        """Whether it holds nothing."""
        # TODO
