"""Judges a program in a child process. Never loaded in the browser."""

from mazework.judge.runner.process import Submission, judge, judge_all

__all__ = ["Submission", "judge", "judge_all"]
