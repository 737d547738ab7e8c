"""What the judge does on Windows and macOS, as far as any system can show it."""

import json
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from mazework import read_level
from mazework.cli import main
from mazework.grading.marking.workspace import write_files
from mazework.judge.process import python, watchdog
from mazework.judge.process.launcher import ComputerFault, Submission
from mazework.judge.process.runner import ChildRunner
from mazework.judge.tasks import open_referee
from support.assignments import assignment, graded, write, zip_of
from support.judging import judge
from support.programs import REEF, REEF_PATH, ecco

SLEEPER = "import time\ntime.sleep({})\n" + ecco(REEF_PATH)
needs_scripts = pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")


def spawned(submission, words=(sys.executable, "-I")):
    runner = ChildRunner(python._Spawner(python.Python(words)), submission)
    return runner.run(open_referee(read_level(REEF), submission.task)).json()


@pytest.fixture
def set_idle_clock(monkeypatch):
    monkeypatch.setattr(watchdog, "_SEES_SLEEP", False)
    return lambda clock: monkeypatch.setattr(
        psutil, "cpu_times", lambda: SimpleNamespace(idle=clock())
    )


def test_sleep_is_charged_while_a_processor_is_idle(set_idle_clock):
    set_idle_clock(time.monotonic)
    assert judge(SLEEPER.format(600), REEF, seconds=0.3)["code"] == "waited"
    command = [sys.executable, "-I", "-c", "import sys\nprint('E')\nsys.stdin.read()"]
    assert judge(None, REEF, command=command, seconds=1)["code"] == "waited-for-flush"


def test_on_a_busy_computer_only_a_long_silence_is_charged(set_idle_clock, monkeypatch):
    set_idle_clock(lambda: 0)
    assert judge(SLEEPER.format(0.9), REEF, seconds=0.3)["passed"]
    monkeypatch.setattr(watchdog, "_LONGEST_WAIT_SECONDS", 0.2)
    assert judge(SLEEPER.format(600), REEF, seconds=0.3)["code"] == "waited"


def test_starting_python_is_not_charged(tmp_path):
    slow = "import sys, time\nwhile time.process_time() < 1: pass\n"
    slow += "code = sys.argv[-2]\nexec(code)"
    submission = Submission(SLEEPER.format(0.25), seconds=0.8)
    assert spawned(submission, [sys.executable, "-I", "-c", slow])["passed"]


def test_a_python_that_cannot_start_is_the_computers_fault():
    with pytest.raises(ComputerFault, match="broken"):
        spawned(Submission(""), [sys.executable, "-c", "raise SystemExit('broken')"])
    with pytest.raises(ComputerFault, match="no-such-compiler"):
        spawned(Submission(command=["no-such-compiler"]))


@pytest.mark.parametrize(("most", "is_copied"), [(200, True), (1, False)])
def test_a_program_has_its_files(tmp_path, monkeypatch, most, is_copied):
    monkeypatch.setattr(python, "_MAX_COPIED", most)
    write(tmp_path, {"data/path.json": json.dumps(REEF_PATH)})
    source = "import json\nopen('log', 'w')\n" + ecco("json.load(open('data/path.json'))")
    assert spawned(Submission(source, path=tmp_path / "mine.py"))["passed"]
    assert (tmp_path / "log").exists() != is_copied


@needs_scripts
def test_a_command_is_found_in_its_own_folder_without_its_ending(tmp_path, monkeypatch):
    monkeypatch.setenv("PATHEXT", ".exe")
    submission = Submission(command=["./cat"], path=tmp_path / "cat.h")
    missing = spawned(submission)
    assert (missing["verdict"], missing["output"][:6]) == ("error", "./cat:")
    write(tmp_path, {"cat.exe": "#!/bin/sh\ncat moves", "moves": "E\nE\nS\n"})
    (tmp_path / "cat.exe").chmod(0o755)
    assert spawned(submission)["passed"]


def test_a_build_is_run_once_for_all_levels_and_parts(tmp_path, capsys, monkeypatch):
    tools, run_tool = [], ChildRunner.run_tool
    monkeypatch.setattr(
        ChildRunner, "run_tool", lambda x: tools.append([*x.submission.command]) or run_tool(x)
    )
    part = '[[part]]\nname = "{}"\nlevels = ["a.txt", "b.txt"]\npoints = 5\n'
    part += 'build = ["cp", "moves.txt", "built"]\ncommand = ["cat", "built"]\n'
    toml = 'title = "Reef"\nfile = ["moves.txt"]\n' + part.format("A") + part.format("B")
    write(tmp_path / "set", {"assignment.toml": toml, "a.txt": REEF, "b.txt": REEF + "\n~~~"})
    work = write(tmp_path / "jane", {"moves.txt": "E\nE\nS\n"})
    assert graded(capsys, tmp_path / "set", work, "--isolation", "none")["total"] == 10
    assert tools.count(["cp", "moves.txt", "built"]) == 1


def test_another_name_for_a_file_cannot_replace_it_or_leave_the_folder(tmp_path):
    files = {"given.py": b"teacher's", "./given.py": b"student's", f"{tmp_path}/outside": b""}
    write_files(tmp_path / "work", files)
    assert (tmp_path / "work" / "given.py").read_bytes() == b"teacher's"
    assert not (tmp_path / "outside").exists()


def test_a_classs_results_have_names_that_any_system_allows(tmp_path):
    work = zip_of({"Solver.py": "#", "aux.py": "# ", "solver.py": "def search(p): return p"})
    write(tmp_path, {"class/jane.zip": work, "class/Con.py": ""})
    out = tmp_path / "out"
    words = ["--class", f"{tmp_path}/class", "--out", str(out), "--isolation", "none"]
    assert main(["grade", str(assignment(tmp_path)), *words]) == 0
    assert {x.name for x in (out / "programs" / "jane").iterdir()} == {"solver.py", "_aux.py"}
    assert not (out / "feedback" / "Con.html").exists()
