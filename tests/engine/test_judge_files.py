"""A file is judged as it runs, and one that cannot run is told why."""

import json
import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from mazework import InputError, read_level
from mazework.cli import judge as judge_command
from mazework.cli import main
from mazework.grading import gradescope
from mazework.judge.process import watchdog
from mazework.judge.source import read_program
from mazework.publish.output import zipped
from mazework.student.failures import PAGE_PYTHON
from support.judging import judge
from support.levels import CAT, ROOT
from support.programs import IN_BOTH_PLACES, REEF, REEF_PATH, cat, ecco

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def judged(tmp_path, capsys):
    """Judges a file, with others beside it, from another folder."""

    def judged(program, *options, level=REEF, **others):
        for name, content in {"mine.py": program, "level": level, **others}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        main(["judge", f"{tmp_path}/level", "--agent", f"{tmp_path}/mine.py", "--json", *options])
        return json.loads(capsys.readouterr().out)

    return judged


def command(script, level=REEF, **limits):
    return judge(None, level, command=[sys.executable, "-E", "-c", script], **limits)


@pytest.mark.parametrize(
    ("source", "verdict", "words"), IN_BOTH_PLACES, ids=range(len(IN_BOTH_PLACES))
)
def test_the_programs_that_also_run_in_the_page(judged, source, verdict, words):
    result = judged(source)
    assert (result["verdict"], words in result["reason"]) == (verdict, True)


def test_modules_and_data_beside_it_can_be_used_and_it_leaves_nothing_there(judged, tmp_path):
    files = {
        "nodes/__init__.py": "from .node import Node",
        "nodes/node.py": "class Node:\n    def child(self) -> Node: pass",
        "path.json": json.dumps(REEF_PATH),
    }
    source = "import json, nodes, pathlib\nopen('log.txt', 'w')\n"
    source += "assert pathlib.Path(__file__).with_name('path.json').exists()\n"
    assert judged(source + ecco("json.load(open('path.json'))"), **files)["passed"]
    left = {path.name for path in tmp_path.rglob("*")}
    assert left == {"mine.py", "level", "nodes", "__init__.py", "node.py", "path.json"}


def test_a_traceback_goes_into_the_students_other_files(judged):
    result = judged("import tools\n" + ecco("tools.f()"), **{"tools.py": "def f():\n    1 / 0"})
    assert result["reason"].endswith("line 2 of tools.py, in f: 1 / 0")
    assert result["line"] == 3


@pytest.mark.parametrize(
    ("first_line", "encoding"),
    [
        ("# coding: shift_jis", "shift_jis"),
        ("# coding: utf-8", "utf-16"),
        ("# coding: ascii", "utf-8"),
    ],
)
def test_a_declared_coding(judged, first_line, encoding):
    assert judged(f"{first_line}\n道 = {REEF_PATH}\n{ecco('道')}".encode(encoding))["passed"]


@pytest.mark.parametrize(
    ("program", "code"),
    [
        (json.dumps({"cells": [], "nbformat": 4}, indent=1), "notebook"),
        (zipped({"solver.py": b""}), "archive"),
        ("# coding: klingon", "bad-coding"),
        (cat("yield 'E'"), "never-started"),
        (
            cat("paths = [[]]", "for path in paths: paths += [path + [(n,)] for n in range(4)]"),
            "out-of-memory",
        ),
    ],
    ids=lambda value: value if len(value) < 15 else "",
)
def test_a_program_that_cannot_run_is_told_why(judged, program, code):
    result = judged(program, "--memory", "150", level=CAT)
    assert (result["verdict"], result["code"]) == ("error", code)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python accepts them")
@pytest.mark.parametrize(
    "line",
    [
        "type Cell = tuple",
        "def first[T](items): pass",
        'f"{", ".join([])}"',
        "from itertools import batched",
    ],
)
def test_where_a_newer_python_is_needed_both_versions_are_named(judged, line):
    assert "This is Python 3.11, and the page runs Python 3.14" in judged(line)["reason"]


def test_a_plain_mistake_is_not_blamed_on_the_version(judged):
    assert "--python" not in judged("def find_path(maze)\n    pass")["reason"]


def test_the_pages_python_and_the_autograders_packages_are_the_pinned_ones():
    lock = json.loads((ROOT / "web/node_modules/pyodide/pyodide-lock.json").read_bytes())
    assert lock["info"]["python"].startswith("{}.{}.".format(*PAGE_PYTHON))
    assert set(gradescope.REQUIREMENTS) < set((ROOT / "requirements.txt").read_text().split())


@posix_only
def test_another_python_can_be_named(judged, tmp_path, capsys):
    other = tmp_path / "python"
    other.write_text(f'#!/bin/sh\nWHICH=other exec "{sys.executable}" "$@"')
    other.chmod(0o755)
    source = "import os\nprint(os.environ['WHICH'])\n" + ecco(REEF_PATH)
    assert judged(source, "--python", str(other))["output"] == "other\n"
    assert main(["judge", "ecco", "--agent", str(other), "--python", "true"]) == 2
    assert "not a Python 3.11 or newer" in capsys.readouterr().err


def test_windows_paths_keep_their_backslashes():
    text = r'build\cat.exe "C:\My work\#1"'
    assert judge_command.split_command(text, is_windows=True) == [
        r"build\cat.exe",
        r"C:\My work\#1",
    ]


@pytest.mark.parametrize(
    ("script", "verdict", "words"),
    [
        ("import sys\nprint('E')\nsys.stdin.read()", "timeout", "Flush standard output"),
        ("print('N')", "lost", "Its last move was refused. Step 1, N from (0, 0)"),
        ("import os, signal; os.kill(os.getpid(), signal.SIGFPE)", "error", "divided by zero"),
        ("bytearray(1 << 40)", "error", "out of memory"),
    ],
)
@posix_only
def test_a_commands_failure_names_its_cause(script, verdict, words):
    result = command(script, seconds=1)
    assert (result["verdict"], words in result["reason"]) == (verdict, True)
    assert "are not played" not in result["reason"]


def test_a_command_may_print_all_its_moves_and_read_nothing():
    assert command(r"print('E\nW\n' * 25_000 + 'E\nE\nS')")["passed"]


@posix_only
def test_memory_is_limited_where_the_system_will_not_do_it():
    # A shared mapping escapes the data limit on Linux, as all memory does on macOS.
    script = "import mmap\nblock = mmap.mmap(-1, 200 << 20)\n"
    script += "for _ in range(200): block.write(bytes(1 << 20))\nwhile True: pass"
    assert command(script, megabytes=100)["code"] == "out-of-memory"


def test_time_spent_waiting_for_a_processor_is_not_charged(monkeypatch):
    """The program is given a hundredth of a processor, for three times its limit."""
    ticks = []

    def starved(self):
        ticks.append(None)
        return watchdog.Usage(0.001 * len(ticks), 1, is_runnable=True)

    monkeypatch.setattr(watchdog.Watchdog, "_usage", starved)
    slow = "import time\ntime.sleep(0.9)\n" + ecco(REEF_PATH)
    assert judge(slow, read_level(REEF), seconds=0.3)["passed"]
    monkeypatch.undo()
    assert judge(slow, read_level(REEF), seconds=0.3)["code"] == "waited"


@posix_only
def test_the_judges_own_start_is_not_charged(judged, tmp_path):
    slow = tmp_path / "python"
    burn = "import time\nwhile time.process_time() < 1: pass"
    slow.write_text(f'#!/bin/sh\n"{sys.executable}" -c "{burn}"\nexec "{sys.executable}" "$@"')
    slow.chmod(0o755)
    source = "import time\ntime.sleep(0.25)\n" + ecco(REEF_PATH)
    assert judged(source, "--python", str(slow), "--timeout", "0.8")["passed"]


def test_a_verdict_does_not_wait_for_par(judged, monkeypatch):
    assert judged(ecco(REEF_PATH))["par"] == 3
    monkeypatch.setattr("mazework.judge.tasks.PAR_SECONDS", -1)
    assert judged(ecco(REEF_PATH))["par"] is None


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can adopt what gets away")
@pytest.mark.parametrize("is_to_group", [True, False])
def test_a_hangup_leaves_nothing_running_and_no_folder(tmp_path, is_to_group):
    (tmp_path / "temp").mkdir()
    (tmp_path / "mine.py").write_text(
        "import subprocess, time\n"
        "pid = subprocess.Popen(['sleep', '99'], start_new_session=True).pid\n"
        f"open('{tmp_path}/pid', 'w').write(f'{{pid}}')\ntime.sleep(99)"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine"), "TMPDIR": f"{tmp_path}/temp"}
    arguments = ["judge", "cat/02-rings", "--agent", tmp_path / "mine.py", "--timeout", "99"]
    with subprocess.Popen(
        [sys.executable, "-m", "mazework", *arguments],
        env=environment,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        while not (tmp_path / "pid").is_file() or not (tmp_path / "pid").read_text():
            assert process.poll() is None
            time.sleep(0.02)
        (os.killpg if is_to_group else os.kill)(process.pid, signal.SIGHUP)
        assert process.wait(30) == 128 + signal.SIGHUP
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))
    assert not any((tmp_path / "temp").iterdir())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_helper_is_decoded_as_the_main_file_is(judged, encoding):
    helper = f"# café\n{ecco(REEF_PATH)}".encode(encoding)
    assert judged("from tools import find_path", **{"tools.py": helper})["passed"]


def test_time_in_which_the_judge_was_suspended_is_not_charged(monkeypatch):
    """To the watchdog, an hour passes between its first two looks."""
    clock, jumps = time.monotonic, iter([0])
    monkeypatch.setattr(
        watchdog, "time", SimpleNamespace(monotonic=lambda: clock() + next(jumps, 3600))
    )
    assert judge("import time\ntime.sleep(0.3)\n" + ecco(REEF_PATH), REEF)["passed"]


@pytest.mark.parametrize("data", [b"PK\3\4\0", b"\x1f\x8b\x08\0\0\0\0\0\0\3"])
def test_an_archive_is_not_told_to_be_a_spreadsheet(data):
    with pytest.raises(InputError, match=r"the \.py file"):
        read_program(data)
