"""Levels for tests: small fixed ones, and random ones from a seed."""

import random
from pathlib import Path

import pytest

from mazework import InputError, open_session, read_level

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"
SHARED = ROOT.parent / "shared" / "data"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data is not here")

CAT = "#######\n#S+a#E#\n####_a#\n#######\n"
SHIP = "B.++\n.+..\n...T\n"
ECCO = "~~~~~~\ne~#~~t\n~~#~~~\n~S#~~~\n"
SMALL = {"cat": CAT, "redbeard": SHIP, "ecco": ECCO}
WINS = {"cat": "E E TELEPORT N", "redbeard": "SONAR PLOT", "ecco": "N E E E E E S"}


def played(text, moves):
    session = open_session(text)
    for move in moves.split():
        session.play(move)
    return session


def _scatter(rng, height, width, background, singles):
    tiles = [rng.choice(background) for _ in range(height * width)]
    for index, tile in zip(rng.sample(range(len(tiles)), len(singles)), singles, strict=True):
        tiles[index] = tile
    return ["".join(tiles[row * width : (row + 1) * width]) for row in range(height)]


def random_cat(rng, size=None):
    height, width = (size - 2,) * 2 if size else (rng.randint(3, 7), rng.randint(3, 7))
    background = "_" * 16 + "#" * rng.randint(0, 9) + "+" * rng.randint(0, 1)
    rows = _scatter(rng, height, width, background, "SE" + "abc"[: rng.randint(0, 3)] * 2)
    return "\n".join(["#" * (width + 2), *(f"#{row}#" for row in rows), "#" * (width + 2)])


def random_ship(rng, shallows=""):
    background = "." * 6 + "+" * rng.randint(0, 7) + shallows
    rows = _scatter(rng, rng.randint(2, 9), rng.randint(2, 9), background, "BT")
    return "\n".join([f"sonars: {rng.randint(0, 4)}", f"range: {rng.randint(0, 60)}", *rows])


def random_ecco(rng):
    while True:
        rows = _scatter(rng, rng.randint(2, 8), rng.randint(2, 9), "~" * 50 + "########..SYO", "et")
        text = "\n".join(["game: ecco", *rows])
        try:
            read_level(text)
        except InputError:
            continue
        return text


def random_tide(rng):
    while True:
        rows = _scatter(
            rng, rng.randint(2, 6), rng.randint(2, 8), "~" * 50 + "#" * 9 + "..SSSYYYO", "et"
        )
        text = "\n".join(["game: tide", "limit: 24", *rows])
        try:
            read_level(text)
        except InputError:
            continue
        return text


def random_level(game, seed):
    if game == "shallows":
        return "title: Banks\n" + random_ship(random.Random(seed), "223359")
    makers = {"cat": random_cat, "redbeard": random_ship, "ecco": random_ecco, "tide": random_tide}
    return makers[game](random.Random(seed))
