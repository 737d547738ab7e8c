import pytest

from mazework import lab, read_level
from mazework.analysis import editing
from mazework.games import GAMES
from support import naive
from support.levels import CAT, SHIP, random_level


def graph_of(text):
    level = read_level(text)
    return GAMES[level.game].graph(level)


def naive_cost(level):
    tiles = naive.tiles_of(level.rows)
    if level.game == "ecco":
        return (steps := naive.ecco_fewest_steps(tiles)) and 10 * steps
    if level.game == "redbeard":
        return naive.sailing_costs(tiles, level.locate("B")).get(level.locate("T"))

    def edges(cell):
        return [(to, 10) for to in naive.cat_moves(tiles, cell).values() if tiles[to] != "#"]

    return naive.costs_from(level.locate("S"), edges).get(level.locate("E"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(25))
def test_traces_are_true_and_each_explanation_foretells_the_next_step(game, seed):
    text = random_level(game, seed)
    graph, cheapest = graph_of(text), naive_cost(read_level(text))
    assert lab.cheapest_cost(graph) == cheapest
    for algorithm in lab.algorithms_for(graph):
        trace = lab.run(graph, lab.Method(algorithm, next(iter(graph.heuristics))))
        assert trace.cost == cheapest or (algorithm in ("bfs", "greedy") and trace.cost > cheapest)
        for step, cell in enumerate(trace.closed):
            assert lab.explain(trace, step).front[0].cell == cell
            assert f"{cell} came next" in lab.explain(trace, step + 1).sentence


def test_the_sentence_does_the_sum():
    trace = lab.run(graph_of(SHIP), lab.Method("astar", "octile"))
    assert (
        "(0, 1) came next because it has the lowest f = g + h = 10 + 28 = 38"
        in lab.explain(trace, 2).sentence
    )


def test_a_heuristic_that_forgets_teleports_misses_the_cheapest_route():
    graph = graph_of("###########\n#aS_____Ea#\n###########")
    costs = [
        lab.run(graph, lab.Method("astar", name)).cost for name in ("teleport-aware", "manhattan")
    ]
    assert costs == [30, 60]


def test_a_drag_carries_lays_or_clears_and_spares_the_rest():
    def dragged(text, *cells):
        level = read_level(text)
        return editing.drag(GAMES[level.game], level, cells).rows

    assert dragged(SHIP, (0, 0), (0, 1), (0, 2)) == (".B++", ".+..", "...T")
    assert dragged(SHIP, (2, 1), (2, 2), (2, 3), (2, 4)) == ("B.++", ".+..", ".++T")
    assert dragged(CAT, (2, 3), (3, 3), (1, 3))[1:] == ("#S+a#E#", "###__a#", "#######")
