"""A heuristic that is typed as a Python expression. It is anyone's code: run it in the sandbox."""

import ast
import math
from collections.abc import Callable, Iterable
from functools import cache

from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.problem import State
from mazework.lab import messages
from mazework.lab.method import Method
from mazework.lab.trace import run
from mazework.search import Search
from mazework.search.graph_problem import GraphProblem
from mazework.search.problem import Heuristic, StateSpace, cell_of, rest_of


def variables_of(problem: StateSpace) -> dict[str, Callable[[State], object]]:
    """What an expression can name, besides the built-in functions and those of `math`."""

    @cache
    def costs_from(cell: Cell) -> dict[Cell, float]:
        search = Search(cell, problem.neighbours)
        return {other: search.cost[other] for other in search}

    if isinstance(problem, GraphProblem):
        return {"node": str, **problem.heuristics}
    names: dict[str, Callable[[State], object]] = {"cell": cell_of}
    if goal := problem.goal:
        names["goal"] = lambda state: goal
        names["dr"] = lambda state: abs(cell_of(state)[0] - goal[0])
        names["dc"] = lambda state: abs(cell_of(state)[1] - goal[1])
    else:
        names["food"] = rest_of
        names["distance"] = lambda state: lambda a, b: costs_from(b).get(a, math.inf)
    return names | {name: each for name, each in problem.heuristics.items() if name.isidentifier()}


def estimates_met(problem: StateSpace, method: Method) -> list[float]:
    """The expression's value for each state, in the order that the search asks for them.

    With `replaying`, these let the same search run again where the expression itself must not.
    """
    values: list[float] = []
    heuristic = compile_heuristic(method.heuristic, problem)

    def recorded(state: State) -> float:
        values.append(max(-1e9, min(heuristic(state), 1e9)))
        return values[-1]

    run(problem, method, recorded)
    return values


def replaying(values: Iterable[float]) -> Heuristic:
    remaining = iter(values)
    return lambda state: next(remaining, 0)


def compile_heuristic(expression: str, problem: StateSpace) -> Heuristic:
    try:
        tree = ast.parse(expression.strip(), mode="eval")
        code = compile(tree, "<heuristic>", "eval")
    except (SyntaxError, ValueError) as error:
        raise InputError(messages.BAD_EXPRESSION(cause=error.args[0])) from None
    named = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    used = {name: value for name, value in variables_of(problem).items() if name in named}
    scope = {name: value for name, value in vars(math).items() if name in named}

    def heuristic(state: State) -> float:
        try:
            value = eval(code, scope | {name: value(state) for name, value in used.items()})
            if math.isnan(value):
                raise ValueError("it is not a number")
            return float(value)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"[:200]
            where = problem.describe(state)
            raise InputError(messages.EXPRESSION_FAILED(state=where, cause=cause)) from None

    return heuristic
