"""Finding ways through graphs and grids."""

from mazework.search.bestfirst import Priority, Search, a_star

__all__ = ["Priority", "Search", "a_star"]
