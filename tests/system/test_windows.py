"""The command line on a real Windows Python, under Wine, with pipes for all three streams.

Wine 8 reports the wrong processor time for another process, and lacks a library that Pydantic
needs. The set-up makes up for both.
"""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support.assignments import TOML, assignment, levels_of, rows_of, write, zip_of
from support.levels import CAT, ROOT
from support.programs import GOOD_CAT, REEF, REEF_PATH, ecco
from support.searches import A_STAR, BREADTH_FIRST
from tools.wine import ENVIRONMENT, install_windows_python

DRIVE_C = Path(ENVIRONMENT["WINEPREFIX"], "drive_c")
UNISOLATED = ("--isolation", "none")
PATIENT_TOML = TOML.replace("timeout = 1", "timeout = 10")


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="session")
def windows_python():
    python = install_windows_python()
    environment = os.environ | ENVIRONMENT
    # Wine's services stop with the last program. Started by a test, they would hold its pipes.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment}
    subprocess.run(["wineserver", "--wait"], **quiet)
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    yield python
    subprocess.run(["wineserver", "--kill"], **quiet)  # Only that of our own prefix.


@pytest.fixture
def folder(tmp_path):
    """Where each command runs."""
    return write(tmp_path / "张老师 的课", {"礁石.txt": REEF})


@pytest.fixture
def mazework(windows_python, folder):
    """Runs a command in `folder`, checks its exit status, and gives its standard output."""
    temporary = DRIVE_C / "users" / ENVIRONMENT["USER"] / "Temp"
    earlier = {*temporary.iterdir()}
    environment = os.environ | ENVIRONMENT
    environment |= {"PYTHONPATH": on_windows(ROOT / "engine")}
    environment["WINEPATH"] = on_windows(windows_python.parent)

    def mazework(*words, status=0):
        command = ["wine", windows_python, "-m", "mazework", *words]
        done = subprocess.run(
            command, cwd=folder, env=environment, input=b"", capture_output=True, timeout=600
        )
        out, errors = (x.decode(errors="replace") for x in (done.stdout, done.stderr))
        print(errors, file=sys.stderr)  # A fault of the computer's has status 1, as a loss does.
        assert (done.returncode, "Traceback" in errors) == (status, False), out + errors
        assert {*temporary.iterdir()} <= earlier
        return out

    return mazework


def test_a_folder_of_levels_is_judged(mazework, folder):
    write(folder, {"第一周/迷宫.txt": "title: 迷宫\n" + CAT, "解答.py": "# 猫\n" + GOOD_CAT})
    assert "Passed 2 of 2" in mazework("judge", "第一周", "cat/02-rings", "--agent", "解答.py")


def test_a_program_has_its_files_and_leaves_nothing_among_them(mazework, folder):
    source = "import json, 工具\nopen('log.txt', 'w')\nprint(工具.WORD)\n"
    source += ecco("json.load(open('数据/路.json'))")
    files = {"解答.py": source, "工具.py": "WORD = '你好'", "数据/路.json": json.dumps(REEF_PATH)}
    write(folder / "李雷", files)
    result = json.loads(mazework("judge", "礁石.txt", "--agent", "李雷/解答.py", "--json"))
    assert (result["level"], result["output"]) == ("礁石.txt", "你好\n")
    assert not [*folder.rglob("log.txt")]


@pytest.mark.parametrize(
    ("source", "limit", "code"),
    [
        ("while True: pass", "--timeout=1", "out-of-time"),
        ("import time; time.sleep(600)", "--timeout=1", "waited"),
        ("x = b'x' * (300 << 20)\n    while True: pass", "--memory=150", "out-of-memory"),
        (
            "import ctypes; ctypes.windll.kernel32.ExitProcess(-0x3FFFFFFB)",
            "",
            "crashed-on-address",
        ),
    ],
    ids=["loop", "sleep", "memory", "crash"],
)
def test_a_failure_names_its_cause(mazework, folder, source, limit, code):
    write(folder, {"a.py": f"def find_path(maze):\n    {source}"})
    out = mazework("judge", "礁石.txt", "--agent", "a.py", "--json", *limit.split(), status=1)
    assert json.loads(out)["code"] == code


def test_a_command_that_forgets_to_flush_is_told_so(mazework, folder):
    write(folder, {"a.py": "import sys\nprint('E')\nsys.stdin.read()"})
    out = mazework("judge", "礁石.txt", "--command", "python -I a.py", "--timeout=2", status=1)
    assert "Flush standard output" in out


def test_a_failure_is_shrunk(mazework, folder):
    write(folder, {"a.py": BREADTH_FIRST, "sea.txt": "B9T\n...\n"})
    words = ["sea.txt", "--agent", "a.py", "--task", "search", "--shrink", "--json"]
    assert json.loads(mazework("judge", *words, status=1))["slip"] == "costs-ignored"


def test_a_built_program_is_built_once_and_found_without_its_ending(
    mazework, folder, windows_python
):
    """A copy of cmd.exe stands for what a compiler would write."""
    build = "import os, shutil\nopen({!r}, 'a').write('x')\n".format(on_windows(folder / "builds"))
    build += "shutil.copy(os.environ['SYSTEMROOT'] + '/system32/cmd.exe', 'cat.exe')"
    part = '[[part]]\nname = "{}"\nlevels = ["a.txt", "b.txt"]\npoints = 5\n'
    part += 'build = ["python", "build.py"]\ncommand = ["./cat", "/c", "type", "moves.txt"]\n'
    toml = 'title = "Reef"\nfile = ["moves.txt"]\n' + part.format("A") + part.format("B")
    write(folder / "作业", {"assignment.toml": toml, "a.txt": REEF, "b.txt": REEF + "\n~~~"})
    write(folder / "李雷", {"build.py": build, "moves.txt": "E\nE\nS\n"})
    marks = json.loads(mazework("grade", "作业", "李雷", "--json", *UNISOLATED))
    assert (marks["total"], (folder / "builds").read_text()) == (10, "x")

    write(folder / "李雷", {"build.py": ""})
    marks = json.loads(mazework("grade", "作业", "李雷", "--json", *UNISOLATED))
    assert {level["verdict"] for level in levels_of(marks)} == {"error"}

    shutil.copy(DRIVE_C / "windows/system32/cmd.exe", folder / "猫.exe")
    mazework("judge", "礁石.txt", "--command", r"./猫 /c type 李雷\moves.txt")


def test_a_class_is_marked_into_its_roster(mazework, folder):
    assignment(folder, PATIENT_TOML.replace("Search 1", "搜索")).rename(folder / "作业")
    awkward = ["CON", "aux.py", "a?.txt", "x/C:/a.txt", "Solver.py", "长" * 70 + "/" + "a" * 250]
    work = {
        "李雷_1_11_解答.py": A_STAR,
        "韩梅梅_2_12_solver.py": BREADTH_FIRST,
        "王芳_3_13_作业.zip": zip_of({**dict.fromkeys(awkward, "#"), "solver.py": A_STAR}),
        "con.py": "raise KeyError('错')",
    }
    roster = "Student,ID,Section,搜索 (7)\r\n李雷,1,甲,\r\n韩梅梅,2,甲,\r\n王芳,3,乙,\r\n"
    write(folder, {"全班.zip": zip_of(work), "名单.csv": roster})
    words = ["grade", "作业", "--class", "全班.zip", "--out", "成绩", "--roster", "名单.csv"]
    words += ["--maximum", "10", *UNISOLATED]
    mazework(*words)
    out = folder / "成绩"
    marks = {row[0]: row[-1] for row in rows_of(out / "gradebook.csv")[1:]}
    assert marks == {"李雷": "10", "韩梅梅": "2", "王芳": "10"}
    assert "韩梅梅" in (out / "index.html").read_text("utf-8")
    assert len([*(out / "feedback").iterdir()]) == 4
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        assert "李雷_1_11_解答.py" in archive.namelist()
    assert "4 had not changed" in mazework(*words)


def test_a_ready_assignment_is_set_solved_and_put_on_a_site(mazework, folder):
    mazework("new", "cat", "作业")
    marks = json.loads(mazework("grade", "作业", "作业/solution", "--json", *UNISOLATED))
    assert marks["total"] == marks["points"]
    mazework("site", "网站", "--assignment", "作业")
    assert (folder / "网站" / "index.html").is_file()


def on_linux(*words, cwd):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine")}
    subprocess.run([sys.executable, "-m", "mazework", *words], cwd=cwd, env=environment, check=True)


def contents(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        "site {} --levels 关卡",
        "quiz {} --algorithm astar --count 2 --seed 种子",
        "draw 关卡/第一周/迷宫.txt --route -o {}/图.svg",
    ],
    ids=["site", "quiz", "draw"],
)
def test_it_writes_what_linux_does(mazework, folder, command):
    write(folder, {"关卡/第一周/迷宫.txt": "title: 迷宫\n" + CAT, "甲/a": "", "乙/a": ""})
    mazework(*command.format("甲").split())
    on_linux(*command.format("乙").split(), cwd=folder)
    ours, theirs = contents(folder / "甲"), contents(folder / "乙")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_a_pipe_gets_utf_8(mazework):
    assert "礁石.txt" in mazework("check", "礁石.txt")


def test_a_picture_is_drawn(mazework, folder):
    mazework("draw", "礁石.txt", "-o", "图.png")
    assert (folder / "图.png").read_bytes().startswith(b"\x89PNG")
