"""The static site: the built page, a catalogue of levels, the course and the manual."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from mazework.common.language import ENGLISH, using
from mazework.level import Level
from mazework.publish.bundled import (
    WHEEL,
    bundled_levels,
    course_folder,
    level_file,
    manual_folder,
    page_folder,
)
from mazework.publish.catalogue import AssignmentInfo, Catalogue, catalogue, played_texts
from mazework.publish.course.outline import read_outline
from mazework.publish.course.pages import course_files, course_info
from mazework.publish.course.reading import Lesson, read_course
from mazework.publish.languages import languages, translations, translations_json
from mazework.publish.markdown import MARKDOWN, plain_text, render, text_page, to_page
from mazework.publish.output import digest
from mazework.publish.wheel import TEACHERS_WHEEL, teachers_wheel


class Edition(NamedTuple):
    """What a site has in one language."""

    contents: Catalogue
    lessons: Mapping[str, bytes] = {}  # Their pages and pictures, by their paths from the root.


def page_files(
    make_edition: Callable[[], Edition], pages: Collection[str], fixed: str | None = None
) -> dict[str, bytes]:
    """The assets, the built `pages`, and an edition in each language, by their paths from the root.

    A `fixed` language is shown whatever the reader's browser asks for.
    """
    folder = page_folder()
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    built = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    assets = {name: content for name, content in built.items() if name.startswith("assets/")}
    chosen: dict[str, bytes] = {}
    files = {}

    def add_asset(pattern: str, content: bytes) -> str:
        assets[name := "assets/" + pattern.format(digest(content))] = content
        return name

    for language in languages():
        with using(translations(language)):
            contents, lessons = make_edition()
        chosen |= lessons
        prefix = "" if language == ENGLISH else f"{language}."
        files[language] = {"catalogue": add_asset(prefix + "levels-{}.json", _json(contents))}
        if language != ENGLISH:
            texts = {domain: translations_json(language, domain) for domain in ("page", "engine")}
            script = b"TRANSLATIONS = " + _json(texts)
            files[language]["script"] = add_asset(prefix + "texts-{}.js", script)
    chosen |= {name: built[name] for name in ("notices.txt", *pages)}

    def with_languages(name: str, page: bytes) -> bytes:
        about = {"root": "../" * name.count("/"), "fixed": fixed, "files": files}
        return page.replace(b"%LANGUAGES%</script>", _json(about) + b"</script>", 1)

    # Pages come last, so that nobody is served a page before the files that it names.
    return assets | {name: with_languages(name, page) for name, page in chosen.items()}


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def site_files(
    levels: Mapping[str, Level],
    assignment: Callable[[], AssignmentInfo] | None = None,
    downloads: Mapping[str, bytes] | None = None,
    fixed: str | None = None,
    lessons: Sequence[Lesson] | None = None,
) -> dict[str, bytes]:
    """With `lessons` of None, it has our own course. `downloads` are not kept for use offline.

    `assignment` is called for each language.
    """
    wheels = {WHEEL: (page_folder() / WHEEL).read_bytes()}
    is_ours = lessons is None
    relink = partial(_relink_course, levels) if is_ours else to_page
    own_folder = lessons[0].file.parent if lessons else None
    folder = course_folder() if is_ours else own_folder

    def make_edition() -> Edition:
        contents = catalogue(levels, assignment() if assignment else None)
        if not folder:
            return Edition(contents)
        course = read_course(folder, relink)
        outline = read_outline(course, relink)
        contents["course"] = course_info(course, outline)
        return Edition(contents, course_files(course, outline, played_texts(contents)))

    pages = ["manifest.json", "embed.js", "embed.html", "index.html"]
    manual = manual_files(has_lessons=bool(folder), has_tutorial=is_ours or not assignment)
    if not assignment:  # The teachers' wheel has the answers to the ready assignments.
        wheels[TEACHERS_WHEEL] = teachers_wheel()
        manual[_GUIDE] = manual[_GUIDE].replace(b"pip install &lt;wheel&gt;", _INSTALL_LINE)
    files = page_files(make_edition, pages, fixed) | manual
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
    }
    version = digest(repr(hashes).encode())
    about = json.dumps({"version": version, "files": hashes, "languages": languages()[1:]})
    worker = f"const SITE = {about};\n".encode() + (page_folder() / "offline.js").read_bytes()
    return {**(downloads or {}), **files, "offline.js": worker, **wheels}


def _relink_course(levels: Collection[str], address: str) -> str:
    """A link to a bundled level that this site lacks carries the level with it."""
    found = re.search(r"\?level=([^&]+)&?", address)
    if not found or found[1] in levels:
        return to_page(address)
    text = level_file(found[1]).read_text(encoding="utf-8")
    return f"{address.replace(found[0], '?')}#map={quote(text)}"


def runtime_files() -> dict[str, bytes]:
    """What embedded puzzles need, to be copied into someone else's site."""
    levels = bundled_levels()
    return page_files(lambda: Edition(catalogue(levels)), ["embed.js", "embed.html"])


_MANUAL = "docs/"
_GUIDE = "docs/teachers.html"
# Only the browser knows the site's address.
_INSTALL_LINE = (
    f'pip install <a id="wheel" href="../{quote(TEACHERS_WHEEL)}">&lt;wheel&gt;</a>'
    "<script>wheel.textContent = wheel.href</script>"
).encode()
_LINK_TO_LESSONS = re.compile(rb'<a [^>]*href="\.\./learn/[^>]*>[^<]*</a>')
_SECTION = re.compile("^(?=## )", re.MULTILINE)


def manual_files(has_lessons: bool = True, has_tutorial: bool = True) -> dict[str, bytes]:
    """The manual, from the same Markdown files that the repository has."""
    files, index = {}, '<a class="button" href="index.html">All pages of the manual</a>'
    for path in sorted(manual_folder().iterdir()):
        if path.suffix != ".md":
            files[_MANUAL + path.name] = path.read_bytes()
            continue
        text = path.read_text(encoding="utf-8")
        if not has_tutorial:  # Its later steps solve the cat's game.
            text = "".join(each for each in _SECTION.split(text) if "\ndef solve(" not in each)
        tokens = MARKDOWN.parse(text)
        heading = SyntaxTreeNode(tokens[:3]).children[0]
        main = render(tokens, _relink_manual)
        if path.stem != "index":
            main += f'<nav class="row onward" aria-label="Manual">{index}</nav>'
        page = text_page("manual", plain_text(heading), main)
        if not has_lessons:
            page = _LINK_TO_LESSONS.sub(b"", page)
        files[f"{_MANUAL}{path.stem}.html"] = page
    return files


def _relink_manual(address: str) -> str | None:
    """The rest of the repository is not in the site."""
    return None if address.startswith("../") else to_page(address)
