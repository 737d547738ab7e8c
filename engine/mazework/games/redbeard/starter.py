from mazework import IllegalMove, Ship


def solve(ship: Ship) -> None:
    for word in ["E", "SE"]:
        try:
            ship.move(word)
        except IllegalMove as refusal:
            print(word, "was refused:", refusal)
    treasure = ship.sonar()
    print("From", ship.position, "the sonar says", treasure)
    # Where should the ship listen next? And once it knows, how does it get there?
