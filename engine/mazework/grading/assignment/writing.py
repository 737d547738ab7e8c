"""An assignment as files: on its own with every level written out, as a handout, or ready-made."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from mazework.common.language import using
from mazework.grading.assignment import Assignment, Files, Part
from mazework.judge.task import Value, split_problem
from mazework.publish.bundled import level_file, pack_levels, ready_assignments
from mazework.publish.languages import check_language
from mazework.publish.scripts import for_students

READY = ("search", "model", "cat", "redbeard", "ecco")
# No other name will do: `handout-solutions.md` is not for students.
HANDOUTS = ("handout.md", "handout.txt", "handout.pdf", "handout.html")


def assignment_files(assignment: Assignment) -> Files:
    """No seed goes with them. Each level keeps its name, so feedback calls it the same."""
    import tomli_w  # An autograder never writes one, and does without this.

    files = {**assignment.provided}
    tables = [
        _part_table(part, f"parts/{number}", files)
        for number, part in enumerate(assignment.parts, 1)
    ]
    first, *others = assignment.files
    table = {
        "title": assignment.title,
        "lang": assignment.lang,
        "file": assignment.files if others else first,
        "provided": [*assignment.provided],
        "late": assignment.late,
        "part": tables,
    }
    text = tomli_w.dumps({key: value for key, value in table.items() if value})
    return files | {"assignment.toml": text.encode()}


def _part_table(part: Part, folder: str, files: Files) -> dict[str, Any]:
    """Adds to `files` those that the part names. Its script goes in `folder`."""
    task, problem, checks = part.task, part.task.problem, []
    levels = {f"{case.name}.txt": str(case.level).encode() for case in part.cases if case.level}
    values = [subject.load() for _, subject in part.cases if isinstance(subject, Value)]
    files |= levels
    if task.script is not None:
        file, name = split_problem(problem) or (task.file or "", "")
        path = f"{folder}/{PureWindowsPath(file).name}"
        files[path] = task.script.encode()
        if name:
            problem = f"{path}:{name}"
        else:
            checks, values = [f"{path}:{check}" for check in values], []
    table = {
        "name": part.name,
        "task": task.name,
        "function": task.function,
        "problem": problem,
        "want": task.want,
        "order": task.order,
        "levels": [*levels],
        "cases": values,
        "checks": checks,
        "build": part.build,
        "command": part.command,
        "hidden": part.is_hidden,
        "timeout": part.seconds,
        "memory": part.megabytes,
        **part.scheme,
    }
    return {key: value for key, value in table.items() if value or key == "points"}


def students_copy(assignment: Assignment) -> Assignment:
    """The public parts, with only what those need of the teacher's own files."""
    tasks = [part.task for part in assignment.parts]
    parts = (
        replace(part, task=for_students(part.task, [case.subject for case in part.cases], tasks))
        for part in assignment.public().parts
    )
    return replace(assignment, parts=tuple(parts))


def handout_files(assignment: Assignment) -> Files:
    """What students get: the public parts, the starter, and the handout's text."""
    public = students_copy(assignment)
    own = assignment_files(public) if public.parts else public.provided
    with using(assignment.translations):
        return {**translated_files({**handout_texts(assignment), **assignment.starter}), **own}


def handout_texts(assignment: Assignment) -> Files:
    texts = read_files(assignment.folder or Path(), "handout.*")
    return {name: text for name, text in texts.items() if name in HANDOUTS}


def translated_files(files: Files) -> Files:
    """Handouts and starters in the current language. A file with nothing to translate is kept."""
    from mazework.publish import translating  # An autograder does without its libraries.

    translated = {}
    for name, data in files.items():
        with suppress(UnicodeError):
            english = data.decode().replace("\r\n", "\n")
            if name.endswith(".md"):
                text = translating.translate_markdown(english)
            else:
                text = translating.translate_program(english, name)
            if text != english:
                translated[name] = text.encode()
    return files | translated


def read_files(folder: Path, pattern: str = "**/*") -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob(pattern))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not re.search(r"(^|/)(\.|__pycache__)", name)
    }


def ready_files(name: str, lang: str = "") -> Files:
    """With secret seeds of its own, and a copy of each bundled level that it names."""
    folder = ready_assignments() / name
    files = read_files(folder)
    text = re.sub("SECRET-SEED", lambda _: secrets.token_hex(8), files["assignment.toml"].decode())
    if lang:
        text = re.sub("(?m)^title = .*", rf'\g<0>\nlang = "{check_language(lang)}"', text, count=1)
    for named in re.findall(r'"levels/([\w/-]+?)(?:\.txt)?"', text):
        if not (folder / "levels" / named).is_dir():
            for level in pack_levels(named) or [named]:
                files[f"levels/{level}.txt"] = level_file(level).read_bytes()
    return files | {"assignment.toml": text.encode()}
