"""A SCORM 1.2 package: the site's files, launched at a page that talks to the gradebook."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mazework.common.errors import InputError
from mazework.level import Level
from mazework.level.graph import Graph
from mazework.level.messages import NOT_A_GAME
from mazework.publish import messages
from mazework.publish.catalogue import catalogue
from mazework.publish.course.pages import lesson_files
from mazework.publish.course.reading import Lesson, read_course
from mazework.publish.markdown import course_path
from mazework.publish.output import digest
from mazework.publish.site import Edition, page_files

LAUNCH = "scorm.html"
_LESSON = "lesson.html"  # A plain name, since gradebooks differ on how an address is escaped.
MAX_LEVELS = 100  # So that the results alone always fit in a gradebook's 4,096 characters.
# Bundled levels that were reworded keep the ids that gradebooks already hold work under.
_RELEASED_IDS = {
    "77ebd1": "f92daf",  # cat/01-first-bite
    "d126b3": "6c9657",  # cat/02-rings
    "114777": "c70123",  # cat/03-not-so-fast
    "1ef7b8": "b06456",  # cat/06-how-many-fish
    "cc926d": "7dcb72",  # cat/10-hall-of-mirrors
    "86b54a": "245d88",  # cat/11-there-and-back
}


def package_files(
    levels: Mapping[str, Level],
    title: str,
    hidden: Sequence[str] = (),
    strict: bool = False,
    language: str | None = None,
) -> dict[str, bytes]:
    if len(levels) > MAX_LEVELS:
        raise InputError(messages.PACK_TOO_LARGE(most=MAX_LEVELS))
    if any(isinstance(level, Graph) for level in levels.values()):
        raise InputError(NOT_A_GAME())
    by_id = {level_id(level): level for level in levels.values()}
    titles = {name: level.title or f"Level {n}" for n, (name, level) in enumerate(by_id.items(), 1)}
    named = {name: replace(level, title=titles[name]) for name, level in by_id.items()}
    files = page_files(lambda: Edition(catalogue(named)), [LAUNCH], language)
    options = f'data-hide="{" ".join(hidden)}"' + (' data-strict=""' if strict else "")
    files[LAUNCH] = files[LAUNCH].replace(b"<body", f"<body {options}".encode())
    return {"imsmanifest.xml": _manifest(files, title, LAUNCH), **files}


def lesson_package(
    lesson: Lesson, hidden: Sequence[str] = (), language: str | None = None
) -> dict[str, bytes]:
    files = page_files(lambda: _lesson_edition(lesson.file, hidden), [], language)
    return {"imsmanifest.xml": _manifest(files, lesson.title, f"learn/{_LESSON}"), **files}


def _lesson_edition(file: Path, hidden: Sequence[str]) -> Edition:
    # The package has no other page for a link to lead to.
    [lesson] = (each for each in read_course(file.parent, lambda _: None) if each.file == file)
    for activity in lesson.activities:
        if activity["kind"] == "play":
            activity["hidden"] += hidden
        if activity["kind"] == "code":
            activity["hints"] = [] if "hint" in hidden else activity["hints"]
            activity["solution"] = "" if "solve" in hidden else activity["solution"]
    files, folder = lesson_files(lesson), course_path()
    page = files.pop(f"{folder}{lesson.id}.html").replace(b"<body", b"<body data-scorm", 1)
    return Edition(catalogue({}), files | {folder + _LESSON: page})


def level_id(level: Level) -> str:
    """It comes from the level itself, so that saved work outlives a reordering of the pack."""
    own = digest(str(level).encode())[:6]
    return _RELEASED_IDS.get(own, own)


def _manifest(files: Mapping[str, bytes], title: str, launch: str) -> bytes:
    root = Element(
        "manifest",
        {
            "identifier": f"mazework-{digest(files[launch])}",
            "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
            "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
        },
    )
    metadata = SubElement(root, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(root, "organizations", default="pack")
    organization = SubElement(organizations, "organization", identifier="pack")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier="puzzles", identifierref="page")
    SubElement(item, "title").text = title
    about = {"identifier": "page", "type": "webcontent", "adlcp:scormtype": "sco", "href": launch}
    resource = SubElement(SubElement(root, "resources"), "resource", about)
    for name in files:
        SubElement(resource, "file", href=name)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))
