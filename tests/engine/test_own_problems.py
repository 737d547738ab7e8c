"""A teacher's own problems and checks, and the `model` task."""

import json
import zipfile
from threading import Event

import pytest

import mazework
from mazework.cli import main
from mazework.grading import gradescope
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.assignment.writing import handout_files
from mazework.judge.task import Task, Value
from mazework.publish.scripts import for_students
from support.assignments import graded, levels_of, rows_of, write
from support.judging import judge
from support.searches import A_STAR, BREADTH_FIRST, SLIPS, changed

ROOM = "#####\n#_S_#\n#__E#\n#####"
CORNERS = """
class Corners:
    def __init__(self, route):
        self.route = route
        corners = [(r, c) for r in (1, len(route.rows) - 2) for c in (1, len(route.rows[0]) - 2)]
        self.start = route.start, frozenset(corners) - {route.start}
    def is_goal(self, state):
        return not state[1]
    def successors(self, state):
        cell, left = state
        return [(m, (other, left - {other}), c) for m, other, c in self.route.successors(cell)]
    def describe(self, state):
        return f"{len(state[1])} corners are left"
"""
COUNTING = """
STEP = 0.1
class Counting:
    def __init__(self, case):
        self.start, self.last = ("at 0", None, 0), case["to"]
    def is_goal(self, state):
        return state[2] == self.last
    def successors(self, state):
        for move, by, cost in [("Up", 1, STEP), ("jump+3", 3, 0.4)]:
            if state[2] + by <= self.last:
                yield move, (f"at {state[2] + by}", None, state[2] + by), cost
    def estimate(self, state):
        return (self.last - state[2]) * STEP / 2
"""
TO_SIX = Value.of({"to": 6})


def counting(task, script=COUNTING):
    return Task(task, "count.py:Counting", script=script)


def corners(task, function=None):
    return Task(task, "corners.py:Corners", function=function, script=CORNERS)


def test_states_moves_and_costs_are_the_teachers_own():
    result = judge(A_STAR, TO_SIX, task=counting("search"))
    assert (result["verdict"], result["moves"], result["cost"]) == ("won", ["Up"] * 6, 0.6)
    result = judge(BREADTH_FIRST, TO_SIX, task=counting("search"))
    assert (result["verdict"], result["cost"], result["path"]) == ("detour", 0.8, None)


def test_a_state_that_begins_with_a_cell_is_drawn_and_slips_are_named():
    assert judge(A_STAR, ROOM, task=corners("search"))["path"][0] == (1, 2)
    assert judge(SLIPS["path-reversed"], ROOM, task=corners("search"))["slip"] == "path-reversed"


@pytest.mark.parametrize(
    ("guess", "level", "task", "slip"),
    [
        ("(problem.case['to'] - state[2]) / 10", TO_SIX, counting("heuristic"), None),
        ("problem.case['to'] - state[2]", TO_SIX, counting("heuristic"), "inadmissible"),
        (
            "len(state[1]) * bool(problem.case.successors(state[0]))",
            ROOM,
            corners("heuristic"),
            None,
        ),
        ("len(state[1]) * len(problem.rows)", ROOM, corners("heuristic"), "inadmissible"),
    ],
)
def test_a_heuristic(guess, level, task, slip):
    result = judge(f"def heuristic(state, problem): return {guess}", level, task=task)
    assert (result["passed"], result["slip"]) == (not slip, slip)


def test_an_overestimate_is_found_in_a_space_too_large_to_sweep(monkeypatch):
    monkeypatch.setattr("mazework.judge.tasks.heuristic.MOST_SWEPT", 3)
    result = judge(
        "def heuristic(state, problem): return 6 - state[2]", TO_SIX, task=counting("heuristic")
    )
    assert "the estimate is 1, but the true cost is 0.1" in result["reason"]


@pytest.mark.parametrize(
    ("old", "new", "verdict", "words"),
    [
        ("left - {other}", "left - {other}", "won", "agrees with ours"),
        ("[(m,", "[('stay', state, 5)] + [(m,", "won", "agrees with ours"),
        (
            "not state[1]",
            "len(state[1]) < 2",
            "lost",
            "yours says that this is a goal, but it is not one. The situation is: 1 corners",
        ),
        ("not state[1]", "False", "lost", "this is a goal, but yours says"),
        (", c) for", ", 2) for", "lost", "At the start: the move E costs 1, but yours says 2"),
        (
            "successors(cell)]",
            "successors(cell) if m != 'N']",
            "lost",
            "After S: the move N can be made",
        ),
        ("[(m,", "[('fly', ((0, 0), left), 1)] + [(m,", "lost", "offers the move 'fly'"),
        (
            "(m, (other, left - {other}), c)",
            "((other, left - {other}), m, c)",
            "lost",
            "in that order",
        ),
        ("frozenset(corners)", "set(corners)", "lost", "able to go in a set"),
        ("successors(cell)]", "successors(state)]", "lost", "needs a state of the route"),
        ("cell, left = state", "cell, left, more = state", "error", "The state was"),
    ],
)
def test_a_model_is_walked_beside_the_teachers(old, new, verdict, words):
    result = judge(changed(CORNERS, old, new), ROOM, task=corners("model", "Corners"))
    assert (result["verdict"], words in result["reason"]) == (verdict, True)


def test_a_model_that_remembers_too_much_is_a_detour(monkeypatch):
    monkeypatch.setattr("mazework.judge.tasks.model.MOST_EXPLORED", 2000)
    source = changed(
        CORNERS,
        "- {route.start}",
        "- {route.start}, ''",
        "cell, left =",
        "cell, left, way =",
        "{other}),",
        "{other}, way + m),",
    )
    result = judge(source, ROOM, task=corners("model", "Corners"))
    assert result["verdict"] == "detour"
    assert "The moves S, N end in the same situation as the start" in result["reason"]


def test_a_successor_unpacked_in_another_order_is_told_ours():
    source = changed(A_STAR, "for move, other, step", "for other, move, step")
    assert (
        "(move, state, cost), in that order" in judge(source, ROOM, task=Task("search"))["reason"]
    )


def test_the_library_and_the_command_take_a_problem_and_a_level_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(
        write(tmp_path, {"count.py": COUNTING, "a.py": A_STAR, "levels/sea.txt": "B.T"})
    )
    exec(A_STAR, program := {})
    assert mazework.run(program["search"], "levels/sea.txt", "search").cost == 20
    assert mazework.run(program["search"], {"to": 2}, "search", "count.py:Counting").cost == 0.2
    words = ["--agent", "a.py", "--task", "search", "--problem", "count.py:Counting", "--json"]
    assert main(["judge", "--case", "{ to = 3 }", *words]) == 0
    assert json.loads(capsys.readouterr().out)["best"] == 0.3


PART = '[[part]]\nname = "A"\npoints = 1\ntask = "search"\n'
PART += 'problem = "count.py:Counting"\ncases = [{ to = 6 }]\n'


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("STEP = 0.1", "STEP = (", "count.py, line 2: SyntaxError"),
        ('case["to"]', 'case["until"]', "count.py, line 5: KeyError"),
        ('"Up"', '"go up"', "count.py, line 8: successors must give"),
        ("0.4", "0", "count.py, line 8: The move jump+3 from ('at 0', None, 0) costs 0, but"),
        (
            'self.start, self.last = ("at 0", None, 0), case["to"]',
            "pass\n    def start(self): 0",
            "not a method",
        ),
        ("STEP / 2", "9", "count.py, line 12: Not consistent"),
        ('", None, s', '", object, s', "must be made of numbers"),
        ("class Counting", "class Other", "no class or function called 'Counting'"),
        ("state[2] == self.last", "False", None),
    ],
)
def test_a_fault_in_the_teachers_file_is_named(old, new, words, tmp_path, capsys, monkeypatch):
    source = changed(COUNTING, old, new)
    if not words:
        monkeypatch.setattr("mazework.judge.tasks.solutions.MOST_EXPANSIONS", 500)
        source, words = (
            changed(source, "<= self.last", "> 0", "def estimate", "def unused"),
            "too large to judge",
        )
    assert main(["check", str(write(tmp_path, {"assignment.toml": PART, "count.py": source}))]) == 2
    assert words in capsys.readouterr().err


def test_a_fault_that_only_one_student_meets_is_not_their_mark(tmp_path):
    # No search of the judge's expands a goal.
    faulty = changed(
        COUNTING, "        for move,", "        assert state[2] < 6\n        for move,"
    )
    careless = changed(
        A_STAR,
        "        if problem.is_goal",
        "        problem.successors(state)\n        if problem.is_goal",
    )
    write(
        tmp_path,
        {"a/assignment.toml": PART, "a/count.py": faulty, "c/ann.py": A_STAR, "c/bob.py": careless},
    )
    assert (
        main(["grade", f"{tmp_path}/a", "--class", f"{tmp_path}/c", "--out", f"{tmp_path}/o"]) == 1
    )
    assert [row[3] for row in rows_of(tmp_path / "o/grades.csv")[1:]] == ["1", ""]
    assert "count.py, line 9" in (tmp_path / "o/index.html").read_text("utf-8")


QUEUE = """
class Queue:
    def __init__(self): self.items = []
    def add(self, item): self.items.append(item)
    def remove(self): return self.items.pop(0)
"""
CHECKS = """
import mazework
WORDS = ["ox", "ax"]
def test_order(yours):
    yours("q = Queue()")
    for word in WORDS:
        yours("q.add(word)", word=word)
    assert yours("q.remove()") == "ox", "First in, first out."
    assert yours("{q.remove(): (1, {2})}") == {"ax": (1, {2})}
def test_empty(yours):
    try:
        yours("Queue().remove()")
    except mazework.ProgramError as error:
        assert error.kind == "IndexError"
    else:
        assert False, "It must raise."
def test_shape(yours):
    assert len(yours("Queue()").items) == 0
def test_secret(yours):
    assert yours("'q' in globals()") is False, "SECRET"
"""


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


WHOLE = """
[[part]]
name = "Model"
task = "model"
function = "Corners"
problem = "mine.py:Corners"
levels = "room.txt"
points = 1
[[part]]
name = "Guess"
task = "heuristic"
problem = "mine.py:Corners"
levels = "room.txt"
points = 1
[[part]]
name = "Count"
task = "search"
problem = "mine.py:Counting"
cases = [{ to = 4 }]
points = 1
[[part]]
name = "Queue"
task = "check"
checks = ["checks.py:test_order", "checks.py:test_e*"]
points = 1
[[part]]
name = "Hidden"
task = "check"
checks = "checks.py:test_secret"
hidden = true
points = 1
"""


def test_a_handout_and_an_autograder_give_the_same_marks_and_the_handout_no_answer(
    tmp_path, capsys
):
    files = {
        "assignment.toml": WHOLE,
        "mine.py": CORNERS + COUNTING,
        "checks.py": CHECKS,
        "room.txt": ROOM,
    }
    folder = write(tmp_path / "teacher", files)
    right = CORNERS + QUEUE + A_STAR + "def heuristic(state, problem): return len(state[1])\n"
    assert main(["handout", str(folder), f"{tmp_path}/h.zip"]) == 0
    with zipfile.ZipFile(tmp_path / "h.zip") as handout:
        handout.extractall(tmp_path / "student")
        text = b"".join(map(handout.read, handout.namelist())).decode()
    assert [words in text for words in ("class Corners", "corners are left", "SECRET", "STEP")] == [
        False,
        False,
        False,
        True,
    ]
    write(tmp_path / "source", gradescope.autograder_files(read_assignment(folder), 9))
    for source, totals in [
        (right, [1] * 5),
        (right.replace("not state[1]", "False"), [0, 1, 1, 1, 1]),
    ]:
        work = write(tmp_path / "submission", {"solver.py": source})
        ours, theirs = (graded(capsys, each, work) for each in (folder, tmp_path / "student"))
        assert [part["total"] for part in ours["parts"]] == totals
        figures = [
            [(x["verdict"], x["expanded"], x["reference"]) for x in levels_of(each)]
            for each in (ours, theirs)
        ]
        assert figures[0][:-1] == figures[1]
        assert [
            test["score"] for test in [*gradescope.grade(tmp_path, Event())][-1]["tests"]
        ] == totals


@pytest.mark.parametrize(
    "secret",
    [
        "state = 'SECRET'",
        "def move(): return 'SECRET'",
        "start = 'SECRET'",
        "for by in range(3): hidden = 'SECRET'",
        "hidden = []\nhidden.append((STEP, Counting, 'SECRET'))",
        "print(STEP, 'SECRET')",
        "def try_out(problem): return 'SECRET'\ntry_out(Counting)",
        "STEP = 0.1; hidden = 'SECRET'",
        "STEP: float = 0.1\nhidden: str = 'SECRET'",
    ],
)
def test_students_get_nothing_of_a_file_that_their_part_does_not_use(secret):
    script = changed(COUNTING, "class Counting:", "class Counting:\n    start = 0; end = start")
    assert "SECRET" not in for_students(counting("search", script + secret), [TO_SIX]).script


@pytest.mark.parametrize(
    "filling",
    [
        "for n in range(2): table[n] = n",
        "table.update({0: 0, 1: 1})",
        "def fill(some): some.update({0: 0, 1: 1})\nfill(table)",
        "def fill(): table.update({0: 0, 1: 1})\nfill()",
        "def fill():\n    global table\n    table = {0: 0, 1: 1}\nfill()",
        "import operator\nfor n in range(2): operator.setitem(table, n, n)",
        "from functools import *\n@cache\ndef f(n): return n\ntable |= {n: f(n) for n in (0, 1)}",
    ],
)
def test_students_get_all_that_their_part_does_use(filling):
    script = f"table = {{}}\n{filling}\nclass Counting:\n    table = table\n"
    exec(for_students(counting("search", script), [TO_SIX]).script, names := {})
    assert names["Counting"].table == {0: 0, 1: 1}


@pytest.mark.parametrize(
    ("more", "model", "other"),
    [
        ("def make(case): return Counting(case)", "make", "Counting"),
        ("class Same(Counting): pass", "Same", "Counting"),
        ("class A(Counting): pass\nclass B(Counting): pass", "A", "B"),
    ],
)
def test_no_part_gives_away_code_that_a_model_is_built_from(more, model, other):
    script = COUNTING + more + "\ndef test_it(yours): assert yours('1') == Counting({'to': 1}).last"
    tasks = [Task("model", f"a.py:{model}", script=script)]
    given = for_students(Task("search", f"a.py:{other}", script=script), [TO_SIX], tasks)
    assert "def " not in given.script
    assert judge(A_STAR, TO_SIX, task=given)["passed"]
    with pytest.raises(mazework.InputError, match="answer to a model part"):
        for_students(Task("check", script=script, file="a.py"), [Value.of("test_it")], tasks)


def test_students_get_no_document_that_is_for_the_teacher(tmp_path, capsys):
    assert main(["new", "model", str(tmp_path / "a")]) == 0
    assert "README.md" in capsys.readouterr().out
    write(tmp_path / "a", {"handout-solutions.md": "", "handout.answers.md": ""})
    files = handout_files(read_assignment(tmp_path / "a"))
    assert [name for name in files if name.endswith(".md")] == ["handout.md"]
    assert b"teacher" not in files["handout.md"]
    assert main(["handout", f"{tmp_path}/a", f"{tmp_path}/h.zip"]) == 0
    assert "handout-solutions.md is left out" in capsys.readouterr().err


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


def test_a_named_tuple_reaches_the_student_with_its_fields():
    script = "from collections import namedtuple\nS = namedtuple('S', 'cell left')" + changed(
        CORNERS,
        *(
            "= route.start, frozenset(corners) - {route.start}",
            "= S(route.start, frozenset(corners))",
        ),
        *("(other, left - {other})", "S(other, left - {other})"),
    )
    task = Task("heuristic", "c.py:Corners", script=script)
    source = "def heuristic(state, problem): return len(state.left - {state.cell})"
    assert judge(source, ROOM, task=task)["passed"]
    source = changed(A_STAR, "done.add(state)", "done.add(state); state.cell")
    assert judge(source, ROOM, task=task._replace(name="search"))["passed"]


def test_what_a_teachers_file_prints_stays_out_of_the_json(tmp_path, capsys, monkeypatch):
    noisy = changed(COUNTING, "return state[2] ==", "print('here'); return state[2] ==")
    monkeypatch.chdir(write(tmp_path, {"assignment.toml": PART, "count.py": noisy, "a.py": A_STAR}))
    assert graded(capsys, ".", "a.py")["total"] == 1
    words = ["--agent", "a.py", "--task", "search", "--problem", "count.py:Counting", "--json"]
    assert main(["judge", "--case", "{ to = 3 }", *words]) == 0
    said = capsys.readouterr()
    assert (json.loads(said.out)["passed"], "here" in said.err) == (True, True)
