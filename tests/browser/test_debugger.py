import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, Student, link_to
from support.programs import TUTORIAL
from support.searches import A_STAR, DIJKSTRA, SLIPS, heuristic

LAPTOP = {"width": 1366, "height": 768}
LAST_STEP = "?level=shallows/09-last-step&mode=code&task=search"
CUT_CHOICES = """selects => selects.flatMap((select) => {
  const alone = select.cloneNode();
  alone.append(select.selectedOptions[0].cloneNode(true));
  alone.style = "position: absolute; width: auto";
  select.after(alone);
  const isCut = alone.offsetWidth > select.offsetWidth + 1;
  alone.remove();
  return isCut ? [alone.textContent] : [];
})"""
FRONTIER, RIGHT_ANSWER = (184, 247, 201), (255, 111, 181)


@pytest.fixture
def student(student):
    student.page.set_viewport_size(LAPTOP)
    return student


def test_a_slip_opens_at_its_moment_with_the_programs_own_variables_on_the_board(student):
    page = student.open(LAST_STEP).page
    student.run(SLIPS["first-way-kept"], "detour")
    expect(page.locator(".place")).to_contain_text("after 24 expansions")
    frontier = student.button("frontier")
    expect(frontier).to_have_accessible_description(re.compile(r"a queue.* cells: \(\d, \d\)"))
    student.expect_colour(FRONTIER)
    frontier.click()
    student.expect_colour(FRONTIER, is_shown=False)

    student.step_by("expansion", "Step back")
    expect(page.locator(".place")).to_contain_text("after 23 expansions")
    variables = page.get_by_role("region", name="Variables")
    expect(variables.locator("li", has_text="done").locator("mark")).to_be_visible()
    variables.get_by_text("cost", exact=True).click()
    expect(
        variables.get_by_role("listitem").filter(has_text=re.compile(r"^\(0, 0\) 0$"))
    ).to_be_visible()
    page.locator(".cm-lineNumbers").get_by_text("24", exact=True).click()
    expect(page.locator(".pointed")).to_contain_text("moves.append(move)")
    expect(page.get_by_role("list", name="Call stack").get_by_role("button")).to_have_text(
        ["moves_to line 24", "search line 13"]
    )
    for pane in (student.board, page.get_by_label("Timeline"), variables, page.locator(".pointed")):
        expect(pane).to_be_in_viewport()


def test_the_smallest_failing_map_opens_beside_a_right_answer_and_back_returns(student):
    page = student.open("?level=cat/05-three-rooms&mode=code").page
    student.run(TUTORIAL[0], "lost")
    student.button("Find the smallest failing map").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Smallest failing map")
    expect(page.locator(".place")).to_contain_text("Ended")
    expect(student.button("Show a valid path")).to_have_attribute("aria-pressed", "true")
    student.expect_colour(RIGHT_ANSWER)
    student.run("\n".join(TUTORIAL), "won")
    student.button("Back to the first map").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Three rooms")
    expect(page).to_have_url(re.compile("level=cat/05"))
    expect(student.verdict).to_have_attribute("data-verdict", "won")
    student.run(TUTORIAL[0], "lost")
    student.button("Find the smallest failing map").click()
    expect(page).to_have_url(re.compile("#map="))
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Three rooms")


def test_a_map_is_found_that_breaks_a_wrong_program_and_none_for_a_right_one(student):
    # The search has a few seconds, and a random seed. So the slip is one that most maps show.
    student.open("?mode=code&task=search" + link_to("B..T")).run(A_STAR, "won")
    student.button("Find a map that breaks it").click()
    expect(student.page.get_by_text(re.compile(r"passed on [1-9][\d,]* new maps"))).to_be_visible()
    student.run(SLIPS["costs-ignored"], "won")
    student.button("Find a map that breaks it").click()
    expect(student.verdict).to_have_attribute("data-verdict", "detour")


def test_a_heuristic_is_stepped_through_on_the_state_at_fault(student):
    student.open(LAST_STEP.replace("=search", "=heuristic")).run(
        heuristic("99 * (state == (5, 0))"), "lost"
    )
    student.button("Step through the heuristic").click()
    expect(student.page.get_by_role("region", name="Variables")).to_contain_text("state (5, 0)")


def test_panes_move_by_drag_and_key_and_stay_where_they_were_put(student):
    page = student.open(LAST_STEP).page
    line = page.get_by_role("separator", name="Between the code and the board")
    line.drag_to(student.editor, target_position={"x": 350, "y": 20})
    dragged = student.board.bounding_box()["width"]
    line.press("ArrowLeft")
    page.reload()
    student.expect("playing")
    assert student.board.bounding_box()["width"] > dragged > 900


def test_on_a_phone_stepping_and_watching_a_value_fit_on_one_screen(new_player):
    player = new_player(**PHONE)
    student, page = Student(player.page, player.site).open(LAST_STEP), player.page
    assert page.locator(".task-chooser select").evaluate_all(CUT_CHOICES) == []
    student.write("x = 1")
    student.editor.press_sequentially(" + problem.su")
    student.button("successors").tap()
    expect(student.editor).to_have_text("x = 1 + problem.successors")

    student.run(DIJKSTRA, "won")
    watched = page.get_by_role("region", name="Watched values")
    page.get_by_role("combobox", name="Variable").select_option("state")
    student.step_by("expansion", "Step back")
    before = watched.inner_text()
    student.button("Step back").tap()
    expect(watched).not_to_have_text(before)
    expect(watched).to_have_text(re.compile(r"^state \(\d,\s\d\)$"))
    line = page.locator(".source-line")
    assert line.evaluate("line => line.scrollWidth <= line.clientWidth")
    for part in (student.board, page.get_by_label("Timeline"), line, watched):
        expect(part).to_be_in_viewport(ratio=0.99)
