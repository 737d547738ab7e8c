from mazework import Cat


def solve(cat: Cat) -> None:
    """Eat all the food, then step onto the exit."""
    for word, (cell, tile) in cat.look().items():
        print(word, "leads to", cell, "which is", tile)
    # TODO: explore. How will the cat know where it has been, and how will it get back?
