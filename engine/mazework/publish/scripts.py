"""The teacher's own Python files: reading one, and the part of it that students may get."""

import ast
from collections.abc import Collection, Sequence
from pathlib import Path

from mazework.common.errors import InputError
from mazework.judge.own_problems import explored_script
from mazework.judge.source import read_program
from mazework.judge.task import Subject, Task, Value, split_problem
from mazework.publish import messages


def with_own_problem(task: Task, folder: Path) -> Task:
    """With the text of the teacher's file, if `problem` names one."""
    own = split_problem(task.problem)
    return task._replace(script=read_script(folder, own[0])) if own else task


def read_script(folder: Path, name: str) -> str:
    try:
        data = (folder / name).read_bytes()
    except OSError as error:
        raise InputError(messages.IN_FILE(name=name, cause=error.strerror)) from None
    return data.decode() if name.endswith(".json") else read_program(data)


def for_students(task: Task, subjects: Sequence[Subject], others: Sequence[Task] = ()) -> Task:
    """`others` are the tasks of the whole assignment, any of which may ask for a model."""
    if task.script is None:
        return task
    own = split_problem(task.problem)
    if not own:
        checks = [each.load() for each in subjects if isinstance(each, Value)]
        return task._replace(script=_excerpt(task.script, checks)[0]) if checks else task
    file, name = own
    if file.endswith(".json"):
        return task
    text, names = _excerpt(task.script, [name])
    models = (
        each for each in (task, *others) if each.name == "model" and each.script == task.script
    )
    if not any((each.problem or "").rpartition(":")[2] in names for each in models):
        return task._replace(script=text)
    return task._replace(problem=f"states.json:{name}", script=explored_script([*subjects], task))


def _excerpt(source: str, roots: Collection[str]) -> tuple[str, set[str]]:
    """The top-level statements that those names depend on, and all the names that they use."""
    needed, kept = {*roots}, list[ast.stmt]()
    statements = ast.parse(source).body
    while more := [each for each in statements if each not in kept and needed & _affected(each)]:
        kept += more
        needed |= {name for each in more for name in _names(each)}
    lines, blocks = source.split("\n"), {}
    for each in sorted(kept, key=statements.index):
        first = min(node.lineno for node in (each, *getattr(each, "decorator_list", ())))
        blocks[first] = "\n".join(lines[first - 1 : each.end_lineno])
    return "\n\n".join(blocks.values()) + "\n", needed


def _affected(statement: ast.stmt) -> set[str]:
    """The names that a statement defines or, as a loop that fills a table does, may change."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            names = {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
            is_global = "*" in names or getattr(statement, "module", "") == "__future__"
            return {"*"} if is_global else names
        case ast.Assign(targets=targets):
            return {name for target in targets for name in _names(target)} - {"*"}
        case ast.AnnAssign(target=target):
            return _names(target) - {"*"}
        case ast.If(ast.Compare(ast.Name("__name__"))) | ast.Assert():
            return set()
    return _names(statement) - {"*"}


def _names(node: ast.AST) -> set[str]:
    """With `*`, which stands for whatever a star import brings."""
    return {"*"} | {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
