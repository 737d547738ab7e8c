"""Feedback as a file that a gradebook takes back."""

import re
from pathlib import PurePosixPath

from mazework.grading.assignment import Assignment
from mazework.grading.downloads import Download, Student, open_member
from mazework.grading.feedback_text import marks_text
from mazework.grading.hand_in import MOST_MEGABYTES, UNREADABLE
from mazework.grading.marks import Marks
from mazework.level.encoding import decode
from mazework.publish.output import zipped

_COMMENT = {".py": "#", ".txt": "#"} | dict.fromkeys(
    (".h", ".hpp", ".c", ".cc", ".cpp", ".java", ".js", ".rs"), "//"
)


def returned_file(
    assignment: Assignment,
    download: Download,
    student: Student,
    marks: Marks,
    page: tuple[str, bytes],
) -> tuple[str, bytes]:
    """Its name in the zip, and its content. `marks` and `page` are the student's view."""
    uploads = [each for each in student.uploads if each.member.is_safe]
    if not uploads:
        return page
    ending = PurePosixPath(assignment.files[0]).suffix
    upload = max(
        uploads,
        key=lambda each: (
            each.attempt,
            each.name == assignment.files[0],
            each.name.endswith(ending),
        ),
    )
    path = upload.member.path
    match download.system:
        case "Moodle" if owner := re.match(r"[^/]*_\d+_assignsubmission_", path):
            return f"{owner[0]}file/feedback.html", page[1]
        case "Brightspace" if "/" in path:
            return f"{path.partition('/')[0]}/feedback.html", page[1]
        case (
            "Canvas"
        ):  # It reaches the student under the name of their upload, so it must be of that type.
            suffix = PurePosixPath(path).suffix.lower()
            if suffix == ".zip":
                return path, zipped({"feedback.html": page[1]})
            if suffix not in _COMMENT:
                return f"{PurePosixPath(path).stem}.html", page[1]
            try:
                with open_member(download.source, upload.member) as file:
                    program = decode(file.read(MOST_MEGABYTES << 20)).text
            except UNREADABLE:
                program = ""
            comments = "".join(
                f"{_COMMENT[suffix]} {line}\n" for line in marks_text(marks).splitlines()
            )
            return path, f"{comments}\n{program}".encode(errors="replace")
    return page
