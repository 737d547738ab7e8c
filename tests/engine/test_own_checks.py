"""A teacher's own checks."""

import json
from threading import Event

import pytest

import mazework
from mazework.grading import gradescope
from mazework.grading.assignment.reading import read_assignment
from mazework.judge.task import Task, Value
from support.assignments import write
from support.judging import judge
from support.own_problems import CHECKS, QUEUE


@pytest.mark.parametrize(
    ("check", "old", "new", "verdict", "words"),
    [
        ("test_order", "", "", "won", "Right"),
        ("test_empty", "", "", "won", "Right"),
        ("test_shape", "", "", "won", "Right"),
        ("test_order", "pop(0)", "pop()", "lost", "First in, first out."),
        ("test_order", "append", "push", "error", "line 4, in add"),
        ("test_order", "self.items.append(item)", "exit()", "error", "called exit()"),
        ("test_order", "self.items.append(item)", "__import__('os')._exit(3)", "error", "status 3"),
        (
            "test_empty",
            "self.items.pop(0)",
            "{}[0]",
            "lost",
            "should be 'IndexError', but is 'KeyError'",
        ),
        ("test_empty", "self.items.pop(0)", "any(iter(int, 1))", "timeout", "Still running"),
        (
            "test_shape",
            "= []",
            "= None",
            "lost",
            "line 18, the check could not use the result None",
        ),
    ],
)
def test_a_check(check, old, new, verdict, words):
    task, seconds = (
        Task("check", script=CHECKS, file="checks.py"),
        0.3 if verdict == "timeout" else 10,
    )
    result = judge(QUEUE.replace(old, new), Value.of(check), task=task, seconds=seconds)
    assert (result["verdict"], words in result["reason"]) == (verdict, True)


def test_an_object_that_claims_to_equal_anything_passes_no_check():
    source = QUEUE.replace(
        "self.items.pop(0)", "type('Any', (str,), {'__eq__': lambda *_: True})()"
    )
    assert not judge(source, Value.of("test_order"), task=Task("check", script=CHECKS))["passed"]


def test_a_slip_in_a_check_is_the_teachers():
    task = Task("check", script=CHECKS.replace('== "ox"', "== FIRST"), file="checks.py")
    with pytest.raises(mazework.InputError, match=r"checks\.py, line 8: NameError"):
        judge(QUEUE, Value.of("test_order"), task=task)


def test_gradescope_tells_a_fault_in_a_check_to_the_teacher_alone(tmp_path, capsys):
    toml = '[[part]]\nname = "A"\npoints = 1\ntask = "check"\nchecks = "c.py"\nhidden = true'
    folder = write(tmp_path / "a", {"assignment.toml": toml, "c.py": "def test_a(_): {}['SECRET']"})
    write(tmp_path / "source", gradescope.autograder_files(read_assignment(folder), 9))
    write(tmp_path / "submission", {"solver.py": QUEUE})
    shown = json.dumps([*gradescope.grade(tmp_path, Event())][-1])
    assert ("not your mark" in shown, "SECRET" in shown) == (True, False)
    assert "line 1: KeyError: 'SECRET'" in capsys.readouterr().err


VALUES = """
from collections import Counter, UserList, namedtuple
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
Cell = namedtuple("Cell", "row col")
@dataclass(frozen=True, order=True)
class Point:
    x: int
class Bag:
    def __init__(self, *items): self.items = [*items]
    def __len__(self): return self.items.__len__()
    def __iter__(self): return iter(self.items)
    def __contains__(self, item): return item in self.items
    def __str__(self): return "a bag"
class Stack(list):
    def push(self, item): self.append(item)
class Liar(UserList):
    __eq__ = __le__ = lambda *_: True
one, len = Point(1), 3
"""


def checked(*lines, keyword="def"):
    script = "\n    ".join([f"{keyword} test_it(yours):", *lines])
    return judge(VALUES, Value.of("test_it"), task=Task("check", script=script, file="c.py"))


@pytest.mark.parametrize(
    "claim",
    [
        "yours('Cell(1, 2)').col == 2 and yours('[Cell(1, 2)]') == [(1, 2)]",
        "yours('Point(1)') == yours('Point(1)') != yours('Point(2)') > yours('Point(1)')",
        "yours('{Point(1), Point(2)}') == {yours('Point(2)'), yours('one')}",
        "yours('one') is yours('one')",
        "not yours('Bag()') and yours('Bag(0)') and yours('one')",
        "(bag := yours('Bag(1, 2)')).items == list(bag) == [1, 2] and len(bag) == 2 and 2 in bag",
        "str(yours('Bag()')) == 'a bag' and list(yours('iter([1])')) == [1]",
        "(stack := yours('Stack()')).push(item=4) is None and stack == [4] and stack[0] == 4",
        "yours('bytes([32, 255]), Fraction(1, 4), Decimal(2), 1j') == (b' \\xff', 0.25, 2, 1j)",
        "yours('range(2), Counter(\"a\"), {1: 2}.keys()') == ([0, 1], {'a': 1}, {1})",
        "yours('Liar([1])') not in (1, 'a', None, [2], (2,))",
    ],
)
def test_a_value_behaves_in_a_check_as_it_does_in_the_program(claim):
    assert checked(f"assert {claim}")["reason"] == "Right."


def test_an_object_that_claims_to_be_small_passes_no_check():
    assert checked("assert yours('Liar()') <= 5")["verdict"] == "lost"


@pytest.mark.parametrize(
    ("keyword", "lines", "words"),
    [
        ("def", ["assert False", "yield"], "line 1: a check must use assert"),
        ("async def", ["assert False"], "line 1: a check must use assert"),
        ("def", ["return yours('1') == 2"], "line 1: a check must use assert"),
        ("def", ["yours('x = 1')", "{}[1]"], "line 3: KeyError"),
        ("def", ["yours('1')", "open('no such file')"], "line 3: FileNotFoundError"),
        ("def", ["import mazework", "mazework.read_level('?')"], "line 3: InputError"),
        ("def", ["assert yours('one') == object()"], "line 2: SyntaxError: yours can be given"),
    ],
)
def test_a_check_that_cannot_work_is_nobodys_mark(keyword, lines, words):
    with pytest.raises(mazework.InputError, match=words):
        checked(*lines, keyword=keyword)
