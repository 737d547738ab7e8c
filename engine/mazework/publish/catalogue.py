"""What the page knows before Python is up: the games, and each level's text and opening view."""

from collections.abc import Collection, Mapping, Sequence
from importlib.resources import files
from typing import TypedDict

from mazework.analysis.narration import move_label
from mazework.common.cells import COMPASS, Cell
from mazework.common.language import t
from mazework.core.game import AnyGame
from mazework.core.view_json import GameName, LevelAbout, ViewJson, view_json
from mazework.games import GAMES, open_session
from mazework.judge.credit import Scheme
from mazework.judge.source import FileJson
from mazework.judge.task import TaskJson
from mazework.judge.tasks import INTERFACES
from mazework.judge.verdict import DEFAULT_SECONDS
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.level.titles import made_titles, shown_title
from mazework.publish.bundled import WHEEL
from mazework.publish.packs import DEMONSTRATIONS, PACKS, POSTERS
from mazework.publish.translating import translate_program


class DirectionInfo(TypedDict):
    word: str
    label: str
    offset: Cell


class ActionInfo(TypedDict):
    word: str
    label: str
    key: str


class PresetInfo(TypedDict):
    name: str
    label: str


class GameInfo(TypedDict):
    name: GameName
    title: str
    directions: list[DirectionInfo]
    actions: list[ActionInfo]
    presets: list[PresetInfo]
    starter: str
    reference: Sequence[tuple[str, str]]
    problems: list[str]
    accepts_any_route: bool
    home_scene: ViewJson


class TaskInfo(TypedDict):
    name: str
    starter: str
    reference: Sequence[tuple[str, str]]


class PackInfo(TypedDict):
    name: str
    title: str
    is_for_players: bool
    problem: str | None


class Entry(LevelAbout):
    id: str
    lab_options: Sequence[tuple[str, str]] | None  # If it is a demonstration.


class LevelEntry(Entry):
    pack: str | None  # None in a game's campaign.
    view: ViewJson
    poster: ViewJson | None  # Its picture in a list, if that is not its opening view.


class ValueEntry(TypedDict):
    """A case that is no level: an item of a part's `cases`, or a check."""

    id: str
    title: str
    text: str
    source: str  # What a student may read of it.


class PartInfo(TypedDict):
    name: str  # The same in every language, since addresses have it.
    shown_name: str
    task: TaskJson
    scheme: Scheme
    seconds: float
    cases: list[str]  # The ids of levels and values. It has none if the page cannot run it.
    reference: Sequence[tuple[str, str]]


class AssignmentInfo(TypedDict):
    title: str  # The same in every language, since work is saved under it.
    shown_title: str
    fingerprint: str  # Of its questions, by which saved work is found if the title changes.
    points: float  # With the parts that are not on the site.
    handout: str  # As HTML.
    documents: list[str]  # The paths of its other handouts, such as a PDF.
    archive: str  # The path of the zip that `mazework handout` would write.
    to_hand_in: Sequence[str]
    starter: list[FileJson]  # The first is the program.
    provided: list[FileJson]
    parts: list[PartInfo]
    values: list[ValueEntry]
    shows_answers: bool


class LessonInfo(TypedDict):
    id: str
    title: str
    scored: list[str]


class CourseInfo(TypedDict):
    title: str
    summary: str
    lessons: list[LessonInfo]
    ending: str  # The name of its last page, as an id is of a lesson's.
    folder: str  # Of its pages in this language.


class Catalogue(TypedDict):
    assignment: AssignmentInfo | None
    course: CourseInfo | None
    games: list[GameInfo]
    tasks: list[TaskInfo]  # Besides playing a game.
    packs: list[PackInfo]
    levels: list[LevelEntry]
    graphs: list[Entry]
    made_titles: list[tuple[str, str]]
    run_seconds: float
    wheel: str


def catalogue(
    levels: Mapping[str, Level],
    assignment: AssignmentInfo | None = None,
) -> Catalogue:
    # A teacher's own folder may share a pack's name, but their site has no campaign beside it.
    has_campaigns = all(any(name.startswith(f"{game}/") for name in levels) for game in GAMES)
    packs = PACKS if has_campaigns else {}
    graphs = {name: level for name, level in levels.items() if isinstance(level, Graph)}
    return {
        "assignment": assignment,
        "course": None,
        "games": [_game_info(game) for game in GAMES.values()],
        "tasks": [_task_info(name) for name in INTERFACES],
        "packs": [
            {"name": name, "title": t(title), "is_for_players": is_for_players, "problem": problem}
            for name, (title, is_for_players, problem) in packs.items()
        ],
        "levels": [
            _level_entry(name, level, packs) for name, level in levels.items() if name not in graphs
        ],
        "graphs": [_entry(*each) for each in graphs.items()],
        "made_titles": made_titles(),
        "run_seconds": DEFAULT_SECONDS,
        "wheel": WHEEL,
    }


def played_texts(contents: Catalogue) -> set[str]:
    """The levels that the site offers to players."""
    packs = {None, *(pack["name"] for pack in contents["packs"] if pack["is_for_players"])}
    return {level["text"] for level in contents["levels"] if level["pack"] in packs}


def _game_info(game: AnyGame) -> GameInfo:
    home_scene = open_session(game.home_scene.level)
    for move in game.home_scene.moves.split():
        home_scene.play(move)
    starter = files(f"mazework.games.{game.name}").joinpath("starter.py")
    return {
        "name": GameName(game.name),
        "title": t(game.title),
        "directions": [
            {"word": word, "label": move_label(game, word), "offset": COMPASS[word]}
            for word in game.directions
        ],
        "actions": [
            {"word": word, "label": t(label), "key": key} for word, label, key in game.actions
        ],
        "presets": [{"name": name, "label": game.preset_label(name)} for name in game.presets],
        "starter": translate_program(starter.read_text(encoding="utf-8")),
        "reference": _translated(game.exercise.interface.reference),
        "problems": [*game.problems],
        "accepts_any_route": game.exercise.accepts_any_route,
        "home_scene": view_json(game, home_scene.view),
    }


def _task_info(name: str) -> TaskInfo:
    starter = files("mazework.judge.tasks.starters").joinpath(f"{name}.py").read_text("utf-8")
    return {
        "name": name,
        "starter": translate_program(starter),
        "reference": _translated(INTERFACES[name].reference),
    }


def _translated(reference: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(term, t(meaning)) for term, meaning in reference]


def _entry(name: str, level: Level) -> Entry:
    return {
        "id": name,
        "lab_options": [*DEMONSTRATIONS[name].items()] if name in DEMONSTRATIONS else None,
        "title": shown_title(level.title or "") or name.rpartition("/")[2],
        "note": level.note and t(level.note),
        "text": str(level),
    }


def _level_entry(name: str, level: Level, packs: Collection[str]) -> LevelEntry:
    session, folder = open_session(level), name.partition("/")[0]
    is_ours = packs and name in POSTERS
    scene = Level(level.game, tuple(POSTERS[name].split())) if is_ours else None
    return {
        **_entry(name, level),
        "pack": folder if folder in packs else None,
        "view": view_json(session.game, session.view),
        "poster": view_json(session.game, session.game.reveal(scene)) if scene else None,
    }
