import pytest
from playwright.sync_api import expect

from mazework.core import link
from mazework.core.record import Record
from support.browser import Student, link_to
from support.levels import SHIP
from support.programs import GOOD_CAT

FIRST = "?level=cat/01-first-bite"
FUR = (247, 147, 51)


def marks(player):
    return player.page.evaluate("performance.getEntriesByType('mark').map(mark => mark.name)")


def test_the_board_is_painted_and_keys_are_kept_while_python_loads(player):
    held, asked = [], []
    player.page.context.route("**/wasm-*", lambda route: held.append(route))
    player.page.context.on("request", lambda request: asked.append(request.url))
    with player.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        player.open(FIRST, "loading")
    assert player.shows(FUR, (1, 1), (5, 9))
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.press("E E S")
    expect(player.page.locator(".loading")).to_contain_text("3 moves waiting")
    assert marks(player) == ["mazework:board"]
    held[0].continue_()
    player.expect("playing", 3)
    assert marks(player)[:2] == ["mazework:board", "mazework:ready"]
    assert all(url.removeprefix("blob:").startswith(player.site[:17]) for url in asked)
    assert not [
        url for url in asked if "/tools-" in url or "/library-" in url or "/pyodide-" in url
    ]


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
def test_a_stalled_download_is_named_and_retry_fetches_it_again(player, page):
    player.page.clock.install()
    player.page.context.route("**/wasm-*", lambda route: None, times=1)
    with player.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        player.page.goto(player.site + page + FIRST)
    player.page.clock.fast_forward(11_000)
    expect(player.page.get_by_role("alert")).to_contain_text("has stopped arriving")
    player.button("Retry").click()
    player.expect("playing")


def test_a_run_whose_library_fails_says_so_and_the_next_fetches_it_again(player):
    student = Student(player.page, player.site)
    player.page.context.route("**/library-*", lambda route: route.abort())
    student.open(FIRST + "&mode=code")
    expect(student.run(GOOD_CAT, "error")).to_contain_text("could not be fetched")
    player.page.context.unroute("**/library-*")
    student.run(GOOD_CAT, "won")
