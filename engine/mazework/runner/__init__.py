"""Judges a program in a child process. Never loaded in the browser."""

from mazework.runner.process import Entrant, judge, judge_all

__all__ = ["Entrant", "judge", "judge_all"]
