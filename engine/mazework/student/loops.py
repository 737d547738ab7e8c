"""Stops a lesson's program at a loop that never ends. It counts passes, which no machine slows."""

import ast
from collections.abc import Iterable, Iterator
from operator import length_hint
from typing import Any

GUARD = "__loops__"  # The global name by which a rewritten program finds its LoopGuard.


class EndlessLoop(KeyboardInterrupt):
    """`except Exception` lets it through."""

    def __init__(self, passes: int) -> None:
        self.passes = passes


class LoopGuard(ast.NodeTransformer):
    """`visit` rewrites a program's loops, so that they call the other methods."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._passes: list[int] = []  # For each `while`, since it was last reached.

    def begin(self, loop: int) -> None:
        self._passes[loop] = 0

    def again(self, loop: int) -> bool:
        self._passes[loop] += 1
        if self._passes[loop] > self._most:
            raise EndlessLoop(self._most)
        return True

    def each(self, items: Iterable[Any]) -> Iterator[Any]:
        """The items that are there at the start cannot be endless, so only further ones count."""
        most = self._most + length_hint(items)
        for number, item in enumerate(items):
            if number == most:
                raise EndlessLoop(self._most)
            yield item

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        loop = ast.Constant(len(self._passes))
        self._passes.append(0)
        node.test = ast.BoolOp(ast.And(), [_call("again", loop, node), node.test])
        return [ast.copy_location(ast.Expr(_call("begin", loop, node)), node), node]

    def visit_For(self, node: ast.For) -> ast.For:
        self.generic_visit(node)
        node.iter = _call("each", node.iter, node)
        return node


def _call(method: str, argument: ast.expr, loop: ast.stmt) -> ast.Call:
    function = ast.Attribute(ast.Name(GUARD, ast.Load()), method, ast.Load())
    call = ast.copy_location(ast.Call(function, [argument], []), loop)
    call.end_lineno, call.end_col_offset = loop.lineno, loop.col_offset  # So errors name that line.
    return call
