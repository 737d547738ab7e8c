def solve(puck):
    puck.move("E")
    puck.move("E")
