import random

import pytest

from mazework import IllegalMove, open_session
from mazework.games.cat import agent
from mazework.games.cat.explore import is_target
from support import naive
from support.levels import CAT, SHARED, needs_shared, played, random_cat, random_level


def test_the_contracts_example():
    result = played(CAT, "E E TELEPORT N").result()
    assert (result["status"], result["steps"], result["cost"]) == ("won", 4, 4)
    assert result["path"] == [(1, 1), (1, 2), (1, 3), (2, 5), (1, 5)]


def test_a_teleport_shows_its_other_end_but_not_what_is_beside_that():
    view = played(CAT, "E E").view
    assert view.position == (1, 3)
    assert view.rows == ("#######", "#S_a#?#", "####?a#", "#######")


def test_the_exit_is_an_ordinary_cell_while_food_is_left():
    session = played("#####\n#SE+#\n#####", "E E")
    assert session.view.status == "playing"
    assert session.play("W").status == "won"


def test_food_is_counted_only_where_the_level_says_so():
    assert open_session(CAT).view.food_left is None
    assert open_session(CAT).view.limit == 10_000
    assert [played("show-food: yes\n" + CAT, moves).view.food_left for moves in ("", "E")] == [1, 0]


@pytest.mark.parametrize("seed", range(60))
def test_random_walks_agree_with_the_naive_rules(seed):
    session, rng = open_session(random_level("cat", seed)), random.Random(seed)
    tiles = naive.tiles_of(session.level.rows)
    [here] = naive.where(tiles, "S")
    seen = {
        cell
        for cell in tiles
        if any(naive.plus(cell, by) not in tiles for by in naive.EIGHT.values())
    }
    for _ in range(120):
        moves = naive.cat_moves(tiles, here)
        seen |= {here, *moves.values()}
        known = {cell: tile if cell in seen else "?" for cell, tile in tiles.items()}
        assert (session.view.position, naive.tiles_of(session.view.rows)) == (here, known)
        has_won = tiles[here] == "E" and not naive.where(tiles, "+")
        assert (session.view.status == "won") == has_won
        if has_won:
            return
        move = rng.choice(["N", "E", "S", "W", "TELEPORT"])
        if tiles.get(moves.get(move), "#") == "#":
            with pytest.raises(IllegalMove):
                session.play(move)
        else:
            session.play(move)
            here = moves[move]
            tiles[here] = tiles[here].replace("+", "_")


@pytest.mark.parametrize("patience", [agent.GREEDY_STEPS_PER_CELL, 0.3, 0])
def test_full_size_mazes_are_won_within_the_proven_bound(patience, monkeypatch):
    """With little patience the depth-first phase, which the proof rests on, does the work."""
    monkeypatch.setattr(agent, "GREEDY_STEPS_PER_CELL", patience)
    winnable = 0
    for seed in range(16):
        session = open_session(random_cat(random.Random(seed), size=20))
        can_win = naive.cat_can_win(naive.tiles_of(session.level.rows))
        view = session.solve()
        assert (view.status == "won") == can_win
        assert view.steps <= int(patience * 324) + 3 * 323 <= 1500
        winnable += can_win
    assert winnable > 8


@pytest.mark.parametrize("seed", range(40))
def test_retracing_crosses_no_edge_twice_in_one_direction(seed):
    session, rng = open_session(random_level("cat", seed)), random.Random(seed)
    for _ in range(seed):
        if legal := session.game.legal_moves(session.view)[:-1]:
            session.play(rng.choice(legal))
    crossed = []
    while session.view.status == "playing" and (way := agent.backtrack(session.view)):
        crossed.append(tuple(way[:2]))
        session.play(agent.moves_along(way)[0])
    assert len(crossed) == len(set(crossed))
    known = [cell for cell, tile in naive.tiles_of(session.view.rows).items() if tile not in "#?"]
    assert session.view.status == "won" or not any(is_target(session.view, c) for c in known)


@needs_shared
def test_the_sixty_reference_mazes_are_won_within_1500_steps():
    files = sorted((SHARED / "cat").glob("*.txt"))
    assert len(files) == 60
    for file in files:
        assert open_session("limit: 1500\n" + file.read_text()).solve().status == "won"


def test_a_tap_travels_over_known_cells_and_teleports():
    session = played(CAT, "E E W W")
    assert session.game.travel(session.view, (2, 5)) == ["E", "E", "TELEPORT"]
    with pytest.raises(IllegalMove, match="not seen"):
        session.game.travel(session.view, (1, 5))
