import re

from playwright.sync_api import expect

from mazework.cli import main
from support.browser import host_page, link_to, serving

SEA, SIZE = "B.....\n..+...\n..+...\n..+..T", (4, 6)
ROUTE = (255, 216, 77)


def lab(player, text=SEA, options="step=end"):
    player.open(f"?mode=lab&{options}" + link_to(text))
    return player.page.locator(".lab")


def drag(player, *cells):
    player.page.mouse.move(*player.centre(cells[0], SIZE))
    player.page.mouse.down()
    for cell in cells[1:]:
        player.page.mouse.move(*player.centre(cell, SIZE))


def test_stepping_both_ways_shows_the_queue_and_the_reason(player):
    report = lab(player)
    expect(report).to_contain_text("Cost 62: the cheapest")
    player.expect_colour(ROUTE)
    player.page.get_by_label("Timeline").fill("0")
    expect(report).to_contain_text("The queue holds only the start")
    player.expect_colour(ROUTE, is_shown=False)
    player.button("Step on").click()
    expect(report.get_by_role("row").nth(1)).to_have_text("(1, 1)144862")
    player.button("Step on").click()
    expect(report).to_contain_text("(1, 1) came next because it has the lowest f = g + h = 14 + 48")
    player.page.get_by_text("The table of every step").click()
    expect(report.get_by_label("Table").get_by_role("row").last).to_contain_text("2(1, 1)144862")
    player.button("Step back").click()
    expect(report).to_contain_text("(0, 0) came next")
    player.button("Play").click()
    expect(report).to_contain_text("It is the goal")


def test_the_result_follows_a_drag_and_the_keyboard(player):
    report = lab(player)
    drag(player, (3, 5), (0, 5))
    expect(report).to_contain_text("Cost 50")
    player.page.mouse.up()
    drag(player, (0, 2))
    player.page.mouse.up()
    expect(report).to_contain_text("No route")
    player.button("Reset the map").click()
    expect(report).to_contain_text("Cost 62")
    player.board.focus()
    player.press("Space E Space")
    expect(report).to_contain_text("Cost 52")


def test_two_methods_side_by_side_and_a_route_that_is_not_the_cheapest(player):
    page = lab(player, "###########\n#aS_____Ea#\n###########")
    reports, results = page.locator(".report"), page.locator(".result")
    player.button("Compare two").click()
    expect(player.board).to_have_count(2)
    reports.first.get_by_label("Heuristic").select_option("manhattan")
    expect(results.first).to_have_text("6 expanded. Cost 6: not the cheapest, which is 3.")
    expect(results.last).to_contain_text("Cost 3: the cheapest")
    reports.first.get_by_label("Weight").fill("0")
    expect(results.first).to_contain_text("Cost 3: the cheapest")
    expect(reports.first.get_by_role("option", name="Jump-point")).to_have_count(0)


def test_jump_points_at_sea_and_the_lab_marks_the_play_as_assisted(player):
    report = lab(player)
    report.get_by_label("Algorithm").select_option("jps")
    expect(report).to_contain_text("2 expanded")
    expect(report).to_contain_text("Cost 62: the cheapest")
    player.link("Play").click()
    expect(player.page.get_by_text("Assisted")).to_be_visible()


def test_the_lab_outlives_a_killed_worker(player):
    report = lab(player)
    expect(report).to_contain_text("It is the goal")
    with player.page.expect_worker():
        player.page.workers[0].evaluate("void setTimeout(() => close())")
    player.page.get_by_label("Timeline").fill("0")
    expect(report).to_contain_text("The queue holds only the start")


def test_a_drag_lays_obstacles_only_while_draw_is_on(player):
    report = lab(player)
    expect(report).to_contain_text("Cost 62")
    drag(player, (0, 1), (0, 2), (0, 3))
    player.page.mouse.up()
    player.button("Draw").click()
    drag(player, (2, 4), (3, 4))
    player.page.mouse.up()
    expect(report).to_contain_text("Cost 68")


def test_it_opens_at_step_0_and_a_reload_a_link_and_an_embed_keep_everything(player):
    page = player.page
    report = lab(player, options="")
    expect(report.locator(".result")).to_have_text("0 expanded.")
    report.get_by_label("Algorithm").select_option("bfs")
    report.get_by_role("combobox", name=re.compile("^Tile")).select_option("9")
    page.mouse.click(*player.centre((1, 3), SIZE))
    expect(report.locator(".result")).to_contain_text("not the cheapest")
    wanted = report.locator(".result").inner_text()
    expect(page).to_have_url(re.compile("algorithm=bfs&edits=1.3.9&step=end"))
    page.reload()
    expect(report.locator(".result")).to_have_text(wanted)
    player.button("Share").click()
    link = page.get_by_label("Link to this lab").input_value()
    player.button("Embed it in a page").click()
    snippet = page.get_by_label("For pages that allow scripts").input_value()
    page.goto(link)
    expect(report.locator(".result")).to_have_text(wanted)
    with serving(host_page(snippet)) as host:
        page.goto(host + "index.html")
        frame = page.frame_locator("iframe")
        expect(frame.locator(".result")).to_have_text(wanted)
        frame.get_by_role("button", name="Reset the map").click()
        expect(frame.locator(".result")).to_contain_text("Cost 62")
        page.reload()
        expect(frame.locator(".result")).to_contain_text("Cost 62")


def test_a_typed_heuristic_runs_in_the_sandbox_and_its_errors_are_shown(player):
    report = lab(player, options="step=end&heuristic=octile * 1")
    expect(report.get_by_role("status")).to_contain_text("It can use")
    assert player.page.evaluate("performance.getEntriesByName('mazework:sandbox').length") == 1
    typed = report.locator(".result").inner_text()
    for expression, words in (("dr +", "not a Python expression"), ("1 / dr", "ZeroDivisionError")):
        report.get_by_label("Python expression").fill(expression)
        player.press("Enter")
        expect(report.get_by_role("status")).to_contain_text(words)
        expect(report.locator(".result")).to_have_text("No result: the expression has a fault.")
    report.get_by_label("Heuristic").select_option("octile")
    expect(report.get_by_label("Python expression")).to_have_count(0)
    expect(report.locator(".result")).to_have_text(typed)


def test_a_demonstration_is_presented_by_arrow_keys_on_boards_that_zoom_together(player):
    page = lab(player).page
    page.get_by_text("Demonstrations").click()
    player.link("Fewest steps is not cheapest").click()
    expect(page.locator(".side h2")).to_have_text(["Breadth-first", "Dijkstra"])
    picture = "canvas => canvas.toDataURL()"
    before = player.board.last.locator("canvas").evaluate(picture)
    player.button("Zoom in").first.click()
    page.wait_for_function(
        "old => document.querySelectorAll('.board canvas')[1].toDataURL() !== old", arg=before
    )
    player.button("Present").click()
    expect(page.get_by_label("Algorithm")).to_have_count(0)
    player.press("E E PageDown W")
    player.expect(steps=2)
    expect(page.locator(".queue").last).to_be_in_viewport(ratio=1)
    player.press("End Escape")
    expect(page.locator(".result")).to_contain_text(["Cost 700", "Cost 172"])
    expect(page.get_by_label("Algorithm")).to_have_count(2)


def test_the_food_problem(player):
    player.open("?level=food/03-nearest-last&mode=lab&step=end")
    player.page.get_by_label("Problem").select_option("food")
    expect(player.page.locator(".result")).to_have_text("28 expanded. Cost 16: the cheapest.")
    expect(player.page.locator(".why")).to_contain_text("with no food left")


def test_the_labs_figure_is_the_one_that_draw_writes(player, tmp_path):
    player.open("?level=shallows/01-sandbar&mode=lab&algorithm=dijkstra&step=5")
    with player.page.expect_download() as download:
        player.button("Download the figure").click()
    main(
        [
            "draw",
            "shallows/01-sandbar",
            "--algorithm",
            "dijkstra",
            "--step",
            "5",
            "-o",
            f"{tmp_path}/a.svg",
        ]
    )
    assert download.value.path().read_bytes() == (tmp_path / "a.svg").read_bytes()
