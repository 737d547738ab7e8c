"""Searches that can be watched: the engine's own loop, with its working written down."""

from mazework.lab.explain import explain
from mazework.lab.method import Method, algorithms_for
from mazework.lab.trace import Trace, cheapest_cost, run

__all__ = ["Method", "Trace", "algorithms_for", "cheapest_cost", "explain", "run"]
