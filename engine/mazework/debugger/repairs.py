"""Finds a beginner's slip by mending it: if one small change makes a program pass, that was it.

Such a slip seldom fails at its own line. A list that is appended whole breaks a later one.
"""

import ast
from collections.abc import Iterator
from copy import copy, deepcopy
from itertools import product
from typing import NamedTuple, TypeVar

from mazework.common.message import Message, Template
from mazework.judge import messages

_OTHER_METHOD = {
    "append": ("extend", messages.ADDED_WHOLE),
    "add": ("update", messages.ADDED_WHOLE),
    "extend": ("append", messages.ADDED_IN_PARTS),
    "update": ("add", messages.ADDED_IN_PARTS),
}


class Repair(NamedTuple):
    source: str
    line: int  # Of the program as it was.
    advice: Message


Change = tuple[int, Message]
Statements = list[ast.stmt]
AstNode = TypeVar("AstNode", bound=ast.AST)


def repairs(source: str) -> Iterator[Repair]:
    """Raises SyntaxError."""
    tree = ast.parse(source)
    # Each of these changes the tree, yields, and then changes it back.
    kinds = (_parents_stored, _other_method, _made_tuples, _rewritten, _indented, _outdented)
    for changes in kinds:
        for line, advice in changes(tree):
            yield Repair(ast.unparse(tree), line, advice)


def _other_method(tree: ast.AST) -> Iterator[Change]:
    """Calls that differ only in their last brackets are changed together, and then each alone."""
    alike: dict[str, list[ast.Attribute]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr=used) as method, [_]) if used in _OTHER_METHOD:
                alike.setdefault(ast.unparse(node).rpartition("(")[0], []).append(method)
    for methods in alike.values():
        used = methods[0].attr
        wanted, advice = _OTHER_METHOD[used]
        for group in _together_and_alone(methods):
            for method in group:
                method.attr = wanted
            yield group[0].lineno, advice(line=group[0].lineno, used=used, wanted=wanted)
            for method in group:
                method.attr = used


def _together_and_alone(nodes: list[AstNode]) -> list[list[AstNode]]:
    return [nodes, *([node] for node in nodes if len(nodes) > 1)]


def _made_tuples(tree: ast.AST) -> Iterator[Change]:
    """The lists of one line are changed together, and then each alone."""
    lists = [node for node in ast.walk(tree) if isinstance(node, ast.List) and len(node.elts) > 1]
    for line in sorted({node.lineno for node in lists}):
        on_line = [node for node in lists if node.lineno == line]
        for group in _together_and_alone(on_line):
            for node in group:
                node.__class__ = ast.Tuple  # type: ignore[assignment]
            yield line, messages.LIST_IN_LINE(line=line)
            for node in group:
                node.__class__ = ast.List


def _rewritten(tree: ast.AST) -> Iterator[Change]:
    variables = _stored(tree) + [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]
    for node in [node for node in ast.walk(tree) if isinstance(node, ast.expr | ast.stmt)]:
        if found := _rewriting(node, variables):
            new, advice = found
            old = copy(node)
            _turn_into(node, ast.copy_location(new, node))
            yield old.lineno, advice
            _turn_into(node, old)


def _turn_into(node: ast.AST, other: ast.AST) -> None:
    node.__class__, node.__dict__ = other.__class__, other.__dict__


def _rewriting(node: ast.expr | ast.stmt, variables: list[str]) -> tuple[ast.AST, Message] | None:
    """What may have been meant, and the advice if it was."""

    def meant(new: ast.AST, advice: Template) -> tuple[ast.AST, Message]:
        return new, advice(line=node.lineno, mended=ast.unparse(new))

    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [first, *rest])):
            answer = ast.Tuple([first, *rest]) if rest else first
            return meant(ast.Return(answer), messages.PRINTED_ANSWER)
        case ast.Compare(left, [ast.Is() | ast.IsNot() as test], [right]):
            equals = ast.Eq() if isinstance(test, ast.Is) else ast.NotEq()
            return meant(ast.Compare(left, [equals], [right]), messages.IS_FOR_EQUALS)
        case (
            ast.Return(ast.Call(ast.Attribute(ast.Name(name), used)) as call)
            | ast.Assign(value=ast.Call(ast.Attribute(ast.Name(name), used)) as call)
        ) if used in ("reverse", "sort", *_OTHER_METHOD):
            new = copy(node)
            new.value = ast.BoolOp(ast.Or(), [call, ast.Name(name)])
            return new, messages.CHANGES_IN_PLACE(line=node.lineno, used=used, name=name)
        case ast.Call(ast.Attribute(owner, "add" | "append" as used), [item]):
            method = ast.Attribute(owner, "append" if used == "add" else "add")
            return meant(ast.Call(method, [item], []), messages.ADD_OR_APPEND)
        case ast.Call(ast.Attribute(attr="add" | "append") as method, [_, _, *_] as parts):
            return meant(ast.Call(method, [ast.Tuple(parts)], []), messages.TUPLE_NEEDED)
        case ast.Call(
            ast.Name("heappush") | ast.Attribute(attr="heappush") as push, [heap, *parts]
        ):
            return meant(ast.Call(push, [heap, ast.Tuple(parts)], []), messages.TUPLE_NEEDED)
        case ast.Call(ast.Name(name) as table, [key]) if name in variables:
            return meant(ast.Subscript(table, key), messages.CALL_FOR_LOOKUP)
    return None


def _parents_stored(tree: ast.AST) -> Iterator[Change]:
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for name, popped in product(_parent_tables(function), _popped(function)):
            for loop in (node for node in ast.walk(function) if isinstance(node, ast.For)):
                yield from _parents_in_loop(loop, name, popped)


def _parents_in_loop(loop: ast.For, table: str, popped: str) -> Iterator[Change]:
    names = _stored(loop)
    parents = [popped]
    if len(names) > 1:  # The first is then a move, which may be stored with the parent.
        parents.append(f"({popped}, {names[0]})")
    for block in _blocks(loop):
        for at, statement in enumerate(original := [*block]):
            line = statement.lineno
            match statement:
                case ast.Assign([ast.Subscript(ast.Name(name), key)]) if name == table:
                    # The key is usually right, and a phone has time for only a few tries.
                    children = sorted(names, key=ast.unparse(key).__ne__)
                    for child, parent in product(children, parents):
                        block[at : at + 1] = ast.parse(f"{table}[{child}] = {parent}").body
                        fields = {"table": table, "child": child, "parent": parent}
                        yield line, messages.PARENT_WRONG(line=line, **fields)
                    child = ast.unparse(key)
                    block[at:] = [_if(f"{child} not in {table}", original[at:])]
                    yield line, messages.PARENT_REPLACED(line=line, child=child, table=table)
                    block[:] = original
                case ast.Expr(ast.Call()) if not _stores_in(loop, table):
                    for child, parent in product(names, parents):
                        block[at:at] = ast.parse(f"{table}[{child}] = {parent}").body
                        yield line, messages.PARENT_MISSING(line=line, child=child, table=table)
                        block[:] = original


def _parent_tables(function: ast.AST) -> Iterator[str]:
    """Dictionaries that begin as `{start: None}`."""
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(name)], ast.Dict(values=[ast.Constant(None)])):
                yield name


def _popped(function: ast.AST) -> Iterator[str]:
    """The names of what is being expanded. From a heap, that comes after its priority."""
    for node in ast.walk(function):
        match node:
            case ast.Assign([target], ast.Call(called)) if "pop" in ast.unparse(called):
                yield from _stored(target)[-1:]


def _stored(node: ast.AST) -> list[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return [*dict.fromkeys(each.id for each in names if isinstance(each.ctx, ast.Store))]


def _stores_in(node: ast.AST, table: str) -> bool:
    items = (each for each in ast.walk(node) if isinstance(each, ast.Subscript))
    return any(isinstance(x.ctx, ast.Store) and ast.unparse(x.value) == table for x in items)


def _if(test: str, body: Statements) -> ast.If:
    return ast.If(ast.parse(test, mode="eval").body, deepcopy(body), [])


def _indented(tree: ast.AST) -> Iterator[Change]:
    """Moves some statements to the end of a block that is just above them."""
    for block in _blocks(tree):
        original = [*block]
        for first in range(1, len(original)):
            line = original[first].lineno
            for header, inner in _open_blocks(original[first - 1]):
                for end in range(first + 1, len(original) + 1):
                    inner += original[first:end]
                    del block[first:end]
                    yield line, messages.INDENT_FURTHER(line=line, header=header)
                    del inner[first - end :]
                    block[:] = original


def _outdented(tree: ast.AST) -> Iterator[Change]:
    """Moves the last statement of a block to just after it."""
    for block in _blocks(tree):
        for after, statement in enumerate([*block], start=1):
            for header, inner in _open_blocks(statement):
                if len(inner) > 1:
                    block.insert(after, moved := inner.pop())
                    yield moved.lineno, messages.INDENT_LESS(line=moved.lineno, header=header)
                    inner.append(block.pop(after))


def _blocks(tree: ast.AST) -> list[Statements]:
    blocks = (getattr(node, part, None) for node in ast.walk(tree) for part in ("body", "orelse"))
    return [block for block in blocks if isinstance(block, list) and block]


def _open_blocks(statement: ast.stmt) -> list[tuple[int, Statements]]:
    """Those that end where the statement does, the outermost first, each with its first line."""
    if not isinstance(statement, ast.If | ast.For | ast.While | ast.FunctionDef):
        return []
    block = getattr(statement, "orelse", None) or statement.body
    return [(statement.lineno, block), *_open_blocks(block[-1])]
