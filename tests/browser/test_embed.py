import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, Hosted, bundled_site, host_page, link_to, serving, win_in
from support.hosts import SPLICE
from support.levels import CAT, SAMPLES, WINS
from support.programs import GOOD_CAT

pytestmark = pytest.mark.slow

FAR = "<div style='height: 3000px'></div>"


def test_the_element_is_a_good_guest_on_another_origin(new_player, site):
    body = f"""<style>button {{ display: none }}</style><script src="{site}embed.js"></script>
    <input autofocus><mazework-puzzle theme="dark" hide="hint,solve,lab">
      title: Tom &amp; &lt;b&gt;
      {CAT}</mazework-puzzle>{FAR}
    <script>window.events = [];
    for (const name of ["move", "result"]) {{
      addEventListener("mazework-" + name, ({{ detail }}) => events.push(detail));
    }}</script>"""
    page = new_player(**PHONE).page
    with serving(host_page(body)) as host:
        page.goto(host + "index.html")
        frame, visits = page.frame_locator("iframe"), page.evaluate("history.length")
        expect(frame.locator("[data-board]")).to_have_attribute("data-status", "playing")
        expect(page.locator("input")).to_be_focused()
        expect(frame.get_by_role("heading", level=1)).to_have_text("Tom & <b>")
        expect(frame.locator(".tools button")).to_have_text(["Undo", "Redo", "Restart"])
        expect(frame.get_by_role("link")).to_have_count(0)
        frame.get_by_role("button", name="Restart").press("ArrowRight")
        win_in(frame, WINS["cat"])
        page.wait_for_function("events.at(-1)?.score === 1")
    assert [event.get("move") for event in page.evaluate("events")] == [*WINS["cat"].split(), None]
    assert page.evaluate("history.length") == visits
    inner = page.frames[1]
    inner.wait_for_function("Math.abs(innerHeight - app.offsetHeight) <= 1")
    assert inner.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert inner.evaluate("getComputedStyle(document.body).colorScheme") == "dark"


@pytest.mark.parametrize("can_share", [True, False])
def test_embeds_wait_until_seen_share_one_python_and_save_apart(newcomer, can_share):
    if not can_share:
        newcomer.page.add_init_script("delete window.SharedWorker")
    files = Hosted(bundled_site())
    with serving(files) as site:
        frames = [
            f"<iframe height=660 src='{site}embed.html?id={n}{link_to(CAT)}'></iframe>"
            for n in "ab"
        ]
        with serving(host_page(FAR + "".join(frames))) as host:
            page = newcomer.page
            page.goto(host + "index.html")
            first, second = (page.frame_locator("iframe").nth(n) for n in (0, 1))
            expect(second.locator("[data-board]")).to_have_attribute("data-status", "loading")
            assert not [name for name in files.fetched if "worker" in name or "pyodide" in name]
            page.locator("iframe").first.scroll_into_view_if_needed()
            win_in(first, WINS["cat"])
            expect(second.locator("[data-board]")).to_have_attribute("data-status", "playing")
            page.reload()
            page.locator("iframe").first.scroll_into_view_if_needed()
            expect(first.locator("[data-board]")).to_have_attribute("data-status", "won")
            expect(second.locator("[data-board]")).to_have_attribute("data-status", "playing")

            second.locator("[data-board]").press("ArrowRight")
            expect(second.locator("[data-board]")).to_have_attribute("data-steps", "1")
            assert len(page.workers) == (0 if can_share else 2)
            if not can_share:
                with page.workers[-1].expect_event("close"):
                    page.evaluate("scrollTo(0, 0)")
                expect(second.get_by_role("progressbar")).to_be_attached()
            page.locator("iframe").last.scroll_into_view_if_needed()
            win_in(second, "E TELEPORT N")
    assert sum("/wasm-" in name for name in files.fetched) == 1


@contextmanager
def in_splice_host(player, query, saved):
    frame = f"<iframe width=900 height=660 src='{player.site}embed.html?{query}'></iframe>"
    with serving(host_page(f"<script>saved = {json.dumps(saved)}</script>{SPLICE}{frame}")) as host:
        player.page.goto(host + "index.html")
        yield player.page, player.page.frame_locator("iframe")


def test_splice_restores_version_1_state_and_reports_the_score(player):
    saved = json.loads((SAMPLES / "v1" / "splice.json").read_text())
    with in_splice_host(player, "level=cat/01-first-bite", saved) as (page, frame):
        expect(frame.locator("[data-board]")).to_have_attribute("data-steps", "2")
        assert page.evaluate("reports()") == []
        win_in(frame, "S S E E N N E E")
        page.wait_for_function("reports().at(-1)?.score === 1")
        frame.get_by_role("button", name="Restart").click()
        page.wait_for_function("JSON.parse(reports().at(-1).state.play.record).retry")
    assert page.evaluate("reports().at(-1).score") == 1
    assert page.evaluate(
        "heard.some(({ subject, height }) => subject === 'lti.frameResize' && height > 400)"
    )


def test_a_program_in_an_embed_with_blocked_storage_is_scored(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw 'no' } })"
    )
    query = "level=cat/02-rings&mode=code&starter=print(1)"
    with in_splice_host(player, query, None) as (page, frame):
        editor = frame.get_by_role("textbox", name="Your program")
        expect(editor).to_have_text("print(1)")
        expect(frame.get_by_role("alert")).to_contain_text("nothing is being saved")
        editor.press("ControlOrMeta+a")
        page.keyboard.insert_text(GOOD_CAT)
        assert not page.evaluate("reports().some(({ score }) => score)")
        editor.press("ControlOrMeta+Enter")
        page.wait_for_function("reports().at(-1)?.score === 1")
    assert page.evaluate("reports().at(-1).state.program.source") == GOOD_CAT


def test_code_is_reported_as_it_is_typed_and_a_restore_loses_no_copy(player):
    saved = {"version": 1, "score": 0, "program": {"game": "cat", "source": "# old"}}
    with in_splice_host(player, "level=cat/02-rings&mode=code", saved) as (page, frame):
        editor = frame.get_by_role("textbox", name="Your program")
        expect(editor).to_have_text("# old")
        editor.fill("# new")
        page.wait_for_function("reports().at(-1)?.state.program.source === '# new'")
        page.reload()  # This host forgets, and answers with the old program again.
        frame.get_by_role("button", name="Other copies").click()
        expect(frame.get_by_label("Copy 1")).to_have_value("# new")


@pytest.mark.parametrize(
    "embed",
    [
        "<mazework-puzzle mode=code level={level}></mazework-puzzle>",
        "<iframe src='{site}embed.html?mode=code&level={level}'></iframe>",
    ],
    ids=["element", "frame"],
)
def test_embeds_with_no_id_keep_their_programs_apart(player, site, embed):
    embeds = [embed.format(site=site, level=name) for name in ("cat/02-rings", "cat/04-whiskers")]
    page = player.page
    page.set_viewport_size({"width": 900, "height": 1600})
    with serving(host_page(f"<script src='{site}embed.js'></script>" + "".join(embeds))) as host:
        page.goto(host + "index.html")
        first, second = (page.frame_locator("iframe").nth(n).get_by_role("textbox") for n in (0, 1))
        first.fill("# mine")
        page.reload()
        expect(first).to_have_text("# mine")
        expect(second).to_contain_text("def solve")


@pytest.mark.parametrize("snippet", ["For any page", "For pages that allow scripts"])
def test_the_dialogs_snippets_work_for_a_level_of_ones_own(player, snippet):
    player.open(link_to('title: "><i> & co\n' + CAT)).button("Embed").click()
    expect(player.page.get_by_text("Assisted")).to_be_attached()
    player.page.get_by_role("checkbox", name="Hint").uncheck()
    preview = player.page.frame_locator("iframe[title=Preview]")
    expect(preview.locator(".tools button")).to_have_text(["Undo", "Redo", "Restart", "Solve"])
    with serving(host_page(player.page.get_by_label(snippet).input_value())) as host:
        player.page.goto(host + "index.html")
        frame = player.page.frame_locator("iframe")
        win_in(frame, WINS["cat"])
        expect(frame.get_by_role("heading", level=1)).to_have_text('"><i> & co')


def test_typing_before_a_slow_host_answers_loses_neither_program(player):
    saved = {"version": 1, "score": 0, "program": {"game": "cat", "source": "# a week's work"}}
    player.page.add_init_script("window.isSlow = true")
    with in_splice_host(player, "level=cat/02-rings&mode=code", saved) as (page, frame):
        frame.get_by_role("textbox", name="Your program").fill("# hasty")
        page.wait_for_function("'answer' in window")
        assert page.evaluate("reports()") == []
        page.evaluate("answer()")
        expect(frame.get_by_role("textbox", name="Your program")).to_have_text("# a week's work")
        page.wait_for_function("reports().at(-1)?.state.program.source.includes('week')")
        frame.get_by_role("button", name="Other copies").click()
        expect(frame.get_by_label("Copy 1")).to_have_value("# hasty")


def test_the_host_hears_of_a_look_in_the_lab(player):
    saved = json.loads((SAMPLES / "v1" / "splice.json").read_text())
    with in_splice_host(player, "level=cat/01-first-bite", saved) as (page, frame):
        expect(frame.locator("[data-board]")).to_have_attribute("data-steps", "2")
        frame.get_by_role("link", name="Lab").click()
        frame.get_by_role("button", name="Open the lab").click()
        record = page.wait_for_function("reports().at(-1)?.state.play.record").json_value()
    assert json.loads(record)["assisted"]


def test_a_second_student_starts_clean_and_has_to_ask_for_what_the_first_left(player):
    with in_splice_host(player, "level=cat/02-rings&mode=code", None) as (page, frame):
        editor = frame.get_by_role("textbox", name="Your program")
        editor.fill("# the first student's")
        page.wait_for_function("reports().length")
        page.reload()
        frame.get_by_role("button", name="Other copies").click()
        expect(frame.get_by_label("Copy 1")).to_have_value("# the first student's")
        expect(frame.locator(".cm-content")).to_contain_text("def solve")
        assert page.evaluate("reports()") == []


def test_where_hints_are_hidden_other_help_asks_first(player):
    with in_splice_host(player, "level=ecco/02-shark-lane&hide=hint,solve", None) as (_, frame):
        expect(frame.locator("[data-board]")).to_have_attribute("data-status", "playing")
        frame.get_by_role("button", name="Danger").click()
        expect(frame.get_by_role("dialog")).to_contain_text("a win will not count")
        player.press("Escape")
        expect(frame.locator("[data-board]")).to_be_focused()
        frame.get_by_role("button", name="Danger").click()
        expect(frame.get_by_text("Assisted", exact=True)).to_have_count(0)
        frame.get_by_role("button", name="Go ahead").click()
        expect(frame.get_by_text("Assisted", exact=True)).to_be_visible()


def test_the_element_reads_br_as_a_line_break_and_saves_apart_for_each_query(player, site):
    rows = CAT.strip().replace("\n", "<br>")
    body = f"<script src='{site}embed.js'></script><mazework-puzzle>{rows}</mazework-puzzle>"
    board = player.page.frame_locator("iframe").locator("[data-board]")
    with serving(host_page(body)) as host:
        player.page.goto(host + "index.html?id=5")
        win_in(player.page.frame_locator("iframe"), WINS["cat"])
        for query, status in (("id=6", "playing"), ("utm_source=mail&id=5", "won")):
            player.page.goto(f"{host}index.html?{query}")
            expect(board).to_have_attribute("data-status", status)


def test_work_saved_by_the_first_releases_element_is_taken_over(player):
    page = player.page
    page.goto(f"{player.site}embed.html?id=old{link_to(CAT)}")
    win_in(page, WINS["cat"])
    page.goto(f"{player.site}embed.html?id=new&former-id=old{link_to(CAT)}")
    player.expect("won")


def test_the_elements_language_goes_to_its_frame_and_leaves_its_id_alone(player, site):
    body = f"""<script src="{site}embed.js"></script>{FAR}
    <mazework-puzzle level="cat/02-rings"></mazework-puzzle>
    <mazework-puzzle lesson="any"></mazework-puzzle>"""
    with serving(host_page(body)) as host:
        player.page.goto(host + "index.html")
        for element in player.page.locator("mazework-puzzle").all():
            before = element.locator("iframe").get_attribute("src")
            element.evaluate("element => element.lang = 'es'")
            after = before.replace("&id=", "&lang=es&id=")
            expect(element.locator("iframe")).to_have_attribute("src", after)
            assert after != before


def test_the_dialog_shows_the_starter_that_it_sends_and_warns_of_an_unwinnable_level(player):
    page = player.open("?lang=en" + link_to("limit: 2\n" + CAT)).page
    player.button("Embed").click()
    assert 'lang="en"' in page.get_by_label("For pages that allow").input_value()
    expect(page.get_by_role("alert")).to_contain_text("may not be able to win")
    page.get_by_label("Mode").select_option("code")
    page.get_by_label("Starter code").fill("x=1")
    page.get_by_label("Mode").select_option("play")
    assert "starter" not in page.get_by_label("For any page").input_value()
    page.get_by_label("Mode").select_option("code")
    expect(page.get_by_label("Starter code")).to_have_value("x=1")


def test_a_frame_without_modals_still_asks_before_replacing_a_program(player, site):
    frame = f"<iframe sandbox='allow-scripts allow-same-origin' width=900 height=660 src='{site}"
    with serving(host_page(frame + "embed.html?level=cat/02-rings&mode=code'></iframe>")) as host:
        player.page.goto(host + "index.html")
        frame = player.page.frame_locator("iframe")
        frame.get_by_role("textbox", name="Your program").fill("# mine")
        frame.get_by_role("button", name="Starter").click()
        frame.get_by_role("button", name="Replace").click()
        expect(frame.get_by_role("textbox", name="Your program")).to_contain_text("def solve")
