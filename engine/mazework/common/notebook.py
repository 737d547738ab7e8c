"""Lets the lower layers show themselves in a notebook, without depending on what draws them."""

from importlib import import_module


def svg(function: str, *arguments: object) -> str:
    """`function` is in `mazework.figures`, which is loaded only now."""
    return str(getattr(import_module("mazework.figures"), function)(*arguments))
