"""Marking a class, and the work that follows."""

import ast
import errno
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from filelock import FileLock

from mazework.cli import main
from mazework.judge.process import watchdog
from support.assignments import TOML, assignment, rows_of, write, zip_of
from support.levels import ROOT, SAMPLES
from support.searches import A_STAR, BREADTH_FIRST, DIJKSTRA

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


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
    assert (out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    assert [row[:6] for row in rows_of(out / "grades.csv")] == [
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

    assert grade_class(tmp_path, CLASS | {"tardy_9_5_solver.py": DIJKSTRA}) == 0
    assert "6 had not changed" in capsys.readouterr().out
    assert grade_class(tmp_path, CLASS, toml=TOML.replace("points = 6", "points = 16")) == 0
    assert ["4021", "doejane", "no", "20", "4", "16"] in [
        row[:6] for row in rows_of(out / "grades.csv")
    ]
    assert not list(out.rglob("9*/solver.py")) + list(out.rglob("9.html"))  # They have left.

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


def test_moodle_gets_its_own_forms_back_and_needs_its_worksheet(tmp_path, capsys):
    work = {"Zoe_5512_assignsubmission_file_solver.py": A_STAR}
    assert grade_class(tmp_path, work) == 0
    assert "run this again with --roster" in capsys.readouterr().out
    assert not (tmp_path / "out/gradebook.csv").exists()
    sheet = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n"
    sheet += "Participant 5512,Zoë Roe,{},5.00,-\n"
    write(tmp_path, {"sheet.csv": sheet.format("")})
    assert grade_class(tmp_path, work, "--roster", f"{tmp_path}/sheet.csv") == 0
    assert (tmp_path / "out/gradebook.csv").read_text("utf-8") == sheet.format(5)
    assert "Zoë Roe" in (tmp_path / "out/index.html").read_text("utf-8")
    # The next export has our own mark in it, which a new one replaces.
    write(tmp_path, {"sheet.csv": sheet.format("5.00")})
    assert (
        grade_class(
            tmp_path, dict.fromkeys(work, BREADTH_FIRST), "--roster", f"{tmp_path}/sheet.csv"
        )
        == 0
    )
    assert (tmp_path / "out/gradebook.csv").read_text("utf-8") == sheet.format(1)
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
        assert archive.namelist() == ["Zoe_5512_assignsubmission_file/feedback.html"]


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


def test_lateness_adjustments_and_the_same_program(tmp_path):
    disguised = "# Mine\n\n" + A_STAR.replace("done", "finished").replace("problem", "p")
    assert disguised.count("finished") > 1
    work = {
        "ann_LATE_1_1_solver.py": A_STAR,
        "bob_LATE_2_2_mine.py": disguised,
        "cy_3_3_solver.py": BREADTH_FIRST,
        "di_4_4_solver.py": DIJKSTRA,
        "ed_5_5_solver.py": DIJKSTRA + "\n",
    }
    adjust = "id;days_late;add;total;note\n2;0;;;Ill <b>\n3;5;1,5;;\n4;9;1;8;\n"
    write(tmp_path, {"adjust.csv": adjust, "week1/starter/solver.py": DIJKSTRA})
    assert (
        grade_class(tmp_path, work, "--adjust", f"{tmp_path}/adjust.csv", toml="late = 0.1" + TOML)
        == 0
    )
    out = tmp_path / "out"
    assert rows_of(out / "grades.csv") == [
        ["id", "name", "late", "total", "Public", "Secret", "marked", "note", "same_as"],
        ["1", "ann", "yes", "9", "4", "6", "10", "", "2"],
        ["2", "bob", "no", "10", "4", "6", "10", "Ill <b>", "1"],
        ["3", "cy", "yes", "1.5", "2", "0", "2", "", ""],
        ["4", "di", "yes", "8", "4", "6", "10", "", ""],
        ["5", "ed", "no", "10", "4", "6", "10", "", ""],
    ]
    assert [row[-1] for row in rows_of(out / "gradebook.csv")[2:]] == ["9", "10", "1.5", "8", "10"]
    report = (out / "index.html").read_text("utf-8")
    assert all(words in report for words in ("1 day late took 1 off", "extension", "not proof"))
    assert "Ill &lt;b&gt;" in (out / "feedback/2.html").read_text("utf-8")
    assert [(path.name, path.read_text()) for path in (out / "programs/2").iterdir()] == [
        ("solver.py", disguised)
    ]
    assert (tmp_path / "adjust.csv").read_text() == adjust


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id,dayslate\n1,1", "did you mean 'days_late'"),
        ("id,add\n7,1", "nobody with the id '7'"),
        ("id,add\n1,1\n1,2", "two rows"),
        ("id,total\n1,lots", "must be a number"),
        ("id,add\n1,1,5", "too many cells"),
    ],
)
def test_a_mistake_among_the_adjustments_stops_the_run(text, words, tmp_path, capsys):
    write(tmp_path, {"adjust.csv": text})
    assert grade_class(tmp_path, {"a_1_1_s.py": A_STAR}, "--adjust", f"{tmp_path}/adjust.csv") == 2
    assert words in capsys.readouterr().err


def test_nobody_is_marked_if_the_solution_fails(tmp_path, capsys):
    write(tmp_path, {"week1/solution/solver.py": "def search(problem): return problem.nope"})
    assert grade_class(tmp_path, {"ann.py": A_STAR}) == 1
    assert "has no 'nope'" in capsys.readouterr().err
    assert not (tmp_path / "out/grades.csv").exists()


def test_a_second_run_on_one_folder_is_refused(tmp_path, capsys):
    (tmp_path / "out/results").mkdir(parents=True)
    with FileLock(tmp_path / "out/results/lock"):
        assert grade_class(tmp_path, {"ann.py": A_STAR}) == 2
    assert "another run" in capsys.readouterr().err


def failing(monkeypatch, method, when):
    """Makes that method of Path meet a full disk."""
    real = getattr(Path, method)

    def fail(path, *arguments):
        if when(path, *arguments):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, *arguments)

    monkeypatch.setattr(Path, method, fail)


def test_whoever_the_computer_fails_has_no_mark_and_is_tried_again(tmp_path, monkeypatch):
    work = {"a_1_1_solver.py": A_STAR, "b_2_2_solver.py": BREADTH_FIRST}
    failing(monkeypatch, "write_bytes", lambda path, data: b'"total": 2,' in data)
    assert grade_class(tmp_path, work) == 1
    assert [row[3] for row in rows_of(tmp_path / "out/grades.csv")[1:]] == ["10", ""]
    assert [row[1] for row in rows_of(tmp_path / "out/gradebook.csv")[2:]] == ["1"]
    assert "No space left" in (tmp_path / "out/index.html").read_text("utf-8")
    monkeypatch.undo()
    assert grade_class(tmp_path, work) == 0
    assert [row[3] for row in rows_of(tmp_path / "out/grades.csv")[1:]] == ["10", "2"]


@pytest.mark.parametrize(
    ("method", "when"),
    [
        ("write_bytes", lambda path, data: b"The spread of marks" in data),
        ("replace", lambda path, target: target.name == "index.html"),
    ],
)
def test_a_disk_that_fills_at_the_end_blocks_no_later_run(method, when, tmp_path, monkeypatch):
    assert grade_class(tmp_path, {"ann.py": A_STAR}) == 0
    work = {"ann.py": A_STAR, "bob.py": A_STAR}
    failing(monkeypatch, method, when)
    assert grade_class(tmp_path, work) == 1
    monkeypatch.undo()
    assert grade_class(tmp_path, work) == 0
    assert len(rows_of(tmp_path / "out/grades.csv")) == 3


@pytest.mark.parametrize("trouble", ["disk", "load"])
def test_one_submission_has_no_mark_either(trouble, tmp_path, monkeypatch, capsys):
    write(tmp_path, {"ann.py": "import time; time.sleep(999)"})
    folder = assignment(tmp_path)
    if trouble == "disk":
        failing(monkeypatch, "write_bytes", lambda path, data: path.name == "solver.py")
    else:
        monkeypatch.setattr(watchdog, "BACKSTOP", 0)
    assert main(["grade", str(folder), f"{tmp_path}/ann.py", "--json"]) == 1
    assert capsys.readouterr().out == ""


def test_a_folder_of_version_1_results_is_taken_over(tmp_path):
    shutil.copytree(SAMPLES / "v1/marks", tmp_path / "out")
    saved = {path: path.read_bytes() for path in (tmp_path / "out/results").iterdir()}
    assert grade_class(tmp_path, {"bob.py": A_STAR}) == 0
    assert [path.name for path in (tmp_path / "out/feedback").iterdir()] == ["bob.html"]
    assert saved == {path: path.read_bytes() for path in saved} != {}


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_being_stopped_leaves_nothing_behind_and_the_next_run_goes_on(number, tmp_path, capsys):
    programs = {f"s{each}.py": f"{A_STAR}# {each}" for each in range(3)}
    write(tmp_path / "class", programs | {"z.py": "import time; time.sleep(9999)"})
    folder = assignment(tmp_path, TOML.replace("timeout = 1", "timeout = 9999"))
    words = ["grade", str(folder), "--class", f"{tmp_path}/class", "--out", f"{tmp_path}/out"]
    words += ["--isolation", "none" if number == 2 else "wasm"]
    start = "import signal; signal.signal(2, signal.default_int_handler); import mazework.__main__"
    (tmp_path / "temp").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", start, *words],
        cwd=ROOT / "engine",
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": f"{tmp_path}/temp"},
    ) as run:
        while len(list(tmp_path.glob("out/results/*.json"))) < 3:
            assert run.poll() is None
            time.sleep(0.02)
        children = psutil.Process(run.pid).children(recursive=True)
        run.send_signal(number)
        said = run.stderr.read()  # It ends only when the workers have.
    assert (b"Traceback" in said, b"Run the same command" in said) == (False, number == 2)
    assert run.returncode == (130 if number == 2 else -9)
    alive = psutil.wait_procs(children, timeout=5)[1]
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert not any((tmp_path / "temp").iterdir())
    (tmp_path / "class/z.py").unlink()
    assert main(words) == 0
    assert "3 had not changed" in capsys.readouterr().out
    assert [row[3] for row in rows_of(tmp_path / "out/grades.csv")[1:]] == ["10"] * 3


def test_threads_can_parse_while_garbage_is_collected():
    class Garbage:
        def __del__(self):
            time.sleep(0.001)  # Lets another thread in, as closing a file does.

    def parse(depth):
        if depth:  # The fault shows only if the threads' stacks differ in depth.
            return parse(depth - 1)
        garbage = Garbage()
        garbage.cycle = garbage
        del garbage
        return len(ast.parse("x = [1, 2]\n" * 500).body)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(parse, range(40))) == {500}


def test_a_file_named_for_its_student_needs_a_look_only_if_it_earns_nothing(tmp_path, capsys):
    work = {"ann.py": A_STAR, "bob.py": A_STAR + "import nope", "cy.py": "import nope\n" + LEAKY}
    assert grade_class(tmp_path, work) == 0
    said = capsys.readouterr().out
    assert ["ann: " in said, "bob: " in said, "cy: No marks" in said] == [False, False, True]


@pytest.mark.parametrize(
    ("work", "header", "row"),
    [
        ("a_1_1_s.py", "Student,ID,Search 1\nPoints Possible,,10", "{1},{0},"),
        ("1.py", "Name,Number,Search 1", "{1},{0},"),
        (
            "Al_1_assignsubmission_file_s.py",
            "Identifier,Full name,Maximum grade,Last modified (grade),Grade",
            "Participant {0},{1},10.00,-,",
        ),
    ],
    ids=["Canvas", "plain", "Moodle"],
)
def test_someone_who_handed_nothing_in_can_be_adjusted(work, header, row, tmp_path):
    rows = [row.format(*each) for each in enumerate(["Al", "Bo", "Cy"], start=1)]
    adjust = "id,add,total,days_late\n1,-1.125,,\n2,,7,\n3,,,0\n"
    write(tmp_path, {"roster.csv": "\n".join([header, *rows]), "adjust.csv": adjust})
    options = ["--roster", f"{tmp_path}/roster.csv", "--adjust", f"{tmp_path}/adjust.csv"]
    assert grade_class(tmp_path, {work: A_STAR}, *options) == 0
    assert [each[-1] for each in rows_of(tmp_path / "out/gradebook.csv")[-3:]] == ["8.88", "7", ""]
    write(tmp_path, {"adjust.csv": "id,total\n4,1"})
    assert grade_class(tmp_path, {work: A_STAR}, *options) == 2


@pytest.mark.parametrize("module", ["mazework.api", "mazework.cli.inputs", "mazework.cli.grade"])
def test_ctrl_c_while_the_command_loads_prints_nothing(module):
    start = f"""
import runpy, sys
def interrupt(event, details):
    if event == "exec" and "{module}" in sys.modules:
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
sys.argv = ["-m", "--version"]
runpy.run_module("mazework", run_name="__main__")
"""
    run = subprocess.run([sys.executable, "-c", start], cwd=ROOT / "engine", capture_output=True)
    assert (run.returncode, run.stderr) == (130, b"")
