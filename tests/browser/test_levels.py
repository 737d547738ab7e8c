"""The picker, endless and daily puzzles, and links."""

from datetime import datetime

from playwright.sync_api import expect

from mazework import generate_level, open_session
from mazework.core import link
from mazework.core.record import Record
from mazework.games import GAMES
from support.browser import link_to
from support.levels import CAT, ECCO, SAMPLES

FOG, PLAYERS_WAY, AGENTS_WAY = (74, 65, 133), (255, 216, 77), (255, 111, 181)


def stars(scope, count):
    return scope.get_by_role("img", name=f"{count} of 3 stars")


def test_a_win_earns_stars_shows_the_map_and_leads_on(player):
    player.open("?game=cat", None).link("First bite").click()
    player.expect("playing")
    player.press("E W E E S S E E N N E E")
    expect(stars(player.page, 2)).to_be_visible()
    expect(player.button("Hide map")).to_be_visible()
    player.expect_colour(PLAYERS_WAY)
    player.expect_colour(AGENTS_WAY)
    player.expect_colour(FOG, is_shown=False)

    player.link("Next level").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Rings")
    player.button("Speed 1×").click()
    player.button("Solve").click()
    expect(stars(player.page, 3)).to_be_visible()
    player.link("Back").click()
    expect(stars(player.link("First bite"), 2)).to_be_visible()
    expect(player.link("Rings")).to_contain_text("Assisted")


def test_the_danger_overlay_is_a_help(player):
    player.open(link_to(ECCO))
    before = player.board.screenshot()
    player.button("Danger").click()
    expect(player.page.get_by_text("Assisted")).to_be_visible()
    assert player.board.screenshot() != before


def test_a_seed_gives_the_same_level_in_pyodide_as_here(player):
    player.open("", None)
    for name, game in GAMES.items():
        for preset in game.presets[:4]:
            player.page.evaluate(
                "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }",
                f"?game={name}&preset={preset}&seed=é🐈 1",
            )
            player.page.wait_for_function("location.hash")
            assert link.unpack(player.page.url).level == str(generate_level(name, "é🐈 1", preset))


def test_a_new_puzzle_survives_a_reload_and_the_daily_goes_by_date(newcomer):
    newcomer.page.clock.set_fixed_time(datetime(2027, 3, 4, 12))
    newcomer.open("?game=ecco", None).button("New puzzle").click()
    newcomer.expect("playing")
    title = newcomer.page.get_by_role("heading", level=1).inner_text()
    newcomer.page.reload()
    expect(newcomer.page.get_by_role("heading", level=1)).to_have_text(title)
    newcomer.link("Back").click()
    newcomer.link("Play 4 March").click()
    expect(newcomer.page.get_by_role("heading", level=1)).to_have_text("Daily 2027-03-04")


def test_links_share_a_puzzle_or_a_replay_and_overwrite_nothing(player):
    title = "<img src=x onerror=alert(1)> & 100%"
    own_play = link_to(f"title: {title}\nnote: <b>x</b>\n{CAT}")
    expect(player.open(own_play).message).to_have_text("<b>x</b>")
    player.press("E E")
    player.expect(steps=2)
    player.button("Share").click()
    puzzle = player.page.get_by_label("Link to this puzzle").input_value()
    replay = player.page.get_by_label("Link to a replay").input_value()
    player.press("W Escape")
    player.expect(steps=2)
    player.board.press("ArrowLeft")
    player.expect(steps=3)

    player.page.goto(replay)
    player.expect("playing", 0)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(title)
    player.button("Watch the moves").click()
    player.expect(steps=2)
    player.page.goto(puzzle[:-9])
    expect(player.page.get_by_role("alert")).to_contain_text("damaged or cut off")
    player.page.goto(puzzle)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    player.open(own_play).expect(steps=3)


def test_a_version_1_link_plays_to_its_end(player):
    player.open((SAMPLES / "v1" / "link.txt").read_text().strip())
    player.button("Watch the moves").click()
    player.expect("won", 4)


def test_a_command_file_opens_as_a_replay_and_leaves_the_play_alone(player):
    player.open(link_to(CAT)).press("E")
    player.expect(steps=1)
    player.button("Share").click()
    player.button("Moves as text").click()
    dialog = player.page.get_by_role("dialog")
    expect(dialog.get_by_role("textbox")).to_have_value("E")
    dialog.get_by_role("textbox").fill("E\nnrth")
    expect(dialog).to_contain_text("line 2, column 1: unknown move 'nrth': did you mean NORTH?")
    text = "go east\r\nN\r\ne\r\nteleport\r\nnorth".encode("utf-16")
    dialog.locator("input").set_input_files({"name": "m", "mimeType": "", "buffer": text})
    expect(dialog).to_contain_text("line 2: N refused")
    player.link("Open the replay").click()
    player.button("Watch the moves").click()
    player.expect("won", 4)
    player.page.go_back()
    player.expect("playing", 1)


def test_a_replay_says_what_it_is_and_plays_itself(player):
    fragment = link.pack(Record(CAT, ("E", "E", "TELEPORT", "N")))
    player.page.emulate_media(reduced_motion="no-preference")
    player.open(fragment, "won")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Replay")


def test_yesterdays_daily_and_a_links_puzzle_are_under_continue(newcomer):
    newcomer.page.clock.set_system_time(datetime(2027, 3, 1, 23, 59))
    newcomer.open(link_to("title: From a friend\n" + CAT)).press("E")
    newcomer.expect(steps=1)
    newcomer.open("?game=redbeard", None).link("Play 1 March").click()
    newcomer.expect("playing")
    newcomer.press("SONAR")
    expect(newcomer.button("Undo")).to_be_enabled()
    newcomer.link("Back").click()
    newcomer.page.clock.set_system_time(datetime(2027, 3, 2, 0, 1))
    newcomer.page.evaluate(
        "for (const type of ['pagehide', 'pageshow']) dispatchEvent(new Event(type))"
    )
    expect(newcomer.link("Play 2 March")).to_be_visible()
    expect(newcomer.link("Daily 2027-03-01")).to_be_visible()
    newcomer.open("", None).link("From a friend").click()
    newcomer.expect("playing", 1)


def test_dailies_make_a_streak_and_a_result_that_spoils_nothing(newcomer):
    newcomer.page.clock.set_fixed_time("2027-03-02T12:00:00")
    for date in ("2027-03-01", "2027-03-02"):
        session = open_session(generate_level("tide", f"daily {date}"))
        session.solve()
        newcomer.open(f"?game=tide&daily={date}").press(" ".join(session.moves))
        expect(newcomer.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    newcomer.button("Share result").click()
    link = f"{newcomer.site}index.html?game=tide&daily=2027-03-02"
    shared = f"Tide Runner, 2027-03-02 · ★★★ · 2 days in a row · {link}"
    expect(newcomer.page.get_by_label("Your result", exact=True)).to_have_value(shared)
    newcomer.open("?game=tide", None)
    expect(newcomer.page.locator(".streak")).to_have_text("2 days in a row")
    newcomer.page.get_by_label("Difficulty").select_option("hard")
    newcomer.button("New puzzle").click()
    newcomer.expect("playing")
    newcomer.page.go_back()
    expect(newcomer.page.get_by_label("Difficulty")).to_have_value("hard")
