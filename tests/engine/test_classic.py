"""Each statement of the assignment's interface."""

import random
import sys

import pytest

from mazework.classic import grid as grid_module
from mazework.classic.container import Container, PriorityQueue
from mazework.classic.grid import Grid, Node
from mazework.classic.treasurehunt import TreasureHunt
from support import naive
from support.levels import SHIP, random_level

ROWS = SHIP.split()


@pytest.fixture
def chart(tmp_path):
    (tmp_path / "grid.txt").write_text(SHIP)
    return str(tmp_path / "grid.txt")


def test_a_container_is_abstract():
    for call in (lambda: Container().add(1), Container().remove, Container().is_empty):
        with pytest.raises(NotImplementedError):
            call()


def test_a_priority_queue_is_sorted_with_its_front_last_and_ties_leave_in_order():
    queue = PriorityQueue(lambda a, b: len(a) < len(b))
    assert isinstance(queue, Container)
    for name in ("fred", "arju", "monalisa", "hat"):
        queue.add(name)
    assert queue._queue == ["monalisa", "arju", "fred", "hat"]
    assert not queue.is_empty()
    assert [queue.remove() for _ in range(4)] == ["hat", "fred", "arju", "monalisa"]
    assert queue.is_empty()


def test_a_node():
    node, other = Node(True, 2, 3), Node(False, 5, 4)
    assert (node.navigable, node.grid_x, node.grid_y) == (True, 2, 3)
    assert (node.parent, node.in_path) == (None, False)
    assert node.gcost == node.hcost == sys.float_info.max
    node.set_gcost(12.0)
    node.set_hcost(3.0)
    node.set_parent(other)
    assert (node.fcost(), node.parent, node.distance(other)) == (15.0, other, 34)
    assert [node == each for each in (Node(False, 2, 3), other, (2, 3), None)] == [1, 0, 0, 0]
    assert [node < other, node > other, node <= other, node >= other] == [1, 0, 1, 0]
    assert (str(node), str(other)) == (".", "+")


def test_a_grid_from_a_file_or_from_rows(chart):
    for grid in (Grid(chart), Grid("no such file", ROWS)):
        assert (grid.width, grid.height, str(grid)) == (4, 3, SHIP.rstrip())
        assert (grid.boat is grid.map[0][0], grid.treasure is grid.map[3][2]) == (True, True)
        assert [grid.map[2][0].navigable, grid.map[0][2].navigable] == [False, True]
    with Grid.open_grid(chart) as file:
        assert file.read() == SHIP


def test_moves_and_sonar():
    grid = Grid("", ROWS)
    for direction in ("N", "W", "SE", "E", "E"):
        grid.move(direction)
    assert str(grid) == ".B++\n.+..\n...T"
    assert (grid.get_treasure(27), grid.get_treasure(28)) == (None, grid.treasure)
    grid.move("SE")
    grid.move("SE")
    assert str(grid) == "..++\n.+..\n...B"


def test_searching_and_retracing(monkeypatch):
    queues = []
    monkeypatch.setattr(
        grid_module, "PriorityQueue", lambda f: queues.append(f) or PriorityQueue(f)
    )
    grid = Grid("", ROWS)
    assert grid.retrace_path(grid.boat, grid.treasure) == []
    assert grid.find_path(grid.boat, grid.treasure) is None
    assert (len(queues), grid.treasure.parent) == (1, Node(True, 2, 1))
    path = grid.retrace_path(grid.boat, grid.treasure)
    assert [(node.grid_x, node.grid_y) for node in path] == [(0, 0), (1, 0), (2, 1), (3, 2)]
    assert {node for column in grid.map for node in column if node.in_path} == set(path)
    assert grid.plot_path(grid.boat, grid.treasure) == "B*++\n.+*.\n...T"
    grid.move("S")
    grid.move("S")
    assert grid.plot_path(grid.boat, grid.treasure) == "..++\n.+..\nB**T"


@pytest.mark.parametrize("seed", range(60))
def test_paths_are_cheapest_and_an_unreachable_treasure_is_allowed(seed):
    rows = random_level("redbeard", random.Random(seed).random()).splitlines()[2:]
    grid = Grid("", rows)
    plotted = grid.plot_path(grid.boat, grid.treasure)
    path = grid.retrace_path(grid.boat, grid.treasure)
    cheapest = naive.sailing_costs(naive.tiles_of(rows), grid.boat.cell).get(grid.treasure.cell, 0)
    assert sum(map(Node.distance, path, path[1:])) == cheapest
    assert plotted.replace("*", ".") == str(grid)
    assert plotted.count("*") == len(path[2:])


@pytest.mark.parametrize(
    ("sonars", "so_range", "commands", "state", "left", "printed"),
    [
        (2, 38, "SONAR,PLOT", "WON", 1, "B*++\n.+*.\n...T\n"),
        (1, 28, "GO E,SONAR,GO W,SONAR,PLOT", "WON", 0, "B*++\n.+*.\n...T\n"),
        (2, 10, "PLOT,SONAR,PLOT,GO N", "STARTED", 1, ""),
        (1, 10, "SONAR,GO E,GO SE,GO SE", "OVER", 0, ""),
        (0, 99, "SONAR,GO E,GO SE,GO SE,QUIT", "WON", 0, ""),
        (1, 99, "QUIT,SONAR", "OVER", 1, ""),
    ],
)
def test_a_hunt(chart, capsys, sonars, so_range, commands, state, left, printed):
    hunt = TreasureHunt(chart, sonars, so_range)
    assert (hunt.grid_path, hunt.so_range, hunt.state) == (chart, so_range, "STARTED")
    assert str(hunt.grid) == SHIP.rstrip()
    states = [hunt.process_command(command) for command in commands.split(",")]
    assert (states[-1], hunt.state, hunt.sonars) == (state, state, left)
    assert capsys.readouterr().out == printed
