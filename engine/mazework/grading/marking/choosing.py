"""Which of a student's files is the one that was asked for.

It is the one in which most of what is asked for has been written. A function that is still the
starter's, or that never reads its arguments, has not been written. Among equals, the name decides.
A file that imports the one that was asked for, as a test does, is the last to take its place.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.grading.assignment import Assignment, Files
from mazework.grading.marking import messages
from mazework.judge.source import read_program

_DECLARED = re.compile(r"(?m)^(?:pub |public )?(?:def|class|struct|fn|func|function) +(\w+)")
_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S)""", re.DOTALL
)


def arrange(
    assignment: Assignment, files: Files, earlier: Files, main: str = ""
) -> tuple[Files, list[Message]]:
    """The program's own folder, with each file that is asked for under its right name, and a note
    for each choice. `earlier` is what earlier attempts gave. `main` is named by the user."""
    files = {
        name: _from_notebook(data) if name.endswith(".ipynb") else data
        for name, data in files.items()
    }
    chosen: dict[str, str] = {}
    notes = []
    for wanted in assignment.files:
        others = {*assignment.files, *assignment.provided} - {wanted}
        free = [
            x for x in files if PurePosixPath(x).name not in others and x not in chosen.values()
        ]
        if main in files and len(assignment.files) == 1:
            found = main
            other_candidates: list[str] = []
        else:
            chooser = _Chooser(assignment, wanted, earlier | files)
            if wanted in earlier:
                before = _Chooser(assignment, wanted, earlier).written(wanted)
                free = [name for name in free if chooser.can_replace(name, before)]
            found, other_candidates = chooser.choose(free)
        if other_candidates:
            notes.append(messages.SEVERAL_CANDIDATES(found=found, others=other_candidates[:5]))
        elif found and PurePosixPath(found).name != wanted:
            notes.append(messages.TOOK_OTHER_FILE(wanted=wanted, found=found))
        if found:
            chosen[wanted] = found
    first = next(iter(chosen.values()), "")
    folder = first[: first.rfind("/") + 1]
    beside = {
        name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)
    }
    return beside | {wanted: files[name] for wanted, name in chosen.items()}, notes


class _Chooser:
    def __init__(self, assignment: Assignment, wanted: str, files: Files) -> None:
        self._wanted, self._files = PurePosixPath(wanted), files
        self._starter = source_of(assignment.starter.get(wanted, b""))
        self._in_starter = {ast.dump(node) for node in _statements(self._starter)}
        functions = assignment.parts[0].task.asked if wanted == assignment.files[0] else ()
        self._asked = {*(functions or _DECLARED.findall(self._starter))}
        self._is_only_file = len(assignment.files) == 1
        self._names: dict[str, set[str]] = {}

    def written(self, name: str) -> set[str]:
        """What is asked for, and is written in this file or in one that it is imported from."""
        return self._asked & self._names_in(name)

    def can_replace(self, name: str, before: set[str]) -> bool:
        """Whether it is a new version of the earlier program, and not a helper or a note."""
        if PurePosixPath(name).name == self._wanted.name:
            return True
        written = self.written(name)
        return bool(written or self._is_named_alike(name)) and len(written) >= len(before)

    def choose(self, names: list[str]) -> tuple[str, list[str]]:
        """The best, or nothing, and any others that the student may have meant."""
        wanted = self._wanted
        kinds = {wanted.suffix.lower(), ".txt", ".ipynb"}
        names = [name for name in names if PurePosixPath(name.lower()).suffix in kinds]
        written = {name: self.written(name) for name in names}
        own = {name: self._asked & self._defined_in(name) for name in names}
        likely = [name for name in names if written[name] or self._is_named_alike(name)]
        if not likely:
            programs = [name for name in names if not name.lower().endswith(".txt")] or names
            return programs[0] if self._is_only_file and len(programs) == 1 else "", []

        def rank(name: str) -> tuple[int, ...]:
            is_changed = not self._is_starter(name)
            has_name = PurePosixPath(name).name == wanted.name
            by_name = has_name, self._is_named_alike(name), len(own[name]), -name.count("/")
            stands_alone = bool(written[name]) and (has_name or not self._imports_wanted(name))
            return stands_alone, len(written[name]), is_changed, *by_name

        best = max(reversed(likely), key=rank)  # The last to come is the latest.
        imported = written[best] - own[best]
        return best, [
            name
            for name in likely
            if self._files[name] != self._files[best]
            and (PurePosixPath(name).name == wanted.name or own[name] - imported)
        ]

    def _is_starter(self, name: str) -> bool:
        with suppress(RecursionError, ValueError):  # No starter is that deep, or has such a number.
            return _code_of(source_of(self._files[name])) == _code_of(self._starter)
        return False

    def _is_named_alike(self, name: str) -> bool:
        """As `Solver (1).py` is, but not `test_solver.py`."""
        pattern = f"{re.escape(self._wanted.stem)}.*{re.escape(self._wanted.suffix)}"
        return bool(re.match(pattern, PurePosixPath(name).name, re.IGNORECASE))

    def _imports_wanted(self, name: str) -> bool:
        pattern = rf"(?m)^\s*(from|import) +{re.escape(self._wanted.stem)}\b"
        return bool(re.search(pattern, source_of(self._files[name])))

    def _defined_in(self, name: str) -> set[str]:
        text = source_of(self._files[name])
        if self._is_starter(name):
            return set()
        if not (statements := [*_statements(text)]):
            return {*_DECLARED.findall(text)}  # It is in another language, or has a syntax error.
        own = (node for node in statements if ast.dump(node) not in self._in_starter)
        return {each for node in own for each in _defined_by(node)}

    def _names_in(self, name: str) -> set[str]:
        if name not in self._names:
            self._names[name] = self._defined_in(name)  # Now, since imports can go in a circle.
            for node in _statements(source_of(self._files[name])):
                if isinstance(node, ast.ImportFrom):
                    self._names[name] |= self._imported(node, name)
        return self._names[name]

    def _imported(self, node: ast.ImportFrom, importer: str) -> set[str]:
        module = (node.module or "").replace(".", "/")
        file = str(PurePosixPath(importer).parent / f"{module}.py")
        names = self._names_in(file) if file in self._files else set()
        if node.names[0].name == "*":
            return names
        return {alias.asname or alias.name for alias in node.names if alias.name in names}


def source_of(data: bytes) -> str:
    try:
        return read_program(data).strip()
    except InputError:
        return ""


def parse(text: str) -> ast.Module | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about the student's code.
        return ast.parse(text)
    return None


def without_docstrings(text: str) -> ast.Module:
    tree = parse(text) or ast.Module([], [])
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            node.body = [each for each in node.body if not _is_text(each)]
    return tree


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def without_comments(text: str) -> list[str]:
    """The tokens of a program in a language with C's comments."""
    return [*filter(None, _TOKEN.findall(text))]


def _code_of(text: str) -> object:
    """The same for a starter in every language that it is translated into."""
    return ast.dump(without_docstrings(text)) if parse(text) else without_comments(text)


def _statements(text: str) -> Iterator[ast.AST]:
    """Those that run as the file is imported."""
    waiting: list[ast.AST] = [*without_docstrings(text).body]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.If | ast.Try | ast.ExceptHandler):
            waiting += ast.iter_child_nodes(node)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.ImportFrom):
            yield node


def _defined_by(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Assign):
        return {target.id for target in node.targets if isinstance(target, ast.Name)}
    if isinstance(node, ast.FunctionDef):
        arguments = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        return {node.name} if arguments & used or not arguments else set()
    return {node.name} if isinstance(node, ast.ClassDef) else set()


def _from_notebook(data: bytes) -> bytes:
    """Its code cells. One that is not Python becomes a statement that fails, and so is skipped."""
    try:
        cells = [cell for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        return data
    blocks = []
    for number, source in enumerate(sources, start=1):
        if not parse(source):
            source = re.sub(r"(?m)^(\s*)([%!])", r"\1pass  # \2", source)  # IPython's commands.
        if not parse(source):
            source = re.sub("(?m)^", "# ", source)
            source += f"\nraise SyntaxError('code cell {number} is not valid Python')"
        blocks.append(f"# Cell {number}\n{source}\n")
    return "\n".join(blocks).encode(errors="replace")
