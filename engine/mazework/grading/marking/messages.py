"""What a student reads about their hand-in and their mark."""

from mazework.common.message import Template

# The hand-in.
NOT_AN_ARCHIVE = Template("not-an-archive", "{name:quoted} cannot be read as a zip: {cause}")
ARCHIVE_TOO_LARGE = Template(
    "archive-too-large",
    "{name:quoted} was refused: it unpacks to more than {megabytes:,} MB or {files:,} files",
)
PATH_ESCAPES = Template(
    "path-escapes", "{name} was refused: it is a link, or leads outside its folder"
)
TOOK_OTHER_FILE = Template(
    "took-other-file", "There is no {wanted}, so {found:quoted} was marked in its place."
)
TOOK_EARLIER_FILE = Template(
    "took-earlier-file", "The last attempt has no {wanted}, so an earlier attempt's was marked."
)
SEVERAL_CANDIDATES = Template(
    "several-candidates", "{found:quoted} was marked, and not {others:list}. Is that the right one?"
)
FILE_MISSING = Template(
    "file-missing",
    {
        "": "There is no {wanted}. What was handed in: {found:list}.",
        "True": "There is no {wanted}. Nothing that could be read was handed in.",
    },
    by="is_empty",
)
BUILD_FAILED = Template("build-failed", "The program could not be built:\n{output}")
SHORT_OF_TIME = Template(
    "short-of-time",
    "It had already run out of time on two levels of this part, so it got only {seconds:.2g} s.",
)

# Adjustments.
LATE_PENALTY = Template(
    "late-penalty",
    "Being {days:g} day late took {points:g} off the mark.",
    "Being {days:g} days late took {points:g} off the mark.",
    by="days",
)
EXTENSION = Template("extension", "There was an extension, so being late cost nothing.")
POINTS_ADDED = Template("points-added", "The teacher changed it by {points:+g}.")
TOTAL_SET = Template("total-set", "The teacher set the total to {total}.")

# Gradescope.
AUTOGRADER_FAILED = Template(
    "autograder-failed",
    "This is not your mark: the autograder had trouble ({cause}). Please hand in again.",
)
ASSIGNMENT_AT_FAULT = Template(
    "assignment-at-fault",
    "This is not your mark: there is a fault in the assignment's own files. Please tell your "
    "teacher, who can see it in the autograder's output.",
)
NOT_REACHED = Template(
    "not-reached",
    "Not judged: the autograder's time ran out. Does the program run long on other levels?",
)
