import json
import os
import sys
from importlib.resources import files
from types import SimpleNamespace

import pytest

from mazework import read_level, resume_session
from mazework.bridge import code
from mazework.cli import main
from mazework.core import link
from mazework.games import GAMES
from mazework.judge.process.launcher import Submission
from mazework.judge.process.pipes import talk_to_python
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.publish.bundled import level_files
from mazework.student.ending import Ending
from mazework.student.messages import OUT_OF_MEMORY
from mazework.student.short_repr import short_repr
from support.judging import judge
from support.levels import CAT, ECCO, SAMPLES, SHIP
from support.programs import GOOD_CAT, GOOD_ECCO, OPEN_SEA, TUTORIAL, cat, ecco, ship

PATH = [(1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (1, 5)]
WIN = 'for word in "E E TELEPORT N".split(): cat.move(word)'


def judged(source, level, **limits):
    text = level_files()[level].read_text() if level in level_files() else level
    return judge(source, read_level(text), **limits)


CASES = [
    (CAT, GOOD_CAT, "won", "out"),
    (CAT, cat("while True:", " try:", f"  {WIN}", " except Exception: pass"), "won", "out"),
    (CAT, cat("cat.move('E')"), "lost", "finished before the game did, at step 1, in cell (1, 2)"),
    (CAT, cat("cat.move('E')", "cat.move('N')"), "lost", "Step 2, N from (1, 2) to (0, 2): A wall"),
    (CAT, cat("cat.move('up')"), "lost", "unknown move 'up'"),
    (CAT, cat("cat.move((1, 2))"), "error", "a move is a word"),
    (CAT, cat("while True: cat.move('E'); cat.move('W')"), "lost", "Out of steps"),
    (CAT, "def solve(cat)\n    pass", "error", "SyntaxError: expected ':'\n  line 1"),
    (CAT, "def Solve(cat): pass", "error", "Yours is called Solve"),
    (ECCO, ecco("[[*row] for row in maze.split()][5][1]"), "error", "row and column swapped"),
    (ECCO, GOOD_CAT, "error", "written for another game"),
    (SHIP, "def solve(ship): return ['E']", "lost", "returned or printed are not played"),
    ("range: 0\n" + SHIP, ship("SONAR", "E"), "lost", "found nothing"),
    (ECCO, ecco([(0, 1), (0, 2), (5, 1)]), "lost", "not (0, 1). Row and column look swapped"),
    (ECCO, ecco([(1, 5), (1, 0)]), "lost", "The path is backwards"),
    (CAT, "def solve(): pass", "error", "must take one argument"),
    (CAT, cat("input()"), "error", "input() has nobody to ask"),
    (CAT, cat("import sys; sys.exit()"), "error", "called exit()"),
    (CAT, cat("import os; os._exit(3)"), "error", "status 3"),
    (CAT, cat("import os; os.abort()"), "error", "crashed"),
    (CAT, cat("solve(cat)"), "error", "recursion went too deep"),
    (CAT, cat("x = []", "while True: x.append(' ' * 10**7)"), "error", "out of memory"),
    (SHIP, ship("SONAR", "E", "SE", "SE"), "won", "aboard"),
    (SHIP, ship("S", "SONAR", "SE", "E", "E"), "won", "aboard"),
    (SHIP, ship("SONAR", "S", "SE", "E", "E"), "detour", "it cost 44 where 38 would do"),
    (SHIP, ship("SONAR", "PLOT"), "lost", "no PLOT"),
    (ECCO, ecco(PATH), "won", "Tara"),
    (OPEN_SEA, GOOD_ECCO, "won", "Tara"),
    ("e~#t", ecco(None), "won", "no safe path"),
    (ECCO, ecco(None), "lost", "There is a safe path"),
    (ECCO, ecco(f"print({PATH})"), "lost", "return the path, do not print it"),
    (ECCO, ecco([cell[::-1] for cell in PATH]), "lost", "Row and column look swapped"),
    (ECCO, ecco(PATH[::-1]), "lost", "backwards"),
    (ECCO, ecco([*PATH, (2, 5)]), "lost", "must end with Tara's cell"),
    (ECCO, ecco([(1, 0), (2, 0), (3, 0)]), "lost", "Step 2, from (2, 0) to (3, 0): That row"),
    (ECCO, ecco([(1, 0), (0, 1)]), "lost", "one cell at a time"),
    (ECCO, ecco([]), "lost", "return None"),
    (ECCO, ecco("'NEE'"), "lost", "must return a list"),
]


@pytest.mark.parametrize(("level", "source", "verdict", "words"), CASES, ids=[c[3] for c in CASES])
def test_verdicts(level, source, verdict, words):
    result = judged(source, level, megabytes=300)
    assert (result["verdict"], result["passed"]) == (verdict, verdict == "won")
    assert words in result["reason"]


def test_a_traceback_has_only_the_students_lines():
    source = "import json\ndef read():\n    json.loads('{')\n" + cat("read()")
    result = judged(source, CAT)
    assert result["reason"].split("\n")[1:] == [
        "  line 5, in solve: read()",
        "  line 3, in read: json.loads('{')",
    ]
    assert result["line"] == 3


def test_what_the_handles_hold():
    look = "print(cat.position, cat.size, cat.here, cat.steps, cat.limit, cat.food_left)"
    source = cat(
        look, "cat.move('e'); cat.move('east')", "print(*cat.look()['TELEPORT'], *cat.look())"
    )
    assert (
        judged(source, "show-food: yes\n" + CAT)["output"]
        == "(1, 1) (4, 7) S 0 10000 1\n(2, 5) a N E S W TELEPORT\n"
    )
    source = "def solve(s): print(s.chart, s.range, s.limit, s.sonar(), s.sonars, s.steps)"
    assert judged(source, SHIP)["output"] == "['B.++', '.+..', '....'] 100 None (2, 3) 4 0\n"


@pytest.mark.parametrize("name", ["friends", "jellyfish", "rock", "sharks", "urchin"])
def test_the_katas_own_answers_pass(name):
    answers = json.loads((SAMPLES / "ecco" / "answers.json").read_text())
    level = (SAMPLES / "ecco" / f"{name}.txt").read_text()
    assert judged(ecco(answers[f"{name}.txt"]["a_valid_path"]), level)["passed"]


def test_printing_can_neither_forge_nor_garble_a_verdict():
    noise = (
        r"""import os; os.write(1, b'E\nE\nTELEPORT\nN\n!["won", "", 1]\nend won\n\xff' * 9999)"""
    )
    assert judged(cat(noise), CAT)["steps"] == 0
    result = judged(cat(noise, WIN), CAT)
    assert (result["verdict"], len(result["output"])) == ("won", 20_000)
    assert (
        judged(cat(r"""import os; os.write(4, b'!["won", "", 1]\n')"""), CAT)["verdict"] == "error"
    )


def test_a_timeout_names_the_line_and_later_moves_do_not_count():
    result = judged(cat("x = 1", "while x: pass"), CAT, seconds=2)
    assert (result["verdict"], result["line"]) == ("timeout", 3)
    late = cat("try:", " while True: abs(1)", "except KeyboardInterrupt:", f" {WIN}")
    assert judged(late, CAT, seconds=2)["verdict"] == "timeout"


@pytest.mark.parametrize(
    ("cause", "ending", "verdict", "words", "line"),
    [
        ("stopped", None, "timeout", "Stopped.", None),
        ("stopped", ["timeout", "Here.", 3], "timeout", "Stopped. Here.", 3),
        (
            "timeout",
            ["timeout", "Here.", 3],
            "timeout",
            "10 s. Is there a loop that never ends? H",
            3,
        ),
        ("timeout", ["error", "Here.", 3], "timeout", "Still running after 10 s.", None),
        ("out-of-memory", None, "error", "ran out of memory", None),
        ("crashed", None, "error", "Python itself crashed", None),
        (None, ["error", "Here.", 3], "error", "Here.", 3),
    ],
)
def test_the_engine_words_what_ended_a_run_in_the_page(cause, ending, verdict, words, line):
    stated = ending and {"verdict": ending[0], "reason": ending[1], "line": ending[2]}
    ending = stated and {**stated, "code": "exception", "fields": {}}
    result = code.verdict(CAT, {"name": "play"}, ["E"], "", {"stated": ending, "cause": cause})
    assert (result["verdict"], result["line"]) == (verdict, line)
    assert words in result["reason"]


def test_a_bad_mark_does_not_fail_a_program():
    assert judged("from mazework import mark\n" + cat("mark(None)", WIN), CAT)["passed"]


def test_the_child_is_sent_no_secret():
    source = "import gc, sys\n" + cat(
        "print(sys.argv, [x for x in gc.get_objects() if type(x).__name__ == 'Maze'])"
    )
    assert judged(source, CAT)["output"].endswith(" []\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can adopt what gets away")
def test_a_timeout_keeps_the_moves_and_leaves_nothing_running():
    source = "import subprocess\n" + cat(
        "print(subprocess.Popen(['sleep', '60'], start_new_session=True).pid)",
        "cat.move('E')",
        "while True: print('again')",
    )
    result = judged(source, CAT, seconds=3)
    assert (result["verdict"], result["moves"]) == ("timeout", ["E"])
    assert not os.path.exists(f"/proc/{int(result['output'].split()[0])}")


@pytest.mark.parametrize("game", GAMES)
def test_each_starter_moves_but_does_not_solve(game):
    starter = files(f"mazework.games.{game}").joinpath("starter.py").read_text()
    levels = [name for name in level_files() if name.startswith(game)]
    result = judged(starter, levels[0 if game == "tide" else 2])
    assert (result["verdict"], result["steps"] > 0) == ("lost", True)


def test_the_tutorial_goes_as_it_says():
    assert judged(
        files("mazework.games.cat").joinpath("starter.py").read_text(), "cat/01-first-bite"
    )["passed"]
    assert not judged(TUTORIAL[0], "cat/05-three-rooms")["passed"]
    assert judged(GOOD_CAT, "cat/05-three-rooms")["passed"]


def test_the_command_judges_a_folder_and_one_crash_fails_one_level(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(CAT)
    (tmp_path / "b [red].txt").write_text("####\n#SE#\n####")
    (tmp_path / "solver.py").write_text(cat("print('\\x1b[2J')", "assert cat.size[0] == 4", WIN))
    command = ["judge", str(tmp_path), "--agent", str(tmp_path / "solver.py")]
    assert main([*command, "--json"]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["verdict"], second["verdict"]) == ("won", "error")
    assert resume_session(link.unpack(first["replay"])).seek(4).status == "won"
    assert main([*command, "--replays"]) == 1
    out = capsys.readouterr().out
    assert all(words in out for words in ("Passed 1 of 2", "b [red].txt", first["replay"]))
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("print('N\\nE\\nE\\nTELEPORT\\nN')", "won"),
        ("print('E')", "lost"),
        ("print('hello')", "error"),
    ],
)
def test_a_command_speaks_the_line_protocol(script, verdict):
    assert judged(None, CAT, command=[sys.executable, "-c", script])["verdict"] == verdict


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ({(1, 2): "#"}, "{(1, 2): '#'}"),
        ([((1, 2), 3)], "[((1, 2), 3)]"),
        ({"N": {"a": 1}}, "{'N': {…}}"),
        (
            [(row, 0) for row in range(999)],
            "[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), … len=999]",
        ),
        ((10**9999, 1), "(<int>, 1)"),
    ],
    ids=range(5),
)
def test_a_variable_is_shown_in_brief(value, shown):
    assert short_repr(value) == shown


def test_a_program_that_leaves_before_it_reads_the_level_keeps_its_own_error():
    reading, writing = os.pipe()
    os.close(reading)
    ending = Ending("error", OUT_OF_MEMORY())
    said = iter([b"?[]", b"!" + json.dumps(ending.json()).encode()])
    child = SimpleNamespace(stdin=os.fdopen(writing, "wb"))
    watchdog = SimpleNamespace(read_line=said.__next__, overrun=None)
    referee = open_referee(read_level(CAT), Task())
    assert talk_to_python(referee, Submission(""), child, watchdog).verdict == "error"
