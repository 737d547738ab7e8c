"""An assignment as files: on its own with every level written out, as a handout, or ready-made."""

import re
import secrets
from pathlib import Path
from typing import Any

from mazework.grading.assignment import Assignment, Files, Part
from mazework.publish.bundled import level_file, pack_levels, ready_assignments

READY = ("search", "cat", "redbeard", "ecco")
_HANDOUT_ENDINGS = (".md", ".txt", ".pdf", ".html")


def assignment_files(assignment: Assignment) -> Files:
    """No seed goes with them. Each level keeps its name, so feedback calls it the same."""
    import tomli_w  # An autograder never writes one, and does without this.

    levels = {
        f"{name}.txt": str(level).encode()
        for part in assignment.parts
        for name, level in part.cases
        if level
    }
    first, *others = assignment.files
    table = {
        "title": assignment.title,
        "file": assignment.files if others else first,
        "provided": [*assignment.provided],
        "late": assignment.late,
        "part": [_part_table(part) for part in assignment.parts],
    }
    text = tomli_w.dumps({key: value for key, value in table.items() if value})
    return {**assignment.provided, **levels, "assignment.toml": text.encode()}


def _part_table(part: Part) -> dict[str, Any]:
    table = {
        "name": part.name,
        "task": part.task.name,
        "function": part.task.function,
        "problem": part.task.problem,
        "want": part.task.want,
        "levels": [f"{name}.txt" for name, level in part.cases if level],
        "classes": part.classes,
        "build": part.build,
        "command": part.command,
        "hidden": part.is_hidden,
        "timeout": part.seconds,
        "memory": part.megabytes,
        **part.scheme,
    }
    return {key: value for key, value in table.items() if value or key == "points"}


def handout_files(assignment: Assignment) -> Files:
    """What students get: the public parts, the starter, and the handout's text."""
    public, texts = assignment.public(), read_files(assignment.folder or Path(), "handout*")
    texts = {name: text for name, text in texts.items() if name.endswith(_HANDOUT_ENDINGS)}
    own = assignment_files(public) if public.parts else public.provided
    return {**texts, **assignment.starter, **own}


def read_files(folder: Path, pattern: str = "**/*") -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob(pattern))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not re.search(r"(^|/)(\.|__pycache__)", name)
    }


def ready_files(name: str) -> Files:
    """With secret seeds of its own, and a copy of each bundled level that it names."""
    folder = ready_assignments() / name
    files = read_files(folder)
    text = re.sub("SECRET-SEED", lambda _: secrets.token_hex(8), files["assignment.toml"].decode())
    for named in re.findall(r'"levels/([\w/-]+?)(?:\.txt)?"', text):
        if not (folder / "levels" / named).is_dir():
            for level in pack_levels(named) or [named]:
                files[f"levels/{level}.txt"] = level_file(level).read_bytes()
    return files | {"assignment.toml": text.encode()}
