"""A Gradescope autograder: the package, and the grading that it runs."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import charset_normalizer

import mazework
from mazework.common.errors import InputError
from mazework.games import read_level
from mazework.judge.runner import Submission, judge_all
from mazework.level import Level
from mazework.level.lines import text_of

_SCRIPTS = Path(__file__).resolve().parent / "autograder"
STUDENT = "nobody"


def autograder_files(
    levels: Mapping[str, Level], seconds: float, megabytes: int
) -> dict[str, bytes]:
    task = {
        "version": 1,
        "seconds": seconds,
        "megabytes": megabytes,
        "levels": [{"name": name, "text": str(level)} for name, level in levels.items()],
    }
    # Both are pure Python, so the autograder needs no installer.
    packages = [Path(mazework.__path__[0]), Path(charset_normalizer.__path__[0])]
    engine = {
        f"lib/{path.relative_to(package.parent).as_posix()}": path.read_bytes()
        for package in packages
        for path in sorted(package.rglob("*.py"))
    }
    scripts = {
        name: (_SCRIPTS / name).read_text().encode() for name in ("setup.sh", "run_autograder")
    }
    return scripts | {"task.json": json.dumps(task, indent=1).encode()} | engine


def grade(root: Path) -> dict[str, Any]:
    task = json.loads((root / "source" / "task.json").read_bytes())
    try:
        source = text_of(_submitted(root / "submission").read_bytes()).text
    except InputError as error:
        return {"score": 0, "output": f"Nothing was run: {error}."}
    submission = Submission(
        source, seconds=task["seconds"], megabytes=task["megabytes"], user=STUDENT
    )
    judged = judge_all(submission, [read_level(level["text"]) for level in task["levels"]])
    tests = [
        {
            "name": level["name"],
            "score": int(result["passed"]),
            "max_score": 1,
            "status": "passed" if result["passed"] else "failed",
            "output": "{verdict}: {reason}\n\n{output:.2000}".format_map(result).strip(),
            "visibility": "visible",
        }
        for level, (_, result) in zip(task["levels"], judged, strict=True)
    ]
    return {"tests": tests}


def _submitted(folder: Path) -> Path:
    """The program. A link is not followed: it could point at the levels."""
    files = [
        path
        for path in sorted(folder.rglob("*.py"))
        if path.is_file() and not path.is_symlink() and not path.name.startswith(".")
    ]
    files = [path for path in files if path.name == "solver.py"] or files
    if len(files) != 1:
        raise InputError(f"submit one .py file, or name yours solver.py ({len(files)} were found)")
    return files[0]


if __name__ == "__main__":
    root = Path(sys.argv[1])
    results = json.dumps(grade(root), indent=1)
    (root / "results" / "results.json").write_text(results)
