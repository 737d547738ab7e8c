"""Marking under bubblewrap, with files and a server that the tests set up themselves."""

import socket

import pytest

from support.assignments import assignment, graded, levels_of, write
from support.searches import A_STAR


@pytest.fixture
def tried(tmp_path, capsys):
    """The marks of a right program that first runs these lines."""
    tmp_path.chmod(0o777)

    def tried(lines):
        write(tmp_path / "class", {"jane/solver.py": f"{lines}\n{A_STAR}", "bob/solver.py": A_STAR})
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
