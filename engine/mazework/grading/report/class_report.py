"""The folder of results for a class."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from filelock import FileLock, Timeout

from mazework.common.errors import InputError
from mazework.common.language import Translations, using
from mazework.common.message import Message
from mazework.grading import messages
from mazework.grading.assignment import Assignment, Files
from mazework.grading.assignment.wording import shown_assignment
from mazework.grading.gradebooks import PLAIN, Download
from mazework.grading.gradebooks.gradebook import Feedback, Student
from mazework.grading.gradebooks.roster import Roster
from mazework.grading.gradebooks.table import csv_data
from mazework.grading.marking.classroom import Saved
from mazework.grading.marking.grades import Grade, for_student
from mazework.grading.marking.hand_in import from_attempts
from mazework.grading.report.adjustments import Adjustment
from mazework.grading.report.pages import Tally, class_page, feedback_page
from mazework.grading.report.similarity import fingerprint
from mazework.grading.report.text import grade_text, score_line
from mazework.grading.report.totals import StudentTotal, review_flags
from mazework.publish.output import check_unedited, digest, write_folder, write_whole

RESULTS = "results"  # The folder for saved grades.
_ALWAYS_OURS = ("feedback/*.html", "teacher/*.html", "feedback.zip")
_DEVICE = r"(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$)"  # On Windows no file can have such a name.
_UNSAFE_IN_NAME = re.compile(rf'[\\/:*?"<>|]|^\.|[. ]$|^(?={_DEVICE})')


@contextmanager
def claim(out: Path) -> Iterator[None]:
    """Raises InputError if another run is using the folder, or the teacher has edited our files."""
    (out / RESULTS).mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / RESULTS / "lock", timeout=0):
            check_unedited(("grades.csv", "gradebook.csv", "index.html"), out)
            yield
    except Timeout:
        raise InputError(messages.OUT_IN_USE(path=str(out))) from None


@dataclass
class ClassReport:
    assignment: Assignment
    download: Download
    out: Path
    roster: Roster | None = None
    replaces_marks: bool = False
    adjustments: Mapping[str, Adjustment] = field(default_factory=dict)
    # These grow as it is written.
    notes: list[Message] = field(default_factory=list)
    totals: list[StudentTotal] = field(default_factory=list)
    main_files: list[str] = field(default_factory=list)

    def write(self, saved: Sequence[Saved]) -> None:
        """`saved` has an item for each of the download's students."""
        write_folder(self._files(saved), self.out, _ALWAYS_OURS)

    def _files(self, saved: Sequence[Saved]) -> Iterator[tuple[str, bytes]]:
        """A student at a time, so that a large class needs no more memory than a small one."""
        tally = Tally()
        feedback_zip = io.BytesIO()
        alike = defaultdict(list)  # By the fingerprint of their programs.
        stems = _file_stems([student.id for student in self.download.students])
        with ZipFile(feedback_zip, "w") as archive:
            for student, result, stem in zip(self.download.students, saved, stems, strict=True):
                grade = result.grade()
                total = self._total(student, stem, grade, result.fault)
                self.totals.append(total)
                yield f"teacher/{stem}.html", feedback_page(total, grade, is_for_teacher=True)
                feedback = self._feedback(total, grade)
                yield f"feedback/{stem}.html", feedback.page
                if not grade:
                    continue
                tally.add(grade)
                gradebook = self.download.gradebook if self._is_named(student) else PLAIN
                path, content = gradebook.feedback_file(student, feedback)
                archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
                programs = self._programs(student)
                alike[fingerprint(self.assignment, programs)].append(total)
                yield from ((f"programs/{stem}/{name}", data) for name, data in programs.items())
        alike.pop(None, None)
        for group in alike.values():
            for total in group:
                total.same_as = [other for other in group if other is not total]
        self.notes += self.download.notes
        main = {"grades.csv": self._grades_csv(), **self._gradebook_csv()}
        main["feedback.zip"] = feedback_zip.getvalue()
        self.main_files = [*main]
        yield from main.items()
        yield "index.html", class_page(self.assignment, self.totals, tally, self.notes, [*main])

    def _is_named(self, student: Student) -> bool:
        """Whether the gradebook named their files."""
        paths = (member.path for _, member in student.uploads)
        return any(self.download.gradebook.parse_path(path, ()) for path in paths)

    def _total(self, student: Student, stem: str, grade: Grade | None, fault: str) -> StudentTotal:
        adjustment = self.adjustments.get(student.id, Adjustment())
        marked = grade["total"] if grade else None
        total, steps = adjustment.apply(self.assignment, marked, student.is_late)
        return StudentTotal(
            student=student,
            name=self.roster.name_of(student) if self.roster else student.name,
            file_stem=stem,
            marked=marked,
            total=total,
            parts=[part["total"] for part in grade["parts"]] if grade else [],
            is_late=bool(adjustment.days(student.is_late)),
            adjustments=steps,
            note=adjustment.note,
            review_flags=review_flags(grade) if grade else [fault],
        )

    def _feedback(self, total: StudentTotal, grade: Grade | None) -> Feedback:
        with using(self._translations):
            shown = grade and for_student(self.assignment, grade)
            steps = [Message.from_json(step.json()) for step in total.adjustments]
            title = shown_assignment(self.assignment.title)
            heading = [score_line(title, total.total, self.assignment.points)]
            heading += filter(None, [*steps, total.note])
            text = grade_text(shown, heading) if shown else ""
            page = feedback_page(replace(total, adjustments=steps), shown)
        return Feedback(f"{total.file_stem}.html", page, text)

    @cached_property
    def _translations(self) -> Translations:
        return self.assignment.translations

    def _programs(self, student: Student) -> Files:
        """The source files that were marked, each once, with names that any system allows."""
        files = from_attempts(self.assignment, student.name, student.attempts()).files
        wanted = self.assignment.files
        endings = tuple(Path(name).suffix for name in wanted)
        not_theirs = {*self.assignment.provided.values(), *self.assignment.starter.values()}
        not_theirs |= {files.get(name, b"") for name in wanted}
        programs = {}  # By folded name, since Windows and macOS ignore case.
        for name in sorted(files, key=lambda name: name in wanted):
            if name in wanted or (name.endswith(endings) and files[name] not in not_theirs):
                safe = _UNSAFE_IN_NAME.sub("_", name)[-60:]
                programs[safe.casefold()] = safe, files[name]
        return dict(programs.values())

    def _grades_csv(self) -> bytes:
        names = [part.name for part in self.assignment.parts]
        rows: list[Sequence[object]] = [
            ["id", "name", "late", "total", *names, "marked", "note", "same_as"]
        ]
        for each in self.totals:
            who = [each.student.id, each.name, "yes" if each.is_late else "no"]
            same_as = " ".join(other.student.id for other in each.same_as)
            parts: Sequence[object] = each.parts or [""] * len(names)
            rows.append([*who, each.total, *parts, each.marked, each.note, same_as])
        return csv_data(rows, "utf-8-sig")  # Without the byte-order mark, Excel garbles names.

    def _gradebook_csv(self) -> Files:
        totals = [(each.student, each.total) for each in self.totals if each.total is not None]
        if self.roster:
            history, written = self.out / RESULTS / "written.json", {}
            with suppress(OSError, ValueError, KeyError):
                written = json.loads(history.read_bytes())["marks"]
            by_id = {student.id: total for student, total in totals}
            data, notes = self.roster.fill(by_id, written, self.replaces_marks)
            write_whole(history, json.dumps({"version": 1, "marks": written}).encode())
            self.notes += notes
            return {"gradebook.csv": data}
        gradebook = self.download.gradebook
        known = [(student, total) for student, total in totals if student.has_known_id]
        if rows := gradebook.import_rows(self.assignment.title, self.assignment.points, known):
            return {"gradebook.csv": csv_data(rows)}
        if gradebook is not PLAIN:
            self.notes.append(messages.NEEDS_ROSTER(system=gradebook.name))
        return {}


def _file_stems(ids: Sequence[str]) -> Iterator[str]:
    """Each is the id, unless a file cannot be called that, or another's differs only by case."""
    taken = set()
    for each in ids:
        stem = _UNSAFE_IN_NAME.sub("_", each)[:60]
        if stem != each or not stem or stem.casefold() in taken:
            stem += f"-{digest(each.encode())[:6]}"
        taken.add(stem.casefold())
        yield stem
