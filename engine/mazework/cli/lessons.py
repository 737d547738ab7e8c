"""Lessons, as `site`, `check` and `export` take them."""

from pathlib import Path

from mazework.cli.inputs import BadFile, naming_file
from mazework.common.errors import InputError
from mazework.publish.bundled import course_folder
from mazework.publish.course.reading import Lesson, read_course
from mazework.publish.course.trying import try_exercises


def lesson_file(name: str) -> Path | None:
    """The file of a LESSON: a Markdown file, or one of ours: `course/01-cells` or `01-cells`."""
    if Path(name).suffix.lower() == ".md":
        return Path(name)
    ours = {file.stem: file for file in course_folder().glob("*.md")}
    if name in ours and Path(name).exists():
        return None  # The user's own file has that name.
    return ours.get(name.removeprefix("course/"))


def load_lessons(folder: Path, only: Path | None = None) -> list[Lesson]:
    """One lesson may use another's exercises, so the whole folder is read even for `only` one."""
    with naming_file(str(only or folder)):
        (only or folder).stat()
        try:
            lessons = [each for each in read_course(folder) if only in (None, each.file)]
            for lesson in lessons:
                try_exercises(lesson)
        except InputError as error:
            raise BadFile(str(error)) from error
    if not lessons:
        raise BadFile(f"{only}: a file of that name is not taken for a lesson")
    return lessons
