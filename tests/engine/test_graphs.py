"""Graphs: their text, their layout, their searches, and the papers that are made of them."""

import csv
import json
import math
import random
from contextlib import suppress
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazework
from mazework import InputError, lab, read_level
from mazework.bridge import graphs
from mazework.bridge.lab import explain, table
from mazework.bridge.play import PlayApi
from mazework.cli import main
from mazework.convert import convert
from mazework.figures.graph_layout import layout
from mazework.judge.task import Task
from mazework.lab.questions import ALGORITHMS, order_of, questions
from mazework.level.graph import Graph, GraphEdge
from mazework.publish.block import read_options
from mazework.publish.course.blocks import read_notes_block
from mazework.publish.packs import DEMONSTRATIONS
from support.assignments import assignment, graded, write
from support.judging import judge
from support.searches import A_STAR, DIJKSTRA, SLIPS

LECTURE = """game: graph
title: Lecture 3
start: S
goal: G
estimate: S=7 A=6 B=2

S -> A 1
S -> B 4
A -- B 2
B -> G 5
"""


def random_graph(seed, nodes):
    rng, names = random.Random(seed), ["S", *(f"N{n}" for n in range(nodes - 2)), "G"]
    pairs = {(rng.randrange(max(0, b - 4), b), b) for b in range(1, nodes)}
    pairs |= {(a, min(a + rng.randint(1, 4), nodes - 1)) for a in rng.sample(range(nodes - 1), 3)}
    edges = [
        GraphEdge(names[a], names[b], rng.randint(1, 12), a % 3 == 1) for a, b in sorted(pairs)
    ]
    return Graph(edges=tuple(edges), start="S", goals=("G",))


def cheapest(graph):
    """By Bellman and Ford, which shares no code with the engine."""
    cost = dict.fromkeys(graph.nodes, math.inf) | {graph.start: 0}
    for _ in graph.nodes:
        for origin, target, step, is_two_way in graph.edges:
            cost[target] = min(cost[target], cost[origin] + step)
            if is_two_way:
                cost[origin] = min(cost[origin], cost[target] + step)
    return cost["G"]


def searched(graph, algorithm, ties="name"):
    return lab.run(mazework.open_problem(graph), lab.Method(algorithm, ties=ties))


@pytest.mark.parametrize(
    "edges",
    [
        "S->A 1\nA->G 2.5",
        "S → A  1\r\nA → G\t2,5\r\n",
        "\ufeff# A comment\nS --> A : 1;\nA => G (2.5)  # Another",
        "at: Gone=1,1\ngoal：G\nS → A，1\nA → G，2.5",
        "Start: S\nGoals: G\nS -> A\nA -> G = 2.5",
    ],
)
def test_text_is_read_as_people_type_it(edges):
    graph = read_level(edges)
    assert (graph.start, graph.goals, graph.rows) == ("S", ("G",), ("S -> A 1", "A -> G 2.5"))
    assert read_level(str(graph)) == graph


def test_a_problem_has_names_for_states_and_moves_in_the_order_of_the_text():
    problem = mazework.open_problem(LECTURE)
    assert problem.successors("B") == [("A", "A", 2), ("G", "G", 5)]
    assert [*map(problem.estimate, "SG")] == [7, 0]
    named = mazework.open_problem('goal: B C\n"New York" -> B\n"New York" -> C')
    assert (named.start, named.is_goal("C")) == ("New York", True)


@pytest.mark.parametrize(
    ("old", "new", "line", "code"),
    [
        ("S -> B 4", "S -> B -4", 8, "bad-graph-number"),
        ("A=6", "Q=6", 5, "unknown-node"),
        ("B -> G 5", "B -> A 5", 10, "repeated-edge"),
        ("title: Lecture 3", "S G 1", 2, "not-an-edge"),
        ("B -> G 5", "B -> G five", 10, "not-an-edge"),
        ("S -> A 1", "\n".join(f"S -> N{n}" for n in range(40)), 46, "graph-too-large"),
    ],
)
def test_a_bad_graph_is_refused_with_its_line(old, new, line, code):
    with pytest.raises(InputError) as raised:
        read_level(LECTURE.replace(old, new))
    assert (raised.value.line, raised.value.code) == (line, code)


@given(st.integers(0, len(LECTURE)), st.integers(0, 4), st.text('SG"->=:,. 0\n#→é', max_size=4))
def test_any_edit_gives_a_picture_or_an_error(at, removed, typed):
    play = PlayApi()
    with suppress(InputError):
        found = graphs.search_graph(play, LECTURE[:at] + typed + LECTURE[at + removed :], [{}])
        assert "data-node" in explain(play, 2)[0]["graph"]
        assert str(read_level(found["text"])) == found["text"]


@pytest.mark.parametrize(
    "text",
    [
        "digraph { S -> A [label=1]; A -> G [weight=2] }",
        "digraph { edge [weight=2]; S:e -> A [weight=1]; G -> A [dir=back] }",
        "city,other,km\nS,A,1\nA,G,2",
        "S A {}\nA G {'length': 2}",
        "source,target,weight\nS,A,1\nA,G,2",
        "S A {'weight': 1}\nA G {'weight': 2}",
    ],
)
def test_other_formats_are_converted(text):
    assert convert(text).rows == ("S -> A 1", "A -> G 2")


@pytest.mark.parametrize("seed", range(8))
def test_a_layout_reads_from_left_to_right_and_no_label_is_covered(seed):
    plan = layout(random_graph(seed, 6 + 2 * seed))
    labels = [*plan.costs.values(), *plan.tags.values()]
    assert plan.nodes["S"].x == min(box.x for box in plan.nodes.values()) < plan.nodes["G"].x
    assert not any(a.overlaps(b) for a, b in combinations([*labels, *plan.nodes.values()], 2))
    assert not any(box.is_crossed_by(line) for box in labels for line in plan.lines.values())


def test_a_drag_writes_at_and_keeps_the_rest_as_it_was_typed():
    typed = "# Week 3\nh: S=2\nS→A  1,5\nA→G 1\n"
    moved = graphs.move_node(graphs.move_node(typed, "A", 0, 125), "A", 0, 125)
    assert [line for line in moved.split("\n") if not line.startswith("at:")] == typed.split("\n")
    before, after = (layout(read_level(text)).nodes for text in (typed, moved))
    assert moved.count("at:") == 1
    assert after["A"].y - before["A"].y == pytest.approx(250, abs=15)
    assert after["G"][:2] == pytest.approx(before["G"][:2], abs=1)


@pytest.mark.parametrize("seed", range(20))
def test_searches_find_true_paths(seed):
    graph = random_graph(seed, 5 + seed // 2)
    problem = mazework.open_problem(graph)
    for algorithm in lab.algorithms_for(problem):
        trace = searched(graph, algorithm)
        steps = [{b: cost for _, b, cost in problem.edges(a)}[b] for a, b in pairwise(trace.path)]
        is_exact = algorithm in ("dijkstra", "astar", "astar-reopen")
        assert sum(steps) == trace.cost
        assert trace.cost == cheapest(graph) if is_exact else trace.cost >= cheapest(graph)


@pytest.mark.parametrize(
    ("name", "costs", "faults"),
    [
        ("graphs/2-the-goal-tested-early", [10, 6], []),
        ("graphs/3-an-inadmissible-estimate", [7, 5], ["node-inadmissible", "edge-inconsistent"]),
        ("graphs/4-an-inconsistent-estimate", [9, 7], ["edge-inconsistent"]),
    ],
)
def test_a_demonstration_makes_its_point(name, costs, faults):
    methods = [{"algorithm": DEMONSTRATIONS[name][side]} for side in ("algorithm", "versus")]
    found = graphs.search_graph(PlayApi(), str(read_level(name)), methods)
    assert [trace["cost"] for trace in found["traces"]] == costs
    assert [fault["code"] for fault in found["faults"]] == faults


def test_the_table_is_the_same_in_the_lab_and_in_each_form(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(LECTURE)
    printed = []
    for form in ([], ["--markdown"], ["--json"]):
        assert main(["trace", str(tmp_path / "a.txt"), "--algorithm", "astar", *form]) == 0
        printed.append(capsys.readouterr().out)
    graphs.search_graph(play := PlayApi(), LECTURE, [{}])
    assert table(play, 0)[1:3] == [
        ["1", "S", "0", "7", "7", "B 6, A 7"],
        ["2", "B", "4", "2", "6", "A 7, G 9"],
    ]
    for row in table(play, 0):
        assert " ".join(row).strip() in " ".join(printed[0].split())
        assert f"| {' | '.join(row)} |" in printed[1]
    answer = json.loads(printed[2])
    assert (answer["order"], answer["path"], answer["cost"]) == ([*"SBAG"], [*"SBG"], 9)


def test_an_expression_without_its_estimates_has_no_result():
    [trace] = graphs.search_graph(PlayApi(), LECTURE, [{"heuristic": "1 / 0"}])["traces"]
    assert (trace["closed"], trace["cost"]) == ([], None)


@pytest.mark.parametrize("ending", ["svg", "png"])
def test_a_figure(tmp_path, ending):
    out = tmp_path / f"a.{ending}"
    options = ["--algorithm", "astar", "--heuristic", "2 * given", "-o", str(out)]
    assert main(["draw", "graphs/1-seven-nodes", *options]) == 0
    assert {"svg": b">0+16=16<", "png": b"PNG"}[ending] in out.read_bytes()


def test_names_stay_text_in_a_figure():
    svg = graphs.draw_graph('S -> "<b>&\'x" 1\n"<b>&\'x" -> G')["svg"]
    assert "<b>" not in svg
    assert "&lt;b&gt;&amp;" in svg


def test_a_failure_shrinks_to_a_small_graph(tmp_path, capsys):
    (tmp_path / "a.py").write_text(SLIPS["first-way-kept"])
    options = ["--agent", str(tmp_path / "a.py"), "--task", "search", "--shrink", "--json"]
    assert main(["judge", "graphs/1-seven-nodes", *options]) == 1
    result = json.loads(capsys.readouterr().out)
    assert (result["slip"], result["best"]) == ("first-way-kept", 10)
    assert len(read_level(result["smallest"]).nodes) == 5


def test_a_graph_is_marked_as_a_part(tmp_path, capsys):
    folder = write(assignment(tmp_path), {"public.txt": str(read_level("graphs/1-seven-nodes"))})
    write(tmp_path, {"solver.py": A_STAR})
    assert graded(capsys, folder, tmp_path / "solver.py")["total"] == 10


@pytest.mark.parametrize("command", ["solve", "play", "export scorm a.zip"])
def test_a_graph_cannot_be_played(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([*command.split(), "graphs/1-seven-nodes"]) == 2
    assert "cannot be played" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "body", "mode"),
    [("", LECTURE, "lab"), ("task=search", LECTURE, "code"), ("tap=5 fresh", "", "lab")],
)
def test_a_block_with_a_graph(options, body, mode, tmp_path):
    assert f'mode="{mode}"' in read_notes_block(read_options(options), body, tmp_path).html(".")


@pytest.mark.parametrize(
    ("options", "body"),
    [("mode=play", LECTURE), ("cells=0,0", LECTURE), ("tap=1 fresh", "B.T"), ("fresh", "")],
)
def test_a_block_that_cannot_be_made(options, body, tmp_path):
    with pytest.raises(InputError):
        read_notes_block(read_options(options), body, tmp_path)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("expansions", [4, 6, 9])
def test_questions_are_alike_in_size_and_tell_the_algorithms_apart(algorithm, expansions):
    found = [graph for graph, _ in questions(algorithm, 4, "test", expansions)]
    assert len({*map(str, found)}) == 4
    assert len({(len(graph.nodes), len(graph.edges)) for graph in found}) == 1
    for graph in found:
        orders = {each: order_of(searched(graph, each)) for each in ALGORITHMS}
        assert len(orders[algorithm]) == expansions
        assert [*orders.values()].count(orders[algorithm]) == 1
        assert all(edge.cost in range(1, 10) for edge in graph.edges)
        if algorithm not in ("bfs", "dfs"):
            assert order_of(searched(graph, algorithm, "newest")) == orders[algorithm]


def test_a_quiz_has_a_page_a_graph_and_a_key_for_each_variant(tmp_path):
    command = ["quiz", str(tmp_path), "--algorithm", "astar", "--count", "3"]
    assert main([*command, "--seed", "May"]) == 0
    paper, key = ((tmp_path / name).read_text() for name in ("paper.html", "key.csv"))
    assert (paper.count("<svg"), "alphabet" in paper) == (3, True)
    rows = [*csv.DictReader(key.splitlines())]
    assert len(rows) == 3
    for row in rows:
        graph = read_level(tmp_path / f"graphs/{row['variant']}.txt")
        assert row["order"].split() == order_of(searched(graph, "astar"))
        assert int(row["cost"]) == cheapest(graph)
        assert row["order"] not in paper
    assert main(command) == 2  # The paper may have been printed.
    assert main([*command, "--seed", "May"]) == 0
    assert (tmp_path / "key.csv").read_text() == key


def test_a_tree_with_two_goals_reads_from_left_to_right():
    nodes = layout(read_level("goal: G1 G2\nS -> A\nS -> B\nA -> G1\nB -> G2")).nodes
    assert all(nodes[a].x + 60 < nodes[b].x for a, b in ["SA", "SB", ("A", "G1"), ("B", "G2")])


def test_dijkstras_algorithm_is_not_a_star_where_the_goal_should_have_come_first():
    graph = "h: S=2 A=1 B=9\nS -> A 1\nS -> B 1\nA -> G 1\nB -> G 9"
    results = [
        judge(each, graph, task=Task("search", order="astar")) for each in (A_STAR, DIJKSTRA)
    ]
    assert [each["slip"] for each in results] == [None, "wrong-order"]


def test_bad_estimates_are_blamed_to_the_teacher_and_explained_to_the_student(tmp_path, capsys):
    graph = str(read_level("graphs/3-an-inadmissible-estimate"))
    main(["check", str(write(assignment(tmp_path), {"public.txt": graph}))])
    assert "a right A* may miss the cheapest way on public" in capsys.readouterr().out
    assert "estimates are not consistent" in judge(A_STAR, graph, task=Task("search"))["reason"]


def test_a_cost_that_is_no_number_is_not_taken_for_1():
    with pytest.raises(InputError, match="label=4 km"):
        convert('digraph { S -> G [label="4 km"] }')
