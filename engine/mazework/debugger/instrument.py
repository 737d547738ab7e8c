"""Rewrites a program so that it reports each statement, and each change that it makes.

`sys.monitoring` tells of a line, but not of what it changed, so every collection would have to be
compared after every line. Here the program itself says which object it touches:

    while queue:                        while __step__(0) and queue:
        cell = queue.popleft()              __step__(1); cell = __call__(queue.popleft)()
        cost[cell] = 1                      __step__(2); __item__(cost)[cell] = 1
        node.parent = cell                  __step__(3); __owner__(node).parent = cell
"""

import ast
import sys
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple, Protocol

from mazework.judge.task import Task
from mazework.student.failures import FILE_NAME
from mazework.student.loading import Program, compiled

_SILENT = (
    ast.Import,
    ast.ImportFrom,
    ast.FunctionDef,
    ast.AsyncFunctionDef,
    ast.ClassDef,
    ast.Global,
    ast.Nonlocal,
    ast.Try,
    ast.TryStar,
)
_BLOCKS = ("body", "orelse", "finalbody")


class Site(NamedTuple):
    """A place where the debugger can stop: before a statement, or at a pass of a loop."""

    line: int
    loop: int  # The site of the passes of the nearest loop around it, or -1.
    file: str  # Empty for the program's main file.
    bound: tuple[str, ...] = ()  # Names that are given values just before it,
    assigned: tuple[str, ...] = ()  # and by it.
    in_place: tuple[str, ...] = ()  # Those of them that `+=` and its kin may change in place.


class Hooks(Protocol):
    def step(self, site: int) -> bool: ...
    def call(self, function: Any) -> Any: ...
    def item(self, collection: Any) -> Any: ...
    def owner(self, value: Any, in_place: str = "") -> Any: ...


class StepCounter:
    """Hooks that only count a program's statements, and can stop it."""

    def __init__(self, most: float = inf) -> None:
        self.count, self.most = 0, most

    def step(self, site: int) -> bool:
        self.count += 1
        if self.count > self.most:
            raise KeyboardInterrupt  # As the judge stops a program that is out of time.
        return True

    def call(self, function: Any) -> Any:
        return function

    def item(self, collection: Any) -> Any:
        return collection

    def owner(self, value: Any, in_place: str = "") -> Any:
        return value


class InstrumentedProgram(Program):
    """Raises SyntaxError as the plain program would."""

    def __init__(
        self, source: str, task: Task, earlier: Sequence[str] = (), most_passes: int | None = None
    ) -> None:
        super().__init__(source, task.function, task.asked, earlier, most_passes)
        self._rewriter = _Rewriter()
        self._trees: dict[str, ast.Module] = {}
        # These grow as the program imports its own modules.
        self.sites, self.outer_names = self._rewriter.sites, self._rewriter.outer_names
        compiled(self.parse(FILE_NAME), FILE_NAME)

    def parse(self, name: str) -> ast.Module:
        if name not in self._trees:
            in_folder = name.removeprefix(self.file.rpartition("/")[0] + "/")
            self._rewriter.file = "" if name in (FILE_NAME, self.file) else in_folder
            tree = self._rewriter.visit(super().parse(name))
            self._trees[name] = ast.fix_missing_locations(tree)
        return self._trees[name]

    def execute(self, name: str, names: dict[str, Any]) -> None:
        if name == FILE_NAME:
            self._forget_own_modules()
        names.update(self.given)
        super().execute(name, names)

    def _forget_own_modules(self) -> None:
        """They hold an earlier run's hooks and variables."""
        if len(self.sources) == 1:
            return
        for name, module in [*sys.modules.items()]:
            if name != "solver" and getattr(module, "__dict__", {}).get("__file__") in self.sources:
                del sys.modules[name]

    def report_to(self, hooks: Hooks) -> None:
        self.given = {
            f"__{name}__": getattr(hooks, name) for name in ("step", "call", "item", "owner")
        }


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.outer_names: set[str] = set()  # Those that are declared global or nonlocal.
        self.file = ""
        self._loop = -1

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = _hook("call", node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _hook("item", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _hook("owner", node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.target, ast.Attribute) and isinstance(node.target.value, ast.Call):
            node.target.value.args.append(ast.Constant(node.target.attr))
        return node

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        self.outer_names.update(node.names)
        return node

    visit_Nonlocal = visit_Global  # noqa: N815

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.Module | ast.stmt | ast.excepthandler | ast.match_case):
            return super().generic_visit(node)
        blocks = {name: getattr(node, name) for name in _BLOCKS if hasattr(node, name)}
        for name in blocks:
            setattr(node, name, [])
        outer_loop = self._loop
        super().generic_visit(node)
        first = self._enter(node)
        for name, statements in blocks.items():
            is_stepped = not isinstance(node, ast.ClassDef)
            setattr(node, name, [*first, *self._block(statements, is_stepped)])
            self._loop, first = outer_loop, []
        return node

    def _enter(self, node: ast.AST) -> list[ast.stmt]:
        """Notes a loop or a function. Gives the statements that its body must begin with."""
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._loop = -1
            case ast.While():
                self._loop = len(self.sites)
                step = self._step(node, assigned=_stored_names(node.test))
                node.test = ast.BoolOp(ast.And(), [step, node.test])
            case ast.For():
                self._loop = len(self.sites)
                return [ast.Expr(self._step(node, bound=_stored_names(node.target)))]
            case ast.ExceptHandler():
                return [ast.Expr(self._step(node, bound=(node.name,) if node.name else ()))]
        return []

    def _block(self, statements: list[ast.stmt], is_stepped: bool) -> Iterator[ast.stmt]:
        for statement in statements:
            is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if is_stepped and not is_text and not isinstance(statement, (*_SILENT, ast.While)):
                names = _stored_names(statement)
                in_place = names if isinstance(statement, ast.AugAssign) else ()
                yield ast.Expr(self._step(statement, assigned=names, in_place=in_place))
            yield self.visit(statement)

    def _step(self, node: ast.stmt | ast.ExceptHandler, **names: tuple[str, ...]) -> ast.expr:
        self.sites.append(Site(node.lineno, self._loop, self.file, **names))
        number = ast.copy_location(ast.Constant(len(self.sites) - 1), node)
        return _hook("step", number)


def _hook(name: str, argument: ast.expr) -> ast.Call:
    call = ast.Call(ast.Name(f"__{name}__", ast.Load()), [argument], [])
    return ast.copy_location(call, argument)


def _stored_names(node: ast.AST) -> tuple[str, ...]:
    """The names that a statement sets or deletes, but not those of the statements inside it."""
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
            return (name,)
        case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
            return (name,)
    children = (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.stmt))
    return tuple(dict.fromkeys(name for child in children for name in _stored_names(child)))
