"""A verdict that was reached in English can be told in another language, with no English left."""

import builtins
import json
import re
import sys

import pytest

from mazework import read_level
from mazework.bridge import code, sandbox
from mazework.common.language import using
from mazework.common.message import Message
from mazework.judge.runner import PlainRunner
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.publish.bundled import bundled_levels
from mazework.student.loading import Program
from support.levels import CAT, ECCO, SHARED, SHIP
from support.marked import Marked, english_in
from support.programs import IN_BOTH_PLACES, REEF, cat, ecco, ship
from support.searches import BREADTH_FIRST, DEPTH_FIRST, SLIPS, heuristic

LEVELS = bundled_levels()
SHALLOWS = [str(level) for name, level in LEVELS.items() if name.startswith("shallows/")][:9]
TIDE = next(str(level) for level in LEVELS.values() if level.game == "tide")
FEAST = "#######\n#S++++#\n#+###E#\n#######\n"
PLAY, SEARCH, FOOD = Task(), Task("search"), Task("search", problem="food")
CHECK = Task("check", script="compare('f(1)')", model=["def f(x): return [x] * 99"])
MODEL = """class model:
    def __init__(self, case): self.start, self.case = case.start, case
    def is_goal(self, state): return {}
    def successors(self, state): return {}
"""
# These would never end in this process, which has no time limit.
SEARCHES = [source for slip, source in SLIPS.items() if slip != "expands-again"] + [
    path.read_text() for path in SHARED.glob("slips/*.py") if path.stem != "expands-again"
]


def answering(expression):
    return f"def search(problem):\n    return {expression}\n"


RUNS = [
    *((source, REEF, PLAY) for source, verdict, _ in IN_BOTH_PLACES if verdict != "won"),
    *((cat(line), CAT, PLAY) for line in ("pass", "cat.move('N')", "cat.move(1)", "input()")),
    *((cat(line), CAT, PLAY) for line in ("solve(cat)", "cat.mvoe()", "cat.move('X')", "if 1:")),
    *((ship(*moves), SHIP, PLAY) for moves in ([], ["SONAR"], ["PLOT"], ["N"])),
    *((ecco(x), level, PLAY) for x in (None, [], [(1, 0)], [(1, 5)]) for level in (ECCO, TIDE)),
    ("def solve(): pass", CAT, PLAY),
    ("import nothing\nexit()\n" + cat("nothing.x"), CAT, Task(asked=["solve"])),
    *((source, level, SEARCH) for source in SEARCHES for level in SHALLOWS),
    *(
        (answering(x), level, task)
        for x in (None, [], ["X"], ["E"] * 5, "[1] * 99", "problem.rows", "problem.successors(1)")
        for level, task in ((FEAST, FOOD), (CAT, FOOD), (TIDE, SEARCH), ("B+T", SEARCH))
    ),
    *((x, FEAST, FOOD._replace(order="astar")) for x in (BREADTH_FIRST, DEPTH_FIRST)),
    *(
        (heuristic(x), FEAST, Task("heuristic", problem="food"))
        for x in (99, -1, None, "1e999", "problem.neighbours(1)", "state[0][1] % 2 * len(state[1])")
    ),
    *(
        (MODEL.format(goal, moves), SHIP, Task("model"))
        for goal in (True, False)
        for moves in ([], 1, "self.case.successors(state)", "self.case.successors(1)")
    ),
    *((f"def f(x): return {x}", CAT, CHECK) for x in (None, [1], "1 / 0")),
]
# Names that are the same in every language.
NAMES = {"start", "goal", "successors", "state", "problem", "row", "col", "len", "move"}


@pytest.fixture(autouse=True)
def _restore_what_a_run_replaces(monkeypatch):
    for owner, name in ((builtins, "input"), (sys, "stdin"), (sys, "breakpointhook")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


def judged(source, level, task):
    program = Program(source, task.function, task.asked)
    return PlainRunner(program).run(open_referee(read_level(level), task))


def pythons_own(data):
    """The kind and the detail of each exception, unless the detail is ours."""
    if isinstance(data, dict) and data.get("code") == "exception":
        fields = data["fields"]
        yield from [fields["kind"], "" if "phrases" in fields else fields["detail"]]
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from pythons_own(each)


def test_each_reason_is_made_again_as_it_would_have_been_made_in_the_language():
    codes = set()
    for source, level, task in RUNS:
        english = judged(source, level, task)
        saved = json.loads(json.dumps(english.reason.json()))
        with using(Marked()):
            direct, again = judged(source, level, task), Message.from_json(saved)
        assert (again, english.way_of_failing) == (direct.reason, direct.way_of_failing)
        theirs = english_in([source, "solve cat find_path maze None", *pythons_own(saved)])
        left = {word for word in english_in([again]) - theirs - NAMES if not word.isupper()}
        assert left == set(), again
        codes |= set(re.findall(r'"code": "(.*?)"', json.dumps(saved)))
    assert codes >= {"with-food-left", "with-food-at", "at-tick", "infinite", "sonars-left"}
    assert len(codes) > 55


def test_a_field_that_holds_a_phrase_is_still_a_string():
    fields = judged(answering([]), FEAST, FOOD).json()["fields"]
    assert fields["state"] == "(1, 1) with 5 food left"
    assert fields["phrases"]["state"]["code"] == "with-food-left"


def events_of(kind, source, task):
    job, sent = {"kind": kind, "level": CAT, "task": task.json(), "source": source, "seed": 0}, []
    sandbox.run(json.dumps(job), sent.append, lambda: 0)
    return [json.loads(each) for each in sent]


def test_the_sandbox_sends_its_own_words_in_a_recording_as_messages():
    source = "from mazework import mark\n" + cat("text = '.' * 99999", "mark(1)")
    stated = [event[1] for event in events_of("record", source, PLAY) if event[0] == "message"]
    assert {each["code"] for each in stated} == {"text-cut", "bad-mark"}
    with using(Marked()):
        assert english_in(code.translate(stated)) == set()


def test_a_check_that_reads_an_errors_words_decides_the_same_in_every_language():
    script = "try: yours('input()')\nexcept Exception as error: assert 'nobody' in str(error)"
    task = Task("check", script=script)
    lines = [x for event in events_of("judge", "", task) if event[0] == "sent" for x in event[1]]
    with using(Marked()):
        result = code.verdict(CAT, task.json(), lines, "", {})
    assert (result["verdict"], english_in([result["reason"]])) == ("won", set())
