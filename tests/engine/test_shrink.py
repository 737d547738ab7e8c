"""`--shrink`, and `mazework.run`."""

import json
import sys

import pytest

import mazework
from mazework import read_level
from mazework.cli import main
from mazework.judge.task import Task
from support.judging import judge
from support.levels import CAT, ECCO, SAMPLES, SHIP
from support.programs import TUTORIAL, cat, ecco
from support.searches import A_STAR, SLIPS, heuristic

SHIP_BY_STEPS = (
    (SAMPLES / "styles" / "ship_with_xy_nodes.py")
    .read_text()
    .replace("best.gcost + cost", "best.gcost + 1")
)
SHARKS_ONLY = (SAMPLES / "styles" / "queue_of_paths.py").read_text()
CASES = {
    **{
        slip: ("shallows/11-delta", Task("search"), source, slip)
        for slip, source in SLIPS.items()
        if slip != "expands-again"
    },
    "inadmissible": (
        "food/06-pantry",
        Task("heuristic", "food"),
        heuristic("7 * len(state[1])"),
        "inadmissible",
    ),
    "one tour": ("cat/05-three-rooms", Task(), TUTORIAL[0], None),
    "by steps": ("shallows/10-tolls", Task(), SHIP_BY_STEPS, "costs-ignored"),
    "jellyfish": ("ecco/03-curtains", Task(), SHARKS_ONLY, None),
    "endless": ("cat/05-three-rooms", Task(), cat("while cat.size[1] > 4: pass"), None),
}


@pytest.mark.parametrize("case", CASES)
def test_the_smallest_level_is_small_valid_and_fails_in_the_same_way(case, tmp_path, capsys):
    level, task, source, slip = CASES[case]
    (tmp_path / "a.py").write_text(source)
    options = (
        f"--task {task.name} --problem {task.problem or 'route'} --shrink --json --timeout 0.5"
    )
    assert main(["judge", level, "--agent", str(tmp_path / "a.py"), *options.split()]) == 1
    first = json.loads(capsys.readouterr().out)
    smallest = read_level(first["smallest"])
    assert len("".join(smallest.rows)) <= 30
    again = judge(source, smallest, task=task, seconds=0.5)
    assert (again["verdict"], again["slip"], first["slip"]) == (first["verdict"], slip, slip)
    assert task.name != "play" or mazework.open_session(smallest).solve().status == "won"


def test_a_command_is_shrunk_too_and_a_pass_is_left_alone(tmp_path, capsys):
    (tmp_path / "a.py").write_text("def (")
    (tmp_path / "b.py").write_text(A_STAR)
    programs = [
        ["--command", f"{sys.executable} -c \"print('none')\""],
        *(["--agent", str(tmp_path / name)] for name in ("a.py", "b.py")),
    ]
    for program in programs:
        main(["judge", "shallows/01-sandbar", "--task", "search", "--shrink", "--json", *program])
    by_command, broken, right = (
        json.loads(line)["smallest"] for line in capsys.readouterr().out.splitlines()
    )
    assert len("".join(read_level(by_command).rows)) == 2
    assert (len("".join(read_level(broken).rows)), right) == (2, None)


@pytest.mark.parametrize(
    ("level", "task", "source"),
    [
        ("cat/05-three-rooms", "play", TUTORIAL[0]),
        ("ecco/02-shark-lane", "play", ecco([(0, 0)])),
        ("shallows/09-last-step", "search", SLIPS["first-way-kept"]),
        ("shallows/09-last-step", "heuristic", heuristic(1)),
    ],
    ids=["cat", "ecco", "search", "heuristic"],
)
def test_run_gives_the_fields_of_the_json(level, task, source, tmp_path, capsys):
    (tmp_path / "a.py").write_text(source)
    main(["judge", level, "--task", task, "--json", "--agent", str(tmp_path / "a.py")])
    exec(source, names := {})
    function = next(names[name] for name in (task, "solve", "find_path") if name in names)
    result = mazework.run(function, level, task)
    assert json.loads(json.dumps(vars(result))) == json.loads(capsys.readouterr().out)
    assert not result


def test_in_run_exceptions_and_breakpoints_work_as_usual(monkeypatch):
    stops = []
    monkeypatch.setattr(sys, "breakpointhook", lambda: stops.append(sys._getframe(1).f_locals))

    def solve(ship):
        breakpoint()
        ship.move("N")

    with pytest.raises(mazework.IllegalMove, match="edge"):
        mazework.run(solve, SHIP)
    assert isinstance(stops[0]["ship"], mazework.Ship)
    with pytest.raises(ZeroDivisionError):
        mazework.run(lambda maze: 1 / 0, ECCO)
    assert mazework.run(lambda cat: [cat.move(word) for word in ("E", "E", "TELEPORT", "N")], CAT)


@pytest.mark.parametrize(
    "path", sorted((SAMPLES / "styles").glob("*.py")), ids=lambda path: path.stem
)
def test_the_debuggers_sample_programs_are_right(path):
    _, task, _, level, *more = path.read_text().partition("\n")[0].split()
    options = dict([more]) if more else {}
    assert judge(path.read_text(), read_level(level), task=Task(task, **options))["passed"]
