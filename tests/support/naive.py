"""The rules again, as plainly as they can be put. Shares no code with the engine."""

STRAIGHT = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
EIGHT = STRAIGHT | {"NE": (-1, 1), "SE": (1, 1), "SW": (1, -1), "NW": (-1, -1)}
ENDS = {"cat": "SE", "redbeard": "BT", "ecco": "et"}


def tiles_of(rows):
    return {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}


def where(tiles, wanted):
    return [cell for cell, tile in tiles.items() if tile == wanted]


def plus(cell, offset):
    return cell[0] + offset[0], cell[1] + offset[1]


def costs_from(start, edges):
    """Relax every edge until nothing improves."""
    costs, changed = {start: 0}, True
    while changed:
        changed = False
        for cell in list(costs):
            for other, price in edges(cell):
                if costs[cell] + price < costs.get(other, float("inf")) - 1e-9:
                    costs[other], changed = costs[cell] + price, True
    return costs


def cat_moves(tiles, cell):
    moves = {word: plus(cell, offset) for word, offset in STRAIGHT.items()}
    if tiles[cell].islower():
        [moves["TELEPORT"]] = [end for end in where(tiles, tiles[cell]) if end != cell]
    return moves


def cat_can_win(tiles):
    def edges(cell):
        return [(to, 1) for to in cat_moves(tiles, cell).values() if tiles[to] != "#"]

    reached = costs_from(where(tiles, "S")[0], edges)
    return all(cell in reached for cell in where(tiles, "+") + where(tiles, "E"))


def sea_distance(a, b):
    dr, dc = abs(a[0] - b[0]), abs(a[1] - b[1])
    return 14 * min(dr, dc) + 10 * abs(dr - dc)


def sailing_costs(tiles, start):
    def edges(cell):
        around = [plus(cell, offset) for offset in EIGHT.values()]
        water = [to for to in around if tiles.get(to, "+") != "+"]
        weights = [int(tiles[to]) if tiles[to].isdigit() else 1 for to in water]
        return [(to, sea_distance(cell, to) * by) for to, by in zip(water, weights, strict=True)]

    return costs_from(start, edges)


def ecco_safe(tiles):
    unsafe = {cell for cell, tile in tiles.items() if tile in "#.SYO"}
    for creature, ways, stops in (("S", "EW", "#"), ("Y", "NS", "#.")):
        for home in where(tiles, creature):
            for way in ways:
                cell = home
                while tiles.get(cell, "#") not in stops:
                    unsafe.add(cell)
                    cell = plus(cell, STRAIGHT[way])
    for home in where(tiles, "O"):
        unsafe.update(plus(home, offset) for offset in EIGHT.values())
    return set(tiles) - unsafe


def ecco_fewest_steps(tiles):
    safe = ecco_safe(tiles)

    def edges(cell):
        return [(plus(cell, by), 1) for by in STRAIGHT.values() if plus(cell, by) in safe]

    return costs_from(where(tiles, "e")[0], edges).get(where(tiles, "t")[0])


def tide_fewest_ticks(rows, limit, has_creatures=True):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    water = {cell for cell, tile in tiles.items() if tile not in "#."}
    urchins = [cell for cell, tile in tiles.items() if tile == "O"]
    free = {(r, c) for r, c in water if all(max(abs(r - y), abs(c - x)) > 1 for y, x in urchins)}
    ways = {"S": (0, 1), "Y": (1, 0)} if has_creatures else {}
    creatures = [(cell, ways[tile]) for cell, tile in tiles.items() if tile in ways]

    def swim(cell, way):
        for down, across in (way, (-way[0], -way[1])):
            if (ahead := (cell[0] + down, cell[1] + across)) in water:
                return ahead, (down, across)
        return cell, way

    moves = [*STRAIGHT.values(), (0, 0)]
    places = {cell for cell, tile in tiles.items() if tile == "e"}
    for tick in range(1, limit + 1):
        moved = [swim(*creature) for creature in creatures]
        swims = {(old[0], new[0]) for old, new in zip(creatures, moved, strict=True)}
        creatures, taken = moved, {cell for cell, _ in moved}
        steps = ((here, (here[0] + r, here[1] + c)) for here in places for r, c in moves)
        places = {
            to for at, to in steps if to in free and to not in taken and (to, at) not in swims
        }
        if any(tiles[cell] == "t" for cell in places):
            return tick
    return None


def problem_costs(level, kind):
    """The least cost of every state that can be reached, and those of them that are goals."""
    tiles = tiles_of(level.rows)
    start, goal = (where(tiles, tile)[0] for tile in ENDS[level.game])

    def steps(cell):
        if level.game == "cat":
            return [to for to in cat_moves(tiles, cell).values() if tiles[to] != "#"]
        return safe.intersection(plus(cell, by) for by in STRAIGHT.values())

    if kind == "food":
        first = start, frozenset(where(tiles, "+"))
        costs = costs_from(first, lambda at: [((to, at[1] - {to}), 1) for to in steps(at[0])])
        return costs, [state for state in costs if not state[1]]
    safe = level.game == "ecco" and ecco_safe(tiles)
    if level.game == "redbeard":
        costs = sailing_costs(tiles, start)
    else:
        costs = costs_from(start, lambda cell: [(to, 1) for to in steps(cell)])
    return costs, [goal] if goal in costs else []


def cheapest(level, kind="route"):
    if level.game == "tide":
        return tide_fewest_ticks(level.rows, level.settings["limit"])
    costs, goals = problem_costs(level, kind)
    return min((costs[goal] for goal in goals), default=None)
