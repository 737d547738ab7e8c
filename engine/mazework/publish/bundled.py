"""The files that come with Mazework: inside the wheel, or beside the engine in a checkout."""

import re
from functools import cache
from pathlib import Path

from mazework.common.errors import InputError
from mazework.common.text import nearest
from mazework.common.version import __version__
from mazework.games import read_level
from mazework.level import Level
from mazework.publish import messages
from mazework.publish.output import FILE_LIST

_PACKAGE = Path(__file__).resolve().parent.parent
WHEEL = f"mazework-{__version__}-py3-none-any.whl"  # For students: it has no page.


def _folder(in_wheel: str, in_checkout: str) -> Path:
    packed = _PACKAGE / "data" / in_wheel
    return packed if packed.is_dir() else _PACKAGE.parent.parent / in_checkout


def page_folder() -> Path:
    folder = _folder("page", "web/dist")
    if not (folder / "index.html").is_file():
        is_installed = (_PACKAGE / "data").is_dir()
        raise InputError(messages.NO_PAGE() if is_installed else messages.PAGE_NOT_BUILT())
    return folder


def course_folder() -> Path:
    return _folder("levels", "levels") / "course"


def manual_folder() -> Path:
    return _folder("docs", "docs")


def ready_assignments() -> Path:
    folder = _folder("assignments", "assignments")
    if not (folder / "search").is_dir():
        raise InputError(messages.NO_READY_ASSIGNMENTS())
    return folder


def classic_checks() -> Path:
    """The students' wheel has this one file of the ready assignments."""
    return _folder("assignments", "assignments") / "redbeard" / "checks.py"


@cache
def _bundled_files() -> dict[str, Path]:
    return level_files(_folder("levels", "levels"))


def level_files(folder: Path | None = None) -> dict[str, Path]:
    """The levels under a folder, or the bundled ones, in order and by id."""
    if folder is None:
        return _bundled_files()
    course = course_folder()
    files = (path for path in folder.rglob("*") if _is_level(path) and course not in path.parents)
    ids = {path.relative_to(folder).with_suffix("").as_posix(): path for path in files}
    return {name: ids[name] for name in sorted(ids, key=numbers_in_order) if "/." not in f"/{name}"}


def bundled_levels() -> dict[str, Level]:
    return {name: read_level(path.read_bytes()) for name, path in level_files().items()}


def level_file(name: str) -> Path:
    """A bundled level's file, by its id."""
    bundled = level_files()
    if name in bundled:
        return bundled[name]
    guess = nearest(name, bundled, 0.6)
    raise InputError(messages.MISSPELT_LEVEL(guess=guess) if guess else messages.NO_SUCH_LEVEL())


def pack_levels(name: str) -> list[str]:
    """The ids in a game's campaign, or in another bundled pack."""
    return [each for each in level_files() if each.startswith(f"{name}/")]


def _is_level(path: Path) -> bool:
    is_from_a_site = path.name == "notices.txt" and path.with_name(FILE_LIST).exists()
    return path.suffix.lower() == ".txt" and path.is_file() and not is_from_a_site


def numbers_in_order(name: str) -> tuple[str, str]:
    """So that `Level 2` comes before `Level 10`."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name), name
