import re
import threading
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from mazework.core import link
from mazework.core.record import Record
from support.browser import Hosted, Student, bundled_site, link_to, serving
from support.levels import SHIP
from support.programs import GOOD_CAT
from support.snapshots import DAMAGE, RESTORED, SAVED

pytestmark = pytest.mark.slow

FIRST = "?level=cat/01-first-bite"
FUR = (247, 147, 51)


def marks(player):
    return player.page.evaluate("performance.getEntriesByType('mark').map(mark => mark.name)")


def test_the_board_is_painted_and_keys_are_kept_while_python_loads(newcomer):
    held, asked = [], []
    newcomer.page.context.route("**/wasm-*", lambda route: held.append(route))
    newcomer.page.context.on("request", lambda request: asked.append(request.url))
    with newcomer.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        newcomer.open(FIRST, "loading")
    newcomer.expect_colour(FUR, (1, 1), (5, 9))
    expect(newcomer.page.get_by_role("progressbar")).to_be_visible()
    newcomer.press("E E S")
    expect(newcomer.page.locator(".loading")).to_contain_text("3 moves waiting")
    assert marks(newcomer) == ["mazework:board"]
    held[0].continue_()
    newcomer.expect("playing", 3)
    assert marks(newcomer)[:2] == ["mazework:board", "mazework:ready"]
    assert all(url.removeprefix("blob:").startswith(newcomer.site[:17]) for url in asked)
    assert not [
        url for url in asked if "/tools-" in url or "/library-" in url or "/pyodide-" in url
    ]


def test_the_board_of_a_search_is_painted_while_python_loads(newcomer):
    held = []
    newcomer.page.context.route("**/wasm-*", lambda route: held.append(route))
    with newcomer.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        newcomer.open(FIRST + "&mode=code&task=search", "loading")
    newcomer.expect_colour(FUR)
    newcomer.expect("loading")
    held[0].continue_()
    newcomer.expect("playing")


@pytest.mark.parametrize(
    ("pattern", "answer", "cause"),
    [
        ("wasm-*", {"status": 404}, ".bin is missing"),
        ("python-*.bin", {"body": "<html>Please sign in"}, ".bin is damaged"),
        ("worker-*.js", {"status": 404}, ".js could not be loaded"),
    ],
)
def test_a_failed_start_names_the_file_and_retry_keeps_the_keys(player, pattern, answer, cause):
    player.page.context.route(f"**/{pattern}", lambda route: route.fulfill(**answer), times=1)
    player.open(FIRST, "loading").press("E")
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    player.button("Retry").click()
    player.expect("playing", 1)


def test_a_changed_byte_in_a_file_is_found_and_retry_fetches_it_again(player):
    def damage(route):
        body = bytearray(route.fetch().body())
        body[-100] ^= 1
        route.fulfill(body=bytes(body))

    player.page.context.route("**/python-*.bin", damage, times=1)
    player.open(FIRST, None)
    expect(player.page.get_by_role("alert")).to_contain_text("files is damaged")
    player.button("Retry").click()
    player.expect("playing")


def test_reading_fetches_python_and_following_a_link_keeps_what_has_arrived(newcomer):
    may_go_on = threading.Event()

    class Stalling(Hosted):
        def __contains__(self, path):
            return path in self.data  # At the root, where the server lets assets be cached.

        def __getitem__(self, path):
            if re.search(r"/0[56]\.wasm-", path):
                may_go_on.wait()
            return super().__getitem__(path)

    page, files = newcomer.page, Stalling(bundled_site())
    [lesson] = [name for name in files.data if name.startswith("learn/01-")]
    with serving(files) as site:
        try:
            # These two are asked for once the first four have arrived.
            with page.expect_request("**/05.wasm-*"), page.expect_request("**/06.wasm-*"):
                page.goto(urljoin(site, "/index.html"))
            page.goto(urljoin(site, "/" + lesson))
        finally:
            may_go_on.set()
        page.wait_for_function("performance.getEntriesByName('mazework:ready').length")
    early = [name for name in files.fetched if re.search(r"/(0[234]\.)?wasm-", name)]
    assert len(early) == len(set(early)) == 4


def test_it_starts_when_the_host_mistypes_wasm(player):
    def mistype(route):
        route.fulfill(body=route.fetch().body(), content_type="text/plain")

    player.page.context.route("**/wasm-*", mistype)
    player.open(FIRST).press("E")
    player.expect(steps=1)


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("?level=<b>nope", "no level called “<b>nope”"),
        (link_to("B.\n.xT"), "line 2, column 2: unknown tile 'x'"),
        ("#map=B.%0A.T%2", "damaged or cut off"),
    ],
)
def test_a_bad_address_says_what_is_wrong(player, where, cause):
    expect(player.open(where, None).page.get_by_role("alert")).to_contain_text(cause)


def test_a_killed_worker_is_replaced_and_the_play_goes_on(player):
    player.open(FIRST).press("E E")
    player.expect(steps=2)
    with player.page.expect_worker():
        player.page.workers[0].evaluate("void setTimeout(() => close())")
    player.press("S")
    player.expect("playing", 3)
    player.button("Undo").click()
    player.expect(steps=2)


@pytest.mark.parametrize("where", [link_to(SHIP), link.pack(Record(SHIP))], ids=["map", "shared"])
def test_keys_are_kept_until_a_links_game_is_known(player, where):
    held = []
    player.page.context.route("**/wasm-*", lambda route: held.append(route))
    with player.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        player.open(where, "loading")
    expect(player.board).to_be_focused()
    player.press("S SE SONAR PLOT")
    held[0].continue_()
    player.expect("won", 4)


@pytest.mark.parametrize("page", ["index.html", "embed.html"])
def test_a_stalled_download_is_named_and_retry_fetches_it_again(newcomer, page):
    newcomer.page.clock.install()
    newcomer.page.context.route("**/wasm-*", lambda route: None, times=1)
    with newcomer.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        newcomer.page.goto(newcomer.site + page + FIRST)
    newcomer.page.clock.fast_forward(11_000)
    expect(newcomer.page.get_by_role("alert")).to_contain_text("has stopped arriving")
    newcomer.button("Retry").click()
    newcomer.expect("playing")


def test_a_run_whose_library_fails_says_so_and_the_next_fetches_it_again(player):
    student = Student(player.page, player.site)
    player.page.context.route("**/library-*", lambda route: route.abort())
    student.open(FIRST + "&mode=code")
    expect(student.run(GOOD_CAT, "error")).to_contain_text("could not be fetched")
    player.page.context.unroute("**/library-*")
    student.run(GOOD_CAT, "won")


def test_a_return_visit_starts_from_snapshots_or_replaces_those_that_are_bad(newcomer):
    student, page = Student(newcomer.page, newcomer.site), newcomer.page
    student.open(FIRST + "&mode=code")
    for damage in ("a changed word", "another build", None):
        assert page.wait_for_function(RESTORED).json_value() == [False, False]
        page.wait_for_function(SAVED)
        if damage:
            page.evaluate(DAMAGE, damage)
        page.reload()
    assert page.wait_for_function(RESTORED).json_value() == [True, True]
    printed = page.get_by_role("region", name="Printed")
    student.run("import asyncio, os, statistics\nprint(os.urandom(8).hex())\n" + GOOD_CAT, "won")
    expect(printed).to_have_text(re.compile("[0-9a-f]{16}"))


def test_it_starts_where_scripts_from_blobs_and_the_cache_are_refused(newcomer):
    def strict(route):
        answer, policy = route.fetch(), "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'"
        route.fulfill(response=answer, headers=answer.headers | {"content-security-policy": policy})

    newcomer.page.context.route("**/worker-*", strict)
    newcomer.page.add_init_script(
        "CacheStorage.prototype.match = () => Promise.reject(new Error())"
    )
    with newcomer.page.context.expect_event("request", lambda request: "/pyodide-" in request.url):
        newcomer.open(FIRST).press("E")
    newcomer.expect(steps=1)


def test_painting_stops_without_input_and_a_key_starts_it_again(new_player):
    player = new_player(reduced_motion="no-preference")
    page = player.page
    page.clock.install()
    player.open(FIRST)
    page.evaluate("""() => {
      const pen = document.querySelector("[data-board] canvas").getContext("2d");
      const reset = pen.resetTransform;
      pen.resetTransform = () => { window.paints++; reset.call(pen); };
    }""")

    def paints_in_a_second():
        page.evaluate("window.paints = 0")
        page.clock.run_for(1000)
        return page.evaluate("paints")

    page.clock.fast_forward(10_000)
    page.clock.run_for(100)
    assert paints_in_a_second() == 0
    player.press("E")
    player.expect(steps=1)
    assert paints_in_a_second() > 10


def test_par_on_a_large_map_is_worked_out_by_another_python_while_play_goes_on(player):
    rows = ["B.T" + "." * 97, *["." * 100] * 79]
    with player.page.expect_worker():
        player.open(link_to("\n".join(rows)))
    with player.page.expect_worker():
        player.press("E E")
    player.button("Restart").click()
    player.expect("playing", 0)
    player.press("E E")
    expect(player.page.get_by_role("region", name="Result")).to_contain_text("Best: 2")
