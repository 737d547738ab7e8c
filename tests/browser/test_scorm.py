"""Against scorm-again's SCORM 1.2 runtime, on a host that has Moodle's file types."""

import zipfile
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from mazework.cli import main
from support.browser import win_in
from support.hosts import attending, committed
from support.levels import CAT, SAMPLES, SHIP, WINS

pytestmark = pytest.mark.slow


def package(tmp_path, *options):
    (tmp_path / "a.txt").write_text(CAT)
    (tmp_path / "b.txt").write_text(SHIP)
    assert (
        main(["export", "scorm", str(tmp_path / "Week 1 & <2>.zip"), str(tmp_path), *options]) == 0
    )
    with zipfile.ZipFile(tmp_path / "Week 1 & <2>.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_manifest_lists_every_file(tmp_path):
    files = package(tmp_path)
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == set(files)
    assert manifest.findtext(".//{*}organization/{*}title") == "Week 1 & <2>"
    assert (
        manifest.find(".//{*}resource").get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype")
        == "sco"
    )


def test_it_plays_and_reports_what_version_1_stores(player, tmp_path):
    with attending(player.page, package(tmp_path), {}) as frame:
        win_in(frame, WINS["cat"])
        assert (
            committed(player.page, "cmi.core.score.raw == 50")["core"]["lesson_status"]
            == "incomplete"
        )
        frame.get_by_role("link", name="Next level").click()
        expect(frame.get_by_role("heading", level=1)).to_have_text("Level 2")
        frame.locator("[data-board]").press("Space")
        cmi = committed(player.page, "cmi.suspend_data.endsWith('j')")
    assert cmi["suspend_data"] == (SAMPLES / "v1" / "scorm.txt").read_text().strip()
    assert player.page.evaluate("localStorage.length") == 0


def test_version_1_work_resumes(player, tmp_path):
    saved = {"suspend_data": (SAMPLES / "v1" / "scorm.txt").read_text().strip()}
    with attending(player.page, package(tmp_path), saved) as frame:
        win_in(frame, "PLOT")
        assert (
            committed(player.page, "cmi.core.score.raw == 100")["core"]["lesson_status"] == "passed"
        )


def test_moves_that_do_not_fit_are_dropped_and_the_score_never_falls(player, tmp_path):
    version, first, second = (SAMPLES / "v1" / "scorm.txt").read_text().strip().split(";")
    long_play = second.removesuffix("j") + "bd" * 2035
    saved = {"suspend_data": f"{version};{first};{long_play}", "core": {"score": {"raw": "80"}}}
    with attending(player.page, package(tmp_path), saved) as frame:
        board = frame.locator("[data-board]")
        expect(board).to_have_attribute("data-steps", "4070")
        for key in ["ArrowRight", "ArrowLeft"] * 8:
            board.press(key)
        expect(frame.get_by_role("alert")).to_contain_text("Your results are kept")
        cmi = committed(player.page, "cmi.suspend_data.length < 99")
    assert cmi["core"]["score"]["raw"] == "80"
    assert int(cmi["suspend_data"].split(";")[1].split(":")[1]) & 1


def test_moves_that_were_scrubbed_back_are_still_there_next_time(player, tmp_path):
    files = package(tmp_path, "--hide", "hint,solve")
    with attending(player.page, files, {}) as frame:
        expect(frame.locator(".tools button")).to_have_text(["Undo", "Redo", "Restart"])
        for _ in "EE":
            frame.locator("[data-board]").press("ArrowRight")
        expect(frame.locator("[data-board]")).to_have_attribute("data-steps", "2")
        frame.get_by_label("Timeline").fill("0")
        cmi = committed(player.page, "cmi.suspend_data.endsWith('bb:2')")
    with attending(player.page, files, {"suspend_data": cmi["suspend_data"]}) as frame:
        expect(frame.get_by_label("Timeline")).to_have_attribute("aria-valuetext", "Move 0 of 2")


def test_opening_and_closing_a_pack_does_not_complete_it(player, tmp_path):
    with attending(player.page, package(tmp_path), {}) as frame:
        expect(frame.locator("[data-board]")).to_have_attribute("data-status", "playing")
        player.page.evaluate("frames[0].location = 'about:blank'")
        server = player.page.wait_for_function("window.isFinished && server").json_value()
    assert server["cmi.core.lesson_status"] == "incomplete"
    assert server["cmi.core.session_time"].startswith("0000:00:")


@pytest.mark.parametrize("fault", ["losesRequests", "throws"])
def test_a_win_is_shown_and_reaches_the_gradebook_after_a_failed_commit(newcomer, tmp_path, fault):
    page = newcomer.page
    page.clock.install()
    with attending(page, package(tmp_path), {}) as frame:
        page.evaluate(f"window.{fault} = true")
        win_in(frame, WINS["cat"])
        page.wait_for_function("API.cmi.core.score.raw === '50'")
        assert page.evaluate("server['cmi.core.score.raw']") != "50"
        page.evaluate(f"window.{fault} = false")
        page.clock.fast_forward(16_000)
        page.wait_for_function("server['cmi.core.score.raw'] === '50'")
        if fault == "throws":
            expect(frame.get_by_role("alert")).to_contain_text("has now saved your work")
    assert page.evaluate("server['cmi.suspend_data'] === API.cmi.suspend_data")


def test_a_win_whose_commit_was_lost_is_sent_again_as_the_pack_closes(player, tmp_path):
    page = player.page
    with attending(page, package(tmp_path), {}) as frame:
        page.evaluate("window.losesRequests = true")
        win_in(frame, WINS["cat"])
        page.wait_for_function("API.cmi.core.score.raw === '50'")
        page.evaluate("window.losesRequests = false; frames[0].location = 'about:blank'")
        server = page.wait_for_function("window.isFinished && server").json_value()
    assert server["cmi.core.score.raw"] == "50"
