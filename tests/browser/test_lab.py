from playwright.sync_api import expect

from support.browser import link_to

SEA, SIZE = "B.....\n..+...\n..+...\n..+..T", (4, 6)
ROUTE = (255, 216, 77)


def lab(player, text=SEA):
    player.open("?mode=lab" + link_to(text))
    return player.page.locator(".report")


def drag(player, *cells):
    player.page.mouse.move(*player.centre(cells[0], SIZE))
    player.page.mouse.down()
    for cell in cells[1:]:
        player.page.mouse.move(*player.centre(cell, SIZE))


def test_stepping_both_ways_shows_the_queue_and_the_reason(player):
    report = lab(player)
    expect(report).to_contain_text("Cost 62: the cheapest")
    assert player.shows(ROUTE)
    player.page.get_by_label("Timeline").fill("0")
    expect(report).to_contain_text("The queue holds only the start")
    assert not player.shows(ROUTE)
    player.button("Step on").click()
    expect(report.get_by_role("row").nth(1)).to_have_text("(1, 1)144862")
    player.button("Step on").click()
    expect(report).to_contain_text("(1, 1) came next because it has the lowest f = g + h = 14 + 48")
    player.button("Step back").click()
    expect(report).to_contain_text("(0, 0) came next")
    player.button("Watch").click()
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
    reports = lab(player, "###########\n#aS_____Ea#\n###########")
    player.button("Compare two").click()
    expect(player.board).to_have_count(2)
    reports.first.get_by_label("Heuristic").select_option("manhattan")
    expect(reports.first).to_contain_text(
        "7 cells expanded. Cost 60: not the cheapest, which is 30"
    )
    expect(reports.last).to_contain_text("Cost 30: the cheapest")
    reports.first.get_by_label("Weight").fill("0")
    expect(reports.first).to_contain_text("Cost 30: the cheapest")
    expect(reports.first.get_by_role("option", name="Jump-point")).to_have_count(0)


def test_jump_points_at_sea_and_the_lab_marks_the_play_as_assisted(player):
    report = lab(player)
    report.get_by_label("Algorithm").select_option("jps")
    expect(report).to_contain_text("3 cells expanded")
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
