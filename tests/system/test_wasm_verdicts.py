"""The ready assignments and the sample programs get the same marks in both isolations."""

import subprocess
import sys
from contextlib import closing

import pytest

from mazework import read_level
from mazework.cli import main
from mazework.judge.isolations import isolated
from mazework.judge.process.launcher import Submission
from mazework.judge.process.runner import ChildRunner
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.publish.bundled import pack_levels
from support.assignments import assignment, graded, levels_of, rows_of, write
from support.levels import SAMPLES
from support.searches import A_STAR, SLIPS


def verdicts(capsys, folder, submission, isolation):
    marks = graded(capsys, folder, submission, "--isolation", isolation)
    assert marks["isolated"]
    return marks["total"], [(each["verdict"], each["slip"]) for each in levels_of(marks)]


@pytest.mark.parametrize("name", ["search", "model", "cat", "redbeard", "ecco"])
def test_a_ready_assignment(name, tmp_path, capsys):
    assert main(["new", name, str(tmp_path / name)]) == 0
    for work in ("solution", "starter"):
        folders = tmp_path / name, tmp_path / name / work
        assert verdicts(capsys, *folders, "wasm") == verdicts(capsys, *folders, "bubblewrap")


def samples():
    for source in SLIPS.values():
        for level in pack_levels("traps")[:2]:
            yield source, Task("search"), level
    for path in sorted((SAMPLES / "styles").glob("*.py")):
        source = path.read_text(encoding="utf-8")
        _, task, _, level, *options = source.partition("\n")[0].split()
        yield source, Task(task, **dict(zip(options[::2], options[1::2], strict=True))), level


def test_the_sample_programs(tmp_path):
    found = {"wasm": [], "bubblewrap": []}
    for name, results in found.items():
        with isolated(name) as isolation, closing(isolation.launcher(tmp_path)) as launcher:
            for source, task, level in samples():
                # Given longer, this one may run out of memory first, in either isolation.
                seconds = 0.5 if source == SLIPS["expands-again"] else 10
                runner = ChildRunner(launcher, Submission(source, task=task, seconds=seconds))
                result = runner.run(open_referee(read_level(level), task))
                results.append((result.verdict, result.slip))
    assert found["wasm"] == found["bubblewrap"]
    assert len({*found["wasm"]}) >= 5


def test_a_class_with_no_bubblewrap_is_marked_in_isolation(tmp_path):
    folder = assignment(tmp_path)
    prying = f"def search(problem): return open({str(folder / 'assignment.toml')!r}).read()"
    write(tmp_path / "class", {"ann.py": A_STAR, "bob.py": prying})
    command = [sys.executable, "-m", "mazework", "grade", folder, "--class", tmp_path / "class"]
    environment = {"PATH": "", "PYTHONPATH": ":".join(sys.path)}
    done = subprocess.run(
        [*command, "--out", tmp_path / "out"], env=environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert [row[3] for row in rows_of(tmp_path / "out/grades.csv")[1:]] == ["10", "0"]
    assert "FileNotFoundError" in (tmp_path / "out/feedback/bob.html").read_text()
