"""Chooses each lesson's picture in the list, from the lesson's own maps and graphs."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from mazework.core.view_json import ViewJson, view_json
from mazework.games import open_session, read_stored_level
from mazework.publish.course.activities import LessonLevel, LessonMap
from mazework.publish.course.reading import Lesson


class _Candidate(NamedTuple):
    picture: LessonLevel
    hides_something: bool


def choose_pictures(lessons: Sequence[Lesson], played: Collection[str]) -> list[LessonLevel | None]:
    """A level that anyone plays is shown as its play begins. `played` has the texts of the site's.

    A lesson gets its first map, but one that hides nothing or is new to the list goes ahead.
    """
    activities = (each for lesson in lessons for each in lesson.activities)
    played = {*played, *(each["map"]["text"] for each in activities if each["kind"] == "play")}
    pictures: list[LessonLevel | None] = []
    for lesson in lessons:
        candidates = [_candidate(each, each["text"] in played) for each in _maps_of(lesson)]
        candidates.sort(key=lambda each: (each.picture in pictures, each.hides_something))
        pictures.append(candidates[0].picture if candidates else None)
    return pictures


def _maps_of(lesson: Lesson) -> Iterator[LessonLevel | LessonMap]:
    for activity in lesson.activities:
        if activity["kind"] == "code":
            yield activity["maps"][0]
        elif activity["kind"] != "question":
            yield activity["map"]


def _candidate(shown: LessonLevel | LessonMap, is_played: bool) -> _Candidate:
    text = shown["text"]
    if shown["view"] is None:
        return _Candidate({"text": text, "view": None}, hides_something=False)
    level = read_stored_level(text)
    session = open_session(level)
    view: ViewJson = view_json(session.game, session.view) if is_played else shown["view"]
    whole = view_json(session.game, session.game.reveal(level))
    return _Candidate({"text": text, "view": view}, view["rows"] != whole["rows"])
