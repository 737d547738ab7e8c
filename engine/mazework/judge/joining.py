"""Joins a course's exercises into one file, in which each still calls the code that it passed with.

In a lesson each source has globals of its own. In one file they share them, so where several define
a name, the last keeps it, and the others add their exercise's name to it.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypedDict

_FUTURE = re.compile(r"^from __future__ import [\w, ]+\n", re.MULTILINE)  # Only a file's top may.
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Piece(TypedDict):
    source: str
    exercise: str
    uses: Sequence[int]  # The indices of the earlier pieces that it can call. The last wins.


class Joined(TypedDict):
    source: str
    names: dict[str, str]  # What each name that the piece defines is now called.


class _Mention(NamedTuple):
    name: str
    node: ast.AST
    is_binding: bool


def join_exercises(pieces: Sequence[Piece]) -> list[Joined]:
    """Each piece, to be written one after another. All have been run, so they can be parsed."""
    sources = [_FUTURE.sub("", re.sub(r"\r\n?", "\n", piece["source"])) for piece in pieces]
    trees = [ast.parse(source) for source in sources]
    mentions = [[*_global_mentions(tree.body, set(), set())] for tree in trees]
    names = _choose_names(pieces, mentions, set(re.findall(r"\w+", "\n".join(sources))))
    joined: list[Joined] = []
    for piece, source, mentioned, own in zip(pieces, sources, mentions, names, strict=True):
        inherited = {old: new for index in piece["uses"] for old, new in names[index].items()}
        # `MOVES = MOVES + more` starts from the earlier piece's value.
        assigned = {x.name for x in mentioned if x.is_binding and isinstance(x.node, ast.Name)}
        copies = "".join(f"{own[x]} = {inherited[x]}\n" for x in sorted(assigned & {*inherited}))
        renamed = _renamed(source, mentioned, inherited | own)
        joined.append({"source": copies + renamed, "names": own})
    # The judge puts off annotations, so `parent: Node` may stand inside `class Node`.
    nodes = (node for tree in trees for node in ast.walk(tree))
    if any(getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes):
        joined[0]["source"] = f"from __future__ import annotations\n\n{joined[0]['source']}"
    return joined


def _choose_names(
    pieces: Sequence[Piece], mentions: Sequence[Sequence[_Mention]], words: set[str]
) -> list[dict[str, str]]:
    # What a plain name stands for: a piece's own definition, or an import that many may repeat.
    meanings: dict[str, object] = dict.fromkeys(dir(builtins))
    names: list[dict[str, str]] = [{} for _ in pieces]
    for index in reversed(range(len(pieces))):
        bindings = {x.name: x.node for x in mentions[index] if x.is_binding}
        for name, node in bindings.items():
            meaning = _import_of(node, mentions[index]) or index
            new = name
            if meanings.setdefault(name, meaning) != meaning and not name.startswith("__"):
                new = name + "_" + re.sub(r"\W", "_", pieces[index]["exercise"])
                while new in words:
                    new += "_"
                words.add(new)
            names[index][name] = new
    return names


def _import_of(node: ast.AST, mentions: Sequence[_Mention]) -> tuple[str, str] | None:
    if not isinstance(node, ast.alias):
        return None
    statements = (each.node for each in mentions if isinstance(each.node, ast.ImportFrom))
    module = next((each.module for each in statements if node in each.names), None)
    return module or "", node.name if node.asname else node.name.partition(".")[0]


def _global_mentions(
    nodes: Sequence[ast.AST], local: set[str], enclosing: set[str]
) -> Iterator[_Mention]:
    """`enclosing` are the local names that a nested function sees, which a class's are not."""
    for node in nodes:
        yield from (each for each in _mentions_by(node) if each.name not in local)
        inner = _scope_of(node)
        outer = [each for each in ast.iter_child_nodes(node) if each not in inner]
        yield from _global_mentions(outer, local, enclosing)
        if inner:
            within = [*_in_one_scope(inner)]
            bound = {x.name for each in within for x in _mentions_by(each) if x.is_binding}
            if isinstance(node, _FUNCTIONS):
                bound |= {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
            declared = {x for each in within if isinstance(each, ast.Global) for x in each.names}
            hidden = (enclosing | bound) - declared
            is_class = isinstance(node, ast.ClassDef)
            yield from _global_mentions(inner, hidden, enclosing if is_class else hidden)


def _scope_of(node: ast.AST) -> Sequence[ast.AST]:
    """Those of its children that have local names of their own."""
    if isinstance(node, ast.Lambda):
        return [node.body]
    if isinstance(node, _DEFINITIONS):
        return node.body
    return [*ast.iter_child_nodes(node)] if isinstance(node, _COMPREHENSIONS) else []


def _in_one_scope(nodes: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        inner = _scope_of(node)
        yield from _in_one_scope([x for x in ast.iter_child_nodes(node) if x not in inner])


def _mentions_by(node: ast.AST) -> list[_Mention]:
    if isinstance(node, ast.Name):
        return [_Mention(node.id, node, isinstance(node.ctx, ast.Store))]
    if isinstance(node, (*_DEFINITIONS, ast.ExceptHandler)) and node.name:
        return [_Mention(node.name, node, is_binding=True)]
    if isinstance(node, ast.alias) and node.name != "*":
        return [_Mention(node.asname or node.name.partition(".")[0], node, is_binding=True)]
    if isinstance(node, ast.Global):
        return [_Mention(name, node, is_binding=False) for name in node.names]
    if isinstance(node, ast.ImportFrom):
        return [_Mention("", node, is_binding=False)]  # So that its aliases can find their module.
    return []


def _renamed(source: str, mentions: Sequence[_Mention], names: Mapping[str, str]) -> str:
    """Edits the text, so that the learner's comments and layout stay."""
    lines = [line.encode() for line in source.split("\n")]  # The parser counts bytes.
    edits = []
    for name, node, _ in mentions:
        new = names.get(name, name)
        if new == name or not isinstance(node, ast.expr | ast.stmt | ast.alias | ast.excepthandler):
            continue
        row, start = node.lineno - 1, node.col_offset
        if isinstance(node, ast.alias):
            edits.append((row, start, node.end_col_offset, f"{node.name} as {new}"))
        elif found := re.compile(rb"(?<!\w)%b(?!\w)" % name.encode()).search(lines[row], start):
            edits.append((row, found.start(), found.end(), new))
    for row, start, end, text in sorted(edits, reverse=True):
        lines[row] = lines[row][:start] + text.encode() + lines[row][end:]
    return b"\n".join(lines).decode()
