"""Our course's exercises, run by the same requests that the page makes."""

import json

from mazework.analysis.exercise_progress import exercise_progress
from mazework.bridge import sandbox
from mazework.bridge.code import verdict
from mazework.publish.bundled import course_folder
from mazework.publish.course.reading import read_course

COURSE = read_course(course_folder())
EXERCISES = {
    each["id"]: each for lesson in COURSE for each in lesson.activities if each["kind"] == "code"
}


def changed(name, old, new):
    """The exercise's solution, with a slip in it."""
    solution = EXERCISES[name]["solution"]
    assert old in solution
    return solution.replace(old, new)


def _in_sandbox(**job):
    """Its clock stands still, so that nothing gives up on a busy machine."""
    events = []
    sandbox.run(json.dumps(job), lambda event: events.append(json.loads(event)), lambda: 0)
    lines = [line for event in events if event[0] == "sent" for line in event[1]]
    return lines, next(event[1] for event in events if event[0] == "end")


def attempt(name, source, own=None):
    """Whether it passes, and what is said of a failure. `own` has the learner's earlier sources."""
    exercise = EXERCISES[name]
    levels, task = [each["text"] for each in exercise["maps"]], exercise["task"]
    ours = [each["ours"] for each in exercise["earlier"]]
    theirs = [(own or {}).get(each["name"], each["ours"]) for each in exercise["earlier"]]
    runs = []
    while True:
        results = [result["passed"] for result, _ in runs]
        progress = exercise_progress(len(levels), theirs != ours, results)
        if (number := progress["next_map"]) is None:
            break
        earlier = ours if progress["next_uses_our_code"] else theirs
        job = {"task": task, "source": source, "earlier": earlier}
        lines, ending = _in_sandbox(kind="judge", level=levels[number], seed=0, **job)
        result = verdict(levels[number], task, lines, "", {"stated": ending})
        runs.append((result, job | {"failed": number}))
    passed = progress["passed"]
    counted = runs if passed else [runs[index] for index in progress["counted_runs"]]
    for result, job in counted:
        if not result["passed"]:
            job |= {"ours": ours} if passed else {}
            failure = {"verdict": result["verdict"], "reason": result}
            return passed, _in_sandbox(kind="diagnose", levels=levels, **failure, **job)[
                1
            ] or result
    return passed, None
