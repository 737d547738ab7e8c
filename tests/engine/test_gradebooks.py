"""The gradebooks' downloads, and filling in their exports."""

import csv
import io

import pytest

from mazework import InputError
from mazework.grading.assignment import Assignment, Part
from mazework.grading.assignment.reading import read_assignment
from mazework.grading.gradebooks import GRADEBOOKS, PLAIN, Download, open_download
from mazework.grading.gradebooks.gradebook import Feedback, Student
from mazework.grading.gradebooks.roster import Roster
from mazework.grading.gradebooks.table import read_number
from mazework.grading.marking.hand_in import from_attempts
from mazework.judge.task import Task
from support.assignments import assignment, write, zip_of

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
            "12_4022_99819_solver.py": "new",
            "__MACOSX/._doejane_4021_99817_solver.py": "",
        },
        {"4021": "doejane", "77": "müllerjörg", "88": "roe_ann", "x9Y2k": "x9Y2k", "4022": "12"},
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
            "Search_1_bob_poging_2026-03-01-14-05-09_solver.py": "new",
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
    task = read_assignment(assignment(tmp_path))
    with open_download(source, ["solver.py"]) as (gradebook, students, notes):
        assert (gradebook.name, {each.id: each.name for each in students}) == (system, names)
        hand_ins = [from_attempts(task, each.name, each.attempts()) for each in students]
    assert {each.files["solver.py"] for each in hand_ins} == {b"new"}
    assert [note.code for note in notes] == (["anonymous-ids"] if system == "Canvas" else [])


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["ann_2026_03_01.py", "bob_2026_03_01.py"], ["ann_2026_03_01", "bob_2026_03_01"]),
        (["ann/solver.py", "ann/src/helper.py"], ["ann"]),
        (["ann/solver.py", "bob/.keep", "cy.py"], ["ann", "bob", "cy"]),
    ],
)
def test_nobody_in_a_plain_folder_is_merged_split_or_dropped(names, ids, tmp_path):
    with open_download(write(tmp_path, dict.fromkeys(names, "")), ["solver.py"]) as download:
        assert [each.id for each in download.students] == ids


def test_canvas_takes_its_number_off_only_a_name_that_was_not_asked_for(tmp_path):
    files = {"a_1_5_part-1.py": "", "a_1_6_part-2-1.py": "", "a_1_7_tools-2.py": ""}
    with open_download(write(tmp_path, files), ["part-1.py", "part-2.py"]) as download:
        [attempt] = download.students[0].attempts()
    assert [each.path for each in attempt] == ["part-1.py", "part-2.py", "tools.py"]


@pytest.mark.parametrize("first_line", ["", "# coding: gbk\n"])
def test_canvas_gets_back_the_very_bytes_of_a_program(first_line, tmp_path):
    program = "# 队列\nx = 1\n".encode("gbk")
    with open_download(write(tmp_path, {"a_1_5_s.py": first_line.encode() + program}), []) as found:
        _, content = found.gradebook.feedback_file(found.students[0], Feedback("", b"", "9 of 10"))
    assert content == f"{first_line}# 9 of 10\n\n".encode() + program


STUDENTS = [Student("4021", "Jane Doe"), Student("77", "Jörg Müller"), Student("99", "Nobody")]
TOTALS = {"4021": 7.5, "77": 10, "99": 1}
OUT_OF_TEN = Assignment("Search 1", (), (Part("", Task(), (), {"points": 10}, 1),))


def roster(text, system="", students=STUDENTS, **options):
    gradebook = next((each for each in GRADEBOOKS if each.name == system), PLAIN)
    data = text.encode() if isinstance(text, str) else text
    return Roster(data, Download(gradebook, students, []), OUT_OF_TEN, **options)


def cells(text):
    return [*csv.reader(io.StringIO(text, newline=""), delimiter=max(",;\t", key=text.count))]


def column(data, number):
    return [row[number] for row in cells(data.decode())[1:]]


CANVAS = (
    'Student,ID,SIS User ID,Section,Quiz (1){0}\r\n"Doe, Jane",4021,77,"A\nB",4.00{2}\r\n'
    '"Müller, Jörg",77,x,A,{3}\r\n    Points Possible,,,,5.00{1}\r\n"Roe, Ann",88,y,A,1{4}\r\n'
)
GERMAN = (
    "Kennung;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n"
    "Teilnehmer/in4021;Jane Doe;Abgegeben;{};100,00;-\nTeilnehmer/in77;Jörg;Abgegeben;{};100,00;-\n"
    ";;;;;\nSumme;;;;;\n"
)
FRENCH = (
    "Identifiant,Nom complet,Statut,Note,Note maximale,Dernière modification (note)\n"
    'Participant4021,Jane Doe,Remis,{},"1 000,00",-\nParticipant77,Jörg,Remis,{},"1 000,00",-\n'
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
    ("system", "form", "before", "after"),
    [
        ("Canvas", CANVAS, [""] * 5, [",Search 1", ",10", ",7.5", ",10", ","]),
        (
            "Canvas",
            CANVAS,
            [",Search 1 (2)", ',"1,000.00"', ",", ",", ",EX"],
            [",Search 1 (2)", ',"1,000.00"', ",750", ",1000", ",EX"],
        ),
        ("", "Week 3\nID,Search 1\n4021,{}\n77,{}\n", ["", ""], ["7.5", "10"]),
        ("Canvas", "id,student,search 1(2)\n,points possible,20\n4021,,{}\n", [""], ["15"]),
        ("Moodle", GERMAN, ["", ""], ["75", "100"]),
        ("Moodle", FRENCH, ["", ""], ["750", "1000"]),
        ("Blackboard", BLACKBOARD, ["", "Needs Grading"], ["15", "20"]),
        ("Brightspace", BRIGHTSPACE, [""] * 3, ["Search 1 Points Grade,", "7.5,", "10,"]),
    ],
    ids=[
        "new column",
        "Canvas",
        "a line above",
        "retyped",
        "German",
        "French",
        "Blackboard",
        "Brightspace",
    ],
)
def test_a_roster_is_filled_in_and_otherwise_left_alone(system, form, before, after, encoding):
    data, notes = roster(form.format(*before).encode(encoding), system).fill(TOTALS, {})
    assert cells(data.decode(encoding)) == cells(form.format(*after))
    assert data[:2] == form.encode(encoding)[:2]
    assert any(note.code == "not-on-roster" and "Nobody" in note for note in notes)


def worksheet(*people):
    header = "Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade)\n"
    rows = (f"Participant {number},{name},In,{group},,10.00,-\n" for number, name, group in people)
    return header + "".join(rows)


def test_a_moodle_group_is_matched_by_its_name_and_never_by_its_number():
    text = worksheet(
        (1, "Al Abe", "Blue"), (2, "Bo Bell", "Red"), (3, "Cy Cox", "Red"), (4, "Di", "")
    )
    groups = [Student("1", "Red"), Student("2", "Blue"), Student("4", "Green")]
    sheet = roster(text, "Moodle", groups)
    assert column(sheet.fill({"1": 5, "2": 6, "4": 7}, {})[0], 4) == ["6", "5", "5", ""]
    assert [*map(sheet.name_of, groups)] == ["Red", "Blue", "Green"]


@pytest.mark.parametrize("system", ["Moodle", ""])
def test_a_namesake_with_another_id_gets_nothing(system):
    text = worksheet((8, "Jane Doe", ""), (77, "Jörg Müller", ""))
    data, notes = roster(text, system).fill(TOTALS, {})
    assert column(data, 4) == ["", "10"]
    assert "Jane Doe (4021)" in next(note for note in notes if note.code == "not-on-roster")


def test_a_roster_of_one_column_is_not_taken_for_a_moodle_worksheet():
    data, _ = roster("Student (1)\nNumber 77\nNumber 4021").fill(TOTALS, {})
    assert data == b"Student (1),Search 1\nNumber 77,10\nNumber 4021,7.5\n"


def test_a_chance_or_a_double_match_gives_nobody_anothers_mark():
    text = "First,Last,Number\nJane,Doe,77\nJörg,Müller,1\nx,y,99@a.edu\nz,w,99@b.edu\n"
    assert column(roster(text).fill(TOTALS, {})[0], 3) == ["7.5", "10", "", ""]


@pytest.mark.parametrize(
    ("written", "replaces", "after"),
    [({}, False, ["3", "EX"]), ({"4021": [3]}, False, ["7.5", "EX"]), ({}, True, ["7.5", "10"])],
)
def test_a_mark_that_we_did_not_write_is_kept_and_listed(written, replaces, after):
    data, notes = roster("ID,Search 1\n4021,3\n77,EX\n").fill(TOTALS, written, replaces)
    assert column(data, 1) == after
    assert any(note.code == "marks-kept" and "(EX, not 10)" in note for note in notes) != replaces


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("a,b\n1,2", {}, "no column has the ids"),
        ("77,a\n4021,b", {}, "must name the columns"),
        ("a,b\n77,2", {"column": "c"}, "there are a, b"),
        ("ID,Section,Search (1)\n77,,", {}, "which column"),
        ("ID,Section,Search 1 (1),Search 1 (2)\n77,,,", {}, "which column"),
        ("Username,Quiz [Total Pts: 5 Score] |1\n77,", {}, "which column"),
        ("ID,Section,Search 1 (1)\n77,,", {}, "--maximum"),
        ("Number,Search 1 (20)\n77,", {}, "--maximum"),
        ("Number,Search 1,Out of\n77,,20", {}, "--maximum"),
        ('Username,"Search 1 [Total Pts: 1,000 Score] |1"\n77,', {}, "--maximum"),
    ],
)
def test_what_is_not_certain_is_asked(text, options, words):
    with pytest.raises(InputError, match=words):
        roster(text, **options)


def test_the_answers_to_those_questions_are_taken():
    sheet = roster("ID,Section,Search (1)\n77,,", column="search", maximum=50)
    assert column(sheet.fill(TOTALS, {})[0], 2) == ["50"]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1,000.00", 1000),
        ("1.000,5", 1000.5),
        ("7,25", 7.25),
        ("-2", -2),
        ("0,125", 0.125),
        ("1,000", None),
        ("A", None),
    ],
)
def test_a_number_in_any_countrys_form(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("header", ["Group", "Grupo"])
@pytest.mark.parametrize(
    ("folder", "marks"),
    [
        (Student("9", "Group 1"), ["5", "", "", "", ""]),
        (Student("9", "Group 1 2"), ["", "5", "", "", ""]),
        (Student("9", "Group 2 1"), ["", "", "5", "", ""]),
        (Student("1", "Team Lee"), ["", "", "", "5", ""]),
        (Student("9", "RD x"), ["", "", "", "", "5"]),
        (Student("2", "Team Lee Bo"), ["", "5", "", "", ""]),
        (Student("3", "Team Lee"), ["", "", "5", "", ""]),
        (Student("4", "Participant"), ["", "", "", "5", ""]),
    ],
)
def test_moodle_goes_by_number_and_name_and_then_by_a_groups_exact_name(header, folder, marks):
    text = worksheet(
        (1, "Ann Lee", "Group 1"),
        (2, "Bo", "Group 1.2"),
        (3, "Lee Team", "Group 2 1"),
        (4, "Di", "Team Lee"),
        (5, "Ed", "R&D_x"),
    )
    text = text.replace("Status,Group", f"Status,{header}").replace("1.2", "1 2")
    assert column(roster(text, "Moodle", [folder]).fill({folder.id: 5}, {})[0], 4) == marks


def test_moodle_is_given_no_mark_above_its_maximum():
    data, notes = roster(worksheet((77, "Jörg Müller", "")), "Moodle").fill({"77": 11.5}, {})
    assert (column(data, 4), notes[0].code) == (["10"], "marks-capped")


@pytest.mark.parametrize(
    ("system", "others", "marks"),
    [
        ("Blackboard", "", [""]),
        ("Blackboard", "ww1,William Wang,\n", ["", "5"]),
        ("", "ww1,William Wang,\n", ["", "5"]),
    ],
)
def test_a_user_name_is_never_overruled_by_a_name(system, others, marks):
    text = f"Username,Name,Search 1 [Total Pts: 10 Score] |9\nww2,Wei Wang,\n{others}"
    sheet = roster(text, system, [Student("ww1", "Wei Wang")])
    assert column(sheet.fill({"ww1": 5}, {})[0], 2) == marks


@pytest.mark.parametrize(
    ("title", "users", "ids"),
    [
        ("Search", ["s_101", "s_102"], ["s_101", "s_102"]),
        ("Week_3", ["101", "102"], ["101", "102"]),
        ("Search", ["x_ann", "x_bob"], ["ann", "bob"]),
    ],
)
def test_blackboard_user_names_that_begin_alike(title, users, ids, tmp_path):
    files = {f"{title}_{user}_attempt_2026-03-01-14-05-09_solver.py": "" for user in users}
    with open_download(write(tmp_path, files), ["solver.py"]) as download:
        assert [each.id for each in download.students] == ids
    text = "Username,Search 1 [Total Pts: 10 Score] |9\n{},\n{},\n".format(*users)
    sheet = roster(text, "Blackboard", download.students)
    assert column(sheet.fill(dict(zip(ids, (1, 2), strict=True)), {})[0], 1) == ["1", "2"]


@pytest.mark.parametrize(
    "top",
    [
        "Search 1 (out of 20)",
        "Search 1 /20",
        "Search 1 [20 pts]",
        "Search 1 (Max: 20)",
        "Search 1\nPoints possible,20",
    ],
)
def test_a_plain_table_can_state_its_maximum(top):
    assert column(roster(f"Number,{top}\n4021,\n").fill(TOTALS, {})[0], 1)[-1] == "15"
