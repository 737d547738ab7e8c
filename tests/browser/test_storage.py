import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import Player, Student
from support.levels import CAT, SAMPLES

FIRST, WIN = "?level=cat/01-first-bite", "E E S S E E N N E E"
KEY = "mazework:/a%20course/week%201/:play:cat/01-first-bite"


def three_stars(scope):
    return scope.get_by_role("img", name="3 of 3 stars")


def exported(player):
    with player.open("", None).page.expect_download() as download:
        player.button("Export my work").click()
    return download.value.path()


def restore(player, file):
    player.open("", None).page.locator("input[type=file]").set_input_files(file)
    return player.page.get_by_role("status")


@pytest.mark.slow
def test_two_tabs_keep_both_wins_and_a_backup_carries_them(player, newcomer):
    one = player.open(FIRST)
    two = Player(one.page.context.new_page(), one.site).open("?level=redbeard/01-ping")
    for tab, moves in ((two, "SONAR PLOT"), (one, WIN)):
        tab.press(moves)
        expect(three_stars(tab.page)).to_be_visible()
    expect(restore(newcomer, exported(two))).to_contain_text("Imported")
    for game in ("cat", "redbeard"):
        expect(three_stars(newcomer.open(f"?game={game}", None).page)).to_have_count(1)


def test_a_version_1_backup_opens_whole(player):
    expect(restore(player, SAMPLES / "v1" / "backup.json")).to_contain_text("Imported")
    player.open("?game=cat", None)
    expect(three_stars(player.link("First bite"))).to_be_visible()
    player.page.get_by_role("link", name="Two rooms", exact=True).click()
    player.expect("playing", 2)


def test_a_file_that_is_no_backup_is_named_as_such(player):
    file = {"name": "x.json", "mimeType": "text/plain", "buffer": b'{"format": "mazework-ba'}
    expect(restore(player, file)).to_contain_text("not a Mazework backup")


@pytest.mark.parametrize(
    "saved",
    [
        "{cut o",
        '{"version": 2, "data": {}}',
        '{"version": 1, "data": {"record": "{\\"version\\": 7}"}}',
    ],
)
def test_unreadable_or_newer_work_is_set_aside(player, saved):
    player.open("", None).page.evaluate(
        "([key, text]) => { localStorage[key] = text }", [KEY, saved]
    )
    player.open(FIRST).press("E")
    expect(player.page.get_by_role("alert")).to_contain_text("set aside")
    assert saved in json.loads(exported(player).read_text())["saved"].values()


def test_full_storage_warns_and_play_goes_on(player):
    player.open(FIRST).page.evaluate(
        """() => {
          for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage[key++] = "x".repeat(size); } catch { size >>= 1; }
          }
        }"""
    )
    player.press(WIN)
    player.expect("won")
    expect(player.page.get_by_role("alert")).to_contain_text("storage is full")
    with player.page.expect_download() as download:
        player.button("Export my work").click()
    assert "best:cat/01-first-bite" in json.loads(download.value.path().read_text())["saved"]
    other = Player(player.page.context.new_page(), player.site).open("?game=cat", None)
    other.page.evaluate("localStorage.clear()")
    expect(three_stars(other.page)).to_be_visible()
    expect(player.page.get_by_role("alert")).to_be_hidden()


def test_blocked_storage_warns_and_play_goes_on(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
    )
    player.open(FIRST).press(WIN)
    player.expect("won")
    expect(player.page.get_by_role("alert")).to_contain_text("nothing is being saved")


def test_two_tabs_on_one_level_share_its_play_and_its_marks(player):
    one = player.open(FIRST)
    two = Player(one.page.context.new_page(), one.site).open(FIRST)
    one.press("E E S")
    two.expect(steps=3)
    two.press("S")
    one.expect(steps=4)
    two.look_in("Lab")
    expect(one.page.get_by_text("Assisted")).to_be_visible()
    one.page.reload()
    one.expect("playing", 4)
    expect(one.page.get_by_text("Assisted")).to_be_visible()


@pytest.mark.slow
def test_an_import_keeps_both_programs_within_reach(player, newcomer):
    home, school = (Student(each.page, each.site) for each in (newcomer, player))
    for student, source in ((home, "# at home"), (school, "# at school")):
        student.open(FIRST + "&mode=code").write(source)
    expect(restore(school, exported(home))).to_contain_text("1 other program in Code")
    for source in ("# at school", "# at home", "# at school"):
        expect(school.open(FIRST + "&mode=code", None).editor).to_have_text(source)
        school.button("Other copies").click()
        school.button("Swap with the editor's").click()


def test_the_editor_marks_a_play_even_if_it_is_left_before_python_is_up(player):
    held = []
    player.page.context.route("**/wasm-*", lambda route: held.append(route), times=1)
    player.open(FIRST + "&mode=edit", None)
    expect(player.page.get_by_label("The level as text")).to_have_value(re.compile("#S_"))
    player.open(FIRST)
    expect(player.page.get_by_text("Assisted")).to_be_visible()


def test_version_1_programs_open_whole(player):
    expect(restore(player, SAMPLES / "v1" / "backup-with-code.json")).to_contain_text("Imported")
    student = Student(player.page, player.site).open(FIRST + "&mode=code", None)
    expect(student.editor).to_have_text("# at school")
    student.button("Other copies").click()
    expect(student.page.get_by_label("Copy 1")).to_have_value("# at home")


def test_a_tab_does_not_follow_a_play_on_another_edition_of_its_level(player):
    expect(restore(player, SAMPLES / "v1" / "backup.json")).to_contain_text("Imported")
    player.open("?own=my2o4ys420o9").expect(steps=2)
    other = Player(player.page.context.new_page(), player.site)
    other.open("?own=my2o4ys420o9&mode=edit", None)
    other.page.get_by_label("The level as text").fill("title: New\n" + CAT)
    other.link("Play").click()
    other.expect("playing", 0)
    other.press("E")
    player.page.wait_for_function(
        "Object.values(localStorage).some((text) => /record.*title: New/.test(text))"
    )
    player.press("TELEPORT N")
    player.expect("won", 4)
