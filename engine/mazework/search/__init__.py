"""Finding ways through graphs and grids."""

from mazework.search.bestfirst import Priority, Search, a_star
from mazework.search.terrain import Route, Terrain

__all__ = ["Priority", "Route", "Search", "Terrain", "a_star"]
