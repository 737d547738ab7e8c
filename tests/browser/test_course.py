"""The course, as a learner uses it: on the site, in a frame and in a gradebook."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from mazework import open_session
from mazework.cli import main
from mazework.publish.bundled import course_folder
from mazework.publish.course.reading import read_course
from support.audit import faults_of
from support.browser import KEYS, PHONE, Hosted, bundled_site, host_page, serving, win_in
from support.hosts import SPLICE, attending, committed
from support.levels import SAMPLES

pytestmark = pytest.mark.slow

LESSONS = {lesson.id: lesson for lesson in read_course(course_folder())}
SOLUTIONS = {
    each["id"]: each["solution"]
    for lesson in LESSONS.values()
    for each in lesson.activities
    if each["kind"] == "code"
}
PINK, YELLOW = (255, 111, 181), (255, 216, 77)
COURSE_IS_KEPT = """async () => {
  while (!(await caches.match("13-states.html"))) await new Promise(requestAnimationFrame);
}"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def write(card, source):
    editor = card.get_by_role("textbox")
    editor.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(source)


def run(card, source):
    write(card, source)
    card.get_by_role("textbox").press("ControlOrMeta+Enter")
    return card.locator("[data-verdict]")


def tap_by_keyboard(board, at, cells):
    for cell in cells:
        for axis, keys in enumerate([("ArrowUp", "ArrowDown"), ("ArrowLeft", "ArrowRight")]):
            for _ in range(abs(cell[axis] - at[axis])):
                board.press(keys[cell[axis] > at[axis]])
        board.press("Space")
        at = cell


def search_by_keyboard(card, taps):
    """Tries the frontier's cells in turn, as a learner who is guessing would."""
    reply, wrong = card.locator(".reply"), 0
    while taps:
        before = reply.inner_text()
        card.locator(".frontier button").nth(wrong).press("Enter")
        expect(reply).not_to_have_text(before)
        is_right = reply.inner_text().startswith("Yes")
        taps, wrong = (taps - 1, 0) if is_right else (taps, wrong + 1)


def do_by_keyboard(card, activity):
    board = card.locator("[data-board]").first
    if activity["kind"] == "question":
        right = [is_right for _, is_right, _ in activity["answers"]].index(True)
        card.get_by_role("button").nth(right).press("Enter")
    elif activity["kind"] == "cells":
        tap_by_keyboard(board, activity["map"]["view"]["position"], activity["cells"])
    elif activity["kind"] == "play":
        expect(board).to_have_attribute("data-status", "playing")
        session = open_session(activity["map"]["text"])
        session.solve()
        for move in session.record().moves:
            board.press(KEYS[move])
    elif activity["kind"] == "code":
        expect(run(card, activity["solution"])).to_contain_text("It works")
    elif activity["taps"]:
        search_by_keyboard(card, activity["taps"])
    else:
        button(card, "Step on").press("Enter")


def go_through(page, site, name):
    page.goto(f"{site}learn/{name}.html")
    for activity in LESSONS[name].activities:
        card = page.locator(f"#do-{activity['id']}")
        do_by_keyboard(card, activity)
        if activity["id"] in LESSONS[name].scored:
            expect(card).to_have_attribute("data-done", "true")
    expect(page.locator(".ending")).to_contain_text("You have done everything")


@pytest.mark.parametrize(
    ("name", "scheme"),
    [("01-cells", "light"), ("09b-graphs", "dark"), ("11-lying-heuristics", "light")],
)
def test_a_lesson_is_done_by_keyboard_at_360_px_without_a_fault(new_player, site, name, scheme):
    page = new_player(**PHONE, color_scheme=scheme).page
    go_through(page, site, name)
    assert faults_of(page) == []
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator(".lessons .good")).to_have_count(1)
    assert faults_of(page) == []


def test_a_play_is_saved_midway_and_tab_passes_through_an_editor(player):
    page = player.page
    page.goto(f"{player.site}learn/01-cells.html")
    card = page.locator("#do-find")
    editor, keys = card.get_by_role("textbox"), card.get_by_text("Esc then Tab leaves")
    expect(keys).to_be_hidden()
    editor.focus()
    expect(keys).to_be_visible()
    player.press("Tab")
    expect(button(card, "Run")).to_be_focused()
    editor.click()
    player.press("Tab")
    expect(editor).to_be_focused()

    play = next(each for each in LESSONS["01-cells"].activities if each["kind"] == "play")
    board = page.locator(f"#do-{play['id']} [data-board]")
    expect(board).to_have_attribute("data-status", "playing")
    board.press(KEYS[play["map"]["view"]["legal"][0]])
    expect(board).to_have_attribute("data-steps", "1")
    page.reload()
    expect(board).to_have_attribute("data-steps", "1")


def test_a_model_is_written_in_a_lesson(player):
    go_through(player.page, player.site, "15-your-own-problem")


def test_the_text_needs_no_script_and_players_fetch_none_of_it(new_player):
    player, files = new_player(service_workers="allow"), Hosted(bundled_site())
    page = player.page
    with serving(files) as player.site:
        plain = new_player(java_script_enabled=False).page
        plain.goto(f"{player.site}learn/02-frontier.html")
        expect(plain.get_by_text("Think of water poured")).to_be_visible()
        files.fetched.clear()
        player.open("", None).page.wait_for_function("navigator.serviceWorker.controller")
        assert not [n for n in files.fetched if n.startswith(("learn", "docs", "assets/lesson"))]
        player.link("Learn to search").click()
        page.evaluate(COURSE_IS_KEPT)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.link("Cells and neighbours").click()  # The server has gone.
    expect(run(page.locator("#do-find"), SOLUTIONS["find"])).to_contain_text("It works")


def test_help_comes_in_turn_and_the_learners_own_code_carries_forward(player):
    page = player.page
    page.goto(f"{player.site}learn/01-cells.html")
    card = page.locator("#do-neighbours")
    write(card, "# My first try")
    helps = {"Hint": 1, "Another hint": 2, "Arrange the lines": 2, "Show the solution": 3}
    for name, count in helps.items():
        button(card, name).click()
        expect(card.locator(".hints [aria-live] > *")).to_have_count(count)
    button(card, "Put it in the editor").click()
    player.button("Replace").click()
    expect(button(card, "Other copies")).to_be_visible()
    mine = SOLUTIONS["neighbours"].replace("    return", "    print('mine')\n    return")
    expect(run(card, mine)).to_contain_text("It works")
    expect(run(card, "def neighbours(rows, cell):\n    return 1 / 0")).to_contain_text("line 2")
    page.reload()
    expect(card.get_by_role("textbox")).to_contain_text("1 / 0")
    expect(card).to_have_attribute("data-done", "true")

    player.link("Next: The frontier").click()
    card = page.locator("#do-nearest_food")
    expect(run(card, SOLUTIONS["nearest_food"])).to_contain_text("It works")
    expect(card.get_by_role("region", name="Printed")).to_contain_text("mine")
    expect(button(card, "frontier")).to_have_attribute("aria-pressed", "true")

    player.link("All lessons").click()
    with page.expect_download() as download:
        player.button("Export my work").click()
    saved = json.loads(download.value.path().read_text())["saved"]
    assert "mine" in saved["passed-code:lesson/neighbours"]
    assert "done:01-cells/neighbours" in saved


def arrange_by_keyboard(card, solution):
    rows = card.locator(".shuffled li")
    for place, line in enumerate(solution.splitlines()):
        at = rows.locator(".statement").all_text_contents().index(line.strip(), place)
        if rows.nth(at).get_by_role("button").count():
            rows.nth(at).get_by_role("button").focus()
            depth = (len(line) - len(line.lstrip())) // 4
            for key in ["ArrowUp"] * (at - place) + ["ArrowLeft"] * 4 + ["ArrowRight"] * depth:
                card.page.keyboard.press(key)


def drag_by_touch(element, across, down):
    box, touch = element.bounding_box(), element.page.context.new_cdp_session(element.page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for step in range(9):
        point = {"x": x + across * step / 8, "y": y + down * step / 8}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_solutions_lines_are_arranged_by_touch_and_by_keyboard(new_player, site):
    page = new_player(**PHONE).page
    page.goto(f"{site}learn/05-queue-and-stack.html")
    card = page.locator("#do-mended_path")
    write(card, "# My first try")
    for name in ("Hint", "Arrange the lines"):
        button(card, name).tap()
    first, said = card.locator("[data-line='2']"), card.locator(".shuffled [aria-live]")
    expect(first).to_be_focused()
    drag_by_touch(card.locator(".grip").first, 55, 110)
    expect(said).to_contain_text("Line 5, indentation 2")
    button(card, "Move up").tap()
    expect(said).to_contain_text("Line 4, indentation 2")
    top = page.evaluate("scrollY")
    drag_by_touch(first, 0, -100)
    page.wait_for_function(f"scrollY > {top}")
    page.reload()
    expect(first).to_contain_text("Line 4, indentation 2")
    assert faults_of(page) == []

    button(card, "Run").press("Enter")
    expect(card.locator(".reply")).to_contain_text("Not yet")
    arrange_by_keyboard(card, SOLUTIONS["mended_path"])
    page.keyboard.press("ControlOrMeta+Enter")
    expect(card).to_have_attribute("data-done", "true")
    button(card, "Back to my code").press("Enter")
    expect(card.get_by_role("textbox")).to_have_text("# My first try")
    expect(card.get_by_role("textbox")).to_be_focused()


def test_questions_and_taps_are_done_while_python_is_held_back(newcomer, site):
    page, held = newcomer.page, []
    page.context.route(re.compile(r"\.(wasm|bin)\b"), lambda route: held.append(route))
    for name in ("02-frontier", "09b-graphs"):
        page.goto(f"{site}learn/{name}.html")
        for activity in LESSONS[name].activities:
            card = page.locator(f"#do-{activity['id']}")
            if activity["kind"] == "cells":
                tap_by_keyboard(card.locator("[data-board]"), (2, 3), [(2, 4)])
                expect(card).to_contain_text("1 step. The cells to find are all 2 steps from")
                tap_by_keyboard(card.locator("[data-board]"), (2, 4), activity["cells"])
            elif activity["kind"] == "question" or activity.get("taps"):
                do_by_keyboard(card, activity)
            else:
                continue
            expect(card).to_have_attribute("data-done", "true")
        expect(page.locator(".exercise .loading").first).to_be_visible()
    assert held


def test_a_costly_win_and_a_long_path_are_shown_for_what_they_are(player):
    page = player.page
    page.goto(f"{player.site}learn/07-costs.html")
    card = page.locator(".by-hand")
    win_in(card, "SONAR E E E E E E")
    expect(card).to_contain_text("There is a cheaper way. Your route cost 300. The best one, in")
    player.expect_colour(PINK)

    page.goto(f"{player.site}learn/05-queue-and-stack.html")
    card = page.locator("#do-mended_path")
    button(card, "Run").click()
    expect(card.locator(".reply")).to_contain_text("takes 9 steps")
    player.board = card.locator("[data-board]")
    player.board.scroll_into_view_if_needed()
    player.expect_colour(YELLOW)


def test_a_right_answer_passes_even_if_the_learners_earlier_code_is_wrong(player):
    page = player.page
    page.goto(f"{player.site}learn/01-cells.html")
    only_there = SOLUTIONS["neighbours"].replace(
        "    row,", "    assert rows[2] != '#_#_#_E#'\n    row,"
    )
    expect(run(page.locator("#do-neighbours"), only_there)).to_contain_text("It works")
    page.goto(f"{player.site}learn/03-remembering.html")
    card = page.locator("#do-reachable")
    expect(run(card, SOLUTIONS["reachable"])).to_contain_text("neighbours(rows, (1, 3)) failed")
    expect(card).not_to_contain_text("It works")
    link = card.get_by_role("link", name="Go to lesson 1")
    expect(link).to_have_attribute("href", "01-cells.html#do-neighbours")
    expect(card.get_by_role("slider")).to_be_visible()
    expect(card.locator(".pointed")).to_have_count(0)
    expect(card).to_have_attribute("data-done", "true")
    write(card, "pass")
    expect(card.locator(".reply")).to_contain_text("Out of date")
    expect(card.locator("[data-verdict]")).to_have_count(0)


def test_a_slip_is_shown_at_its_line_and_a_verdict_follows_the_earlier_code(player):
    page = player.page
    page.goto(f"{player.site}learn/04-parents.html")
    card, right = page.locator("#do-shortest_path"), SOLUTIONS["shortest_path"]
    verdict = run(card, right.replace("[other] = cell", "[other] = other"))
    expect(verdict).to_contain_text("Line 10 stores the wrong parent")
    expect(verdict).to_contain_text("a loop in path_to")
    expect(card.locator(".pointed")).to_contain_text("parent[other] = other")
    expect(run(card, right)).to_contain_text("It works")
    expect(run(page.locator("#do-path_to"), SOLUTIONS["path_to"] + "# Mine")).to_be_visible()
    expect(card.locator(".reply")).to_contain_text("Out of date")


ROWS_OF_LINE = """line => {
  const rows = new Map(), range = new Range(), texts = document.createTreeWalker(line, 4);
  for (let text; (text = texts.nextNode()); )
    for (let at = 0; at < text.length; at++) {
      range.setStart(text, at), range.setEnd(text, at + 1);
      const top = Math.round([...range.getClientRects()].at(-1).top);
      rows.set(top, (rows.get(top) ?? "") + text.data[at]);
    }
  return [...rows.values()].map((row) => row.trim());
}"""


def test_on_a_phone_lines_wrap_well_and_an_endless_recursion_is_named_in_sight(new_player, site):
    page, logged = new_player(**PHONE).page, []
    page.on("console", lambda message: logged.append(message.text))
    page.goto(f"{site}learn/05-queue-and-stack.html")
    card = page.locator("#do-visit")
    write(card, f"        frontier.extend(neighbours(rows, cell))\n        {'a' * 40}")
    call, word = (line.evaluate(ROWS_OF_LINE) for line in card.locator(".cm-line").all())
    assert (len(call), call[0][-1] in "(,", all(word)) == (2, True, True), (call, word)

    write(card, SOLUTIONS["visit"].replace("(rows, other,", "(rows, cell,"))
    card.get_by_role("textbox").blur()
    card.locator(".tools").evaluate("tools => tools.scrollIntoView({ block: 'end' })")
    button(card, "Run").tap()
    verdict = card.locator("[data-verdict]")
    expect(verdict).to_contain_text("visit keeps calling itself, at line 5")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(card.get_by_role("slider")).to_be_visible()
    expect(card.locator(".pointed")).to_contain_text("visit(rows, cell, seen)")
    expect(run(card, SOLUTIONS["visit"])).to_contain_text("It works")
    expect(card.get_by_role("slider")).to_be_visible()
    assert card.locator(".pointed").count() == 0
    card.get_by_role("slider").fill("3")
    expect(card.locator(".pointed")).to_have_count(1)
    assert not [text for text in logged if "fatal" in text]


def test_work_from_the_first_version_of_the_course_opens(player):
    page = player.page
    page.goto(f"{player.site}learn/")
    page.locator("[type=file]").set_input_files(SAMPLES / "v1/backup-with-lessons.json")
    expect(page.locator(".lessons .done").first).to_have_text("1 of 7 done")
    player.link("Continue lesson 2: The frontier").click()
    expect(page.locator(".earlier")).to_contain_text("print('mine')")


def test_an_embedded_lesson_reports_to_its_host_and_takes_its_work_back(new_player, site):
    def visit(name, state):
        page = new_player().page
        body = f"""{SPLICE}<script>saved = {json.dumps(state)}</script>
        <script src="{site}embed.js"></script>
        <mazework-puzzle lesson="{name}"></mazework-puzzle>"""
        with serving(host_page(body)) as host:
            page.goto(host + "index.html")
        return page, page.frame_locator("iframe")

    page, frame = visit("course/01-cells", None)
    expect(run(frame.locator("#do-find"), SOLUTIONS["find"])).to_contain_text("It works")
    expect(frame.get_by_role("link", name="Manual")).to_be_hidden()
    report = page.wait_for_function("reports().find(({ score }) => score)").json_value()
    assert report["score"] == 1 / 7

    # The frame is far taller than the window.
    button(frame.locator("#do-find"), "Start again").click()
    expect(frame.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    button(frame, "Cancel").click()
    frame.get_by_role("link", name="Go to the first that is left").click()
    expect(frame.locator(".card[data-done=false]").first).to_be_in_viewport()

    _, frame = visit("01-cells", page.evaluate("JSON.stringify(reports().at(-1).state)"))
    expect(frame.locator("#do-find")).to_have_attribute("data-done", "true")
    expect(frame.locator("#do-find").get_by_role("textbox")).to_contain_text("== tile")


def test_a_packed_lesson_keeps_its_score_and_its_code_in_the_gradebook(player, tmp_path):
    assert main(["export", "scorm", str(tmp_path / "a.zip"), "02-frontier"]) == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    page = player.page
    with attending(page, files, {}, "learn/lesson.html") as frame:
        card = frame.locator("#do-nearest_food")
        expect(run(card, SOLUTIONS["nearest_food"])).to_contain_text("It works")
        sent = committed(page, "cmi.core.score.raw === '20'")["suspend_data"]
    for stored in (sent, (SAMPLES / "v1/scorm-lesson.txt").read_text().strip()):
        with attending(page, files, {"suspend_data": stored}, "learn/lesson.html") as frame:
            expect(card).to_have_attribute("data-done", "true")
            expect(card.get_by_role("textbox")).to_contain_text("frontier.append(other)")


def test_each_screen_links_to_its_page_of_the_manual(new_player):
    player = new_player(**PHONE).open("?level=cat/01-first-bite&mode=code")
    player.choose_view("Manual")
    expect(player.page.get_by_role("heading", level=1)).to_have_text(
        "Write a solver, and watch it search"
    )
    assert faults_of(player.page) == []
