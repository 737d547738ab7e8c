"""Writes the folder of results for a class, a student at a time."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.assignment import Assignment
from mazework.grading.classroom import Marked
from mazework.grading.downloads import Download
from mazework.grading.marks import for_student
from mazework.grading.pages import Tally, class_page, concerns, feedback_page
from mazework.grading.returning import returned_file
from mazework.grading.roster import Roster
from mazework.grading.spreadsheets import Standing, grades_csv, import_csv
from mazework.publish.output import check_unedited, digest, write_folder


class Summary(NamedTuple):
    standings: list[Standing]
    reused: int
    notes: list[Message]
    files: list[str]


def write_results(
    assignment: Assignment,
    download: Download,
    marked: Iterable[Marked],
    roster: Roster | None,
    notes: Sequence[Message],
    out: Path,
) -> Summary:
    check_unedited(("grades.csv", "gradebook.csv", "index.html"), out)
    for folder in ("feedback", "teacher"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    names = _page_names([student.id for student in download.students])
    by_id, tally, reused, partial = {}, Tally(), 0, out / "results" / "feedback.partial"
    partial.parent.mkdir(exist_ok=True)
    with ZipFile(partial, "w", ZIP_DEFLATED) as archive:
        for student, marks, is_new in marked:
            name, shown = names[student.id], for_student(marks)
            page = feedback_page(student.name, shown)
            (out / "feedback" / name).write_bytes(page)
            (out / "teacher" / name).write_bytes(
                feedback_page(student.name, marks, is_for_teacher=True)
            )
            archive.writestr(*returned_file(assignment, download, student, shown, (name, page)))
            tally.add(marks)
            reused += not is_new
            parts = [part["total"] for part in marks["parts"]]
            by_id[student.id] = Standing(student, name, marks["total"], parts, concerns(marks))
    partial.replace(out / "feedback.zip")

    standings = [by_id[student.id] for student in download.students]
    files, notes = {"grades.csv": grades_csv(assignment, standings)}, [*notes, *download.notes]
    if roster:
        files["gradebook.csv"], more = roster.filled(
            {each.student.id: each.total for each in standings}
        )
        notes += more
    elif table := import_csv(assignment, download.system, standings):
        files["gradebook.csv"] = table
    elif download.system:
        notes.append(messages.NEEDS_ROSTER(system=download.system))
    listed = [*files, "feedback.zip"]
    write_folder(
        files | {"index.html": class_page(assignment, standings, tally, notes, listed)}, out
    )
    return Summary(standings, reused, notes, listed)


def _page_names(ids: Sequence[str]) -> dict[str, str]:
    """Each is the id, unless a file cannot be called that, or another's differs only by case."""
    names, taken = {}, set()
    for each in ids:
        stem = re.sub(r'[\\/:*?"<>|]|^\.', "_", each)[:60]
        if stem != each or not stem or stem.casefold() in taken:
            stem += f"-{digest(each.encode())[:6]}"
        taken.add(stem.casefold())
        names[each] = f"{stem}.html"
    return names
