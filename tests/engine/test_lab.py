import pytest

from mazework import InputError, lab, open_problem, read_level
from mazework.analysis import editing
from mazework.games import GAMES
from mazework.lab import expression
from mazework.lab.method import TIES
from mazework.publish.bundled import pack_levels
from mazework.publish.packs import DEMONSTRATIONS
from support import naive
from support.levels import CAT, SHIP, random_level


@pytest.mark.parametrize("game", [*GAMES, "shallows"])
@pytest.mark.parametrize("seed", range(25))
def test_traces_are_true_and_each_explanation_foretells_the_next_step(game, seed):
    level = read_level(random_level(game, seed))
    cheapest = naive.cheapest(level)
    assert lab.cheapest_cost(open_problem(level)) == cheapest
    for algorithm in lab.algorithms_for(open_problem(level)):
        problem = open_problem(level)
        trace = lab.run(problem, lab.Method(algorithm, ties=[*TIES][seed % 3]))
        is_inexact = algorithm in ("bfs", "dfs", "greedy")
        assert trace.cost == cheapest or (is_inexact and trace.cost > cheapest)
        assert algorithm == "jps" or trace.expanded == problem.expanded
        for step, number in enumerate(trace.closed):
            assert lab.explain(trace, step).front[0].state == number
            said = f"{problem.describe(trace.states[number])} came next"
            assert said in lab.explain(trace, step + 1).sentence


def test_the_sentence_does_the_sum():
    trace = lab.run(open_problem(SHIP), lab.Method("astar", "octile"))
    assert (
        "(0, 1) came next because it has the lowest f = g + h = 10 + 28 = 38"
        in lab.explain(trace, 2).sentence
    )


def test_a_heuristic_that_forgets_teleports_misses_the_cheapest_route():
    problem = open_problem("###########\n#aS_____Ea#\n###########")
    names = ("teleport-aware", "manhattan")
    assert [lab.run(problem, lab.Method("astar", name)).cost for name in names] == [3, 6]


@pytest.mark.parametrize(
    ("level", "kind", "typed", "named"),
    [
        ("shallows/10-tolls", "route", "14 * min(dr, dc) + 10 * fabs(dr - dc)", "octile"),
        (
            "food/05-shortcuts",
            "food",
            "max((distance(cell, f) for f in food), default=0)",
            "farthest",
        ),
        ("food/05-shortcuts", "food", "max(tree, count)", "tree"),
    ],
)
def test_an_expression_gives_the_search_of_the_heuristic_that_it_spells(level, kind, typed, named):
    problem, method = open_problem(level, kind), lab.Method("astar", typed)
    replayed = lab.run(
        problem, method, expression.replaying(expression.estimates_met(problem, method))
    )
    assert replayed.openings == lab.run(problem, lab.Method("astar", named)).openings


@pytest.mark.parametrize(
    ("typed", "words"),
    [("dr +", "not a Python expression"), ("1 / dr", r"At \(2, .*ZeroDiv"), ("'far'", "TypeError")],
)
def test_a_bad_expression_says_why(typed, words):
    with pytest.raises(InputError, match=words):
        expression.estimates_met(open_problem(SHIP), lab.Method("astar", typed))


@pytest.mark.parametrize("name", pack_levels("demos"))
def test_a_demonstration_has_two_sentences_and_a_wide_gap(name):
    options = DEMONSTRATIONS[name]
    first, second = (
        lab.run(
            open_problem(name),
            lab.Method(
                algorithm, "", int(options.get(f"{side}weight", 1)), options.get(f"{side}ties", "")
            ),
        )
        for side, algorithm in (
            ("", options.get("algorithm", "astar")),
            ("versus-", options["versus"]),
        )
    )
    assert first.cost > 1.6 * second.cost or first.expanded > 7 * second.expanded
    assert read_level(name).note.count(".") == 2


def test_edits_are_the_difference_and_must_fit_the_map():
    game, level = GAMES["redbeard"], read_level(SHIP)
    drawn = editing.drag(game, editing.drag(game, level, [(0, 0), (0, 1)]), [(1, 0), (1, 1)], "9")
    assert drawn.rows == (".B++", "99..", "...T")
    assert editing.apply_edits(game, level, editing.edits_between(level, drawn)) == drawn
    for edit in (((9, 0), "+"), ((0, 0), "."), ((0, 1), "?")):
        with pytest.raises(InputError):
            editing.apply_edits(game, level, [edit])


def test_a_drag_carries_lays_or_clears_and_spares_the_rest():
    def dragged(text, *cells):
        level = read_level(text)
        return editing.drag(GAMES[level.game], level, cells).rows

    assert dragged(SHIP, (0, 0), (0, 1), (0, 2)) == (".B++", ".+..", "...T")
    assert dragged(SHIP, (2, 1), (2, 2), (2, 3), (2, 4)) == ("B.++", ".+..", ".++T")
    assert dragged(CAT, (2, 3), (3, 3), (1, 3))[1:] == ("#S+a#E#", "###__a#", "#######")
