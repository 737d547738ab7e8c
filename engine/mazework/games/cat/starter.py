from mazework import Cat, mark


def solve(cat: Cat) -> None:
    visited = {cat.position}
    while True:
        for word, (cell, tile) in cat.look().items():
            if tile != "#" and cell not in visited:
                visited.add(cell)
                mark(cell)
                cat.move(word)
                break
        else:
            print("A dead end, at", cat.position)
            # Could the cat go back, and try another way?
            return
