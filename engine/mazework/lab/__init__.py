"""Searches that can be watched: the engine's own loop, with its working written down."""

from mazework.lab.explain import explain
from mazework.lab.trace import Method, Trace, algorithms_for, cheapest_cost, is_informed, run

__all__ = ["Method", "Trace", "algorithms_for", "cheapest_cost", "explain", "is_informed", "run"]
