"""The `check` task as a student's program has it: it runs the code that the judge sends."""

import ast
import json
import sys
from collections.abc import Callable
from typing import Any

from mazework.common.plain_data import from_word, to_word
from mazework.student.failures import release
from mazework.student.interface import Channel, Interface
from mazework.student.short_repr import short_repr

objects: dict[int, Any] = {}  # Values that are not plain data. The judge knows each by its id.


def number_object(value: Any) -> tuple[int, str]:
    objects[id(value)] = value
    return id(value), short_repr(value)


def compile_check(code: str) -> Callable[[dict[str, Any]], Any]:
    """A function that runs the code among some names, and gives its last expression's value."""
    tree = ast.parse(code, "<check>")
    last = ast.Expression(ast.Constant(None))
    if tree.body and isinstance(statement := tree.body[-1], ast.Expr):
        last.body, tree.body = statement.value, tree.body[:-1]
    statements = compile(tree, "<check>", "exec")
    expression = compile(ast.fix_missing_locations(last), "<check>", "eval")

    def run(names: dict[str, Any]) -> Any:
        exec(statements, names)
        return eval(expression, names)

    return run


def answer(request: str) -> str:
    """A request has code, and values that it may name. Those go back, as it may change them."""
    code, given = from_word(request, lambda known: objects[known[0]])
    module = vars(sys.modules["solver"])
    # The given names must not hide the student's own from the student's functions.
    before = module.copy()
    names = module | given if given else module
    try:
        value = compile_check(code)(names)
        for name in names.keys() - given.keys():
            if names[name] is not before.get(name):
                module[name] = names[name]
        return "value " + to_word((value, given), number_object)
    except Exception as error:
        ending = module["__explain__"](error)
        release(error)
        return "raised " + json.dumps([type(error).__name__, ending.json()])


def _run(function: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
    line = "ready"
    while True:  # Until the check is over, and the judge stops the program.
        line = answer(*channel.ask(line))


INTERFACE = Interface(function="", argument="", reference=(), run_student=_run)
