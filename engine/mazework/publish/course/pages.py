"""The pages under learn/. A lesson's text is plain HTML, so it is read before any script runs."""

import json
from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from mazework.publish.course.activities import Activity, CourseJson, LessonJson
from mazework.publish.course.reading import Lesson
from mazework.publish.markdown import text_page

FOLDER = "learn/"
_OUR_INTRODUCTION = (
    "From loops and lists to A*. Each lesson takes ten to fifteen minutes, and by the end you will "
    "have written a solver for each of the games."
)


def course_files(lessons: Sequence[Lesson], is_ours: bool) -> dict[str, bytes]:
    files = {f"{FOLDER}index.html": _index(lessons, is_ours)}
    for number, lesson in enumerate(lessons):
        following = lessons[number + 1 : number + 2]
        links = [_link("index", "All lessons")]
        links += [_link(each.id, f"Next: {each.title}", "primary") for each in following]
        files |= lesson_files(lesson, f"Lesson {number + 1} of {len(lessons)}", "".join(links))
    return files


def lesson_files(lesson: Lesson, place: str = "", links: str = "") -> dict[str, bytes]:
    data: LessonJson = {
        "id": lesson.id,
        "title": lesson.title,
        "activities": lesson.activities,
        "scored": lesson.scored,
    }
    text = "".join(each if isinstance(each, str) else _place_for(each) for each in lesson.pieces)
    main = f'<p class="figure place">{place}</p>{text}<div id="ending"></div>'
    if links:
        main += f'<nav class="row onward" aria-label="Lessons">{links}</nav>'
    main += _script(data)
    images = {FOLDER + name: content for name, content in lesson.images.items()}
    return images | {f"{FOLDER}{lesson.id}.html": text_page("lesson", lesson.title, main)}


def _index(lessons: Sequence[Lesson], is_ours: bool) -> bytes:
    data: CourseJson = {"lessons": [(lesson.id, lesson.scored) for lesson in lessons]}
    items = "".join(
        f'<li><a href="{quote(each.id)}.html"><b>{escape(each.title)}</b> '
        f'<span>{escape(each.summary)}</span> <span class="done"></span></a></li>'
        for each in lessons
    )
    introduction = _OUR_INTRODUCTION if is_ours else ""
    main = (
        f"<h1>{'Learn to search' if is_ours else 'Lessons'}</h1>"
        f"<p>{introduction} Take the lessons in any order. Your work is saved in "
        f'this browser.</p><ol class="lessons">{items}</ol><div id="ending"></div>{_script(data)}'
    )
    return text_page("lesson", "Learn", main)


def _place_for(activity: Activity) -> str:
    """Its style gives it room, so that the text does not jump when the activity appears."""
    waiting = activity["question"] if activity["kind"] == "question" else ""
    return f'<div class="activity" data-kind="{activity["kind"]}">{waiting}</div>'


def _link(page: str, name: str, kind: str = "") -> str:
    return f'<a class="button {kind}" href="{quote(page)}.html">{escape(name)}</a>'


def _script(data: object) -> str:
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="contents">{text}</script>'
