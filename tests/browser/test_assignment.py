"""An assignment's site."""

import zipfile

import pytest
from playwright.sync_api import expect

from mazework.cli import main
from mazework.grading.assignment.in_page import for_page
from mazework.grading.assignment.reading import read_assignment
from mazework.publish.site import site_files
from support.assignments import graded, write
from support.browser import Hosted, serving
from support.searches import changed

pytestmark = pytest.mark.slow

OWN = {
    "assignment.toml": """
title = "Own"
file = ["solver.py", "tally.py"]
provided = ["words.txt"]

[[part]]
name = "Counting"
task = "search"
function = "count_up"
problem = "problems.py:Counting"
cases = [2]
points = 1
bands = [{ within = 0.5, credit = 1 }, { within = 9, credit = 0.5 }]

[[part]]
name = "Words"
task = "check"
checks = "checks.py:test_words*"
points = 1

[[part]]
name = "Faulty"
task = "check"
checks = "checks.py:test_faulty"
points = 1
""",
    "problems.py": """
from fractions import Fraction

class Counting:
    start = 0
    def __init__(self, goal): self.goal = Fraction(goal)
    def is_goal(self, state): return state == self.goal
    def successors(self, state): return [("up", state + 1, 1)] if state < 5 else []
    def describe(self, state): return f"counted to {state}"
""",
    "checks.py": """
import shlex

def test_words(yours):
    assert yours("tally.words()") == shlex.split("one two")

def test_words_again(yours):
    assert yours("tally.words()") == ["one", "two"]

def test_faulty(yours):
    misspelt
""",
    "words.txt": "one two",
    "handout.md": "# Own\n\nCount *carefully*.",
}
COUNT_UP = """import tally
def count_up(problem):
    print("counting")
    problem.successors(0)
    problem.successors(1)
    return ["up", "up"]
"""
TALLY = """from extra import FILE
found = []
def words():
    text = open(FILE).read()
    found.extend(text.split())
    return found
"""


def site_of(folder):
    return site_files(*for_page(read_assignment(folder)), lessons=())


def test_run_all_gives_the_marks_that_grade_does(student, tmp_path, capsys):
    page, folder = student.page, tmp_path / "search"
    assert main(["new", "search", str(folder)]) == 0
    source = (folder / "solution/solver.py").read_text()
    source = changed(source, "best_first(problem, lambda state: 0)", "breadth_first(problem)")
    source = changed(source, " + spanning_tree(food, problem)", "")
    files = Hosted(site_of(folder))
    assert not any(b"Generated level" in files.data[x] for x in files if "levels-" in x)
    with serving(files) as site:
        released = "level=cat/05-three-rooms&mode=code&task=search&function=depth_first&want=any"
        page.goto(f"{site}index.html?{released}")
        expect(page.get_by_label("Part")).to_have_value("Depth-first")
        expect(page.locator(".terms")).to_contain_text("depth_first(problem)")
        student.editor.fill(source)
        student.button("Run all").click()
        parts = graded(capsys, folder, write(folder / "jane", {"solver.py": source}))["parts"]
        public = [part for part in parts if not part["hidden"]]
        total = round(sum(part["total"] for part in public), 2)
        expect(page.get_by_text(f"for {total:g} of 21 points")).to_be_visible()
        expect(page.locator("caption")).to_have_text(
            [f"{part['name']}: {part['total']} of {part['points']}" for part in public]
        )
        student.button("Tolls").click()
        expect(page.get_by_label("Part")).to_have_value("Dijkstra")
        expect(student.button("Find the smallest failing map")).to_be_visible()
        expect(page.get_by_role("button", name="Show the")).to_have_count(0)
        page.reload()
        expect(page.get_by_label("Part")).to_have_value("Dijkstra")
        expect(student.editor).to_contain_text("def moves_to")
        student.link("Play").click()
        student.expect("playing")
        expect(student.button("Solve").or_(student.button("Hint"))).to_have_count(0)
        student.link("Back").click()
        expect(page.get_by_role("article", name="Handout")).to_be_visible()


def test_a_teachers_own_problem_and_checks_with_several_files(student, tmp_path):
    page, button = student.page, student.button
    with serving(site_of(write(tmp_path / "own", OWN))) as site:
        page.goto(f"{site}index.html")
        expect(page.get_by_role("article").locator("em")).to_have_text("carefully")
        student.link("Counting").click()

        verdict = student.run(COUNT_UP, "won")
        expect(verdict).to_contain_text("Earns 50%")
        expect(page.get_by_role("region", name="This case")).to_contain_text("counted to 1")
        expect(page.get_by_role("region", name="Printed")).to_contain_text("counting")
        expect(button("Find a map that breaks it")).to_have_count(0)

        button("words.txt").click()
        student.editor.press("x")
        expect(student.editor).to_have_text("one two")
        button("Add a file").click()
        page.get_by_label("Name").fill("extra")
        button("Add").click()
        student.write("FILE = 'words.txt'")
        button("tally.py").click()
        student.run("from mazework import mark, open_problem\nimport charset_normalizer")
        printed = page.get_by_role("region", name="Printed")
        expect(printed).to_contain_text("has no 'open_problem'")
        expect(printed).to_contain_text("charset_normalizer")

        student.write(TALLY)
        button("Run all").click()
        expect(page.get_by_text("for 1.5 of 2 points")).to_be_visible()
        expect(page.get_by_role("alert")).to_contain_text("checks.py, line")
        button("test_words").click()
        expect(page.get_by_text("Ended on line 6 of tally.py")).to_be_visible()
        expect(page.get_by_role("region", name="Variables")).to_contain_text("text 'one two'")
        page.get_by_role("slider").press("Home")
        expect(button("extra.py")).to_have_attribute("aria-pressed", "true")

        with page.expect_download() as download:
            button("Download").click()
        with zipfile.ZipFile(download.value.path()) as archive:
            assert archive.namelist() == ["solver.py", "tally.py", "extra.py"]
            assert archive.read("tally.py").decode() == TALLY
