import pytest
from playwright.sync_api import expect

from support.browser import PHONE, link_to
from support.levels import CAT, ECCO, SHIP, SMALL, WINS

FUR, HULL, DOLPHIN = (247, 147, 51), (150, 82, 42), (213, 236, 255)
ALARM, GOLD = (255, 77, 94), (255, 216, 77)


@pytest.mark.parametrize(
    ("game", "colour", "start", "size", "losing"),
    [
        ("cat", FUR, (1, 1), (4, 7), "E W " * 4),
        ("redbeard", HULL, (0, 0), (3, 4), "E W " * 4),
        ("ecco", DOLPHIN, (1, 0), (4, 6), "NOPATH"),
    ],
)
def test_each_game_shows_a_move_and_is_lost_and_won(player, game, colour, start, size, losing):
    player.open(link_to("limit: 8\n" + SMALL[game]))
    ahead = (start[0], start[1] + 1)
    player.expect_colour(colour, start, size)
    player.expect_colour(colour, ahead, size, is_shown=False)
    player.press("E")
    player.expect(steps=1)
    player.expect_colour(colour, ahead, size)
    player.expect_colour(colour, start, size, is_shown=False)

    player.button("Restart").click()
    player.press(losing)
    player.expect("lost")
    player.button("Try again").click()
    player.expect("playing", 0)
    player.press(WINS[game])
    player.expect("won")
    expect(player.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    expect(player.page.get_by_text("Retry")).to_be_visible()


def test_a_refused_move_shows_why_and_costs_nothing(player):
    player.open(link_to(ECCO))
    # The cross fades in under two seconds, so the board's clock is stopped.
    player.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    player.press("S S")
    expect(player.message).to_contain_text("shark at (3, 1)")
    player.expect_colour(ALARM, (3, 0), (4, 6))
    player.expect("playing", 1)


def test_history_hint_and_solve(player):
    player.open(link_to(ECCO)).press("N E E")
    player.expect(steps=3)
    player.button("Undo").click()
    player.expect(steps=2)
    player.button("Redo").click()
    player.expect(steps=3)
    expect(player.button("Redo")).to_be_disabled()
    player.page.get_by_label("Timeline").fill("1")
    player.expect(steps=1)
    expect(player.page.get_by_text("Assisted")).to_have_count(0)

    player.button("Hint").click()
    expect(player.message).to_have_text("Go east.")
    player.expect_colour(GOLD, (0, 1), (4, 6))
    expect(player.page.get_by_text("Assisted")).to_be_visible()
    player.button("Solve").click()
    player.expect("won", 7)


def test_solve_can_be_paused_and_sped_up(player):
    player.open(link_to("e" + "~" * 200 + "t"))
    player.button("Solve").click()
    player.button("Pause").click()
    player.button("Restart").click()
    player.press("E")
    player.expect("playing", 1)
    player.button("Speed 1×").click()
    player.button("Speed 3×").click()
    player.button("Solve").click()
    player.expect("won", 201)


def test_keys_go_by_position_and_the_number_pad_has_diagonals(player):
    player.open(link_to("....\n.B..\n....\n...T"))
    azerty_z = {"key": "z", "code": "KeyW", "bubbles": True}
    player.board.dispatch_event("keydown", azerty_z)
    player.press("Numpad1 KeyE KeyS KeyC Numpad3")
    player.expect("won", 6)


def test_a_reload_resumes_the_play_with_its_undone_moves(player):
    player.open("?level=cat/01-first-bite").press("E E S u")
    expect(player.page.get_by_label("Timeline")).to_have_attribute("aria-valuetext", "Move 2 of 3")
    player.page.reload()
    player.expect("playing", 2)
    player.button("Redo").click()
    player.expect(steps=3)


def test_a_click_travels(player):
    player.open(link_to(SHIP)).page.mouse.click(*player.centre((2, 3), (3, 4)))
    player.expect("won", 3)
    player.open(link_to(ECCO), None).expect("playing", 0)
    player.page.mouse.click(*player.centre((1, 5), (4, 6)))
    expect(player.message).to_have_text("Rock is in the way.")
    player.expect(steps=1)


def test_a_phone_plays_by_swipe_tap_and_buttons_on_a_sharp_canvas(new_player):
    player = new_player(**PHONE, device_scale_factor=2.5).open(link_to(CAT))
    touch = player.page.context.new_cdp_session(player.page)
    for kind, x in (("touchStart", 100), ("touchMove", 130), ("touchMove", 190), ("touchEnd", 0)):
        points = [{"x": x, "y": 200}] if x else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.expect(steps=1)
    player.page.touchscreen.tap(*player.centre((1, 3), (4, 7)))
    player.expect(steps=2)
    player.button("Teleport").tap()
    player.button("Go north").tap()
    player.expect("won", 4)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    assert player.board.locator("canvas").evaluate("canvas => canvas.width") == 900
    expect(player.page.get_by_label("Timeline")).to_be_in_viewport()


def test_the_camera_follows_across_a_big_sea_and_zooms(new_player):
    rows = ["~" * 100] * 40
    rows[20] = "e" + "~" * 98 + "t"
    player = new_player(**PHONE).open(link_to("\n".join(rows)))
    tara = (255, 169, 205)
    player.press("E " * 60)
    player.expect(steps=60)
    player.expect_colour(DOLPHIN)
    player.expect_colour(tara, is_shown=False)
    player.button("Whole map or close-up").tap()
    player.expect_colour(tara)
    player.expect_colour(DOLPHIN)


def test_the_home_page_leads_to_each_game_in_one_click(player):
    player.open("", None)
    for title in ("Cat Teleport Maze", "Redbeard's Treasure Hunt", "Ecco Junior"):
        player.link(f"Play {title}").click()
        player.expect("playing", 0)
        player.press("E")
        player.expect(steps=1)
        player.page.go_back()


def test_a_board_off_screen_asks_for_no_frames(new_player):
    player = new_player(**PHONE, reduced_motion="no-preference")
    player.page.add_init_script(
        """const ask = requestAnimationFrame;
        window.asked = 0;
        window.requestAnimationFrame = (then) => (asked++, ask(then));
        window.askedDuringTenFrames = async () => {
          const before = asked;
          for (let i = 0; i < 10; i++) await new Promise(ask);
          return asked - before;
        };"""
    )
    player.open(link_to(ECCO))
    assert player.page.evaluate("askedDuringTenFrames()") >= 5
    player.page.evaluate("document.body.style.paddingTop = '3000px'")
    player.page.evaluate("askedDuringTenFrames()")
    assert player.page.evaluate("askedDuringTenFrames()") == 0


def test_restart_is_undone_even_after_a_reload(new_player):
    player = new_player(**PHONE).open("?level=cat/01-first-bite")
    player.press("E E S")
    player.button("Restart").tap()
    player.expect(steps=0)
    player.page.reload()
    player.expect("playing")
    player.button("Undo").tap()
    player.expect(steps=3)
