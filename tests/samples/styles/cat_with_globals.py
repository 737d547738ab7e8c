# play on cat/05-three-rooms
# VISITED: shade, KNOWN: labels
BACK = {"N": "S", "E": "W", "S": "N", "W": "E", "TELEPORT": "TELEPORT"}
KNOWN = {}
VISITED = set()
laps = 0


def tour(cat):
    VISITED.add(cat.position)
    for word, (cell, tile) in cat.look().items():
        KNOWN[cell] = tile
        if tile != "#" and cell not in VISITED:
            cat.move(word)
            tour(cat)
            cat.move(BACK[word])


def solve(cat):
    global laps
    while laps < 2:
        laps += 1
        VISITED.clear()
        tour(cat)
