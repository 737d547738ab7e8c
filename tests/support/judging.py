"""Judging one program on one level, in a child process."""

import atexit
import sys

from mazework import read_level
from mazework.judge.process.launcher import Submission
from mazework.judge.process.python import Python
from mazework.judge.process.runner import ChildRunner
from mazework.judge.task import Value
from mazework.judge.tasks import open_referee

# Shared, since starting one takes far longer than a run.
_LAUNCHER = Python([sys.executable, "-I"]).launcher()
atexit.register(_LAUNCHER.close)


def judge(source, level, **options):
    """The judgement's JSON. `options` are those of a Submission."""
    submission = Submission(source, **options)
    subject = level if isinstance(level, Value) else read_level(level)
    return ChildRunner(_LAUNCHER, submission).run(open_referee(subject, submission.task)).json()
