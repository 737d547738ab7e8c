import random

import pytest

from mazework import IllegalMove, InputError, generate_level, open_session, read_level
from mazework.analysis import narration
from mazework.analysis.review import review
from mazework.classic.grid import Grid
from mazework.level import Level
from mazework.publish.bundled import pack_levels
from mazework.search import Terrain
from support import naive
from support.levels import played, random_level

BANK = "B9T\n..."


def test_shallows_change_the_cost_and_the_route_but_not_the_steps_or_the_sonar():
    plotted = played("range: 20\n" + BANK, "SONAR PLOT")
    assert plotted.game.original_output(plotted.view, plotted.path) == "B9T\n.*."
    waded = played("limit: 2\n" + BANK, "E E").view
    assert (plotted.view.cost, waded.cost, waded.steps, waded.status) == (28, 100, 2, "won")


@pytest.mark.parametrize(
    ("text", "title", "rows"),
    [
        ("2024\nB..T", "2024", ("B..T",)),
        ("999\nB.T", "999", ("B.T",)),
        ("999\nB2T", "", ("999", "B2T")),
        ("title: Top\n999\nB.T", "Top", ("999", "B.T")),
        ("B999999T\n........", "", ("B999999T", "........")),
        ("T22\nB.T", "T22", ("B.T",)),
        ("B2\ne~~~t", "B2", ("e~~~t",)),
        ("B,1,T\n2,3,4", "", ("B.T", "234")),
    ],
)
def test_digits_in_the_first_line(text, title, rows):
    level = read_level(text)
    assert (level.title, level.rows) == (title, rows)


def test_a_level_whose_only_shallows_fill_its_first_row_reads_back():
    level = Level("redbeard", ("999", "B.T"))
    assert read_level(str(level)) == level


@pytest.mark.parametrize("seed", range(40))
def test_the_agent_and_terrain_agree_with_a_naive_solver(seed):
    level = read_level(
        random_level("shallows", seed), {"range": 999, "sonars": 1, "plot": seed % 2 == 0}
    )
    cheapest, view = naive.cheapest(level), open_session(level).solve()
    assert (view.cost if view.status == "won" else None) == cheapest
    terrain = Terrain(level.rows, weights={str(n): n for n in range(2, 10)})
    for algorithm in (None, "astar", "dijkstra", "jps", "bfs", "greedy"):
        route = terrain.route(level.locate("B"), level.locate("T"), algorithm)
        cost = route and route.cost
        assert cost == cheapest or (algorithm in ("bfs", "greedy") and cost > cheapest)


def test_a_weight_below_one_does_not_make_the_estimate_too_high():
    rng = random.Random(1)
    for _ in range(30):
        terrain = Terrain(["".join(rng.choices("..=", k=9)) for _ in range(9)], weights={"=": 0.25})
        costs = {terrain.route((0, 0), (8, 5), each).cost for each in (None, "dijkstra")}
        assert len(costs) == 1


@pytest.mark.parametrize("weights", [{"5": 0}, {5: 5}, {"55": 2}, {"5": "5"}])
def test_a_bad_weight_is_named(weights):
    with pytest.raises(ValueError, match="a weight is a character and a positive number"):
        Terrain(["."], weights=weights)


def test_stars_go_by_cost():
    assert [review(played(BANK, moves)).stars for moves in ("SE NE", "S E NE", "E E")] == [3, 2, 1]


def test_without_plot_neither_the_move_nor_a_tap_finds_the_route():
    session = played("plot: no\n" + BANK, "SONAR")
    with pytest.raises(IllegalMove, match="no Plot here"):
        session.play("PLOT")
    assert (session.game.travel(session.view, (0, 2)), session.hint()) == (["E", "E"], "SE")


def test_depth_is_spoken():
    session = open_session(BANK)
    before = session.view
    assert "East: shallows, 9 times the cost." in narration.announce(
        session.game, None, before, None
    )
    assert "that cost 90" in narration.announce(session.game, before, session.play("E"), "E")


def test_the_assignments_grid_refuses_what_it_would_ignore():
    with pytest.raises(InputError, match="shallows"):
        Grid("", BANK.split())


def test_the_pack_and_the_preset_are_won_at_the_least_cost_after_one_sonar():
    levels = [*map(read_level, pack_levels("shallows"))]
    assert len(levels) >= 10
    for level in (*levels, *(generate_level("redbeard", seed, "shallows") for seed in range(8))):
        session = open_session(level)
        assert session.play("SONAR").treasure
        assert (session.solve().status, session.view.cost) == ("won", naive.cheapest(level))
