"""Unpacks the autograder as Gradescope does, and runs it as root."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from mazework.cli import main
from support.programs import GOOD_CAT, cat


@pytest.fixture
def root(request):
    """Open to all, as Gradescope's is: pytest's own folders would hide a missing guard."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        exported = ["cat/02-rings", "cat/12-the-manor"]
        if ready := getattr(request, "param", None):
            exported = [f"{root}/teacher"]
            assert main(["new", ready[0], *exported, *ready[1:]]) == 0
        assert main(["export", "gradescope", f"{root}/a.zip", *exported]) == 0
        subprocess.run(["unzip", "-q", root / "a.zip", "-d", root / "source"], check=True)
        subprocess.run([root / "source" / "setup.sh"], check=True)
        shutil.copy(root / "source" / "run_autograder", root)
        for folder in ("submission", "results"):
            (root / folder).mkdir()
        yield root


def graded(root, source=None):
    if source is not None:
        (root / "submission" / "mine.py").write_text(source)
    subprocess.run([root / "run_autograder"], check=True)
    return json.loads((root / "results" / "results.json").read_text())


@pytest.mark.parametrize(
    ("source", "score", "words"),
    [
        (GOOD_CAT, 1, "won"),
        (cat("cat.move('N')"), 0, "A wall"),
        (cat("import os; os.abort()"), 0, "crashed"),
    ],
    ids=["right", "wrong", "crashing"],
)
def test_a_submission(root, source, score, words):
    tests = graded(root, source)["tests"]
    assert [(test["score"], test["max_score"]) for test in tests] == [(score, 1)] * 2
    assert all(words in test["output"] for test in tests)


@pytest.mark.parametrize(
    ("file", "mode"), [("source/task.json", "r"), ("results/results.json", "w")]
)
def test_a_submission_can_neither_read_the_levels_nor_write_the_result(root, file, mode):
    [first, _] = graded(root, cat(f"open('{root / file}', '{mode}')"))["tests"]
    assert "PermissionError" in first["output"]


def test_no_program_still_leaves_a_result(root):
    (root / "submission" / "solver.py").symlink_to(root / "source" / "task.json")
    result = graded(root)
    assert (result["score"], "There is no solver.py" in result["output"]) == (0, True)


@pytest.mark.parametrize("root", [["redbeard"], ["cat", "--language", "c++"]], indirect=True)
def test_an_assignments_solution_has_full_marks(root):
    shutil.copytree(root / "teacher/solution", root / "submission", dirs_exist_ok=True)
    assert graded(root)["score"] == 100
