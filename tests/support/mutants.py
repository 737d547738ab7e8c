"""Every program that differs from a given one by one small change."""

import ast
from collections.abc import Iterator
from copy import deepcopy

_OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_OPPOSITES = {"min": "max", "max": "min"}
_USUAL_TILES = {"start": "SB", "cell": "SB", "goal": "ET"}


def mutants(source: str) -> dict[str, str]:
    """Each source, by a name such as `a < b -> a <= b`. A name that comes again has a number."""
    tree, found = ast.parse(source), {}
    before = _lines(tree)
    for parent, field, at, node in _places(tree):
        for other in _changes(node):
            _put(parent, field, at, other)
            after = _lines(tree)
            name = base = _name(before, after)
            number = 1
            while name in found:
                number += 1
                name = f"{base} ({number})"
            found[name] = "\n".join(after)
            _put(parent, field, at, node)
    return found


def _lines(tree):
    return ast.unparse(tree).split("\n")


def _name(before, after):
    old, new = next((a, b) for a, b in zip(before, after, strict=False) if a != b)
    return f"drop {old.strip()}" if new.strip() == "pass" else new.strip()


def _places(parent):
    for field, value in ast.iter_fields(parent):
        for at, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST):
                yield parent, field, at, node
                yield from _places(node)


def _put(parent, field, at, node):
    if at is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[at] = node


def _changes(node) -> Iterator[ast.AST]:
    yield from (kind() for kind in _OPERATORS.get(type(node), ()))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(str(text)):
            yield ast.Constant("?")
            if len(text) > 1:
                yield from (ast.Constant(text.replace(each, "")) for each in text)
        case ast.Name(name) if name in _OPPOSITES:
            yield ast.Name(_OPPOSITES[name], ast.Load())
        case ast.UnaryOp(operand=operand) | ast.Call(ast.Name("abs"), [operand]):
            yield operand
        case ast.BinOp(left, operator, right):
            yield from (left, right)
            if not isinstance(right, ast.Constant):
                yield ast.BinOp(left, operator, ast.BinOp(ast.Constant(2), ast.Mult(), right))
        case ast.BoolOp(operator, values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield ast.BoolOp(operator, rest) if len(rest) > 1 else rest[0]
        case ast.FunctionDef(args=ast.arguments(args=[ast.arg("rows"), *others])):
            # An argument is ignored, in favour of the tile that it usually stands for.
            for name in (each.arg for each in others if each.arg in _USUAL_TILES):
                cells = "(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row)"
                found = f"{name} = next(({cells} if tile in {_USUAL_TILES[name]!r}), {name})"
                ignoring = deepcopy(node)
                ignoring.body[:0] = ast.parse(found).body
                yield ignoring
        case ast.If() | ast.While():
            always = deepcopy(node)
            always.test = ast.Constant(True)
            yield from (always, ast.Pass())
        case ast.Expr() | ast.Assign() | ast.Return():
            yield ast.Pass()
