import pytest

from mazework import IllegalMove, open_session
from support import naive
from support.levels import SHIP, played, random_level


def test_the_contracts_example():
    session = played(SHIP, "SONAR PLOT")
    assert session.game.original_output(session.view, session.path) == "B*++\n.+*.\n...T"
    assert (session.view.status, session.view.steps, session.view.cost) == ("won", 3, 38)


def test_a_diagonal_passes_between_islands_and_sailing_onto_the_treasure_wins():
    view = played("B+\n+T", "SE").view
    assert (view.status, view.cost) == ("won", 14)


@pytest.mark.parametrize(
    ("header", "moves", "status"),
    [
        ("sonars: 1\nrange: 37", "SONAR", "lost"),
        ("sonars: 1\nrange: 38", "SONAR", "playing"),
        ("sonars: 2\nrange: 28", "E SONAR W SONAR", "playing"),
        ("sonars: 0", "E", "playing"),
        ("limit: 3", "SONAR PLOT", "won"),
        ("limit: 2", "SONAR PLOT", "lost"),
    ],
)
def test_how_sonars_and_limits_end_a_game(header, moves, status):
    assert played(f"{header}\n{SHIP}", moves).view.status == status


def test_refusals():
    with pytest.raises(IllegalMove, match="before plotting"):
        played(SHIP, "PLOT")
    with pytest.raises(IllegalMove, match="no sonars"):
        played("sonars: 1\n" + SHIP, "SONAR SONAR")


def test_a_plotted_route_on_input_is_sea():
    assert open_session("B*++\n.+*.\n...T").level == open_session(SHIP).level


@pytest.mark.parametrize("seed", range(80))
def test_sonar_and_plot_agree_with_the_naive_rules(seed):
    level = open_session(random_level("redbeard", seed)).level
    tiles, chart = naive.tiles_of(level.rows), "\n".join(level.rows)
    [boat], [treasure] = naive.where(tiles, "B"), naive.where(tiles, "T")

    view = played(f"range: {seed}\n{chart}", "SONAR").view
    in_range = [cell for cell in tiles if naive.sea_distance(boat, cell) <= seed]
    assert naive.where(naive.tiles_of(view.searched), " ") == in_range
    assert view.treasure == (treasure if treasure in in_range else None)

    view = played(f"range: 999\n{chart}", "SONAR PLOT").view
    cheapest = naive.sailing_costs(tiles, boat).get(treasure)
    assert (view.status, view.cost) == (("won", cheapest) if cheapest else ("lost", 0))


@pytest.mark.parametrize("seed", range(30))
def test_the_agent_wins_wherever_a_reachable_treasure_lies(seed):
    text = random_level("redbeard", seed).replace("T", ".")
    header, rows = text.splitlines()[:2], text.splitlines()[2:]
    tiles = naive.tiles_of(rows)
    [boat] = naive.where(tiles, "B")
    reachable = naive.sailing_costs(tiles, boat)
    for row, col in naive.where(tiles, "."):
        buried = [*rows[:row], rows[row][:col] + "T" + rows[row][col + 1 :], *rows[row + 1 :]]
        view = open_session("\n".join(header + buried)).solve()
        assert (view.status == "won") == ((row, col) in reachable)


def test_a_sonar_after_the_hit_is_remarked_on():
    session = open_session("B.T")
    before = session.play("SONAR")
    assert "not needed" in session.game.remark(before, session.play("SONAR"))
