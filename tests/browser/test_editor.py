import re

from playwright.sync_api import expect

from support.browser import PHONE, link_to
from support.levels import CAT, ROOT, SHIP

ALARM = (255, 77, 94)


def edit(player, text):
    player.open("?mode=edit" + link_to(text), None)
    expect(player.page.locator(".verdict")).to_contain_text("The agent wins")
    return player.page.get_by_label("The level as text"), player.page.locator(".verdict")


def having(text):
    return re.compile(re.escape(text))


def test_paint_by_mouse_and_keyboard_then_undo_and_test_play(player):
    source, verdict = edit(player, "B...\n....\n...T")
    player.button("Island").click()
    mouse = player.page.mouse
    mouse.move(*player.centre((0, 2), (3, 4)))
    mouse.down()
    mouse.move(*player.centre((1, 2), (3, 4)))
    mouse.move(*player.centre((2, 2), (3, 4)))
    mouse.up()
    expect(source).to_have_value(having("B.+.\n..+.\n..+T"))
    expect(verdict).to_contain_text("out of reach")
    player.expect_colour(ALARM, (2, 3), (3, 4))

    player.button("Undo").click()
    expect(source).to_have_value("B...\n....\n...T")
    player.board.focus()
    player.press("2 S E Space")
    expect(source).to_have_value(having("B...\n.T..\n...."))
    player.link("Play").click()
    player.expect("playing")
    player.press("SE")
    player.expect("won")


def test_a_touch_paints(new_player):
    player = new_player(**PHONE)
    source, _ = edit(player, CAT)
    player.button("Food").tap()
    player.page.touchscreen.tap(*player.centre((2, 4), (4, 7)))
    expect(source).to_have_value(having("####+a#"))


def test_the_form_and_the_text_follow_each_other_and_bad_text_is_kept(player):
    source, verdict = edit(player, SHIP)
    for name, value in (("Title", "Cove"), ("Columns", "5"), ("Sonars", "2")):
        player.page.get_by_label(name, exact=True).fill(value)
        player.press("Enter")
    expect(source).to_have_value("game: redbeard\ntitle: Cove\nsonars: 2\n\nB.++.\n.+...\n...T.\n")
    player.page.get_by_label("Rows").fill("600")
    player.press("Enter")
    expect(verdict).to_contain_text("512")

    source.fill("title: Bay\nB.\nT.")
    expect(player.page.get_by_label("Title")).to_have_value("Bay")
    source.fill("title: Bay\nB.\nTx")
    expect(verdict).to_contain_text("Line 3, column 2: unknown tile 'x'")
    player.expect_colour(ALARM, (1, 1), (2, 2))
    player.page.reload()
    expect(source).to_have_value("title: Bay\nB.\nTx")
    player.open("?game=redbeard", None)
    expect(player.link("Edit Bay")).to_be_visible()


def test_open_drop_paste_and_download_and_each_is_a_level_of_its_own(player):
    source, _ = edit(player, CAT)
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": f"Café\n{SHIP}".encode("utf-16")}
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.page.get_by_label("Title")).to_have_value("Café")
    player.page.evaluate(
        """() => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(["Dropped\\nB.T"], "b.txt"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }"""
    )
    expect(player.page.get_by_label("Title")).to_have_value("Dropped")
    player.page.evaluate(
        """() => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", "Pasted\\nB,.,T");
          const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
          document.body.dispatchEvent(paste);
        }"""
    )
    expect(player.page.get_by_label("Title")).to_have_value("Pasted")
    with player.page.expect_download() as download:
        player.button("Download").click()
    assert download.value.suggested_filename == "pasted.txt"
    assert download.value.path().read_text() == source.input_value()
    for text in ("B..x..T", "B...x...T"):
        player.button("Paste as a new level").click()
        player.page.keyboard.insert_text(text)
        player.button("Open it").click()
        expect(source).to_have_value(text)
    player.link("Back").click()
    untitled = ["Untitled puzzleB..x..T", "Untitled puzzle 2B...x...T"]
    expect(player.page.locator(".own")).to_have_text(["Café", "Dropped", "Pasted", *untitled])


def test_seeing_a_level_in_the_editor_marks_its_play(player):
    player.open("?level=cat/02-rings").look_in("Edit")
    expect(player.page.locator(".verdict")).to_contain_text("The agent wins")
    player.link("Play").click()
    expect(player.page.get_by_text("Assisted")).to_be_visible()


def test_a_click_straight_after_typing_sees_what_was_typed(player):
    edit(player, SHIP)
    player.page.get_by_label("Step limit").fill("33")
    player.page.get_by_label("Rows").fill("4")
    player.link("Play").click()
    expect(player.page.locator(".counters")).to_contain_text("0 of 33")
    player.link("Edit").click()
    expect(player.page.get_by_label("Rows")).to_have_value("4")


def test_two_tabs_on_one_level_keep_both_edits_and_a_picture_is_not_opened(player):
    edit(player, SHIP)
    player.page.get_by_label("Title").fill("One")
    expect(player.page).to_have_url(re.compile("own="))
    other = player.page.context.new_page()
    other.goto(player.page.url)
    expect(other.get_by_label("Title")).to_have_value("One")
    for page, title in ((player.page, "Here"), (other, "There")):
        page.get_by_label("Title").fill(title)
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
    other.locator("input[type=file]").set_input_files(ROOT / "docs" / "home.png")
    expect(other.locator(".verdict")).to_contain_text("not a level")
    player.link("Back").click()
    expect(player.page.locator(".own")).to_have_text(["Here", "There"])


def test_a_long_check_gives_way_to_the_next_edit(player):
    # The agent would need many minutes for this room.
    inside = ["#" + "_" * 298 + "#"] * 296
    rows = ["#" * 300, "#SE" + inside[0][3:], *inside, inside[0][:-2] + "+#", "#" * 300]
    page = player.open("?level=cat/01-first-bite&mode=edit", None).page
    expect(page.locator(".verdict.good")).to_be_visible()
    page.evaluate(
        """() => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (request, ...rest) {
            window.isChecking ||= String(request).includes('"check"');
            post.call(this, request, ...rest);
          };
        }"""
    )
    page.get_by_label("The level as text").fill("\n".join(["limit: 999999", *rows]))
    page.wait_for_function("window.isChecking")
    page.get_by_label("The level as text").fill(CAT)
    expect(page.locator(".verdict.good")).to_contain_text("wins in 4 steps")


def test_a_number_is_saved_as_it_is_shown(player):
    source, _ = edit(player, SHIP)
    limit = player.page.get_by_label("Step limit")
    limit.press_sequentially("1,000")
    limit.press("Enter")
    expect(source).to_have_value(having("limit: 1000\n"))
    expect(limit).to_have_value("1000")


def test_other_peoples_mazes_open_as_levels(player):
    page = player.open("?game=cat&new&mode=edit", None).page
    source = page.get_by_label("The level as text")

    def open_file(text):
        file = {"name": "maze.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)

    open_file("%%%%\n%P.%\n%%%%")
    expect(source).to_have_value(re.compile("#SE#"))
    open_file("XXXXX\nX@  X\nX X$X\nXXXXX")
    page.get_by_label("Goal").select_option(" ")
    player.button("Make it a level").click()
    expect(page.get_by_role("dialog")).to_contain_text("the goal must be one cell")
    page.get_by_label("Goal").select_option("$")
    player.button("Make it a level").click()
    expect(source).to_have_value(re.compile("#S__#\n#_#E#"))
