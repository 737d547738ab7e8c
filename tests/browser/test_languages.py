"""Every screen at 360 px in a made-up language, and how a page comes to be in a language."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from mazework import open_session
from mazework.cli import main
from mazework.common.language import using
from mazework.level.titles import shown_title
from mazework.publish import languages
from mazework.publish.bundled import bundled_levels, level_file
from mazework.publish.site import site_files
from support.assignments import write
from support.browser import (
    PATIENCE_SECONDS,
    PHONE,
    Hosted,
    Student,
    files_in,
    host_page,
    link_to,
    serving,
    win_in,
)
from support.course import EXERCISES, changed
from support.hosts import LMS, RUNTIME
from support.levels import CAT, SHIP
from support.made_up_language import TAG, cut_off_on, english_on, made_up, write_catalogues
from support.profiles import USUAL
from support.programs import TUTORIAL, cat
from support.searches import SLIPS

pytestmark = pytest.mark.slow

CHINESE = "[\u4e00-\u9fff]"


class Reader(Student):
    """Finds controls by their English names, and notes the faults of each screen."""

    def __init__(self, page, site, files):
        super().__init__(page, site)
        self.files, self.faults = files, {}
        self.editor = page.locator(".cm-content")

    def say(self, english):
        return made_up(english)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=self.say(name), exact=True).first

    def link(self, name):
        return super().link(self.say(name)).first

    def host(self, folder, files):
        self.files.update({f"{folder}/{name}": content for name, content in files.items()})
        return f"{self.site}{folder}/"

    def look(self, screen, landmark, names="", frame=None):
        frame = frame or self.page
        expect(frame.locator(landmark).first).to_be_visible()
        expect(frame.locator("html")).to_have_attribute("lang", TAG)
        for fault in english_on(frame, names) + cut_off_on(frame):
            self.faults.setdefault(fault, screen)

    def look_in_dialog(self, *buttons, names=""):
        for name in buttons:
            if not self.button(name).is_visible():
                self.button("Menu").click()
            self.button(name).click()
        self.look(buttons[-1], "dialog", names)
        self.press("Escape")


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    write_catalogues(folder := tmp_path_factory.mktemp("locales"))
    return folder


@pytest.fixture(scope="module")
def phone(browser, locales):
    """One profile and one origin for all the screens, so that Python starts cold only once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "LOCALES", locales)
        files = Hosted(site_files(bundled_levels()))
    with serving(files) as site, browser.new_context(**USUAL | PHONE, locale=TAG) as context:
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        yield context, site, files


@pytest.fixture
def reader(phone, locales, monkeypatch):
    monkeypatch.setattr(languages, "LOCALES", locales)
    context, site, files = phone
    reader = Reader(context.new_page(), site, files)
    reader.page.on("pageerror", lambda error: reader.faults.setdefault(str(error), "uncaught"))
    yield reader
    reader.page.goto(site + "notices.txt")  # A page saves as it is left.
    reader.page.evaluate("localStorage.clear()")
    reader.page.close()


def test_the_checks_find_english_and_what_is_cut_off(reader):
    long = made_up("Much too long for its place")
    narrow = "width: 60px; height: 20px"
    wrong = {
        "<p>é <b>word</b> é</p>": "English",
        "<title>word</title>": "English",
        "<pre aria-label=word>é</pre>": "English",
        "<p title=word>é</p>": "English",
        "<input placeholder=word>": "English",
        "<img alt=word>": "English",
        "<p aria-live=polite hidden>word</p>": "English",
        "<select><option>é<option>word</select>": "English",
        "<style>p::after { content: 'word' }</style><p>é</p>": "English",
        "<hr style='width: 400px'>": "the page scrolls sideways",
        f"<p style='{narrow}; overflow: hidden; white-space: nowrap'>{long}</p>": "too wide",
        f"<p style='{narrow}; overflow: auto; white-space: nowrap'>{long}</p>": "too wide",
        f"<button style='{narrow}; white-space: nowrap'>{long}</button>": "too wide",
        f"<p style='width: 99px; height: 20px; overflow: hidden'>{long}</p>": "too tall",
        f"<select style='{narrow}'><option>{long}</select>": "choice cut",
    }
    for body, fault in wrong.items():
        reader.page.set_content(host_page(body)["index.html"].decode())
        (found,) = english_on(reader.page) + cut_off_on(reader.page)
        assert found.startswith(fault)


def test_the_home_page_and_the_games(reader):
    reader.open("", None).look("home", ".game-card")
    reader.look_in_dialog("Language")
    for game in ("cat", "redbeard", "ecco", "tide"):
        reader.open(f"?game={game}", None).look(f"{game}: levels", ".levels")
        reader.page.locator(".levels a").first.click()
        reader.expect("playing")
        reader.look(f"{game}: play", ".pad")
        reader.look_in_dialog("Help")
        reader.button("Hint").click()
        reader.look(f"{game}: hint", ".message.advice")
        reader.press("i Shift+ArrowRight")
        reader.look(f"{game}: cursor", ".pad")
        if game in ("ecco", "tide"):  # The others lose by running out of steps, below.
            reader.press("NOPATH" if game == "ecco" else "E E E")
            reader.look(f"{game}: loss", ".outcome")
            reader.button("Restart").click()
        reader.button("Solve").click()
        reader.expect("won")
        reader.look(f"{game}: win", ".outcome")
    reader.open(link_to("limit: 2\n" + CAT)).press("N")
    reader.look("refusal", ".message.refusal")
    reader.press("E E")
    reader.look("cat: loss", ".outcome")
    reader.open(link_to("limit: 1\n" + SHIP)).press("E")
    reader.look("redbeard: loss", ".outcome")
    reader.button("Menu").click()
    reader.look("menu", "a[href*='mode=edit']")
    reader.look_in_dialog("Share")
    reader.look_in_dialog("Share", "Moves as text", names="GO EAST")
    reader.look_in_dialog("Share", "Embed it in a page")
    reader.open(link_to(CAT)).press("E")
    reader.expect(steps=1)
    reader.open("", None).look("home, with a play to continue", ".continue")
    reader.open("?level=lost", None).look("no such level", ".error-panel", "lost")
    assert reader.faults == {}


def test_the_editor_and_the_lab(reader):
    page = reader.page
    reader.open("?mode=edit" + link_to(CAT), None).look("editor", ".verdict.good")
    reader.look_in_dialog("Paste as a new level")
    page.get_by_label(reader.say("The level as text")).fill("B.+T\n..+.")
    reader.look("editor, with a fault", ".verdict.bad")
    for level in ("shallows/01-sandbar", "graphs/2-the-goal-tested-early"):
        reader.open(f"?level={level}&mode=lab&algorithm=astar&step=3", None)
        reader.look(f"{level}: lab", ".why")
        reader.button("Compare two").click()
        expect(page.locator(".report")).to_have_count(2)
        page.get_by_label(reader.say("Timeline")).press("End")
        page.evaluate("document.querySelectorAll('main details').forEach((each) => each.open = 1)")
        reader.look(f"{level}: two searches", ".side + .side .result")
        reader.button("Present").click()
        reader.look(f"{level}: presenting", ".presenting")
    assert reader.faults == {}


def test_code_and_the_debugger(reader):
    page = reader.page

    def run(source, verdict):
        reader.write(source)
        reader.press("ControlOrMeta+Enter")
        expect(reader.verdict).to_have_attribute("data-verdict", verdict)

    reader.open("?level=cat/05-three-rooms&mode=code").editor.focus()
    reader.look("code, with the key row", ".key-bar")
    run(cat("print(1)", "cat.move('E')", "1 / 0"), "error")
    reader.look("an error", ".variables", "solve ZeroDivisionError division by zero")
    run(TUTORIAL[0], "lost")
    reader.look("a loss", ".variables")
    reader.look_in_dialog("Starter")
    reader.button("Run all").click()
    expect(reader.button("Run all")).to_have_attribute("aria-disabled", "false")
    reader.look("Run all", ".findings")
    reader.open("?level=shallows/09-last-step&mode=code&task=search")
    run(SLIPS["first-way-kept"], "detour")
    reader.look("the debugger", ".variables")
    reader.button("Find the smallest failing map").click()
    expect(page.locator("h1")).to_have_text(reader.say("Smallest failing map"))
    reader.look("the smallest failing map", ".variables")
    assert reader.faults == {}


def test_the_course(reader):
    page = reader.page
    page.goto(reader.site + "learn/index.html")
    reader.look("lessons", "#reached a")
    for lesson in ("01-cells", "09b-graphs", "02-frontier"):  # These have each kind of activity.
        page.goto(f"{reader.site}learn/{TAG}/{lesson}.html")
        reader.look(lesson, ".cm-content")

    page.locator("[data-board]").first.press("Space")
    page.locator(".frontier button").first.click()
    for answer in page.locator(".question button").all():
        answer.click()
    card = page.locator("#do-nearest_food")
    reader.editor = card.locator(".cm-content")
    reader.write(changed("nearest_food", "pop(0)", "pop(9)"))
    reader.button("Run", card).click()
    error = "IndexError pop index out of range cell frontier nearest food rows"
    reader.look("a failed exercise", "#do-nearest_food [data-verdict]", error)
    for name in ("Hint", "Another hint", "Arrange the lines"):
        reader.button(name, card).click()
    reader.look("shuffled lines", ".shuffled", error)
    for name in ("Back to my code", "Show the solution"):
        reader.button(name, card).click()
    reader.write(EXERCISES["nearest_food"]["solution"])
    reader.button("Run", card).click()
    reader.look("a passed exercise", "#do-nearest_food[data-done=true] [data-verdict=won]")
    page.goto(f"{reader.site}learn/{TAG}/end.html")
    reader.look("the last page", "#ending pre", " ".join(EXERCISES))
    assert reader.faults == {}


def test_an_embed_and_a_pack(reader, tmp_path):
    page = reader.page
    body = """<script src="../embed.js"></script>
    <mazework-puzzle level="cat/01-first-bite"></mazework-puzzle>"""
    page.goto(reader.host("notes", host_page(body)) + "index.html")
    expect(page.frame_locator("iframe").locator("[data-board]")).to_be_visible()
    reader.look("embed", "[data-status=playing]", frame=page.frames[1])

    levels = ["cat/01-first-bite", "ecco/01-hello-tara"]
    assert main(["export", "scorm", str(tmp_path / "1.zip"), *levels, "--lang", TAG]) == 0
    with zipfile.ZipFile(tmp_path / "1.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    lms = LMS.replace("SAVED", "{}").replace("width=900", "width=340")
    files |= host_page(lms) | {"runtime.js": RUNTIME.read_bytes()}
    page.goto(reader.host("pack", files) + "index.html")
    reader.look("pack", "[data-status=playing]", frame=page.frames[1])
    assert reader.faults == {}


def test_an_assignment_its_feedback_and_a_quiz(reader, tmp_path):
    page, folder, out = reader.page, tmp_path / "search", tmp_path / "out"

    def mazework(*words):
        assert main([*map(str, words)]) == 0

    mazework("new", "search", folder, "--lang", TAG)
    mazework("site", out / "site", "--assignment", folder)
    write(tmp_path, {"class/1/solver.py": "def depth_first(problem):\n    return ['N']\n"})
    mazework("grade", folder, "--class", tmp_path / "class", "--out", out / "marks")
    mazework("quiz", out / "quiz", "--algorithm=astar", "--count=1", "--seed=1", "--lang", TAG)
    address = reader.host("course", files_in(out))

    page.goto(address + "site/index.html")
    reader.look("assignment", "article")
    page.locator("a[href*='mode=code']").first.click()
    reader.button("Run part").click()
    reader.look("a part's marks", "caption")
    page.goto(address + "marks/feedback/1.html")
    reader.look("feedback", "h1", "SE et")  # Two maps have these tiles side by side.
    page.goto(address + "quiz/paper.html")
    reader.look("quiz", "h2")
    assert reader.faults == {}


def in_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


def choose_language(page, language):
    page.locator(".language-menu > button").click()
    page.locator(f".languages [lang={language}]").click()
    in_language(page, language)


@pytest.mark.parametrize(
    ("locale", "language", "folder"),
    [("zh-TW", "zh-Hant", "zh-Hant/"), ("es-MX", "es", "es/"), ("fi", "en", "")],
)
def test_a_reader_gets_the_browsers_language_and_no_other(new_player, locale, language, folder):
    player, fetched = new_player(locale=locale), []
    page = player.page
    page.on("request", lambda request: fetched.append(request.url))
    player.open("", None)
    page.locator("a[href*='learn/']").first.click()
    page.locator(".lessons a").first.click()
    expect(page).to_have_url(f"{player.site}learn/{folder}01-cells.html")
    title = languages.translations(language).text("Cells and neighbours")
    expect(page.locator("h1")).to_contain_text(title)
    assert {*re.findall("/(es|zh-Han[st])[./]", " ".join(fetched))} == {language} - {"en"}

    for place in (f"learn/{folder}index.html", "index.html"):  # One of these was a redirect.
        page.go_back()
        expect(page).to_have_url(player.site + place)


def test_an_address_wins_over_the_browser_and_a_choice_is_remembered(new_player):
    player = new_player(locale="zh-TW").open("?lang=es", None)
    page = player.page
    page.locator(".game-card a[href*='game=cat']").first.click()
    page.reload()
    page.locator(".bar > a").first.click()
    page.locator("a[href*='learn/']").first.click()
    expect(page).to_have_url(re.compile("learn/es/"))
    page.locator(".masthead .name").click()
    expect(page.locator(".game-card").first).to_be_visible()
    in_language(page, "es")
    choose_language(page, "zh-Hans")
    page.goto(player.site + "learn/01-cells.html")
    in_language(page, "zh-Hans")


def test_the_page_words_a_made_title_as_the_engine_does(player):
    for title in ("Easy puzzle 12", "Subtask2 puzzle x", "Daily 2027-03-04", "Variant 3"):
        with using(languages.translations("es")):
            shown = shown_title(title)
        assert shown != title
        player.open("?lang=es" + link_to(f"title: {title}\n{CAT}"))
        expect(player.page.locator("h1")).to_have_text(shown)


def test_each_element_on_a_page_has_its_own_language(player):
    body = f"""<script src="{player.site}embed.js"></script>
    <mazework-puzzle lang="es" map="{CAT}"></mazework-puzzle>
    <mazework-puzzle lang="zh-TW" map="{CAT}"></mazework-puzzle>
    <mazework-puzzle lang="zh-CN" lesson="01-cells"></mazework-puzzle>"""
    page, refusals = player.page, []
    page.set_viewport_size({"width": 800, "height": 2000})
    with serving(host_page(body)) as host:
        page.goto(host + "index.html")
    frames = [page.frame_locator("iframe").nth(index) for index in range(3)]
    for frame, language in zip(frames, ("es", "zh-Hant", "zh-Hans"), strict=True):
        in_language(frame, language)
    for frame in frames[:2]:  # They share one Python.
        frame.locator("[data-status=playing]").press("ArrowUp")
        refusals.append(frame.locator(".message.refusal").inner_text())
    assert [bool(re.search(CHINESE, each)) for each in refusals] == [False, True]
    assert "wall" not in refusals[0]


def test_switching_keeps_a_tick_a_star_and_a_program_and_translates_a_verdict(student):
    page = student.open("?level=cat/01-first-bite").page
    session = open_session(level_file("cat/01-first-bite").read_text(encoding="utf-8"))
    session.solve()
    win_in(page, " ".join(session.record().moves))
    page.locator(".outcome .stars").wait_for()
    page.goto(student.site + "learn/02-frontier.html")
    page.get_by_role("button", name="They have all been expanded already").click()
    editor = page.locator("#do-nearest_food .cm-content")
    editor.fill("def nearest_food(rows, start): return start")

    choose_language(page, "zh-Hant")
    expect(page.locator("[data-done=true] .question")).to_have_count(1)
    expect(editor).to_have_text("def nearest_food(rows, start): return start")
    editor.press("ControlOrMeta+Enter")
    expect(student.verdict).to_contain_text(re.compile(CHINESE))
    heading = student.verdict.locator("b, strong").first.inner_text()
    reason = student.verdict.inner_text().removeprefix(heading)
    assert set(re.findall("[A-Za-z_]{2,}", reason)) <= {"nearest_food", "rows", "start"}
    student.open("?game=cat", None)
    in_language(page, "zh-Hant")
    stars = page.locator(".levels a").first.locator(".stars:not(.assisted)")
    expect(stars.locator(":scope > :not(.unearned)")).to_have_count(3)
