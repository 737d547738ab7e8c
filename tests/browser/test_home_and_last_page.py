"""The home page's first screen, the list of lessons, and the course's last page."""

import json
import runpy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mazework.publish.bundled import course_folder
from mazework.publish.course.reading import read_course
from support.audit import faults_of
from support.browser import PHONE

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "samples"
SOLUTIONS = {
    each["id"]: each["solution"]
    for lesson in read_course(course_folder())
    for each in lesson.activities
    if each["kind"] == "code"
}


def import_work(page, work):
    saved = {key: json.dumps({"version": 1, "data": data}) for key, data in work.items()}
    backup = json.dumps({"format": "mazework-backup", "version": 1, "saved": saved}).encode()
    file = {"name": "work.json", "mimeType": "application/json", "buffer": backup}
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_text(f"Imported {len(work)} saved")).to_be_visible()


def test_a_phones_first_screen_has_the_games_the_lesson_reached_and_a_play(player):
    page = player.page
    page.set_viewport_size(PHONE["viewport"])
    player.open("?level=ecco/03-curtains").press("E")
    player.expect(steps=1)
    player.open("", None)
    page.locator("[type=file]").set_input_files(SAMPLES / "v1/backup-with-lessons.json")
    expect(player.link("Continue lesson")).to_be_visible()
    page.goto(f"{player.site}learn/03-remembering.html")
    expect(page.locator(".ending")).to_be_visible()
    player.link("Mazework").click()
    offered = [player.link("Continue lesson 3: Remember"), player.link("Curtains")]
    offered += [player.link(f"Play {game}") for game in ("Cat", "Redbeard", "Ecco", "Tide")]
    for link in offered:
        expect(link).to_be_in_viewport(ratio=1)
    assert faults_of(page) == []
    player.link("Curtains").click()
    player.expect("playing", steps=1)


def test_the_course_ends_with_a_file_that_runs_and_a_solver_that_opens(student, tmp_path, capsys):
    page = student.page
    page.set_viewport_size(PHONE["viewport"])
    page.goto(f"{student.site}learn/")
    passed = ["ecco", "astar", "late-goal", "redbeard", "cat", "tide"]
    work = {f"passed-code:lesson/{x}": {"source": f"{SOLUTIONS[x]}# My {x}\n"} for x in passed}
    work |= {"code:lesson/find": {"source": "# A draft"}, "code:ecco": {"source": "# Already here"}}
    import_work(page, work)
    expect(page.locator(".lessons .done").first).to_have_text("1 draft")
    student.link("What you have made").click()
    with page.expect_download() as download:
        student.button("Download my_course.py").click()
    download.value.save_as(file := tmp_path / "my_course.py")
    text = file.read_text()
    assert all(f"# My {name}\n" in text for name in passed)
    assert ("# Our find, standing in" in text, "def nearest_food" in text) == (True, False)
    assert "# Your search, from lesson 9: " in text
    assert page.locator("pre").evaluate("pre => pre.scrollWidth <= pre.clientWidth")
    runpy.run_path(str(file), run_name="__main__")
    tried = [line.partition(":")[0] for line in capsys.readouterr().out.splitlines()]
    assert tried == ["find_path_ecco", "search_astar", "solve_redbeard", "solve", "find_path"]
    assert faults_of(page) == []

    page.get_by_role("listitem").filter(has_text="Ecco Junior").get_by_role("button").click()
    student.button("Open the course's code").click()
    student.button("Other copies").click()
    expect(page.get_by_label("Copy 1")).to_have_value("# Already here")
    page.keyboard.press("Escape")
    student.button("Run").click()
    expect(student.verdict).to_have_attribute("data-verdict", "won")
