"""An assignment as files that stand alone: every level is written out, so no seed goes with it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mazework.grading.assignment import Assignment, Part


def assignment_files(assignment: Assignment) -> dict[str, bytes]:
    import tomli_w  # An autograder never writes one, and does without this.

    files, paths, parts = dict(assignment.provided), dict[str, str](), []
    for part in assignment.parts:
        levels = [(name, str(level)) for name, level in part.cases if level]
        for name, text in levels:
            if text not in paths:
                paths[text] = f"levels/{len(paths) + 1:02}-{slug(name)}.txt"
                files[paths[text]] = text.encode()
        parts.append(_table(part, [paths[text] for _, text in levels]))
    first, *others = assignment.files
    top = {"title": assignment.title, "file": [first, *others] if others else first}
    top |= {"provided": [*assignment.provided]} if assignment.provided else {}
    return files | {"assignment.toml": tomli_w.dumps({**top, "part": parts}).encode()}


def slug(name: str) -> str:
    """Of a level's name, without its folder or its number."""
    return re.sub(r"[^\w]+", "-", re.sub(r"^(.*/)?(\d+-)?(?=\D)", "", name)).strip("-").lower()


def _table(part: Part, levels: list[str]) -> dict[str, Any]:
    task, scheme = part.task, part.scheme
    table = {
        **{"name": part.name, "task": task.name, "function": task.function},
        **{"problem": task.problem, "want": task.want, "levels": levels, "classes": part.classes},
        **{"build": part.build, "command": part.command, "hidden": part.is_hidden},
        **{"timeout": part.seconds, "memory": part.megabytes, **scheme},
    }
    return {key: value for key, value in table.items() if value or key == "points"}


def handout_files(assignment: Assignment) -> dict[str, bytes]:
    """What students get: the public parts, the starter, and the handout's text."""
    public, folder = assignment.public(), assignment.folder or Path()
    texts = read_files(folder, folder.glob("handout*"), (".md", ".txt", ".pdf", ".html"))
    starter = read_files(folder / "starter", (folder / "starter").rglob("*"))
    return texts | starter | (assignment_files(public) if public.parts else dict(public.provided))


def read_files(
    root: Path, paths: Iterable[Path], endings: tuple[str, ...] = ("",)
) -> dict[str, bytes]:
    named = {path.relative_to(root).as_posix(): path for path in sorted(paths) if path.is_file()}
    return {
        name: path.read_bytes()
        for name, path in named.items()
        if name.endswith(endings) and not re.search(r"(^|/)(\.|__pycache__)", name)
    }
