"""The teacher's own Python files: reading one, and the part of it that students may get."""

import ast
import builtins
import dis
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from types import CodeType

from mazework.common.errors import InputError
from mazework.judge.own_problems import explored_script
from mazework.judge.source import read_program
from mazework.judge.task import Subject, Task, Value, split_problem
from mazework.publish import messages

_READS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")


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
    file, name = split_problem(task.problem) or (task.file or "", "")
    roots = [name] if name else [each.load() for each in subjects if isinstance(each, Value)]
    if task.script is None or file.endswith(".json") or not roots:
        return task
    needed = _needed(task.script, roots)
    answers = {code for each in others for code in _model_code(each)}
    if task.name != "model" and not answers & _code_in(needed):
        return task._replace(script=_text_of(needed, task.script))
    if not name:
        raise InputError(messages.CHECK_SHOWS_MODEL(file=file))
    return task._replace(problem=f"states.json:{name}", script=explored_script([*subjects], task))


def _model_code(task: Task) -> set[str]:
    """All that a model is built from is the answer: its bases and its helpers too."""
    file, name = split_problem(task.problem) or ("", "")
    if task.name != "model" or task.script is None or file.endswith(".json"):
        return set()
    return _code_in(_needed(task.script, [name]))


def _code_in(statements: Sequence[ast.stmt]) -> set[str]:
    """The statements that have a function in them, as opposed to constants and imports."""
    return {
        ast.dump(each)
        for each in statements
        if any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in ast.walk(each))
    }


def _needed(source: str, roots: Collection[str]) -> list[ast.stmt]:
    """The top-level statements that those names depend on."""
    statements = ast.parse(source).body
    affected = {each: _affected(each, statements) for each in statements}
    names = {"*", *roots}  # The star is for imports that all code needs.
    kept: list[ast.stmt] = []
    while more := [each for each in statements if each not in kept and names & affected[each]]:
        kept += more
        names |= {name for each in more for name in _globals(_compiled(each))}
    return sorted(kept, key=statements.index)


def _text_of(statements: Sequence[ast.stmt], source: str) -> str:
    blocks = []
    for each in statements:
        decorators = (f"@{ast.unparse(node)}\n" for node in getattr(each, "decorator_list", ()))
        blocks.append("".join(decorators) + (ast.get_source_segment(source, each) or ""))
    return "\n\n".join(blocks) + "\n"


def _compiled(statement: ast.stmt) -> CodeType:
    return compile(ast.Module([statement], []), "<excerpt>", "exec")


def _globals(code: CodeType) -> set[str]:
    """The file's own names that it reads. The compiler knows which are only local variables."""
    read: set[str] = set()
    stored: set[str] = set()
    for step in dis.get_instructions(code):
        if step.opname == "STORE_NAME":
            stored.add(step.argval)
        elif step.opname in _READS and step.argval not in stored:
            read.add(step.argval)
    inner = (_globals(each) for each in code.co_consts if isinstance(each, CodeType))
    return read.union(*inner)


def _affected(statement: ast.stmt, file: Sequence[ast.stmt]) -> set[str]:
    """The names that a statement defines or, as a loop that fills a table does, changes."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.ImportFrom("__future__") | ast.ImportFrom(names=[ast.alias("*")]):
            return {"*"}
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return set()
    steps = dis.get_instructions(_compiled(statement))
    defined = {step.argval for step in steps if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
    # Python 3.14 stores names of its own, such as `__annotate__`, for every annotated variable.
    return {name for name in defined if not name.endswith("__")} | _changed(statement, file)


def _changed(statement: ast.stmt, file: Sequence[ast.stmt]) -> set[str]:
    """The globals that it changes, by itself or in a function of the file that it calls."""
    definitions = {x.name: x for x in file if isinstance(x, ast.FunctionDef | ast.ClassDef)}
    changed: set[str] = set()
    declared: set[str] = set()
    for node in ast.walk(statement):
        match node:
            case ast.Global(names):
                declared.update(names)
            case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
                changed.update(_root(node))
            case ast.Expr(ast.Call(ast.Name(name), arguments)) if name not in vars(builtins):
                # As in `fill(table)`. A class or a function that is passed is only being tried out.
                changed |= _first_root(arguments) - definitions.keys()
                if called := definitions.get(name):
                    declared |= _changed(called, [each for each in file if each is not called])
            case ast.Expr(ast.Call(ast.Attribute() as method, arguments)):
                changed.update(_root(method))
                if {*_root(method)} & _modules(file):  # As in `random.shuffle(table)`.
                    changed |= _first_root(arguments)
    return declared | (changed & _globals(_compiled(statement)))


def _modules(file: Sequence[ast.stmt]) -> set[str]:
    imports = (each for each in file if isinstance(each, ast.Import))
    return {alias.asname or alias.name for each in imports for alias in each.names}


def _first_root(arguments: Sequence[ast.expr]) -> set[str]:
    return {*_root(arguments[0])} if arguments else set()


def _root(node: ast.expr) -> Iterator[str]:
    """The `a` of `a.b[c]`, if it begins with a name."""
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.Attribute | ast.Subscript):
        yield from _root(node.value)
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        yield from _root(node.func)  # As in `table.setdefault(key, []).append(item)`.
