"""A Gradescope autograder: the package, and the grading that it runs."""

import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mazework.games import read_level
from mazework.judge.failures import PAGE_PYTHON
from mazework.judge.runner import Submission, judge_all
from mazework.judge.verdict import Judgement
from mazework.level import Level

# Gradescope's defaults are 768 MB and ten minutes, and the judge needs some of each for itself.
DEFAULT_MEGABYTES = 512
DEFAULT_MINUTES = 9
STUDENT = "nobody"
REQUIREMENTS = ("charset-normalizer==3.5.3", "loky==3.7.0", "psutil==7.2.2")
_PACKAGE = Path(__file__).resolve().parent.parent
_SCRIPTS = Path(__file__).resolve().parent / "autograder"
_NOT_RUN = "Not judged: the autograder's time ran out. Does the program run long on other levels?"

Results = dict[str, Any]


def autograder_files(
    levels: Mapping[str, Level], seconds: float, megabytes: int, minutes: float
) -> dict[str, bytes]:
    task = {
        "version": 1,
        "seconds": seconds,
        "megabytes": megabytes,
        "minutes": minutes,
        "levels": [{"name": name, "text": str(level)} for name, level in levels.items()],
    }
    engine = {
        f"lib/mazework/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*.py"))
    }
    version = "{}.{}".format(*PAGE_PYTHON)
    scripts = {
        name: (_SCRIPTS / name).read_text().replace("%VERSION%", version).encode()
        for name in ("setup.sh", "run_autograder")
    }
    data = {"task.json": json.dumps(task, indent=1), "requirements.txt": "\n".join(REQUIREMENTS)}
    return scripts | {name: text.encode() for name, text in data.items()} | engine


def grade(root: Path, readable_copy: Path) -> Iterator[Results]:
    """The results so far: at the start, and after each level."""
    task = json.loads((root / "source" / "task.json").read_bytes())
    _copy_submission(root / "submission", readable_copy)
    files = _candidates(readable_copy)
    if len(files) != 1:
        advice = f"submit one .py file, or name yours solver.py ({len(files)} were found)"
        yield {"score": 0, "output": f"Nothing was run: {advice}."}
        return
    limits = Submission(seconds=task["seconds"], megabytes=task["megabytes"], user=STUDENT)
    submission = limits.with_file(files[0].read_bytes(), files[0])
    tests = [_test(level["name"], None) for level in task["levels"]]
    yield {"tests": tests}
    levels = [read_level(level["text"]) for level in task["levels"]]
    judging = judge_all(submission, levels, 60 * task["minutes"])
    with suppress(TimeoutError), closing(judging):
        for index, (_, result) in enumerate(judging):
            tests[index] = _test(tests[index]["name"], result)
            yield {"tests": tests}


def _test(name: str, result: Judgement | None) -> dict[str, Any]:
    passed = bool(result and result["passed"])
    output = "{verdict}: {reason}\n\n{output:.2000}".format_map(result) if result else _NOT_RUN
    return {
        "name": name,
        "score": int(passed),
        "max_score": 1,
        "status": "passed" if passed else "failed",
        "output": output.strip(),
        "visibility": "visible",
    }


def _copy_submission(folder: Path, copy: Path) -> None:
    """Copy it to where `nobody` can read it, without links: one could point at the levels."""

    def links(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(parent, name).is_symlink()]

    shutil.copytree(folder, copy, ignore=links, dirs_exist_ok=True)
    for path in (copy, *copy.rglob("*")):
        path.chmod(0o755)


def _candidates(folder: Path) -> list[Path]:
    """The files that may be the program. A notebook or a zip counts, to be told what is wrong."""
    files = [path for path in sorted(folder.rglob("[!.]*")) if path.is_file()]
    for patterns in (["solver.py"], ["*.py"], ["*.ipynb", "*.zip"]):
        if found := [path for path in files if any(map(path.match, patterns))]:
            return found
    return []


def main(root: Path) -> None:
    with TemporaryDirectory() as copy:
        for results in grade(root, Path(copy)):
            # Replaced in one step, so that a kill at any moment leaves a whole file.
            partial = root / "results" / "partial.json"
            partial.write_text(json.dumps(results, indent=1))
            partial.replace(root / "results" / "results.json")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
