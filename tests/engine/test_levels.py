"""The campaign, the generators, stars, links and editing."""

import base64
import zlib
from statistics import mean

import pytest

from mazework import InputError, generate_level, open_problem, open_session, read_level
from mazework.analysis import editing
from mazework.analysis.check import check
from mazework.analysis.review import review
from mazework.common.cells import manhattan
from mazework.core import link
from mazework.games import GAMES
from mazework.games.redbeard.paths import reachable_cells
from mazework.publish.bundled import level_files
from mazework.publish.packs import POSTERS
from mazework.search import Search
from support.levels import CAT, ECCO, SAMPLES, SHIP, WINS, played, random_level

CAMPAIGN = {name: read_level(file.read_bytes()) for name, file in level_files().items()}
PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.presets]


def blind_sweep_must_be_lucky(level):
    """A sweep clears one cell a step, so it can search less than half of the water."""
    view = open_session(level).view
    return 2 * view.limit < len(reachable_cells(view.rows, view.origin))


@pytest.mark.parametrize("game", GAMES)
def test_each_campaign_has_twelve_levels_with_a_title_and_a_note(game):
    levels = [level for name, level in CAMPAIGN.items() if name.startswith(game)]
    assert len(levels) >= 12
    assert all(level.game == game and level.title and level.note for level in levels)
    assert all(check(GAMES[game], level)[::3] == (True, ()) for level in levels)
    assert game != "redbeard" or all(map(blind_sweep_must_be_lucky, levels))


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_generated_levels_repeat_read_back_and_are_won(game, preset):
    levels = [generate_level(game, seed, preset) for seed in ["", "0", "00", "é🐈\n", *"abcd"]]
    assert len({level.rows for level in levels}) == len(levels)
    assert generate_level(game, "0", preset) == levels[1]
    for level in levels:
        assert read_level(str(level)) == level
        assert check(GAMES[game], level)[::3] == (True, ())
        assert game != "redbeard" or blind_sweep_must_be_lucky(level)


@pytest.mark.parametrize("game", GAMES)
def test_harder_presets_take_more_steps(game):
    def steps(preset):
        runs = (open_session(generate_level(game, f"{n}", preset)).solve() for n in range(12))
        return mean(view.steps for view in runs if view.steps)

    means = [steps(preset) for preset in ("easy", "medium", "hard", "full")]
    assert means == sorted(set(means))


def test_some_of_eccos_have_no_path():
    sessions = [open_session(generate_level("ecco", f"{n}", "hard")) for n in range(30)]
    assert 2 <= sum(session.solve().steps == 0 for session in sessions) <= 12


@pytest.mark.parametrize("seed", "abc")
def test_the_cats_subtasks(seed):
    levels = [generate_level("cat", seed, f"subtask{number}") for number in range(1, 6)]
    assert {(len(level.rows), len(level.rows[0])) for level in levels} == {(20, 20)}
    assert set("".join(levels[0].rows)) == set("#_+SE")
    assert "+" not in "".join(levels[1].rows)
    assert manhattan(levels[2].locate("S"), levels[2].locate("E")) == 1
    assert [open_session(level).view.limit for level in levels] == [10_000] * 4 + [1500]


def test_an_unknown_preset_lists_the_real_ones():
    with pytest.raises(InputError, match="easy, medium, hard, full"):
        generate_level("ecco", "1", "subtask1")


@pytest.mark.parametrize(
    ("text", "moves", "par", "stars"),
    [
        (ECCO, WINS["ecco"], 7, 3),
        (ECCO, "E W " + WINS["ecco"], 7, 2),
        (ECCO, "E W E W " + WINS["ecco"], 7, 1),
        (ECCO, "NOPATH", 7, 0),
        ("e~#~t", "E NOPATH", None, 3),
    ],
)
def test_stars(text, moves, par, stars):
    assert review(played(text, moves))[:2] == (par, stars)


def test_a_link_holds_a_whole_record_and_any_damage_is_noticed():
    record = played("title: é<&>#\n" + CAT, "E E").record()
    whole = link.pack(record)
    assert link.unpack(f"https://example.org/x?a=b{whole}).") == record
    for at in range(4, len(whole) - 1):
        for damaged in (whole[:at], whole[:at] + "AB"[whole[at] == "A"] + whole[at + 1 :]):
            try:
                assert link.unpack(damaged) == record  # Only padding bits were hit.
            except InputError as error:
                assert "damaged or cut off" in str(error)  # noqa: PT017


def test_links_that_are_too_new_or_too_big_are_refused_by_name():
    with pytest.raises(InputError, match="newer"):
        link.unpack("#s2=abcd")
    with pytest.raises(InputError, match="2 MiB"):
        link.unpack("#s1=" + base64.urlsafe_b64encode(zlib.compress(b" " * 3_000_000)).decode())


def test_a_version_1_link_opens_whole():
    record = link.unpack((SAMPLES / "v1" / "link.txt").read_text().strip())
    assert (read_level(record.level).title, record.moves) == (
        "Two rooms",
        tuple(WINS["cat"].split()),
    )


def test_painting_moves_single_tiles_and_pairs_teleports():
    level = editing.paint(GAMES["cat"], read_level(CAT), [(1, 2)], "S")
    level = editing.paint(GAMES["cat"], level, [(1, 1), (2, 4), (9, 9)], "a")
    assert level.rows == ("#######", "#bSa#E#", "####ba#", "#######")


def test_resizing_moves_the_outer_wall_and_keeps_the_pieces():
    grown = editing.resize(GAMES["cat"], read_level(CAT), 5, 8)
    assert grown.rows == ("########", "#S+a#E_#", "####_a_#", "#______#", "########")
    assert editing.resize(GAMES["redbeard"], read_level(SHIP), 3, 3).rows == ("B.+", ".+.", "..T")
    with pytest.raises(InputError, match="512"):
        editing.resize(GAMES["cat"], grown, 513, 3)


@pytest.mark.parametrize("game", ["cat", "redbeard", "shallows"])
def test_the_best_route_wins_and_nothing_beats_it(game):
    for seed in range(60):
        level = read_level(random_level(game, seed))
        session = open_session(level)
        if session.solve().status != "won":
            continue
        cells, measure = session.game.best_route(session.game.reveal(level))
        is_by_cost = session.game.is_scored_by_cost(session.view)
        assert measure <= (session.view.cost if is_by_cost else session.view.steps)
        assert (cells[0], cells[-1]) == (session.path[0], session.path[-1])
        if game == "cat":
            problem = open_problem(level, "food")
            shortest = Search.of(problem).find((cells[-1], frozenset()).__eq__)
            assert measure == len(shortest) - 1
            assert problem.start[1] <= set(cells)


def test_each_of_the_cats_levels_has_a_picture_of_its_own_that_is_not_its_map():
    posters = {name: POSTERS[name].split() for name in CAMPAIGN if name.startswith("cat/")}
    assert len({str(rows) for rows in posters.values()}) == len(posters)
    assert all(tuple(rows) != CAMPAIGN[name].rows for name, rows in posters.items())
