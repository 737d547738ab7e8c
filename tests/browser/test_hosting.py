import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from mazework import read_level
from mazework.publish.languages import translations
from mazework.publish.output import write_folder
from mazework.publish.site import site_files
from support.browser import Hosted, Student, bundled_site, serving
from support.levels import CAT, ROOT, SHIP, WINS
from support.programs import GOOD_CAT

pytestmark = pytest.mark.slow

CONTROLLED = "navigator.serviceWorker.controller"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
}"""

SPANISH_IS_KEPT = """async () => {
  const { script } = JSON.parse(document.querySelector("#languages").textContent).files.es;
  for (const file of ["13-states.html", `../../${script}`])
    while (!(await caches.match(file))) await new Promise(requestAnimationFrame);
}"""


def edition(title):
    return site_files({"one": replace(read_level(CAT), title=title)})


def test_after_one_visit_it_works_offline_and_can_be_installed(new_player):
    player = new_player(service_workers="allow")
    with serving(edition("Old")) as player.site:
        player.open("", None).page.wait_for_function(CONTROLLED)
        tools = player.page.context.new_cdp_session(player.page)
        faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [fault["errorId"] for fault in faults if fault["errorId"] != "in-incognito"] == []
        tools.send("Network.clearBrowserCache")
    player.open("?level=one").press(WINS["cat"])
    player.expect("won")
    Student(player.page, player.site).open("?level=one&mode=code").run(GOOD_CAT, "won")


def test_a_reader_keeps_their_own_language_for_use_offline_and_no_other(new_player):
    player, files = new_player(service_workers="allow", locale="es-MX"), Hosted(bundled_site())
    page, spanish = player.page, translations("es").text
    with serving(files) as player.site:
        player.open("", None).page.wait_for_function(CONTROLLED)
        page.locator("a[href*='learn/']").first.click()
        page.wait_for_url("**/learn/es/index.html")
        page.evaluate(SPANISH_IS_KEPT)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert [name for name in files.fetched if "zh-" in name] == []
    player.open("?level=cat/01-first-bite")  # The server has gone.
    expect(page.get_by_role("heading", level=1)).to_have_text(spanish("First bite"))
    player.open("", None)
    page.locator("a[href*='learn/']").first.click()
    player.link(spanish("The frontier")).first.click()
    expect(page).to_have_url(re.compile("learn/es/02-frontier"))
    expect(page.locator(".cm-content")).to_be_visible()


def test_a_deployment_arrives_whole_or_not_at_all_and_work_is_kept(new_player):
    player, files, new = new_player(service_workers="allow"), Hosted(edition("Old")), edition("New")
    heading = player.page.get_by_role("heading", level=1)
    with serving(files) as player.site:
        player.open("?level=one").press("E E")
        player.page.wait_for_function(CONTROLLED)
        files.data = {name: content for name, content in new.items() if "levels-" not in name}
        for title in ("Old", "New"):
            player.page.evaluate(UPDATE)
            player.page.reload()
            player.expect("playing", 2)
            expect(heading).to_have_text(title)
            files.data = new


def test_a_host_that_adds_a_script_to_pages_keeps_offline_use_and_updates(new_player):
    def with_script(files):
        return files | {
            name: content.replace(b"</body>", b"<script>window.added = 1</script></body>")
            + b"<!-- added -->"
            for name, content in files.items()
            if name.endswith(".html")
        }

    player, files = new_player(service_workers="allow"), Hosted(with_script(edition("Old")))
    with serving(files) as player.site:
        player.open("?level=one").page.wait_for_function(CONTROLLED)
        files.data = with_script(edition("New"))
        player.page.evaluate(UPDATE)
    player.page.reload()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("New")


def test_a_link_to_a_newly_published_level_opens_and_a_changed_map_starts_afresh(new_player):
    player, files = new_player(service_workers="allow"), Hosted(edition("Old"))
    with serving(files) as player.site:
        player.open("?level=one").press("E E")
        player.expect(steps=2)
        player.page.wait_for_function(CONTROLLED)
        files.data = site_files({"one": read_level(SHIP), "two": read_level(CAT)})
        player.open("?level=two").open("?level=one").expect(steps=0)
        player.button("Earlier plays").click()
        player.button("Go back to it").click()
        player.expect("playing", 2)


@pytest.mark.parametrize("is_allowed", [True, False], ids=["the guide's", "stricter"])
def test_a_security_policy_lets_programs_run_or_is_named(player, is_allowed):
    policy = re.search(r"default-src 'self';[^`]*", (ROOT / "docs/teachers.md").read_text())[0]
    policy = " ".join(policy.split())
    if not is_allowed:
        policy = policy.replace("'unsafe-inline' 'wasm", "'wasm")

    def add_policy(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"content-security-policy": policy})

    player.page.context.route(re.compile("index.html"), add_policy)
    student = Student(player.page, player.site).open("?level=cat/02-rings&mode=code")
    verdict = student.run(GOOD_CAT, "won" if is_allowed else "error")
    expect(verdict).to_contain_text("won" if is_allowed else "security policy")


def test_plain_http_on_a_host_that_knows_few_types(new_player):
    """A name other than localhost makes the page insecure. The test answers for it, from memory."""
    player, files = new_player(), bundled_site()
    types = {"html": "text/html", "js": "text/javascript", "css": "text/css"}

    def answer(route):
        name = route.request.url.partition("/my%20site/")[2].partition("?")[0]
        route.fulfill(
            body=files[name], content_type=types.get(name.rpartition(".")[2], "text/plain")
        )

    player.page.context.route("http://course.test/**", answer)
    student = Student(player.page, "http://course.test/my%20site/")
    student.open("?level=cat/02-rings&mode=code").run(GOOD_CAT, "won")
    assert not student.page.evaluate("isSecureContext")


def test_opened_as_a_file_it_shows_the_command_that_serves_it(player, tmp_path):
    write_folder(bundled_site().items(), tmp_path)
    player.page.goto((tmp_path / "index.html").as_uri())
    expect(player.page.locator("body")).to_contain_text("python3 -m http.server")


def test_a_missing_catalogue_is_named(player):
    player.page.route("**/levels-*", lambda route: route.fulfill(status=404))
    expect(player.open("", None).page.get_by_role("alert")).to_contain_text("assets/levels-")
