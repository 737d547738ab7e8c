"""Reads a folder of lessons: Markdown with `mazework` blocks, exercises and questions in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from mazework.common.errors import InputError
from mazework.level.encoding import decode
from mazework.publish import messages
from mazework.publish.block import place_of, read_block, read_options
from mazework.publish.bundled import numbers_in_order
from mazework.publish.course import blocks
from mazework.publish.course.activities import Activity, CodeActivity, Question
from mazework.publish.markdown import (
    MARKDOWN,
    Relink,
    parse_tree,
    plain_text,
    render,
    render_text,
    to_page,
)
from mazework.publish.output import digest
from mazework.publish.translating import ANSWER, translate_markdown


@dataclass
class Lesson:
    file: Path
    title: str = ""
    summary: str = ""
    pieces: list[str | Activity] = field(default_factory=list)  # HTML, and activities.
    lines: dict[str, int] = field(default_factory=dict)  # Where each activity begins, by its id.
    images: dict[str, bytes] = field(default_factory=dict)  # By their paths from the lesson.

    @property
    def id(self) -> str:
        return self.file.stem

    @property
    def activities(self) -> list[Activity]:
        return [piece for piece in self.pieces if not isinstance(piece, str)]

    @property
    def scored(self) -> list[str]:
        return [each["id"] for each in self.activities if each["kind"] != "search" or each["taps"]]


def read_course(folder: Path, relink: Relink = to_page) -> list[Lesson]:
    """In the order of their file names. An error names its file and line."""
    files = (path for path in folder.iterdir() if path.suffix.lower() == ".md")
    files = (path for path in files if path.name != "index.md")  # outline.py reads that.
    lessons = [path for path in files if path.name[0] != "." and path.stem.upper() != "README"]
    if not lessons:
        raise InputError(messages.NO_LESSONS(folder=str(folder)))
    exercises: dict[str, CodeActivity] = {}
    in_order = sorted(lessons, key=lambda path: numbers_in_order(path.name))
    return [_Reader(path, exercises, relink).read() for path in in_order]


@contextmanager
def at_line(file: Path, line: int) -> Iterator[None]:
    """An error that has a line of its own is in the body of a fence that opens on `line`."""
    try:
        yield
    except InputError as error:
        place = place_of(error, line, line + 1)
        raise InputError(messages.AT_LINE(file=str(file), line=place, cause=error.cause)) from None


class _Reader:
    def __init__(self, file: Path, exercises: dict[str, CodeActivity], relink: Relink) -> None:
        self._lesson, self._exercises, self._relink = Lesson(file), exercises, relink
        with at_line(file, 1):
            text = decode(file.read_bytes()).text
        nodes = parse_tree(text)
        # A question's id comes from its English, so that a tick is kept in every language.
        self._asked = [plain_text(a) for a, b in pairwise(nodes) if a.tag == "p" and _answers(b)]
        if (translation := translate_markdown(text)) != text:
            nodes = parse_tree(translation)
        self._nodes = nodes

    def read(self) -> Lesson:
        lesson, nodes = self._lesson, self._nodes
        with at_line(lesson.file, 1):
            if lesson.id.lower() == "index":
                raise InputError(messages.BAD_LESSON_NAME())
            if not nodes or nodes[0].tag != "h1":
                raise InputError(messages.NO_TITLE())
        lesson.title = plain_text(nodes[0])
        lesson.summary = next((plain_text(each) for each in nodes if each.tag == "p"), "")
        while nodes:
            node = nodes.pop(0)
            line = (node.map or [0])[0] + 1
            with at_line(lesson.file, line):
                piece = self._piece(node)
            if not isinstance(piece, str):
                while piece["id"] in lesson.lines:  # The same activity, set twice.
                    piece["id"] += "-again"
                lesson.lines[piece["id"]] = line
            lesson.pieces.append(piece)
        return lesson

    def _piece(self, node: SyntaxTreeNode) -> str | Activity:
        if _is_block(node):
            return self._block(node)
        if kind := _part_kind(node):
            raise InputError(messages.NO_EXERCISE(kind=kind))
        if any(map(_is_block, node.walk())):
            raise InputError(messages.NESTED_ACTIVITY())
        if _answers(node):
            raise InputError(messages.NO_QUESTION())
        for each in (each for each in node.walk() if each.type == "image"):
            self._keep_image(unquote(str(each.attrs["src"])))
        if node.tag == "p" and self._nodes and _answers(self._nodes[0]):
            return self._question(node, self._nodes.pop(0))
        return render(node.to_tokens(), self._relink)

    def _block(self, node: SyntaxTreeNode) -> Activity:
        folder = self._lesson.file.parent
        options = read_options(node.info.strip().removeprefix("mazework"))
        block = read_block(options, node.content, folder, blocks.OPTIONS)
        if "name" not in options:
            return blocks.read_activity(block, self._why() if "cells" in options else ())
        parts: dict[str, list[str]] = {kind: [] for kind in blocks.PARTS}
        while self._nodes and (kind := _part_kind(self._nodes[0])):
            text = self._nodes.pop(0).content
            parts[kind].append(render_text(text, self._relink) if kind == "hint" else text)
        exercise = blocks.read_exercise(block, parts, folder, self._exercises)
        self._exercises[exercise["id"]] = exercise
        return exercise

    def _why(self) -> blocks.Why:
        why = []
        while self._nodes and _is_fence(self._nodes[0], "why"):
            node = self._nodes.pop(0)
            cells = node.info.strip().removeprefix("why").strip()
            why.append((cells, render_text(node.content, self._relink)))
        return why

    def _question(self, asked: SyntaxTreeNode, listed: SyntaxTreeNode) -> Question:
        answers = [
            (MARKDOWN.renderInline(answer), mark != " ", render_text(reply, self._relink))
            for mark, answer, reply in _answers(listed)
        ]
        if not any(is_right for _, is_right, _ in answers):
            raise InputError(messages.NO_RIGHT_ANSWER())
        return {
            "kind": "question",
            "id": digest(self._asked.pop(0).encode())[:6],
            "question": render(asked.to_tokens(), self._relink),
            "answers": answers,
        }

    def _keep_image(self, address: str) -> None:
        folder = self._lesson.file.parent.resolve()
        if "://" in address or address.startswith("data:"):
            return
        path = (folder / address).resolve()
        if not (path.is_relative_to(folder) and path.is_file()):
            cause = "no such picture in the lessons' folder"
            raise InputError(messages.IN_FILE(name=address, cause=cause))
        self._lesson.images[path.relative_to(folder).as_posix()] = path.read_bytes()


def _is_block(node: SyntaxTreeNode) -> bool:
    return _is_fence(node, "mazework")


def _is_fence(node: SyntaxTreeNode, kind: str) -> bool:
    return node.type == "fence" and node.info.split()[:1] == [kind]


def _part_kind(node: SyntaxTreeNode) -> str | None:
    last_word = "".join(node.info.split()[-1:]) if node.type == "fence" else ""
    return last_word if last_word in blocks.PARTS else None


def _answers(node: SyntaxTreeNode) -> list[tuple[str, str, str]]:
    """A task list's items: each one's mark, its first line, and the rest."""
    if node.type != "bullet_list":
        return []
    texts = (
        "\n\n".join(each.content for each in item.walk() if each.type == "inline")
        for item in node.children
    )
    found = [ANSWER.fullmatch(text) for text in texts]
    return [(each[1], each[2], each[3]) for each in found if each] if all(found) else []
