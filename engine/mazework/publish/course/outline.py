"""Reads a course's index.md: its title, its introduction, its parts and its last page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from mazework.common.errors import InputError
from mazework.common.language import t
from mazework.level.encoding import decode
from mazework.publish import messages
from mazework.publish.course.reading import Lesson, at_line
from mazework.publish.markdown import (
    Relink,
    parse_tree,
    plain_text,
    render,
    render_text,
    to_page,
)
from mazework.publish.translating import translate_markdown

OUTLINE_FILE = "index.md"


@dataclass
class Section:
    title: str
    html: str = ""


@dataclass
class Outline:
    opening: Section
    summary: str
    ending: Section = field(default_factory=lambda: Section(t("The end of the course")))
    parts: dict[str, Section] = field(default_factory=dict)  # By the id of each one's first lesson.


def read_outline(lessons: Sequence[Lesson], relink: Relink = to_page) -> Outline:
    """From the lessons' folder, which need not have the file. An error names its line."""
    file = lessons[0].file.with_name(OUTLINE_FILE)
    if not file.is_file():
        advice = t("Take the lessons in any order. Your work is saved in this browser.")
        opening = Section(t("Lessons"), render_text(advice, relink))
        return Outline(opening, t("Lessons, with exercises to do in the page."))
    with at_line(file, 1):
        nodes = parse_tree(translate_markdown(decode(file.read_bytes()).text))
        if not nodes or nodes[0].tag != "h1":
            raise InputError(messages.NO_COURSE_TITLE())
    outline = Outline(Section(plain_text(nodes[0])), summary="")
    section = outline.opening
    ids = {lesson.file.name: lesson.id for lesson in lessons}
    for node in nodes[1:]:
        if node.tag == "h1" and section is not outline.ending:
            section = outline.ending = Section(plain_text(node))
        elif node.tag == "h2" and section is not outline.ending:
            first = ids.pop(_link_in(node), None)
            if first is None:
                with at_line(file, (node.map or [0])[0] + 1):
                    raise InputError(messages.BAD_COURSE_PART(example=lessons[0].file.name))
            section = outline.parts[first] = Section(plain_text(node))
        else:
            if node.tag == "p" and section is outline.opening and not outline.summary:
                outline.summary = plain_text(node)
            section.html += render(node.to_tokens(), relink)
    return outline


def _link_in(heading: SyntaxTreeNode) -> str:
    links = (str(each.attrs["href"]) for each in heading.walk() if each.type == "link")
    return unquote(next(links, "")).removeprefix("./")
