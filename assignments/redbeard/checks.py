"""The checks of the Redbeard assignment. Edit them, or add your own.

`yours(code)` runs the code in the student's program, and gives the value of its last expression.
The first line of a check's docstring is its name in the feedback.
"""

import sys
from itertools import pairwise

from mazework.search import Terrain

# These run in the student's program too.
TOOLS = """
import contextlib, io, pathlib
def saved(*rows, ending='\\n'):
    pathlib.Path('the sea.txt').write_text('\\n'.join(rows) + ending, encoding='utf-8')
    return 'the sea.txt'
def printed(function, *arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        return function(*arguments), output.getvalue()
def raised(function, *arguments):
    try:
        function(*arguments)
    except Exception as error:
        return type(error).__name__
"""
OPEN_SEA = ["B....", ".....", "....T"]


def ends(rows):
    text = "".join(rows)
    return [divmod(text.index(tile), len(rows[0])) for tile in "BT"]


def least_cost(rows):
    return Terrain(rows).route(*ends(rows)).cost


def check_route(yours, rows):
    """Any cheapest route will do."""
    yours(f"from grid import Grid; grid = Grid('', {rows})")
    yours("grid.find_path(grid.boat, grid.treasure)")
    path = yours("[(n.grid_y, n.grid_x) for n in grid.retrace_path(grid.boat, grid.treasure)]")
    assert path and [path[0], path[-1]] == ends(rows), "A route goes from boat to treasure."
    cost = 0
    for (row, col), (to_row, to_col) in pairwise(path):
        down, across = abs(to_row - row), abs(to_col - col)
        is_afloat = min(to_row, to_col) >= 0 and rows[to_row][to_col] != "+"
        assert is_afloat and max(down, across) == 1, f"There is no step to x={to_col}, y={to_row}."
        cost += 14 if down and across else 10
    assert cost == least_cost(rows), f"The route costs {cost}, where {least_cost(rows)} would do."


def check_plot(text, rows):
    """The cells that are marked must hold a cheapest route, and nothing besides."""
    assert text.replace("*", ".") == "\n".join(rows), f"That is not the map with a route: {text!r}"
    route = Terrain(text.split("\n"), blocked="+.").route(*ends(rows))
    is_cheapest = route and route.cost == least_cost(rows)
    assert is_cheapest and len(route.cells) == text.count("*") + 2, (
        f"Not a cheapest route: {text!r}"
    )


def test_container_is_abstract(yours):
    """Container: is abstract"""
    yours(TOOLS)
    yours("from container import Container")
    yours("box = Container()")
    found = yours("[raised(box.add, 1), raised(box.remove), raised(box.is_empty)]")
    assert found == ["NotImplementedError", "NotImplementedError", "NotImplementedError"]


def test_queue_is_an_empty_container_at_first(yours):
    """PriorityQueue: is an empty Container at first"""
    yours("from container import Container, PriorityQueue")
    yours("queue = PriorityQueue(lambda a, b: len(a) < len(b))")
    assert yours("[isinstance(queue, Container), queue.is_empty()]") == [True, True]


def test_queue_goes_by_less_than(yours):
    """PriorityQueue: goes by less_than"""
    yours("from container import Container, PriorityQueue")
    yours("queue = PriorityQueue(lambda a, b: a > b)")
    yours("for n in [4, 9, 1, 7, 2]: queue.add(n)")
    assert yours("[queue.remove() for _ in range(5)]") == [9, 7, 4, 2, 1]


def test_queue_ties_leave_in_order_of_arrival(yours):
    """PriorityQueue: ties leave in order of arrival"""
    yours("from container import Container, PriorityQueue")
    yours("queue = PriorityQueue(lambda a, b: len(a) < len(b))")
    yours("for word in ['mast', 'keel', 'oar', 'sail']: queue.add(word)")
    assert yours("[queue.remove() for _ in range(4)]") == ["oar", "mast", "keel", "sail"]


def test_queue_the_front_is_the_end_of_queue(yours):
    """PriorityQueue: the front is the end of _queue"""
    yours("from container import Container, PriorityQueue")
    yours("queue = PriorityQueue(lambda a, b: len(a) < len(b))")
    yours("for word in ['keel', 'anchor', 'oar']: queue.add(word)")
    assert yours("queue._queue") == ["anchor", "keel", "oar"]


def test_queue_adding_and_removing_in_turn(yours):
    """PriorityQueue: adding and removing in turn"""
    yours("from container import Container, PriorityQueue")
    yours("queue = PriorityQueue(lambda a, b: len(a) < len(b))")
    yours("queue.add('keel'); queue.add('oar')")
    yours("seen = [queue.remove(), queue.is_empty()]")
    yours("queue.add('up')")
    found = yours("seen + [queue.remove(), queue.remove(), queue.is_empty()]")
    assert found == ["oar", False, "up", "keel", True]


def test_queue_two_queues_are_apart(yours):
    """PriorityQueue: two queues are apart"""
    yours("from container import Container, PriorityQueue")
    yours("queue = PriorityQueue(lambda a, b: len(a) < len(b))")
    yours("queue.add('oar')")
    assert yours("PriorityQueue(lambda a, b: a < b).is_empty()"), (
        "What is added to one queue must not be in another."
    )


def test_node_begins_with_its_attributes(yours):
    """Node: begins with its attributes"""
    yours("from grid import Node")
    yours("node = Node(True, 2, 3)")
    most = sys.float_info.max
    assert yours("[node.navigable, node.grid_x, node.grid_y]") == [True, 2, 3]
    assert yours("[node.parent, node.in_path, node.gcost, node.hcost]") == [None, False, most, most]


def test_node_setters_and_fcost(yours):
    """Node: setters and fcost"""
    yours("from grid import Node")
    yours("node, other = Node(True, 2, 3), Node(True, 0, 0)")
    yours("node.set_gcost(12.0); node.set_hcost(3.0); node.set_parent(other)")
    found = yours("[node.gcost, node.hcost, node.fcost(), node.parent is other]")
    assert found == [12, 3, 15, True]


def test_node_distance(yours):
    """Node: distance"""
    yours("from grid import Node")
    yours("node = Node(True, 4, 4)")
    found = yours(
        "[node.distance(Node(True, x, y)) for x, y in [(7, 5), (1, 3), (3, 8), (4, 1), (4, 4)]]"
    )
    assert found == [34, 34, 44, 30, 0]


def test_node_equality_compares_coordinates_alone(yours):
    """Node: == compares coordinates alone"""
    yours("from grid import Node")
    yours("node, twin = Node(True, 2, 3), Node(False, 2, 3)")
    yours("twin.set_gcost(1.0)")
    found = yours(
        "[node == x for x in (twin, Node(True, 3, 2), Node(True, 2, 4), Node(True, 1, 3))]"
    )
    assert found == [True, False, False, False]


def test_node_equality_is_false_for_other_types(yours):
    """Node: == is False for other types"""
    yours("from grid import Node")
    assert yours("[Node(True, 2, 3) == (2, 3), Node(True, 2, 3) == None]") == [False, False]


def test_node_order_is_by_fcost(yours):
    """Node: order is by fcost"""
    yours("from grid import Node")
    yours("near, far = Node(True, 5, 5), Node(True, 0, 0)")
    yours("near.set_gcost(30.0); near.set_hcost(10.0); far.set_gcost(10.0); far.set_hcost(40.0)")
    assert yours("[near < far, far < near, near < near]") == [True, False, False]


def test_node_str(yours):
    """Node: str"""
    yours("from grid import Node")
    assert yours("[str(Node(True, 0, 0)), str(Node(False, 0, 0))]") == [".", "+"]


def test_grid_is_made_from_rows(yours):
    """Grid: is made from rows"""
    yours("from grid import Grid")
    yours("grid = Grid('no such file', ['B.++', '.+..', '...T'])")
    yours("corner = grid.map[3][1]")
    yours("sea = [grid.map[2][0].navigable, grid.map[0][2].navigable]")
    found = yours("[grid.width, grid.height, *sea, (corner.grid_x, corner.grid_y)]")
    assert found == [4, 3, False, True, (3, 1)]


def test_grid_is_made_from_a_file(yours):
    """Grid: is made from a file"""
    yours(TOOLS)
    yours("from grid import Grid")
    yours("grids = [Grid(saved(*['B.++', '.+..', '...T'], ending=end)) for end in ['\\n', '']]")
    assert yours("[(grid.width, grid.height) for grid in grids]") == [(4, 3), (4, 3)]


def test_grid_open_grid_gives_the_open_file(yours):
    """Grid: open_grid gives the open file"""
    yours(TOOLS)
    yours("from grid import Grid")
    assert yours("Grid.open_grid(saved('B.T')).read()") == "B.T\n"


def test_grid_boat_and_treasure(yours):
    """Grid: boat and treasure"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['.B', '+.', 'T.'])")
    found = yours("[(node.grid_x, node.grid_y) for node in [grid.boat, grid.treasure]]")
    assert found == [(1, 0), (0, 2)]


def test_grid_str(yours):
    """Grid: str"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B.++', '.+..', '...T'])")
    assert yours("str(grid)") == "B.++\n.+..\n...T"


def test_grid_move_goes_each_way(yours):
    """Grid: move goes each way"""
    yours("from grid import Grid")
    yours("ways = 'N NE E SE S SW W NW'.split()")
    yours("grids = {way: Grid('', ['...', '.B.', '...', 'T..']) for way in ways}")
    yours("for way, grid in grids.items(): grid.move(way)")
    found = yours("[(node.grid_x, node.grid_y) for node in [grid.boat for grid in grids.values()]]")
    assert found == [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]


def test_grid_move_ignores_islands_and_every_edge(yours):
    """Grid: move ignores islands and every edge"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B+', '+T'])")
    yours("for way in 'N W NW E S NE SW'.split(): grid.move(way)")
    yours("corner = Grid('', ['T+', '+B'])")
    yours("for way in 'S E SE'.split(): corner.move(way)")
    assert yours("str(grid)") == "B+\n+T"


def test_grid_a_diagonal_passes_between_islands_and_b_covers_t(yours):
    """Grid: a diagonal passes between islands, and B covers T"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B+', '+T'])")
    yours("grid.move('SE')")
    assert yours("str(grid)") == ".+\n+B"


def test_grid_get_treasure_reaches_just_its_range(yours):
    """Grid: get_treasure reaches just its range"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B.++', '.+..', '...T'])")
    assert yours("[grid.get_treasure(37), grid.get_treasure(38) == grid.treasure]") == [None, True]


def test_grid_find_path_sets_parents_and_returns_none(yours):
    """Grid: find_path sets parents and returns None"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B.++', '.+..', '...T'])")
    yours("returned = grid.find_path(grid.boat, grid.treasure)")
    yours("parent = grid.map[3][2].parent")
    assert yours("[returned, (parent.grid_x, parent.grid_y)]") == [None, (2, 1)]


def test_grid_retrace_path_gives_both_ends_and_sets_in_path(yours):
    """Grid: retrace_path gives both ends, and sets in_path"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B..', '...', '..T'])")
    yours("grid.find_path(grid.boat, grid.treasure)")
    yours("path = grid.retrace_path(grid.boat, grid.treasure)")
    found = yours(
        "[[(n.grid_x, n.grid_y) for n in path], grid.map[1][1].in_path, grid.map[1][0].in_path]"
    )
    assert found == [[(0, 0), (1, 1), (2, 2)], True, False]


def test_grid_retrace_path_before_a_search(yours):
    """Grid: retrace_path before a search"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B.++', '.+..', '...T'])")
    assert yours("grid.retrace_path(grid.boat, grid.treasure)") == []


def test_grid_there_is_no_route(yours):
    """Grid: there is no route"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B.+.', '..+T'])")
    yours("grid.find_path(grid.boat, grid.treasure)")
    assert yours("grid.retrace_path(grid.boat, grid.treasure)") == []


def test_grid_a_second_search_begins_afresh(yours):
    """Grid: a second search begins afresh"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['..B.T'])")
    yours("grid.plot_path(grid.boat, grid.treasure)")
    yours("grid.move('W'); grid.move('W')")
    assert yours("grid.plot_path(grid.boat, grid.treasure)") == "B***T"


def test_grid_a_cheapest_route_that_is_not_the_fewest_steps(yours):
    """Grid: a cheapest route that is not the fewest steps"""
    check_route(yours, ["..+...+", "B....++", "..++..T", ".+++.++"])


def test_grid_a_cheapest_route_through_a_cell_that_is_reached_twice(yours):
    """Grid: a cheapest route through a cell that is reached twice"""
    check_route(yours, ["B......", ".....+.", "..++++.", "+.+..+T"])


def test_grid_a_cheapest_route_that_an_overestimate_would_miss(yours):
    """Grid: a cheapest route that an overestimate would miss"""
    check_route(yours, ["...+...", ".++....", "...+..T", "...++..", "+..+...", "B++.+++"])


def test_grid_plot_path(yours):
    """Grid: plot_path"""
    yours("from grid import Grid")
    yours("grid = Grid('', ['B....', '.....', '....T'])")
    check_plot(yours("grid.plot_path(grid.boat, grid.treasure)"), OPEN_SEA)


def test_hunt_begins_with_its_attributes(yours):
    """TreasureHunt: begins with its attributes"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 2, 30)")
    found = yours("[hunt.grid_path, hunt.sonars, hunt.so_range, hunt.state, str(hunt.grid)]")
    assert found == ["the sea.txt", 2, 30, "STARTED", "B.++\n.+..\n...T"]


def test_hunt_go_moves_the_boat(yours):
    """TreasureHunt: GO moves the boat"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 2, 30)")
    yours("states = [hunt.process_command(each) for each in ['GO N', 'GO E', 'GO SE']]")
    found = yours("[states, str(hunt.grid)]")
    assert found == [["STARTED", "STARTED", "STARTED"], "..++\n.+B.\n...T"]


def test_hunt_a_miss_with_the_last_sonar_loses(yours):
    """TreasureHunt: a miss with the last sonar loses"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 2, 37)")
    yours("states = [hunt.process_command(each) for each in ['SONAR', 'SONAR']]")
    assert yours("[states, hunt.sonars, hunt.state]") == [["STARTED", "OVER"], 0, "OVER"]


def test_hunt_a_hit_never_loses(yours):
    """TreasureHunt: a hit never loses"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 1, 38)")
    yours("states = [hunt.process_command(each) for each in ['SONAR']]")
    assert yours("[states, hunt.sonars]") == [["STARTED"], 0]


def test_hunt_with_no_sonars_sonar_is_refused(yours):
    """TreasureHunt: with no sonars, SONAR is refused"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 0, 10)")
    yours("states = [hunt.process_command(each) for each in ['SONAR']]")
    assert yours("[states, hunt.sonars]") == [["STARTED"], 0]


def test_hunt_plot_is_refused_until_a_hit(yours):
    """TreasureHunt: PLOT is refused until a hit"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 1, 38)")
    assert yours("hunt.process_command('PLOT')") == "STARTED"


def test_hunt_plot_prints_the_map_and_wins(yours):
    """TreasureHunt: PLOT prints the map and wins"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B....', '.....', '....T']), 1, 99)")
    yours("hunt.process_command('SONAR')")
    state, text = yours("printed(hunt.process_command, 'PLOT')")
    assert state == "WON"
    check_plot(text.removesuffix("\n"), OPEN_SEA)


def test_hunt_plot_with_no_route_loses(yours):
    """TreasureHunt: PLOT with no route loses"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B+T']), 2, 99)")
    yours("states = [hunt.process_command(each) for each in ['SONAR', 'PLOT']]")
    assert yours("states") == ["STARTED", "OVER"]


def test_hunt_sailing_onto_the_treasure_wins(yours):
    """TreasureHunt: sailing onto the treasure wins"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.T']), 0, 0)")
    yours("states = [hunt.process_command(each) for each in ['GO E', 'GO E']]")
    assert yours("[states, hunt.state]") == [["STARTED", "WON"], "WON"]


def test_hunt_quit(yours):
    """TreasureHunt: QUIT"""
    yours(TOOLS)
    yours("from treasurehunt import TreasureHunt")
    yours("hunt = TreasureHunt(saved(*['B.++', '.+..', '...T']), 2, 30)")
    yours("states = [hunt.process_command(each) for each in ['QUIT']]")
    assert yours("[states, hunt.state]") == [["OVER"], "OVER"]
