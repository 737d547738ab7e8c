import subprocess

from mazework.cli import main
from support.assignments import graded, write
from support.levels import ROOT


def test_the_cpp_example_wins(tmp_path, capsys):
    program = tmp_path / "cat"
    flags = ["-std=c++17", "-Wall", "-Werror", "-O2"]
    subprocess.run(["g++", *flags, "-o", program, ROOT / "examples" / "cat.cpp"], check=True)
    levels = ["cat/05-three-rooms", "cat/09-the-old-garden", "cat/13-nine-lives"]
    assert main(["judge", *levels, "--command", str(program)]) == 0
    assert "Passed 3 of 3" in capsys.readouterr().out


def test_the_cpp_assignment(tmp_path, capsys):
    folder = tmp_path / "cat"
    assert main(["new", "cat", str(folder), "--language", "c++"]) == 0
    totals = [graded(capsys, folder, folder / name)["total"] for name in ("solution", "starter")]
    assert totals[0] == 100
    assert totals[1] <= 20
    broken = graded(capsys, folder, write(tmp_path / "jane", {"cat.h": "class Cat { oops };"}))
    assert (broken["total"], "cat.h:1" in broken["notes"][0]["reason"]) == (0, True)
