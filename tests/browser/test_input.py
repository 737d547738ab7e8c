"""Taps and keys: doubled, early, after a click elsewhere, and from other keyboards."""

import time

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, link_to
from support.levels import CAT, SHIP

FIRST = "?level=cat/01-first-bite"
PRESS = """([code, key, ctrlKey]) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", { code, key, ctrlKey, bubbles: true }))"""


def test_a_double_tap_on_next_level_makes_no_move_there(new_player):
    player = new_player(**PHONE).open("?level=ecco/01-hello-tara")
    player.button("Solve").tap()
    expect(player.button("Hide map")).to_be_visible()
    player.link("Next level").hover()
    box = player.link("Next level").bounding_box()
    tools = player.page.context.new_cdp_session(player.page)
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(timestamp):
        """The page goes by the time on the event, however long it takes to arrive."""
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": timestamp}
            tools.send("Input.dispatchMouseEvent", event | place)

    first = time.time()
    tap(first)
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Shark lane")
    player.expect("playing", 0)
    tap(first + 0.06)
    player.button("Hint").press("Enter")  # Its answer comes after that of any move.
    expect(player.page.get_by_text("Assisted")).to_be_visible()
    player.expect("playing", 0)
    expect(player.page.get_by_label("Timeline")).to_have_attribute("aria-valuetext", "Move 0 of 0")


def test_input_waits_while_a_saved_position_is_hidden(player):
    player.open(FIRST).press("E E")
    player.expect(steps=2)
    player.open("?level=cat/02-rings").press("E")  # Only the latest play has a picture saved.
    player.expect(steps=1)
    held = []
    player.page.context.route("**/wasm-*", lambda route: held.append(route))
    with player.page.context.expect_event("request", lambda request: "/wasm-" in request.url):
        player.open(FIRST, "loading")
    player.press("S")
    held[0].continue_()
    player.expect("playing", 2)
    player.press("W")
    player.expect(steps=3)
    expect(player.page.get_by_label("Timeline")).to_have_attribute("aria-valuetext", "Move 3 of 3")


def test_keys_work_after_a_click_elsewhere_a_dialog_and_the_last_move(player):
    page = player.open(link_to(CAT)).page
    page.get_by_role("heading", level=1).click()
    player.press("E")
    player.expect(steps=1)
    timeline = page.get_by_label("Timeline")
    timeline.click(position={"x": timeline.bounding_box()["width"] - 2, "y": 10})
    player.press("E")
    player.expect(steps=2)
    player.button("Share").click()
    player.button("Close").click()
    expect(player.board).to_be_focused()
    player.press("TELEPORT N")
    expect(player.button("Hide map")).to_be_visible()
    player.press("u")
    player.expect("playing", 3)


@pytest.mark.parametrize(
    ("keys", "steps"),
    [
        ([("KeyS", "ы", False), ("KeyZ", "я", True)], 0),
        ([("KeyS", "ы", False), ("KeyS", "ы", False), ("KeyU", "г", False)], 1),
        ([("KeyS", "s", False), ("KeyU", "u", False), ("KeyZ", "y", False)], 1),
    ],
    ids=["Cyrillic Ctrl+Z", "Cyrillic U", "QWERTZ Y"],
)
def test_other_keyboard_layouts(player, keys, steps):
    player.open(link_to(SHIP))
    for key in keys:
        player.page.evaluate(PRESS, key)
    player.press("SONAR")
    expect(player.page.get_by_label("Timeline")).to_have_attribute(
        "aria-valuetext", f"Move {steps + 1} of {steps + 1}"
    )


def test_a_double_tap_on_sonar_spends_one(player):
    player.open(link_to("sonars: 3\nB.T"))
    # Both clicks come in one task, however busy the computer is.
    player.button("Sonar").evaluate("button => { button.click(); button.click(); }")
    player.board.press("ArrowRight")
    player.expect(steps=1)
    expect(player.page.locator(".counters")).to_contain_text("Sonars2")
