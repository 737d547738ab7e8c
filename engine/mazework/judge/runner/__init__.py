"""Judges a program in a child process. Never loaded in the browser."""

from mazework.judge.runner.pool import judge_all
from mazework.judge.runner.process import judge
from mazework.judge.runner.submission import Submission

__all__ = ["Submission", "judge", "judge_all"]
