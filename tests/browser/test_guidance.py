"""What a player is told, and offered, around the board."""

from playwright.sync_api import expect

from support.browser import PHONE, Student, link_to
from support.levels import CAT


def overlap(a, b):
    a, b = a.bounding_box(), b.bounding_box()
    sides = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides)


def test_a_catch_is_explained_and_undone_and_the_win_leads_to_code(new_player):
    player = new_player(**PHONE).open("?level=tide/01-wait-for-it")
    assert not overlap(player.button("Whole map or close-up"), player.board)
    player.expect_colour((255, 225, 77), (3, 3), (6, 7))  # The mark on the jellyfish's next cell.
    player.press("E E E")
    result = player.page.get_by_role("region", name="Result")
    expect(result).to_contain_text("The jellyfish swam from (4, 3) to (3, 3)")
    player.button("Undo that move").click()
    player.button("Wait").click()
    player.press("E E E E")
    expect(result.get_by_role("img", name="3 of 3 stars", exact=True)).to_be_visible()
    expect(result).to_contain_text("Best: 7")
    player.link("Now write a program that does it").click()
    student = Student(player.page, player.site)
    student.button("Run").click()
    expect(student.verdict).to_contain_text("caught Ecco")


def test_a_rule_is_taught_once_and_a_shut_exit_and_a_sonar_get_words(player):
    player.open(link_to("#######\n#S__E+#\n#######"))
    expect(player.message).to_contain_text("The cat sees only")
    player.press("E W E W E")
    expect(player.message).to_contain_text("Eat all the food")
    player.press("E E")
    expect(player.message).to_contain_text("The exit is shut")
    player.open("?mode=play" + link_to(CAT))
    expect(player.message).not_to_contain_text("The cat sees only")
    player.button("Help").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("The cat sees only")
    player.open(link_to("range: 10\nB..T")).press("SONAR")
    expect(player.message).to_contain_text("A miss")
    player.press("E E SONAR")
    expect(player.message).to_contain_text("A hit")


def test_at_320_px_the_title_is_whole_and_a_notice_covers_nothing(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 320, "height": 568}})
    player.page.add_init_script("Storage.prototype.getItem = () => { throw new Error() }")
    player.open("?level=tide/06-the-long-way&mode=code")
    title = player.page.get_by_role("heading", level=1)
    assert title.evaluate("h1 => h1.scrollHeight <= h1.clientHeight + 2")
    expect(player.button("Share")).to_have_text("Share")
    assert not overlap(player.page.get_by_role("alert"), player.button("Run"))
