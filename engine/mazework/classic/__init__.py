"""The Redbeard assignment's own classes, on the engine's rules. Here x is the column, y the row."""

from mazework.classic.container import Container, PriorityQueue
from mazework.classic.grid import Grid, Node
from mazework.classic.treasurehunt import TreasureHunt

__all__ = ["Container", "Grid", "Node", "PriorityQueue", "TreasureHunt"]
