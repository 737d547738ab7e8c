"""Judging one program on one level, in a child process."""

from mazework import read_level
from mazework.judge.process import judge_all
from mazework.judge.process.launcher import Submission


def judge(source, level, **options):
    """The judgement's JSON. `options` are those of a Submission."""
    [(_, judgement, _)] = judge_all(Submission(source, **options), [read_level(level)])
    return judgement.json()
