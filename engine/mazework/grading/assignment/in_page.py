"""What a site has of an assignment: the handout, the starter and the public parts."""

import ast
import re
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from mazework.common.errors import InputError
from mazework.common.language import t
from mazework.grading.assignment import Assignment, Case, Files, Part
from mazework.grading.assignment.wording import shown_assignment, shown_docstring, shown_part
from mazework.grading.assignment.writing import (
    handout_files,
    handout_texts,
    students_copy,
    translated_files,
)
from mazework.judge.source import FileJson, read_program
from mazework.judge.task import Value, split_problem
from mazework.judge.tasks import open_referee
from mazework.level import Level
from mazework.publish.catalogue import AssignmentInfo, PartInfo, ValueEntry
from mazework.publish.markdown import MARKDOWN, render
from mazework.publish.output import digest, zipped
from mazework.publish.translating import translate_checks, translate_program

_FOLDER = "handout/"
_ARCHIVE = "handout.zip"
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")


class AssignmentSite(NamedTuple):
    levels: dict[str, Level]
    info: Callable[[], AssignmentInfo]  # In the current language.
    downloads: Files
    lang: str | None


def for_page(assignment: Assignment, shows_answers: bool = False) -> AssignmentSite:
    public, given = students_copy(assignment).parts, handout_files(assignment)
    cases = [(part, case) for part in public if not part.command for case in part.cases]
    levels = {_id_of(part, case): case.level for part, case in cases if case.level}
    taken = {*assignment.starter, *assignment.provided}
    documents = {name: x for name, x in handout_texts(assignment).items() if name not in taken}
    starter = dict.fromkeys(assignment.files, b"") | {**assignment.starter}
    questions = [(part.name, [str(case.subject) for case in part.cases]) for part in public]

    def info() -> AssignmentInfo:
        values = {
            _id_of(part, case): _value_entry(part, case) for part, case in cases if not case.level
        }
        own = {name: data for name, data in starter.items() if name not in assignment.provided}
        return {
            "title": assignment.title,
            "shown_title": shown_assignment(assignment.title),
            "fingerprint": digest(repr((starter, questions)).encode()),
            "points": assignment.points,
            "handout": _render_handout(translated_files(documents), assignment.folder)[0],
            "documents": [_FOLDER + name for name in documents if name != _text_among(documents)],
            "archive": _ARCHIVE,
            "to_hand_in": assignment.files,
            "starter": [_file(*each) for each in translated_files(own).items()],
            "provided": [_file(*each) for each in assignment.provided.items()],
            "parts": [*map(_part_info, public)],
            "values": [*values.values()],
            "shows_answers": shows_answers,
        }

    _, images = _render_handout(documents, assignment.folder)
    shared = {name: given[name] for name in documents} | images
    downloads = {_FOLDER + name: data for name, data in shared.items()} | {_ARCHIVE: zipped(given)}
    return AssignmentSite(levels, info, downloads, assignment.lang or None)


def _file(name: str, data: bytes) -> FileJson:
    """A program is decoded as the grader decodes it. Anything else keeps every byte."""
    try:
        text = read_program(data) if name.endswith(".py") and data else data.decode()
    except (InputError, UnicodeError):
        text = "\0"
    is_text = "\0" not in text
    return {"name": name, "text": text if is_text else b64encode(data).decode(), "is_text": is_text}


def _id_of(part: Part, case: Case) -> str:
    if case.level:
        return case.name.removeprefix("levels/")
    return "case/" + digest(f"{part.task.file} {case.subject}".encode())


def _value_entry(part: Part, case: Case) -> ValueEntry:
    assert isinstance(case.subject, Value)
    title, source = case.subject.json[:80], case.subject.json
    if part.task.name == "check":
        script = part.task.script or ""
        check = _definition(script, case.subject.load())
        source = (check and ast.get_source_segment(script, check)) or ""
        title, source = t(case.name), translate_program(translate_checks(source))
    return {"id": _id_of(part, case), "title": title, "text": str(case.subject), "source": source}


def _definition(script: str, name: str) -> ast.FunctionDef | ast.ClassDef | None:
    for statement in reversed(ast.parse(script).body):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef) and statement.name == name:
            return statement
    return None


def _part_info(part: Part) -> PartInfo:
    task = part.task
    if task.name == "check":  # The page's judge passes on what a check says.
        task = task._replace(script=translate_checks(task.script or ""))
    return {
        "name": part.name,
        "shown_name": shown_part(part.name),
        "task": {**task.json(), "asked": task.asked or ()},  # Even if there are none.
        "scheme": part.scheme,
        "seconds": part.seconds,
        "cases": [] if part.command else [_id_of(part, case) for case in part.cases],
        "reference": [] if part.command else _reference(part),
    }


def _reference(part: Part) -> list[tuple[str, str]]:
    """The task's own, with this part's function and problem in place of the usual ones."""
    task, has_levels = part.task, any(case.level for case in part.cases)
    if task.name == "check":
        return [("yours(code)", t("A check runs this code among the names of your first file."))]
    interface = open_referee(part.cases[0].subject, task).interface
    terms = {term: t(meaning) for term, meaning in interface.reference}
    if own := split_problem(task.problem):
        file, name = own
        # Only the students' copy is read, which has no model's source.
        problem = _definition(task.script or "", name) if file.endswith(".py") else None
        about = problem and shown_docstring(problem)
        terms.pop("problem.goal", None)
        if not has_levels:
            terms.pop("problem.rows", None)
            terms.pop("problem.neighbours(cell)", None)
        if task.name != "model":
            terms["state"] = about or t("The handout says what a state is.")
        if task.name == "heuristic":
            terms["problem.start, problem.case"] = t("The first state, and what it was made from.")
    if task.name == "model" and not has_levels:
        terms["case"] = t("The value that the problem is made from.")
    usual, function = rf"^{interface.function}(?=\()", task.function or interface.function
    return [(re.sub(usual, function, term), meaning) for term, meaning in terms.items()]


def _text_among(documents: Files) -> str | None:
    """The handout that the site opens on."""
    return next((name for name in ("handout.md", "handout.txt") if name in documents), None)


def _render_handout(documents: Files, folder: Path | None) -> tuple[str, Files]:
    """As HTML without its title, and with the images that it shows."""
    name, images = _text_among(documents), Files()
    text = read_program(documents[name]) if name and documents[name] else ""
    if name != "handout.md":
        return text and f'<pre tabindex="0">{escape(text)}</pre>', images
    tokens = MARKDOWN.parse(text)
    for image in (x for token in tokens for x in token.children or () if x.type == "image"):
        source = unquote(str(image.attrGet("src")))
        if folder and source.lower().endswith(_IMAGES):
            path = (folder / source).resolve()
            if path.is_relative_to(folder) and path.is_file():
                source = path.relative_to(folder).as_posix()
                images[source] = path.read_bytes()
                image.attrSet("src", _FOLDER + quote(source))

    def relink(address: str) -> str | None:
        return _FOLDER + address if unquote(address) in documents | images else None

    has_title = tokens and tokens[0].tag == "h1"
    return render(tokens[3:] if has_title else tokens, relink), images
