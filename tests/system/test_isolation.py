"""Marking under bubblewrap, with files and a server that the tests set up themselves."""

import os
import socket
import subprocess
import sys
from textwrap import indent

import pytest

from mazework.cli import main
from support.assignments import TOML, assignment, graded, levels_of, rows_of, write
from support.searches import A_STAR


@pytest.fixture
def tried(tmp_path, capsys):
    """The marks of a right program that first runs these lines."""
    tmp_path.chmod(0o777)

    def tried(lines):
        source = f"{A_STAR}\nright = search\ndef search(problem):\n{indent(lines, '    ')}"
        source += "\n    return right(problem)"
        write(
            tmp_path / "class",
            {
                "jane/solver.py": source,
                "bob/solver.py": A_STAR,
            },
        )
        marks = graded(capsys, assignment(tmp_path), tmp_path / "class/jane")
        assert marks["isolated"]
        return marks

    return tried


@pytest.mark.parametrize("file", ["week1/secret.txt", "class/bob/solver.py"])
def test_it_sees_no_file_of_the_teachers_or_of_another_students(file, tried, tmp_path):
    assert "FileNotFoundError" in levels_of(tried(f"open('{tmp_path / file}')"))[0]["reason"]


def test_it_cannot_find_the_engine_by_its_path(tried):
    import mazework.games

    assert (
        tried(f"import os; assert not os.path.exists({mazework.games.__file__!r})")["total"] == 10
    )


def test_it_has_no_network(tried):
    with socket.create_server(("127.0.0.1", 0)) as server:
        marks = tried(f"import socket; socket.create_connection({server.getsockname()})")
    assert "ConnectionRefusedError" in levels_of(marks)[0]["reason"]


def test_it_leaves_nothing_behind(tried, tmp_path):
    left = f"/tmp/{tmp_path.name}-left"
    assert tried(f"open('{left}', 'a'); open('notes', 'w')")["total"] == 10
    assert tried(f"import os; assert not os.path.exists('{left}')")["total"] == 10
    assert not (tmp_path / left).exists()


def test_it_can_start_only_so_many_processes(tried):
    # The children end at once, or the memory limit might be reached first. Unreaped, they count.
    lines = "import os\nfor _ in range(200):\n    if not os.fork(): os._exit(0)"
    assert "BlockingIOError" in levels_of(tried(lines))[0]["reason"]


JAVA = """public class Main { public static void main(String[] words) {
    long sum = 0;
    for (int n = 0; n < 3000; n++) sum += new byte[1 << 20].length;
    System.out.println(sum > 0 ? "answer SE NE" : "none");
} }"""


def compiled_assignment(tmp_path, file, build, command):
    part = f"points = 1\nname = 'A'\ntask = 'search'\nlevels = 'public.txt'\nbuild = {build}"
    return assignment(tmp_path, f"file = '{file}'\n[[part]]\n{part}\ncommand = {command}")


def test_java_runs_and_its_garbage_does_not_count_against_it(tmp_path, capsys):
    folder = compiled_assignment(tmp_path, "Main.java", ["javac", "Main.java"], ["java", "Main"])
    marks = graded(capsys, folder, write(tmp_path / "jane", {"Main.java": JAVA}))
    assert (marks["total"], marks["isolated"], levels_of(marks)[0]["output"]) == (1, True, "")


@pytest.mark.parametrize(("needed", "status"), [("kit/share/words", 0), ("elsewhere/words", 1)])
def test_a_compiler_outside_usr_works_or_else_nobody_is_marked(
    needed, status, tmp_path, monkeypatch, capsys
):
    compiler = f"#!/bin/sh\nset -e\ncat {tmp_path / needed} > /tmp/out\n"
    compiler += '[ "$1" = --version ] || install -m 755 /tmp/out a'
    write(
        tmp_path,
        {
            "kit/bin/kitc": compiler.replace("/tmp/out", "${TMPDIR}/out"),
            needed: "#!/bin/sh\necho answer SE NE",
            "a.kit": "",
        },
    )
    (tmp_path / "kit/bin/kitc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/kit/bin:{os.environ['PATH']}")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    folder = compiled_assignment(tmp_path, "a.kit", ["kitc"], ["./a"])
    assert main(["grade", str(folder), f"{tmp_path}/a.kit"]) == status
    said = capsys.readouterr()
    assert "not in the isolation" in said.err if status else ": 1 of 1" in said.out


def class_command(tmp_path, programs, toml=TOML):
    write(tmp_path / "class", programs)
    words = ["--class", tmp_path / "class", "--out", tmp_path / "out"]
    return [sys.executable, "-m", "mazework", "grade", assignment(tmp_path, toml), *words]


def totals(tmp_path):
    return [row[3] for row in rows_of(tmp_path / "out/grades.csv")[1:]]


@pytest.mark.parametrize("ids", [1, 65536])
def test_root_in_a_rootless_container(ids, tmp_path):
    command = class_command(tmp_path, {"ann.py": A_STAR})
    waiting = ["unshare", "--user", "sh", "-c", 'echo; read _; exec "$@"', "-"]
    with subprocess.Popen(
        [*waiting, *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        run.stdout.readline()
        for kind in "ug":
            with open(f"/proc/{run.pid}/{kind}id_map", "w") as mapping:
                mapping.write("0 0 1\n" + (f"1 100000 {ids}\n" if ids > 1 else ""))
        run.communicate(b"\n")
    assert (run.returncode, totals(tmp_path)) == (0, ["10"])


def test_a_temporary_disk_that_is_too_small_gives_no_mark(tmp_path):
    work = {"ann.py": A_STAR, "bob/solver.py": A_STAR, "bob/data": bytes(8 << 20)}
    command = class_command(tmp_path, work)
    (tmp_path / "temp").mkdir()
    mounting = f'mount -t tmpfs -o size=6m none {tmp_path}/temp && TMPDIR={tmp_path}/temp "$@"'
    assert (
        subprocess.run(["unshare", "--mount", "sh", "-c", mounting, "-", *command]).returncode == 1
    )
    assert totals(tmp_path) == ["10", ""]
    assert (subprocess.run(command).returncode, totals(tmp_path)) == (0, ["10", "10"])
