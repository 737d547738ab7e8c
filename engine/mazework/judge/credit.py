"""What a result is worth in an assignment. The page and the command line both ask here."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import TypedDict

from mazework.analysis.review import review
from mazework.common.message import Message
from mazework.common.text import rounded
from mazework.games import open_session, read_stored_level
from mazework.judge import messages
from mazework.judge.task import Subject
from mazework.judge.verdict import Judgement


class Band(TypedDict):
    within: float
    credit: float


class Scheme(TypedDict):
    points: float
    credit: Mapping[str, float]  # By verdict.
    bands: Sequence[Band]


class PartCredits(TypedDict):
    scheme: Scheme
    credits: Sequence[float]  # One for each of its levels.


def credit(scheme: Scheme, subject: Subject, judgement: Judgement) -> tuple[float, Message]:
    """From 0 to 1, with the judgement's reason and what would earn more.

    Bands go by expansions or, in a task that has none, by steps.
    """
    earned = scheme["credit"].get(judgement.verdict, float(judgement.passed))
    reason = judgement.reason
    if not (earned and scheme["bands"]):
        return earned, reason
    taken, target, shortfall = judgement.expanded, judgement.reference, messages.EXPANSIONS_EARN
    if judgement.reason.code.startswith("model-"):
        shortfall = messages.STATES_EARN
    if taken is None and target is None:
        taken, target, shortfall = judgement.play["steps"], par(str(subject)), messages.STEPS_EARN
    if target is None:  # There is no way, or the reference itself is too large to count.
        return earned, reason
    if taken is None:
        return 0, reason
    limits = [(int(band["within"] * target + 1e-9), band["credit"]) for band in scheme["bands"]]
    share = next((share for most, share in limits if taken <= most), 0)
    if share < 1:
        reason = reason.with_advice(shortfall(taken=taken, target=target, share=share))
    for most, better in sorted(limits, reverse=True):
        if better > share:
            reason = reason.with_advice(messages.WOULD_EARN(most=most, share=better))
    return earned * share, reason


def part_total(scheme: Scheme, credits: Sequence[float]) -> float:
    """The part's points are shared equally among its levels."""
    is_full = all(each == 1 for each in credits)
    return scheme["points"] if is_full else rounded(_exact_total(scheme, credits))


def grand_total(parts: Sequence[PartCredits]) -> float:
    """Parts are added up before they are rounded, or a perfect solution could lose a hundredth.

    `fsum` gives the same in every Python, as `sum` does not.
    """
    return rounded(fsum(_exact_total(**part) for part in parts))


def _exact_total(scheme: Scheme, credits: Sequence[float]) -> float:
    return scheme["points"] * (fsum(credits) / len(credits))


@lru_cache(maxsize=1024)
def par(level: str) -> int | None:
    return review(open_session(read_stored_level(level))).par
