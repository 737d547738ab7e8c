"""Levels, routes and searches as SVG, for slides, exam papers, feedback and notebooks."""

from mazework.figures.drawing import figure, of_problem, of_search, of_session

__all__ = ["figure", "of_problem", "of_search", "of_session"]
