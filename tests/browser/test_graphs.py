"""A graph in the lab, in Code, in an embed and in an assignment."""

import re

import pytest
from playwright.sync_api import expect

from mazework.cli import main
from support.assignments import assignment, write
from support.audit import faults_of
from support.browser import files_in, host_page, link_to, serving
from support.searches import A_STAR

pytestmark = pytest.mark.slow

TEXTBOOK = "h: S=3 A=6 B=2 C=1\nS → A 1\nS → B 2\nA → C 1\nB → C 2\nC → G 5\n"
KEEPS_FIRST_WAY = """from heapq import heappop, heappush
def search(problem):
    frontier, visited = [(0, problem.start, [])], {problem.start}
    while frontier:
        g, state, moves = heappop(frontier)
        if problem.is_goal(state):
            return moves
        for move, other, cost in problem.successors(state):
            if other not in visited:
                visited.add(other)
                heappush(frontier, (g + cost, other, moves + [move]))
"""


def test_a_graph_is_typed_dragged_saved_and_presented(player, tmp_path):
    page = player.open(link_to("S -> G 2"), status=None).page  # It opens in the lab unasked.
    source, result = page.get_by_label("The graph as text"), page.locator(".result")
    source.fill(TEXTBOOK + "C -> A -1")
    expect(page.locator(".faults")).to_contain_text("line 7")
    expect(page.locator(".stage [data-node]")).to_have_count(2)
    source.fill(TEXTBOOK)
    expect(page.locator(".faults")).to_contain_text("The edge from A to C is not consistent")
    page.get_by_label("Timeline").fill("2")
    expect(page.locator(".why")).to_contain_text("B came next because it has the lowest f")
    expect(page.get_by_label("Table").get_by_role("row").last).to_have_text("2B224C 5, A 7")
    expect(page.locator(".tree .node")).to_have_count(4)
    assert faults_of(page) == []

    page.locator("[data-node=A]").drag_to(
        page.locator(".stage"), target_position={"x": 30, "y": 30}
    )
    expect(source).to_have_value(re.compile(r"C=1\nat: S=.*\nS → A 1"))
    player.press("Control+z")
    expect(source).to_have_value(TEXTBOOK)
    player.press("Control+y")
    expect(source).not_to_have_value(TEXTBOOK)
    player.button("Share").click()
    page.get_by_label("Link to this lab").press("Control+z")  # Another field's Undo is its own.
    player.press("Escape")
    expect(source).not_to_have_value(TEXTBOOK)
    (tmp_path / "a.txt").write_text(text := source.input_value())
    with page.expect_download() as download:
        player.button("Download the figure").click()
    main(["draw", f"{tmp_path}/a.txt", "--algorithm=astar", "--step=2", f"-o{tmp_path}/a.svg"])
    assert download.value.path().read_bytes() == (tmp_path / "a.svg").read_bytes()

    player.button("Show both").click()
    player.button("Present").click()
    player.press("End")
    expect(result).to_contain_text(["Cost 9: not the cheapest", "Cost 7: the cheapest"])
    expect(page.locator(".queue")).to_have_count(2)
    player.press("Escape")
    expect(page).to_have_url(re.compile("own=.*versus=astar-reopen&step=end$"))
    page.reload()
    expect(source).to_have_value(text)
    expect(result).to_contain_text(["Cost 9", "Cost 7"])
    page.get_by_text("Graphs", exact=True).click()
    expect(player.link("Untitled graph")).to_have_count(1)


def test_an_embed_keeps_its_graph_and_its_step_until_it_is_started_again(player):
    page = player.open("?mode=lab&algorithm=bfs" + link_to(TEXTBOOK), status=None).page
    expect(page.locator(".result")).to_have_text("0 expanded.")
    player.button("Embed").click()
    snippet = page.get_by_label("For pages that allow scripts").input_value()
    with serving(host_page(snippet)) as host:
        page.goto(host + "index.html")
        frame = page.frame_locator("iframe")
        frame.get_by_label("The graph as text").fill(TEXTBOOK + "S -> G 20")
        frame.get_by_label("Algorithm").select_option("dijkstra")
        frame.get_by_role("button", name="Step on").click()
        expect(frame.locator(".queue")).to_contain_text("G20")
        page.reload()
        expect(frame.locator(".queue")).to_contain_text("G20")
        frame.get_by_label("The graph as text").fill("S ->")
        expect(frame.locator(".faults")).to_contain_text("line 1")
        page.reload()
        frame.get_by_role("button", name="Start again").click()
        expect(frame.locator(".side header")).to_have_text("Breadth-first0 expanded.")


def test_a_programs_variables_are_drawn_on_the_nodes_and_its_failure_shrinks(student):
    page = student.open("?level=graphs/1-seven-nodes&mode=code", status=None).page
    expect(student.run(KEEPS_FIRST_WAY, "detour")).to_contain_text("queued again")
    student.button("Go to expansion 4").click()

    def marked(layer):
        return page.locator(f"[data-layer={layer}] [data-marked]")

    expect(marked("frontier")).to_have_text(["1", "2"])  # C waits at 8, and E at 11.
    expect(marked("visited")).to_have_count(6)
    expect(marked("state")).to_have_attribute("data-marked", "B")
    student.button("Find the smallest failing graph").click()
    expect(page.get_by_role("heading", name="Smallest failing graph")).to_be_visible()
    expect(page.locator("[data-node]")).to_have_count(5)
    student.write(A_STAR)
    student.button("Run all").click()
    expect(page.locator(".findings")).to_contain_text("9 of 9")


def test_a_fresh_graph_is_searched_by_tapping_its_nodes(player):
    page = player.page
    page.goto(player.site + "embed.html?tap=5&fresh=1&algorithm=dijkstra")
    reply, description = page.locator(".reply"), page.locator(".graph desc")
    page.locator("[data-node=S]").click()
    expect(reply).to_contain_text("S has been expanded already")
    first = description.text_content()
    for _ in range(5):
        waiting = [
            each.split("g = ") for each in page.locator(".frontier button").all_text_contents()
        ]
        name, cost = min(waiting, key=lambda each: int(each[1]))
        page.locator(f"[data-node={name}]").click()
        expect(reply).to_contain_text(f"Yes. {name} had the lowest g, which was {cost}.")
    expect(page.locator(".card")).to_have_attribute("data-done", "true")
    player.button("Another graph").click()
    expect(reply).to_contain_text("Which node is next?")
    expect(description).not_to_have_text(first)


def test_a_graph_is_a_part_on_an_assignments_site(student, tmp_path):
    folder = write(assignment(tmp_path), {"public.txt": "S -> A 1\nS -> G 5\nA -> G 1"})
    assert main(["site", str(tmp_path / "site"), "--assignment", str(folder)]) == 0
    with serving(files_in(tmp_path / "site")) as site:
        student.page.goto(site + "index.html")
        student.link("Public").click()
        expect(student.run(KEEPS_FIRST_WAY, "detour")).to_contain_text("Earns 50%")
        expect(student.page.locator("[data-node]")).to_have_count(3)
        expect(student.link("Lab")).to_have_count(0)
