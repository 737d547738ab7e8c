"""Finding ways through graphs and grids."""

from mazework.search.bestfirst import Search, a_star

__all__ = ["Search", "a_star"]
