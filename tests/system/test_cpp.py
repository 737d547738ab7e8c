import subprocess

from mazework.cli import main
from support.levels import ROOT


def test_the_cpp_example_wins(tmp_path, capsys):
    program = tmp_path / "cat"
    flags = ["-std=c++17", "-Wall", "-Werror", "-O2"]
    subprocess.run(["g++", *flags, "-o", program, ROOT / "examples" / "cat.cpp"], check=True)
    levels = ["cat/05-three-rooms", "cat/09-the-old-garden", "cat/13-nine-lives"]
    assert main(["judge", *levels, "--command", str(program)]) == 0
    assert "Passed 3 of 3" in capsys.readouterr().out
