"""Loads a student's files. In an assignment, a top-level statement that fails is skipped."""

import __future__

import ast
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from types import CodeType
from typing import Any

from mazework.common.message import Message
from mazework.student import messages
from mazework.student.failures import EARLIER_CODE, FILE_NAME, describe, file_name, release
from mazework.student.loops import GUARD, LoopGuard

# The page's Python evaluates annotations only on demand, so `parent: Node` may stand inside `class
# Node`. Older ones need telling.
_FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0
_MAX_SKIPS_NOTED = 10


def compiled(source: str | ast.Module, name: str) -> CodeType:
    code: CodeType = compile(source, name, "exec", _FLAGS, dont_inherit=True, optimize=0)
    return code


class Program:
    """A student's code: the main file's source, and any of their own modules that it imports."""

    def __init__(
        self,
        source: str,
        function: str | None = None,
        asked: Sequence[str] | None = None,
        earlier: Sequence[str] = (),
        most_passes: int | None = None,
    ) -> None:
        """With `most_passes`, a loop that goes round more often than that is stopped."""
        self.function = function  # The one to call, if it is not the usual one.
        self.asked = asked  # In an assignment, the functions of all its parts.
        self.earlier = earlier  # Sources from a course's earlier exercises, which it may call.
        self.file = "solver.py"
        self.sources = {FILE_NAME: source}
        self.own_files: Sequence[str] = ()  # The names of those beside it.
        self.given: dict[str, object] = {}  # Global names that it starts with.
        self.skipped: list[Message] = []
        self._loops = LoopGuard(most_passes) if most_passes else None
        self._earlier_code: dict[int, CodeType] = {}
        self._why_undefined: dict[str, Message] = {}
        self._code: dict[str, list[tuple[CodeType, ast.stmt | None]]] = {}

    def parse(self, name: str) -> ast.Module:
        return ast.parse(self.sources[name], name)

    def earlier_names(self) -> dict[str, Any]:
        """Each source has its own globals, so one that reuses a name cannot break an earlier."""
        names: dict[str, Any] = {}
        for number in range(len(self.earlier)):
            names = {**names, "__name__": "solver"}
            with redirect_stdout(io.StringIO()):
                self.run_earlier(number, names)
        return {name: value for name, value in names.items() if not name.startswith("__")}

    def run_earlier(self, number: int, names: dict[str, Any]) -> None:
        if number not in self._earlier_code:
            tree = self._guarded(ast.parse(self.earlier[number], EARLIER_CODE))
            self._earlier_code[number] = compiled(tree, EARLIER_CODE)
        names[GUARD] = self._loops
        exec(self._earlier_code[number], names)

    def execute(self, name: str, names: dict[str, Any]) -> None:
        if self._loops:
            names[GUARD] = self._loops
        if name not in self._code:
            self._code[name] = self._compile(name)
        for code, statement in self._code[name]:
            try:
                exec(code, names)
            except (Exception, SystemExit) as error:
                if statement is None or isinstance(error, MemoryError):
                    raise
                self._skip(name, statement, error)
                release(error)

    def why_undefined(self, error: BaseException) -> Message | None:
        """The note on the skipped statement that would have defined a name that is missing."""
        if not isinstance(error, NameError):
            return None
        return self._why_undefined.get(error.name or "") or self._why_undefined.get("*")

    def skip_file(self, error: SyntaxError) -> None:
        everything = ast.ImportFrom(None, [ast.alias("*")], 0, lineno=error.lineno or 1)
        self._skip(FILE_NAME, everything, error)

    def _guarded(self, tree: ast.Module) -> ast.Module:
        return ast.fix_missing_locations(self._loops.visit(tree)) if self._loops else tree

    def _compile(self, name: str) -> list[tuple[CodeType, ast.stmt | None]]:
        tree = self._guarded(self.parse(name))
        if self.asked is None:
            return [(compiled(tree, name), None)]
        return [(compiled(ast.Module([each], []), name), each) for each in _statements(tree)]

    def _skip(self, name: str, statement: ast.stmt, error: BaseException) -> None:
        line = self.sources[name].split("\n")[statement.lineno - 1].strip()[:200]
        note = messages.STATEMENT_SKIPPED(
            line=statement.lineno,
            file=file_name(name) or "your program",
            text=line,
            cause=self._cause(error).as_phrase(),
        )
        if note not in self.skipped and len(self.skipped) < _MAX_SKIPS_NOTED:
            self.skipped.append(note)
        if earlier := self.why_undefined(error):
            note = earlier
        for node in ast.walk(statement):
            match node:
                case ast.alias(asname=str(bound)) | ast.Name(id=bound, ctx=ast.Store()):
                    self._why_undefined.setdefault(bound, note)
                case ast.alias(name=bound) | ast.FunctionDef(name=bound) | ast.ClassDef(name=bound):
                    self._why_undefined.setdefault(bound.partition(".")[0], note)

    def _cause(self, error: BaseException) -> Message:
        if isinstance(error, SystemExit):
            return messages.ENDS_PROGRAM()
        if isinstance(error, SyntaxError) and error.filename and file_name(error.filename):
            file = file_name(error.filename)
            return messages.ERROR_IN_FILE(error=describe(error), line=error.lineno, file=file)
        module = error.name if isinstance(error, ImportError) else None
        if module in sys.stdlib_module_names and f"{module}.py" in self.own_files:
            return messages.HIDDEN_BY_STANDARD_MODULE(module=module)
        if isinstance(error, ModuleNotFoundError) and module:
            return messages.NOT_STANDARD(module=module)
        return describe(error)


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    """With an import for each name, so that `import numpy, heapq` still gives heapq."""
    for statement in tree.body:
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            yield statement
            continue
        for alias in statement.names:
            yield type(statement)(**{**vars(statement), "names": [alias]})
