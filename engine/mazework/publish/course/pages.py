"""The pages under learn/. A lesson's text is plain HTML, so it is read before any script runs."""

import json
from collections.abc import Collection, Sequence
from html import escape
from itertools import pairwise
from urllib.parse import quote

from mazework.common.language import t
from mazework.figures.graphs import graph_figure
from mazework.games import read_stored_level
from mazework.level.graph import Graph
from mazework.publish.catalogue import CourseInfo
from mazework.publish.course.activities import Activity, CourseJson, LessonJson, LessonLevel
from mazework.publish.course.last_page import CourseEndingJson, course_sources
from mazework.publish.course.outline import Outline, Section
from mazework.publish.course.pictures import choose_pictures
from mazework.publish.course.reading import Lesson
from mazework.publish.markdown import course_path, text_page


def course_info(lessons: Sequence[Lesson], outline: Outline) -> CourseInfo:
    return {
        "title": outline.opening.title,
        "summary": outline.summary,
        "lessons": [{"id": x.id, "title": x.title, "scored": x.scored} for x in lessons],
        "ending": _ending_name(lessons),
        "folder": course_path(),
    }


def course_files(
    lessons: Sequence[Lesson], outline: Outline, played: Collection[str]
) -> dict[str, bytes]:
    """`played` has the texts of the levels whose secrets a picture must keep."""
    ending = _ending_name(lessons)
    files = {
        f"{course_path()}index.html": _index(lessons, outline, played),
        f"{course_path()}{ending}.html": _ending(lessons, outline.ending),
    }
    pages = [*((each.id, each.title) for each in lessons), (ending, outline.ending.title)]
    for number, lesson in enumerate(lessons, start=1):
        following, title = pages[number]
        onward = _link(following, t("Next: {title}", title=title), "primary")
        place = t("Lesson {number} of {total}", number=number, total=len(lessons))
        files |= lesson_files(lesson, place, _link("index", t("All lessons")) + onward)
    return files


def lesson_files(lesson: Lesson, place: str = "", links: str = "") -> dict[str, bytes]:
    data: LessonJson = {
        "id": lesson.id,
        "title": lesson.title,
        "activities": lesson.activities,
        "scored": lesson.scored,
    }
    text = "".join(each if isinstance(each, str) else _place_for(each) for each in lesson.pieces)
    main = f'<p class="figure place">{escape(place)}</p>{text}<div id="ending"></div>'
    if links:
        main += _onward(links)
    main += _script(data)
    images = {course_path() + name: content for name, content in lesson.images.items()}
    return images | {f"{course_path()}{lesson.id}.html": text_page("lesson", lesson.title, main)}


def _index(lessons: Sequence[Lesson], outline: Outline, played: Collection[str]) -> bytes:
    pictures = choose_pictures(lessons, played)
    data: CourseJson = {"pictures": [each["view"] if each else None for each in pictures]}
    main = _section("h1", outline.opening) + '<div id="reached"></div>'
    starts = [at for at, each in enumerate(lessons) if at == 0 or each.id in outline.parts]
    for start, end in pairwise([*starts, len(lessons)]):
        if part := outline.parts.get(lessons[start].id):
            main += _section("h2", part)
        items = "".join(_item(at + 1, lessons[at], pictures[at]) for at in range(start, end))
        main += f'<ol class="lessons" start="{start + 1}">{items}</ol>'
    last_words = t("See your work, and where to go next.")
    main += (
        f'<a class="last-page" href="{_href(_ending_name(lessons))}">'
        f"<b>{escape(outline.ending.title)}</b> "
        f"<span>{escape(last_words)}</span></a>"
        f'<div id="ending"></div>{_script(data)}'
    )
    return text_page("lesson", outline.opening.title, main)


def _item(number: int, lesson: Lesson, picture: LessonLevel | None) -> str:
    """A graph is drawn here. The page paints a map."""
    level = read_stored_level(picture["text"]) if picture else None
    figure = graph_figure(level, {}, is_bare=True) if isinstance(level, Graph) else ""
    return (
        f'<li><a href="{_href(lesson.id)}">'
        f'<span class="thumbnail graph" aria-hidden="true">{figure}</span>'
        f'<span class="number">{number}</span> <b>{escape(lesson.title)}</b> '
        f'<span class="summary">{escape(lesson.summary)}</span> <span class="done"></span></a></li>'
    )


def _ending(lessons: Sequence[Lesson], ending: Section) -> bytes:
    data: CourseEndingJson = {"sources": course_sources(lessons)}
    main = _section("h1", ending) + '<div id="ending" class="course-ending"></div>'
    main += _onward(_link("index", t("All lessons")))
    return text_page("lesson", ending.title, main + _script(data))


def _ending_name(lessons: Sequence[Lesson]) -> str:
    name = "end"
    while any(lesson.id.lower() == name for lesson in lessons):
        name += "-of-course"
    return name


def _section(tag: str, section: Section) -> str:
    return f"<{tag}>{escape(section.title)}</{tag}>{section.html}"


def _place_for(activity: Activity) -> str:
    """Its style gives it room, so that the text does not jump when the activity appears."""
    waiting = activity["question"] if activity["kind"] == "question" else ""
    return f'<div class="activity" data-kind="{activity["kind"]}">{waiting}</div>'


def _onward(links: str) -> str:
    return f'<nav class="row onward" aria-label="{escape(t("Lessons"))}">{links}</nav>'


def _link(page: str, name: str, kind: str = "") -> str:
    return f'<a class="button {kind}" href="{_href(page)}">{escape(name)}</a>'


def _href(page: str) -> str:
    return f"{quote(page)}.html"


def _script(data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="contents">{text}</script>'
