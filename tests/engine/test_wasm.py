"""Marking in WebAssembly, with files and a server that the tests set up themselves."""

import socket
from contextlib import closing
from textwrap import indent

import pytest

from mazework import read_level
from mazework.cli import main
from mazework.judge.isolations import isolated
from mazework.judge.process.launcher import Submission
from mazework.judge.process.runner import ChildRunner
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from support.assignments import PUBLIC, TOML, assignment, write
from support.searches import A_STAR

JAVASCRIPT = "from pyodide.code import run_js; run_js({!r})"


@pytest.fixture(scope="module")
def isolation():
    with isolated("wasm") as isolation:
        yield isolation


@pytest.fixture
def judged(isolation, tmp_path):
    """Judges one student's right program, after it has run some lines of the test's."""
    write(tmp_path, {"work/data/notes.txt": "é", "work/helper.py": "WORD = 'hello'"})
    with closing(isolation.launcher(tmp_path / "work")) as launcher:

        def judged(lines, **limits):
            source = f"{A_STAR}\nright = search\ndef search(problem):\n{indent(lines, '    ')}"
            source += "\n    return right(problem)"
            path, task = tmp_path / "work/solver.py", Task("search")
            runner = ChildRunner(launcher, Submission(source, task=task, path=path, **limits))
            return runner.run(open_referee(read_level(PUBLIC), task)).json()

        yield judged


def test_it_has_its_own_files_and_each_run_starts_clean(judged):
    lines = """import helper, os, sys
assert not hasattr(sys, 'seen') and not os.path.exists('left')
sys.seen = open('left', 'w')
print(helper.WORD, open('data/notes.txt').read())"""
    for _ in range(3):
        result = judged(lines)
        assert (result["verdict"], result["output"]) == ("won", "hello é\n")


def test_it_has_nothing_else(judged, tmp_path, monkeypatch):
    secret = str(write(tmp_path, {"secret.txt": "hidden"}) / "secret.txt")
    assert "FileNotFoundError" in judged(f"open({secret!r})")["reason"]
    assert "ModuleNotFoundError" in judged("import mazework.games")["reason"]
    assert judged("import subprocess; subprocess.run('true')")["verdict"] == "error"
    monkeypatch.setenv("TEACHERS_TOKEN", "hidden")
    assert judged("import os; assert 'TEACHERS_TOKEN' not in os.environ")["verdict"] == "won"
    with socket.create_server(("127.0.0.1", 0)) as server:
        host, port = server.getsockname()
        assert (
            "NotCapable"
            in judged(JAVASCRIPT.format(f"new WebSocket('ws://{host}:{port}')"))["reason"]
        )


def test_deep_recursion_and_long_chains_pass(judged):
    lines = """from functools import cache
@cache
def depth(n): return n and 1 + depth(n - 1)
assert depth(9000) == 9000
class Node:
    def __init__(self, parent): self.parent = parent
node = None
for _ in range(200_000): node = Node(node)
del node"""
    assert judged(lines)["verdict"] == "won"


@pytest.mark.parametrize(
    ("lines", "limits", "code"),
    [
        ("while True: pass", {"seconds": 0.3}, "out-of-time"),
        ("sum(range(1 << 60))", {"seconds": 0.3}, "out-of-time"),
        (
            "kept = []\nwhile True: kept.append(bytearray(1 << 20))",
            {"megabytes": 80},
            "out-of-memory",
        ),
        ("import os; os._exit(3)", {}, "exited"),
        ("import os; os.abort()", {}, "crashed-on-address"),
    ],
)
def test_a_run_that_ends_badly_does_not_harm_the_next(judged, lines, limits, code):
    assert judged(lines, **limits)["code"] == code
    assert judged("pass")["verdict"] == "won"


def test_output_is_limited(judged):
    result = judged("for _ in range(300): print('x' * 10_000)")
    assert result["verdict"] == "won"
    assert 1000 < len(result["output"]) < 100_000


def test_another_language_is_refused_before_it_runs(tmp_path, capsys):
    folder = assignment(tmp_path, TOML.replace("timeout = 1", 'command = ["./a"]'))
    write(tmp_path, {"solver.py": ""})
    assert main(["grade", str(folder), str(tmp_path / "solver.py"), "--isolation=wasm"]) == 1
    assert "needs bubblewrap or a container" in capsys.readouterr().err
