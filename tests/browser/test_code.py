import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from playwright.sync_api import expect

from support.browser import link_to
from support.levels import CAT, ECCO, SHIP
from support.programs import GOOD_CAT, GOOD_ECCO, IN_BOTH_PLACES, OPEN_SEA, REEF, cat, ecco, ship
from support.snapshots import RESTORED

VALID_PATH = (255, 111, 181)


def coding(student, level=CAT, status="playing"):
    return student.open("?mode=code" + link_to(level), status)


def stop_in_the_loop(student):
    # The next sandbox is started only once a program has been running for a while.
    student.page.wait_for_function("performance.getEntriesByName('mazework:sandbox').length == 2")
    # A stopped program has 0.4 s to say where it was, which a busy machine may not give it.
    student.page.evaluate(
        """() => {
          const later = setTimeout;
          window.setTimeout = (action, ms) => later(action, ms === 400 ? 10_000 : ms);
        }"""
    )
    student.button("Stop").click()


def test_a_run_replays_with_its_lines_variables_prints_and_marks(student):
    coding(student).page.emulate_media(reduced_motion="no-preference")
    source = (
        "import heapq, collections, dataclasses, typing, random, itertools, functools, unittest\n"
    )
    source += "from mazework import mark\n"
    source += cat(
        "print('off we go')",
        "for n in range(2): cat.move('E')",
        "print('leap'); mark((1, 1))",
        "cat.move('TELEPORT')",
        "cat.move('N')",
    )
    student.run(source, "won")
    page = student.page
    expect(page.locator(".place")).to_contain_text("Ended on line 8, after 4 moves")
    student.expect("won", 4)
    page.emulate_media(reduced_motion="reduce")
    pointed, printed = page.locator(".pointed"), page.get_by_role("region", name="Printed")
    page.get_by_label("Timeline").fill("0")
    student.step_by("move", "Step on", "Step on")
    student.expect(steps=2)
    expect(pointed).to_contain_text("leap")
    expect(page.get_by_role("region", name="Variables")).to_contain_text("n 1")
    expect(printed).to_have_text("Printedoff we go")
    student.expect_colour((138, 63, 252), is_shown=False)
    student.step_by("line", "Step on", "Step on")
    expect(pointed).to_contain_text("TELEPORT")
    expect(printed).to_contain_text("leap")
    student.expect_colour((138, 63, 252))


def test_code_is_kept_and_tab_is_no_trap_and_play_never_loads_the_editor(student):
    asked = []
    student.page.on("request", lambda request: asked.append(request.url))
    student.open("?level=cat/02-rings")
    assert not any("sandbox" in url or "/screen-" in url for url in asked)
    student.link("Code").click()
    student.write("x = 1")
    student.press("Tab")
    expect(student.editor).to_be_focused()
    student.press("Escape Tab")
    expect(student.editor).not_to_be_focused()
    student.open("?level=cat/03-not-so-fast&mode=code")
    with student.page.expect_download() as download:
        student.button("Download").click()
    assert download.value.path().read_text() == "    x = 1"
    file = {"name": "a.py", "mimeType": "text/plain", "buffer": b"y = 2"}
    student.page.locator("input[type=file]").set_input_files(file)
    student.button("Replace").click()
    expect(student.editor).to_have_text("y = 2")
    expect(student.verdict).to_have_count(0)
    student.page.reload()
    student.button("Other copies").click()
    expect(student.page.get_by_label("Copy 1")).to_have_value("    x = 1")


def test_run_all_gives_a_table_whose_rows_open_their_replays(student):
    student.open("?level=cat/01-first-bite&mode=code", None).write(GOOD_CAT)
    student.button("Run all").click()
    expect(student.page.get_by_role("row")).to_have_count(1 + 13 + 9)
    expect(student.page.get_by_role("row", name="Nine lives")).to_contain_text("won")
    expect(student.page.get_by_role("row", name="The long way home")).to_contain_text("lost")
    student.button("Nine lives").click()
    student.expect("won")
    expect(student.page.get_by_role("heading", level=1)).to_have_text("Nine lives")
    steps = student.verdict.text_content()
    student.button("Run").click()
    expect(student.page.get_by_role("row")).to_have_count(0)
    expect(student.verdict).to_have_text(steps)
    expect(student.page.get_by_role("heading", level=1)).to_have_text("Nine lives")


def test_stop_during_run_all_does_not_count_the_levels_left_as_failed(student):
    student.open("?level=cat/01-first-bite&mode=code", None).write(cat("while True: abs(1)"))
    student.button("Run all").click()
    student.page.wait_for_function("performance.getEntriesByName('mazework:run').length")
    student.button("Stop").click()
    expect(student.page.get_by_role("heading", name="Stopped after 0 of 22")).to_be_visible()


def test_long_output_is_cut_with_a_note_in_a_box_that_scrolls(student):
    coding(student).run(cat("for n in range(9000): print(n)"), "lost")
    printed = student.page.get_by_role("region", name="Printed")
    expect(printed).to_contain_text("Only the first 20,000 characters were kept")
    assert printed.bounding_box()["height"] < 600


def test_the_limit_and_the_note_of_a_level_are_shown(student):
    student.open("?level=ecco/12-count-your-strokes&mode=code")
    expect(student.page.get_by_role("region", name="This level")).to_contain_text("Step limit: ")


def test_programs_get_the_verdicts_that_the_judge_gives(student):
    coding(student, REEF)
    for source, verdict, words in IN_BOTH_PLACES:
        student.editor.fill(source)
        student.button("Run").click()
        expect(student.button("Run")).to_be_enabled()
        expect(student.verdict, source).to_have_attribute("data-verdict", verdict)
        expect(student.verdict, source).to_contain_text(words)


def test_stop_ends_a_loop_that_swallows_everything_and_the_replay_is_kept(student):
    loop = cat("cat.move('E')", "while True:", " try: print('again')", " except: pass")
    coding(student).run(loop)
    student.page.wait_for_function("performance.getEntriesByName('mazework:sandbox').length == 2")
    student.button("Stop").click()
    expect(student.verdict).to_contain_text("Stopped")
    expect(student.verdict).not_to_contain_text("timeout")
    expect(student.verdict).to_contain_text("printed so much")
    student.expect(steps=1)
    student.run(GOOD_CAT, "won")


def test_a_runaway_ends_in_a_plain_explanation_with_the_code_intact(student):
    memory = cat("x = []", "while True: x.append(' ' * 10**7)")
    fatal = "import functools\n@functools.cache\ndef f(n): return f(n + 1)\n" + cat("f(0)")
    coding(student)
    for source, words in (
        (memory, "out of memory"),
        (cat("input()"), "nobody to ask"),
        (cat("import sys; sys.exit()"), "called exit()"),
        (cat("solve(cat)"), "recursion went too deep"),
        ("def a(): b()\ndef b(): a()\n" + cat("a()"), "keep calling each other: a, b"),
        (fatal, "Python itself crashed"),
    ):
        expect(student.run(source)).to_contain_text(words)
        expect(student.verdict).to_have_attribute("data-verdict", "error")
        expect(student.editor).to_contain_text(source.split()[-1])


def test_a_recursive_search_of_a_big_sea_works_and_a_failure_offers_a_valid_path(student):
    coding(student, OPEN_SEA).run(GOOD_ECCO, "won")
    student.expect("won")
    coding(student, ECCO).run(ecco("[(1, 0), (1, 1), (1, 2)]"), "lost")
    expect(student.verdict).to_contain_text("Step 2, from (1, 1) to (1, 2): Rock is in the way")
    student.expect_colour(VALID_PATH, is_shown=False)
    student.button("Show a valid path").click()
    expect(student.page.locator(".findings [aria-pressed]")).to_have_attribute(
        "aria-pressed", "true"
    )
    student.expect_colour(VALID_PATH)


REACH = """
import js

def solve(cat):
    def request():
        call = js.XMLHttpRequest.new()
        call.open("GET", "URL/request", False)
        call.send()

    def script():
        js.WorkerGlobalScope.prototype.importScripts.call(js.self, "URL/script")

    for attempt in (request, script, lambda: js.indexedDB.open("x"), lambda: js.localStorage):
        try:
            attempt()
            print("reached")
        except Exception:
            print("blocked")
    print("origin", js.origin)
"""


def test_a_program_reaches_neither_the_network_nor_the_sites_storage(student):
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        # Only a sandbox restored from its snapshot lets a program see all of `js`.
        assert coding(student).page.wait_for_function(RESTORED).json_value() == [True, True]
        student.run(REACH.replace("URL", url), "lost")
        student.page.evaluate("url => fetch(url + '/page', { mode: 'no-cors' })", url)
        server.shutdown()
    expect(student.page.locator(".inspector pre")).to_have_text("blocked\n" * 4 + "origin null")
    assert heard == ["/page"]


def test_stop_points_at_the_loop_and_shows_its_variables(student):
    coding(student).run(cat("goal = None", "while goal is None: pass"))
    stop_in_the_loop(student)
    expect(student.verdict).to_contain_text("line 3, in solve: while goal is None")
    expect(student.page.locator(".pointed")).to_contain_text("while goal")
    student.button("Step through it").click()
    expect(student.page.get_by_role("region", name="Variables")).to_contain_text("goal None")


def test_a_detour_offers_the_cheapest_route_unless_solve_is_hidden(student):
    detour = ship("SONAR", "S", "SE", "E", "E")
    student.open("?mode=code&hide=solve" + link_to(SHIP)).run(detour, "detour")
    expect(student.button("Show the cheapest route")).to_have_count(0)
    coding(student, SHIP).run(detour, "detour")
    student.expect_colour(VALID_PATH, is_shown=False)
    student.button("Show the cheapest route").click()
    expect(student.page.locator(".findings [aria-pressed]")).to_have_attribute(
        "aria-pressed", "true"
    )
    student.expect_colour(VALID_PATH)


def test_moves_made_after_stop_do_not_count(student):
    win = "for word in 'E E TELEPORT N'.split(): cat.move(word)"
    coding(student).run(cat("try:", " while True: abs(1)", "except: print('caught')", win))
    stop_in_the_loop(student)
    expect(student.verdict).to_have_attribute("data-verdict", "timeout")
    expect(student.page.get_by_role("region", name="Printed")).to_contain_text("caught")


def test_a_valid_path_seen_in_code_makes_the_win_an_assisted_one(student):
    student.open("?level=ecco/02-shark-lane&mode=code").run(ecco([]), "lost")
    student.button("Show a valid path").click()
    expect(student.button("Show a valid path")).to_have_attribute("aria-pressed", "true")
    student.link("Play").click()
    expect(student.page.get_by_text("Assisted")).to_be_visible()


def test_a_long_program_prints_whole(student):
    student.open("?level=cat/01-first-bite&mode=code", None)
    student.write("\n".join(f"line_{number} = 1" for number in range(80)))
    student.page.emulate_media(media="print")
    assert "line_0 = 1" in (printed := student.page.locator(".program").inner_text())
    assert "line_79 = 1" in printed
