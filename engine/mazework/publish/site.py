"""The static site: the built page, and a catalogue of levels."""

import base64
import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from mazework.common.errors import InputError
from mazework.level import Level
from mazework.publish import messages
from mazework.publish.bundled import FILE_LIST, WHEEL, bundled_levels, course_folder, page_folder
from mazework.publish.catalogue import AssignmentInfo, Catalogue, catalogue
from mazework.publish.course.pages import course_files
from mazework.publish.course.reading import Lesson, read_course
from mazework.publish.digest import digest
from mazework.publish.manual import manual_files


def page_files(
    contents: Catalogue, pages: Collection[str], texts: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """The assets, those of the built `pages`, and any `texts`, by their paths from the root."""
    folder = page_folder()
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    built = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    listing = json.dumps(contents, separators=(",", ":")).encode()
    listing_name = f"assets/levels-{digest(listing)}.json"
    assets = {name: content for name, content in built.items() if name.startswith("assets/")}
    chosen = {**(texts or {}), **{name: built[name] for name in ("notices.txt", *pages)}}
    # Pages come last, so that nobody is served a page before the files that it names.
    return {**assets, listing_name: listing} | {
        name: content.replace(b"%LEVELS%", listing_name.encode(), 1)
        for name, content in chosen.items()
    }


def site_files(
    levels: Mapping[str, Level],
    assignment: AssignmentInfo | None = None,
    lessons: Sequence[Lesson] | None = None,
) -> dict[str, bytes]:
    """Without `lessons`, it has our own course."""
    course = course_files(lessons or read_course(course_folder()), is_ours=not lessons)
    pages = ["manifest.json", "embed.js", "embed.html", "index.html"]
    contents = catalogue(levels, assignment, has_own_lessons=bool(lessons))
    files = page_files(contents, pages, course | manual_files())
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
    }
    about = json.dumps({"version": digest(repr(hashes).encode()), "files": hashes})
    worker = f"const SITE = {about};\n".encode() + (page_folder() / "offline.js").read_bytes()
    return files | {"offline.js": worker, WHEEL: (page_folder() / WHEEL).read_bytes()}


def runtime_files() -> dict[str, bytes]:
    """What embedded puzzles need, to be copied into someone else's site."""
    return page_files(catalogue(bundled_levels()), ["embed.js", "embed.html"])


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    """Write into `out`, replacing or removing only files that an earlier run wrote."""
    earlier = _read_file_list(out)

    def is_ours(name: str) -> bool:
        path = out / name
        return path.is_file() and digest(path.read_bytes()) == earlier.get(name)

    for name, content in files.items():
        path = out / name
        if path.exists() and not is_ours(name) and path.read_bytes() != content:
            raise InputError(messages.FOREIGN_FILE(path=str(path)))
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for name in earlier.keys() - files.keys():
        if (out / name).resolve().is_relative_to(out.resolve()) and is_ours(name):
            (out / name).unlink()
    file_list = {"version": 1, "files": {name: digest(content) for name, content in files.items()}}
    (out / FILE_LIST).write_text(json.dumps(file_list, indent=1) + "\n", encoding="utf-8")


def check_unedited(names: Iterable[str], out: Path) -> None:
    """For a command that would otherwise find out only after long work."""
    earlier = _read_file_list(out)
    for name in names:
        if (out / name).is_file() and digest((out / name).read_bytes()) != earlier.get(name):
            raise InputError(messages.FOREIGN_FILE(path=str(out / name)))


def _read_file_list(out: Path) -> dict[str, str]:
    try:
        return dict(json.loads((out / FILE_LIST).read_bytes())["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}
