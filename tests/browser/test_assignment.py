"""An assignment's public parts, in the page."""

import pytest
from playwright.sync_api import expect

from mazework.cli import main
from mazework.grading.assignment.in_page import for_page
from mazework.grading.assignment.reading import read_assignment
from mazework.publish.site import site_files
from support.assignments import graded, write
from support.browser import Student, serving
from support.searches import changed


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    assert main(["new", "search", str(folder)]) == 0
    return folder


@pytest.fixture
def student(player, folder):
    page = player.page
    files = site_files(*for_page(read_assignment(folder)))
    assert not any(
        b"Generated level" in content for name, content in files.items() if "levels-" in name
    )
    with serving(files) as site:
        page.goto(f"{site}index.html")
        page.get_by_role("link", name="Depth-first").click()
        yield Student(page, site)


def test_run_all_gives_the_marks_that_grade_does(student, folder, capsys):
    page, solution = student.page, (folder / "solution/solver.py").read_text()
    expect(student.editor).to_contain_text("def depth_first")
    source = changed(solution, "best_first(problem, lambda state: 0)", "breadth_first(problem)")
    source = changed(source, " + spanning_tree(food, problem)", "")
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
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "detour")
    page.reload()
    expect(page.get_by_label("Part")).to_have_value("Dijkstra")
    expect(student.editor).to_contain_text("def moves_to")


def test_the_page_refuses_the_imports_that_grade_does(student):
    student.editor.fill("from mazework import Problem, mark\nfrom mazework import open_problem")
    student.button("Run").click()
    expect(student.page.locator("[data-verdict]")).to_contain_text("has no 'open_problem'")
