import re

import pytest
from playwright.sync_api import expect

from mazework import read_level
from mazework.judge.task import Task
from support.judging import judge
from support.searches import A_STAR, SLIPS, SPANNING_TREE, heuristic

pytestmark = pytest.mark.slow

ALARM = (255, 77, 94)


@pytest.mark.parametrize(
    ("level", "task", "sources"),
    [
        (
            "shallows/09-last-step",
            Task("search"),
            [A_STAR, SLIPS["goal-tested-early"], SLIPS["nodes-compared"]],
        ),
        (
            "food/09-feast",
            Task("heuristic", "food"),
            [SPANNING_TREE, heuristic("9 * len(state[1])")],
        ),
    ],
    ids=["search", "heuristic"],
)
def test_the_page_and_the_judge_agree(student, level, task, sources):
    student.open(f"?level={level}&mode=code&task={task.name}&problem={task.problem or ''}")
    for source in sources:
        result = judge(source, read_level(level), task=task)
        expect(student.run(source, result["verdict"])).to_contain_text(result["reason"])
        figures = [f"{result[key]:,}" for key in ("expanded", "reference")]
        expect(student.page.locator(".expansions dd")).to_have_text(figures)
    if task.name == "heuristic":
        student.expect_colour(ALARM)


def test_each_task_has_its_own_program_and_run_all_takes_the_levels_pack(student):
    student.open("?level=shallows/01-sandbar&mode=code").write("# playing")
    student.page.get_by_label("Task").select_option("search")
    student.button("Open the task").click()
    expect(student.editor).to_contain_text("def search(problem")
    student.page.get_by_label("Order").select_option("dfs")
    expect(student.page).to_have_url(re.compile("order=dfs"))
    expect(student.run(A_STAR, "lost")).to_contain_text("The order is wrong")
    slip = re.search(r"Expansion (\d+)", student.verdict.inner_text())[1]
    expect(student.page.locator(".place")).to_contain_text(f"after {slip} expansions")
    student.page.get_by_label("Order").select_option("")
    expect(student.verdict).to_have_count(0)
    student.write(SLIPS["costs-ignored"])
    student.button("Run all").click()
    expect(student.page.get_by_role("heading", name="Passed 0 of 13")).to_be_visible()
    student.page.get_by_label("Task").select_option("play")
    expect(student.editor).to_have_text("# playing")
    student.link("Play").click()
    expect(student.page.get_by_text("Assisted")).to_be_visible()


def test_a_task_that_the_level_cannot_have_says_so(student):
    student.open("?level=ecco/01-hello-tara&mode=code&task=search&problem=food", None)
    expect(student.page.get_by_role("alert")).to_contain_text("ecco has no problem called 'food'")


def test_shallows_are_played_by_hand_for_stars_by_cost(player):
    player.open("?game=redbeard", None).link("Sandbar").click()
    player.expect("playing")
    expect(player.button("Plot")).to_have_count(0)
    player.press("SONAR E E E E E E")
    expect(player.page.get_by_role("region", name="Result")).to_contain_text(
        "You: cost 300Best: 76"
    )
    expect(player.page.get_by_role("img", name="1 of 3 stars")).to_be_visible()
    player.link("Next level").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("The ford")
