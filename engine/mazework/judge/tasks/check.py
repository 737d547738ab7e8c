"""The `check` task: the teacher's own code tries the program, by way of `yours`.

A check is a function of the teacher's file or, in a lesson, a script that is run on a map. It runs
on the judge's side, so the program can neither read it nor forge its result.
"""

import ast
import json
import random
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from inspect import iscoroutine
from textwrap import dedent, indent
from typing import Any

from mazework.common.errors import InputError, ProgramError
from mazework.common.plain_data import from_word, to_word
from mazework.judge import messages, teacher_messages
from mazework.judge.own_problems import fault_in, run_teachers_file, teachers_fault
from mazework.judge.referee import LeadingReferee, ProgramEnded
from mazework.judge.task import Subject, Task, Value
from mazework.judge.tasks.lesson_checks import LessonHelpers
from mazework.judge.tasks.students_object import StudentsObject
from mazework.judge.verdict import Judgement
from mazework.student import check
from mazework.student import messages as program_messages
from mazework.student.ending import Ending, read_ending
from mazework.student.interface import WrongAnswer
from mazework.student.short_repr import short_repr

_MAX_LINES_SHOWN = 12
_NEVER_THE_STUDENTS = (NameError, ImportError, SyntaxError, OSError, InputError)


class CheckReferee(LeadingReferee):
    interface = check.INTERFACE

    def __init__(self, subject: Subject, task: Task) -> None:
        super().__init__(subject, task)
        self._file = task.file or "<check>"
        self._calls: list[str] = []
        self._last_value = ""
        self._objects: dict[int, StudentsObject] = {}
        self._failure: Ending | None = None
        self._is_over = False

    def briefing(self) -> list[str]:
        return ["check"]

    @property
    def is_over(self) -> bool:
        return self._is_over

    def lead(self, ask: Callable[[str], str]) -> None:
        self._ask = ask
        random.seed(0)  # A check that uses chance must ask the same of everyone.
        try:
            self._run_check()
        except (ProgramEnded, KeyboardInterrupt, SystemExit):
            raise
        except ProgramError as error:
            self._failure = Ending("error", error.args[0], getattr(error, "line", None))
        except WrongAnswer as error:
            self._failure = Ending("lost", error.message)
        except AssertionError as error:
            cause = str(error) or messages.ANSWER_NOT_RIGHT(found=self._last_value)
            self._failure = Ending("lost", messages.EXERCISE_WRONG(cause=cause))
        except BaseException as error:
            fault = teachers_fault(self._file, error)
            # Once it has an answer, a check usually fails because that is of the wrong shape.
            if not self._last_value or isinstance(error, _NEVER_THE_STUDENTS):
                raise fault from error
            line, cause = fault.fields["line"], str(fault.fields["cause"])[:200]
            reason = messages.ANSWER_UNUSABLE(found=self._last_value, cause=cause, line=line)
            self._failure = Ending("lost", reason)
        self._is_over = True

    def _run_check(self) -> None:
        if isinstance(self.subject, Value):
            function = checks_in(self.task)[self.subject.load()]
            # A generator or a coroutine has not even begun, and `return a == b` fails nobody.
            if (result := function(self._yours)) is not None:
                if iscoroutine(result):
                    result.close()
                raise fault_in(self._file, function, teacher_messages.CHECK_NOT_PLAIN())
        else:
            variables = LessonHelpers(self.subject.rows, self.task.model, self._yours).variables
            exec(compile(self.task.script or "", self._file, "exec", optimize=0), variables)

    def _yours(self, code: str, /, **given: Any) -> Any:
        code = dedent(code).strip()
        statements = ast.parse(code, "<check>").body
        check.compile_check(code)  # A slip in it is the teacher's.
        self._calls.append(code)
        value = self._evaluate(code, **given)
        if given or (statements and isinstance(statements[-1], ast.Expr)):
            self._last_value = short_repr(value, 300)
        return value

    def _evaluate(self, code: str, /, **given: Any) -> Any:
        chance = random.getstate()  # In the page, the program shares it.
        kind, _, rest = self._ask(to_word((code, given), self._refer_to)).partition(" ")
        random.setstate(chance)
        try:
            if kind == "raised":
                raise _program_error(*json.loads(rest))
            value, after = from_word(rest, lambda known: self._stand_in(*known))
            for name, mine in given.items():
                _update(mine, after[name])
        except (ValueError, TypeError, LookupError, RecursionError):
            raise WrongAnswer(program_messages.GARBLED_CHANNEL()) from None
        return value

    def _stand_in(self, number: int, shown: str) -> StudentsObject:
        """One for each object, so that `is` works."""
        new = StudentsObject(self._yours, self._evaluate, number)
        stand_in = self._objects.setdefault(number, new)
        stand_in._shown = str(shown)[:200]
        return stand_in

    def _refer_to(self, value: Any) -> tuple[int, str]:
        if isinstance(value, StudentsObject):
            return value._number, ""
        if self.level:  # A lesson's program is in this interpreter.
            return check.number_object(value)
        raise SyntaxError(f"yours can be given only plain data, not {short_repr(value)}")

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        if self._is_over and not self._failure:
            reason = messages.EXERCISE_RIGHT() if self.level else messages.CHECK_PASSED()
            return Judgement(self._without_moves(reason, True), "won", reason)
        verdict, reason, line = self._failure or ending or Ending("lost", messages.NO_ANSWER())
        if self._calls and not self.level:
            lines = "\n".join(self._calls).split("\n")[-_MAX_LINES_SHOWN:]
            script = indent("\n".join(lines), "    ")
            reason = reason.with_advice(messages.CHECK_SCRIPT(script=script), "\n")
        elif self._calls and verdict == "error":
            reason = reason.with_advice(messages.WHILE_CALLING(call=self._calls[-1]), "\n")
        return Judgement(self._without_moves(reason, False), verdict, reason, line)


def _program_error(kind: str, stated: object) -> ProgramError:
    ending = read_ending(stated) or Ending("error", program_messages.GARBLED_CHANNEL())
    error = ProgramError(ending.reason, str(kind))
    vars(error)["line"] = ending.line
    return error


def _update(mine: Any, theirs: Any) -> None:
    """The program may have changed a collection that it was given."""
    if isinstance(mine, list | set | dict) and mine != theirs:
        mine.clear()
        (mine.extend if isinstance(mine, list) else mine.update)(theirs)


def checks_in(task: Task) -> dict[str, Callable[..., Any]]:
    """The file's test functions, by name. Raises InputError for a fault in it."""
    file = task.file or "<check>"
    names = run_teachers_file(_parsed(task.script or "", file), file)
    names["__assert_equal__"] = _assert_equal
    return {
        name: each for name, each in names.items() if name.startswith("test_") and callable(each)
    }


@lru_cache(maxsize=8)
def _parsed(source: str, file: str) -> ast.Module | str:
    """Inside a function, a bare `assert a == b` is given words that name both values."""

    class Rewriter(ast.NodeTransformer):
        def visit_Assert(self, node: ast.Assert) -> ast.AST:
            match node:
                case ast.Assert(ast.Compare(found, [ast.Eq()], [wanted]), None) if node.col_offset:
                    call = ast.Call(ast.Name("__assert_equal__", ast.Load()), [found, wanted], [])
                    return ast.copy_location(ast.Expr(call), node)
            return node

    with suppress(SyntaxError):  # Running it names the line.
        tree: ast.Module = ast.fix_missing_locations(Rewriter().visit(ast.parse(source, file)))
        return tree
    return source


def _assert_equal(found: object, wanted: object) -> None:
    if found != wanted:
        raise WrongAnswer(
            messages.CHECK_FAILED(wanted=repr(wanted)[:300], found=short_repr(found, 300))
        )
