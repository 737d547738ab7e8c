"""Finds programs that are the same but for their names, comments and layout."""

import ast
from pathlib import PurePosixPath

from mazework.grading.assignment import Assignment, Files
from mazework.grading.marking.choosing import source_of, without_comments, without_docstrings
from mazework.publish.output import digest

_MIN_TOKENS = 30  # Two students can easily write the same few lines.


def fingerprint(assignment: Assignment, files: Files) -> str | None:
    """The same for two such programs. None for one that is hardly more than the starter."""
    ending = PurePosixPath(assignment.files[0]).suffix
    tokens_of = _python_tokens if ending == ".py" else _other_tokens
    starter = {
        source_of(data) for name, data in assignment.starter.items() if name.endswith(ending)
    }
    texts = {source_of(data) for name, data in files.items() if name.endswith(ending)} - starter
    # Sorted, since neither the names of the files nor their order says anything.
    programs = sorted(filter(None, (tokens_of(text, starter) for text in texts)))
    return digest(repr(programs).encode()) if sum(map(len, programs)) >= _MIN_TOKENS else None


def _python_tokens(text: str, starter: set[str]) -> list[str]:
    given = {ast.dump(node) for each in starter for node in without_docstrings(each).body}
    own = [node for node in without_docstrings(text).body if ast.dump(node) not in given]
    nodes = [node for statement in own for node in ast.walk(statement)]
    # Only the student's own names are disguises: `pop` for `popleft` is another program.
    numbers = {name: f"#{number}" for number, name in enumerate(dict.fromkeys(map(_bound, nodes)))}
    tokens = []
    for node in nodes:
        tokens.append(type(node).__name__)
        for _, value in ast.iter_fields(node):
            if isinstance(node, ast.Constant):
                tokens.append(ascii(value) if not isinstance(value, int) else hex(value))
            elif isinstance(value, list):
                tokens.append(str(len(value)))
            elif isinstance(value, str):
                tokens.append(numbers.get(value, value))
    return tokens


def _bound(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
            return name
    return None


def _other_tokens(text: str, starter: set[str]) -> list[str]:
    """For languages with C's comments. Each word becomes the number of its first appearance."""

    def tokens(source: str) -> list[str]:
        numbers: dict[str, str] = {}
        return [
            numbers.setdefault(each, f"#{len(numbers)}") if each.isidentifier() else each
            for each in without_comments(source)
        ]

    return [] if tokens(text) in map(tokens, starter) else tokens(text)
