"""What a result is worth in an assignment. The page and the command line both ask here."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypedDict

from mazework.analysis.review import review
from mazework.games import open_session, read_stored_level


class Band(TypedDict):
    within: float
    credit: float


class Scheme(TypedDict):
    points: float
    credit: Mapping[str, float]  # By verdict.
    bands: Sequence[Band]


class Effort(TypedDict):
    """As much of a result as its credit depends on."""

    verdict: str
    steps: int
    expanded: int | None
    reference: int | None


def credit(scheme: Scheme, level: str, result: Effort) -> float:
    """From 0 to 1. Bands go by expansions or, in a task that has none, by steps."""
    earned = scheme["credit"].get(result["verdict"], float(result["verdict"] == "won"))
    if not (earned and scheme["bands"]):
        return earned
    taken, target = result["expanded"], result["reference"]
    if taken is None and target is None:
        taken, target = result["steps"], par(level)
    if target is None:  # There is no way, or the reference itself is too large to count.
        return earned
    fitting = (
        band
        for band in scheme["bands"]
        if taken is not None and taken <= band["within"] * target + 1e-9
    )
    return earned * next((band["credit"] for band in fitting), 0)


def total(scheme: Scheme, credits: Sequence[float]) -> float:
    """The part's points are shared equally among its levels."""
    return plain_mark(scheme["points"] * sum(credits) / len(credits))


def plain_mark(number: float) -> float:
    number = round(number, 2)
    return int(number) if number == int(number) else number


@lru_cache(maxsize=1024)
def par(level: str) -> int | None:
    return review(open_session(read_stored_level(level))).par
