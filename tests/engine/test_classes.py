"""Marking a class: the gradebooks' downloads, their rosters, and the results."""

import signal
import subprocess
import sys
import time
import zipfile

import psutil
import pytest
from mazework.grading.downloads import Student, read_download

from mazework import InputError
from mazework.cli import main
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.gradebooks.roster import Roster
from mazework.grading.marking.hand_in import from_student
from support.assignments import TOML, assignment, rows_of, write, zip_of
from support.levels import ROOT
from support.searches import A_STAR, BREADTH_FIRST

UUID = "0a1b2c3d-1111-2222-3333-444455556666"
RECEIPT = "Name: Zoë O'Neil (z_oneil)\nAssignment: Search_1"
# In each, the file that counts says "new".
DOWNLOADS = {
    "Canvas": (
        {
            "doejane_4021_99817_solver.py": "old",
            "doejane_4021_99818_solver-1.py": "new",
            f"müllerjörg_LATE_77_5_solver-{UUID}.py": "new",
            "roe_ann_88_6_my_work_2.py": "new",
            "LATE_anon_x9Y2k_7_hw.zip": zip_of({"hw/solver.py": "new"}),
            "__MACOSX/._doejane_4021_99817_solver.py": "",
        },
        {"4021": "doejane", "77": "müllerjörg", "88": "roe_ann", "x9Y2k": "x9Y2k"},
    ),
    "Moodle": (
        {
            "Jane Doe_5512_assignsubmission_file/solver.py": "new",
            "李 明_5513_assignsubmission_file_/solver.py": "new",
            "A_B_5514_assignsubmission_file_solver.py": "new",
            "A_B_5514_assignsubmission_onlinetext/onlinetext.html": "hello",
        },
        {"5512": "Jane Doe", "5513": "李 明", "5514": "A_B"},
    ),
    "Blackboard": (
        {
            "Search_1_z_oneil_attempt_2026-03-01-14-05-09_solver.py": "old",
            "Search_1_z_oneil_attempt_2026-03-02-09-00-00_solver.py": "new",
            "Search_1_z_oneil_attempt_2026-03-02-09-00-00.txt": RECEIPT,
            "Search_1_bob_attempt_2026-03-01-14-05-09_solver.py": "new",
        },
        {"z_oneil": "Zoë O'Neil", "bob": "bob"},
    ),
    "Brightspace": (
        {
            "1234-5678 - Jane Doe - Sep 24, 2026 926 PM/solver.py": "old",
            "1234-5678 - Jane Doe - Oct 1, 2026 1002 AM/solver.py": "new",
            "index.html": "",
        },
        {"1234-5678": "Jane Doe"},
    ),
    "": (
        {"all/ann.py": "new", "all/bob/solver.py": "new", "all/.DS_Store": ""},
        {"ann": "ann", "bob": "bob"},
    ),
}


@pytest.mark.parametrize("is_zipped", [True, False])
@pytest.mark.parametrize("system", DOWNLOADS)
def test_a_download_is_sorted_into_students(system, is_zipped, tmp_path):
    files, names = DOWNLOADS[system]
    source = (
        write(tmp_path, {"c.zip": zip_of(files)}) / "c.zip"
        if is_zipped
        else write(tmp_path / "c", files)
    )
    download, task = read_download(source, ["solver.py"]), read_assignment(assignment(tmp_path))
    assert (download.system, {each.id: each.name for each in download.students}) == (system, names)
    assert {from_student(task, source, each).files["solver.py"] for each in download.students} == {
        b"new"
    }


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["ann_2026_03_01.py", "bob_2026_03_01.py"], ["ann_2026_03_01", "bob_2026_03_01"]),
        (["ann/solver.py", "ann/src/helper.py"], ["ann"]),
        (["ann/solver.py", "bob/.keep", "cy.py"], ["ann", "bob", "cy"]),
    ],
)
def test_nobody_in_a_plain_folder_is_merged_split_or_dropped(names, ids, tmp_path):
    download = read_download(write(tmp_path, dict.fromkeys(names, "")), ["solver.py"])
    assert [each.id for each in download.students] == ids


def grade_class(tmp_path, files, *options, toml=TOML):
    write(tmp_path, {"class.zip": zip_of(files)})
    words = ["grade", str(assignment(tmp_path, toml)), "--class", f"{tmp_path}/class.zip"]
    return main([*words, "--out", f"{tmp_path}/out", *options])


LEAKY = "def search(problem):\n    print('PRINTED')\n    raise KeyError('RAISED')"
CLASS = {
    "doejane_4021_1_solver.py": A_STAR,
    "=cmd<script>_LATE_5_2_solver.py": BREADTH_FIRST,
    "leaky_6_3_solver.py": LEAKY,
    "typed_7_text.html": "<p>Sorry",
    "killer_8_4_solver.py": "import os\nos._exit(3)",
    "../escape.py": "",
    "stray notes.py": A_STAR,
}


def test_a_class_from_download_to_gradebook(tmp_path, capsys):
    assert grade_class(tmp_path, CLASS) == 0
    said, out = capsys.readouterr().out, tmp_path / "out"
    assert "../escape.py was refused" in said
    assert rows_of(out / "grades.csv") == [
        ["id", "name", "late", "total", "Public", "Secret"],
        ["5", "'=cmd<script>", "yes", "2", "2", "0"],
        ["4021", "doejane", "no", "10", "4", "6"],
        ["8", "killer", "no", "0", "0", "0"],
        ["6", "leaky", "no", "0", "0", "0"],
        ["stray notes", "stray notes", "no", "10", "4", "6"],
        ["7", "typed", "no", "0", "0", "0"],
    ]
    assert ["doejane", "4021", "", "", "", "10"] in rows_of(out / "gradebook.csv")
    pages = {path.relative_to(out).as_posix(): path.read_text() for path in out.rglob("*.html")}
    assert not any("<script" in page for page in pages.values())
    assert "<svg" in pages["feedback/5.html"]
    assert "There is no solver.py" in pages["index.html"]
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        returned = archive.read("leaky_6_3_solver.py").decode()
    compile(returned, "returned", "exec")
    assert returned.startswith("# Search 1: 0 of 10")
    assert returned.endswith(LEAKY)

    assert grade_class(tmp_path, CLASS | {"late_9_5_solver.py": A_STAR}) == 0
    assert "6 had not changed" in capsys.readouterr().out
    assert grade_class(tmp_path, CLASS, toml=TOML.replace("points = 6", "points = 16")) == 0
    assert ["4021", "doejane", "no", "20", "4", "16"] in rows_of(out / "grades.csv")

    (out / "grades.csv").write_text("My own notes")
    assert grade_class(tmp_path, CLASS) == 2
    assert (out / "grades.csv").read_text() == "My own notes"


def test_nothing_of_a_hidden_level_reaches_the_student(tmp_path):
    toml = TOML.replace("points = 4", "points = 4\nhidden = true")
    source = LEAKY.replace("PRINTED'", "PRI' + 'NTED'").replace("RAISED'", "RAI' + 'SED'")
    assert (
        grade_class(
            tmp_path, {"a_1_1_solver.py": source, "b_2_2_solver.py": BREADTH_FIRST}, toml=toml
        )
        == 0
    )
    out = tmp_path / "out"
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        theirs = b"".join(map(archive.read, archive.namelist())).decode()
    theirs += "".join(path.read_text() for path in (out / "feedback").iterdir())
    teachers = "".join(path.read_text() for path in (out / "teacher").iterdir())
    for secret in ("PRINTED", "RAISED", "Secret cove", ".99999", "secret<", "would do"):
        assert (secret in theirs, secret in teachers) == (False, True)
    assert "detour" in theirs


def test_moodle_gets_its_own_forms_back(tmp_path):
    assert grade_class(tmp_path, {"Zoë_5512_assignsubmission_file_solver.py": A_STAR}) == 0
    assert rows_of(tmp_path / "out/gradebook.csv")[1][:3] == ["Participant 5512", "Zoë", "10"]
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
        assert archive.namelist() == ["Zoë_5512_assignsubmission_file/feedback.html"]


STUDENTS = [Student("4021", "Jane Doe"), Student("77", "Jörg Müller"), Student("99", "Nobody")]
CANVAS = (
    "Student,ID,SIS User ID,Section,Quiz (1){0}\r\n    Points Possible,,,,5.00{1}\r\n"
    '"Doe, Jane",4021,77,"A\nB",4.00{2}\r\n"Müller, Jörg",77,x,A,{3}\r\n"Roe, Ann",88,y,A,1{4}\r\n'
)
MOODLE = (
    "Kennung;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n"
    "Teilnehmer/in4021;Jane Doe;Abgegeben;{};100,00;-\nTeilnehmer/in77;Jörg;Abgegeben;{};100,00;-\n"
)
BLACKBOARD = (
    '"Last Name"\t"Username"\t"Search 1 [Total Pts: 20 Score] |9"\n'
    '"Doe"\t"4021"\t"{}"\n"M"\t"77"\t"{}"\n'
)
BRIGHTSPACE = (
    "OrgDefinedId,Last Name,First Name,{}End-of-Line Indicator\n#1,Doe,Jane,{}#\n#2,Müller,Jörg,{}#"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("form", "before", "after"),
    [
        (CANVAS, [""] * 5, [',"Search 1"', ",10", ",7.5", ",10", ","]),
        (
            CANVAS,
            [",Search 1 (2)", ",10.00", ",", ",3", ",EX"],
            [",Search 1 (2)", ",10.00", ",7.5", ",10", ",EX"],
        ),
        ("sep=,\nID,Search 1 (2)\n4021,{}\n77,{}\n", ["", ""], ["7.5", "10"]),
        (MOODLE, ["", ""], ["75", "100"]),
        (BLACKBOARD, ["", "Needs Grading"], ["15", "20"]),
        (BRIGHTSPACE, [""] * 3, ['"Search 1 Points Grade",', "7.5,", "10,"]),
    ],
    ids=["new column", "Canvas", "a line above", "Moodle", "Blackboard", "Brightspace"],
)
def test_a_roster_is_filled_in_and_otherwise_left_alone(form, before, after, encoding):
    roster = Roster(form.format(*before).encode(encoding), STUDENTS, "Search 1", 10, None)
    data, notes = roster.filled({"4021": 7.5, "77": 10, "99": 1})
    assert data == form.format(*after).encode(encoding)
    assert any(note.code == "not-on-roster" and "Nobody" in note for note in notes)


def test_a_chance_or_a_double_match_gives_nobody_anothers_mark():
    text = "First,Last,Number\nJane,Doe,77\nJörg,Müller,1\nx,y,99@a.edu\nz,w,99@b.edu\n"
    data, _ = Roster(text.encode(), STUDENTS, "T", 10, None).filled({"4021": 1, "77": 2, "99": 3})
    assert [line.split(",")[3] for line in data.decode().splitlines()[1:]] == ["1", "2", "", ""]


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("a,b\n1,2", None, "no column has the ids"),
        ("77,a\n4021,b", None, "must name the columns"),
        ("a,b\n77,2", "c", "there are a, b"),
    ],
)
def test_a_roster_that_cannot_be_filled_in(text, column, words):
    with pytest.raises(InputError, match=words):
        Roster(text.encode(), STUDENTS, "Search 1", 10, column)


@pytest.mark.parametrize(
    ("content", "words"), [(b"junk", "cannot be read as a zip"), (zip_of({}), "no submissions")]
)
def test_a_download_that_is_none(content, words, tmp_path, capsys):
    write(tmp_path, {"c.zip": content})
    assert (
        main(
            [
                "grade",
                str(assignment(tmp_path)),
                "--class",
                f"{tmp_path}/c.zip",
                "--out",
                f"{tmp_path}/o",
            ]
        )
        == 2
    )
    assert words in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_leaves_nothing_running_and_the_next_run_goes_on(tmp_path, capsys):
    slow = "import time; time.sleep(0.3)\n" + A_STAR
    write(tmp_path / "class", {f"s{number}.py": slow for number in range(10)})
    words = [
        "grade",
        str(assignment(tmp_path)),
        "--class",
        f"{tmp_path}/class",
        "--out",
        f"{tmp_path}/out",
    ]
    start = "import signal; signal.signal(2, signal.default_int_handler); import mazework.__main__"
    with subprocess.Popen(
        [sys.executable, "-c", start, *words], cwd=ROOT / "engine", stderr=subprocess.PIPE
    ) as run:
        while not list(tmp_path.glob("out/feedback/*")):
            assert run.poll() is None
            time.sleep(0.02)
        children = psutil.Process(run.pid).children(recursive=True)
        run.send_signal(signal.SIGINT)
        assert (run.wait(), b"Run the same command" in run.stderr.read()) == (130, True)
    alive = psutil.wait_procs(children, timeout=5)[1]
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert main(words) == 0
    assert "had not changed" in capsys.readouterr().out
    assert [row[3] for row in rows_of(tmp_path / "out/grades.csv")[1:]] == ["10"] * 10
