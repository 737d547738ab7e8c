"""What is wrong with an assignment, a download or a roster, and notes on a submission."""

from mazework.common.message import Template

# The assignment.
NOT_TOML = Template("not-toml", "this is not an assignment in TOML: {cause}")
UNKNOWN_SETTING = Template(
    "unknown-setting", "{where}unknown key {key:quoted}: did you mean '{guess}'?"
)
MISSING_SETTING = Template("missing-setting", "{where}'{key}' is missing")
BAD_SETTING = Template("bad-setting", "{where}'{key}' must be {wanted}, not {value}")
BAD_PART = Template("bad-part", "{where}{cause}")
SETTINGS_CLASH = Template("settings-clash", "{where}'{key}' cannot go with {other}")
REPEATED_PART = Template("repeated-part", "two parts are called {name:quoted}")
NO_LEVELS = Template("no-levels", "{where}it has no levels: give 'levels', 'generate' or both")
EMPTY_FOLDER = Template("empty-folder", "the folder has no .txt files")
NO_PUBLIC_PARTS = Template(
    "no-public-parts", "the assignment has no public part that {place} can run"
)
NO_BUILD_TOOL = Template(
    "no-build-tool", "part {part:quoted} needs {program:quoted}, which is not installed here"
)

# A download or a roster.
NOT_AN_ARCHIVE = Template("not-an-archive", "{name:quoted} cannot be read as a zip: {cause}")
ARCHIVE_TOO_LARGE = Template(
    "archive-too-large",
    "{name:quoted} was refused: it unpacks to more than {megabytes:,} MB or {files:,} files",
)
PATH_ESCAPES = Template(
    "path-escapes", "{name} was refused: it is a link, or leads outside its folder"
)
NO_SUBMISSIONS = Template("no-submissions", "there are no submissions in it")
NOBODYS_FILE = Template(
    "nobodys-file",
    "{name} is not named as the others are, so it was marked as a submission of its own",
)
ROSTER_MATCHES_NOBODY = Template(
    "roster-matches-nobody",
    "no column has the ids or the names of the students, such as {example:quoted}",
)
NO_SUCH_COLUMN = Template(
    "no-such-column", "it has no column called {name:quoted}: there are {columns:list}"
)
NOT_ON_ROSTER = Template(
    "not-on-roster",
    "Not on the roster, or on it twice, so their marks are in grades.csv alone: {names:list}.",
)
NOT_HANDED_IN = Template(
    "not-handed-in", "On the roster with nothing handed in, and left as they were: {names:list}."
)
MARKS_SCALED = Template(
    "marks-scaled",
    "The gradebook's column is out of {most:g}, so the marks in it are scaled from {points:g}.",
)
NEEDS_ROSTER = Template(
    "needs-roster",
    "{system} imports only its own export. Give that as --roster, to have it filled in.",
)
NOT_ISOLATED = Template(
    "not-isolated",
    "The programs were not isolated, because {cause}. They could reach the network and read your "
    "files, the hidden levels among them. docs/assignments.md has a recipe for a container.",
)

# A submission.
TOOK_OTHER_FILE = Template(
    "took-other-file", "There is no {wanted}, so {found:quoted} was marked in its place."
)
FILE_MISSING = Template("file-missing", "There is no {wanted}. What was handed in: {found:list}.")
BUILD_FAILED = Template("build-failed", "The program could not be built:\n{output}")
SHORT_OF_TIME = Template(
    "short-of-time",
    "It had already run out of time on another level, so it got only {seconds:.2g} s.",
)
MARKING_FAILED = Template(
    "marking-failed", "Marking this submission failed, so it has 0 for now: {cause}"
)
NOT_REACHED = Template(
    "not-reached",
    "Not judged: the autograder's time ran out. Does the program run long on other levels?",
)
CHECK_PASSED = Template("check-passed", "Right.")
CHECK_FAILED = Template("check-failed", "The result should be {wanted}, but is {found}.")
CHECK_SCRIPT = Template("check-script", "The check was:\n{script}")
OUT_INSIDE_CLASS = Template(
    "out-inside-class", "the results would be taken for a submission: choose a folder outside it"
)
FOLDER_IN_USE = Template("folder-in-use", "the folder is not empty: choose a new one")
COLUMN_ADDED = Template(
    "column-added",
    "The roster had no column {name:quoted}, so it was added. --column names another.",
)
NO_HEADER_ROW = Template("no-header-row", "its first row must name the columns, and is a student's")
SEVERAL_CANDIDATES = Template(
    "several-candidates", "{found:quoted} was marked, and not {others:list}. Is that the right one?"
)
UNCLEAR_ORDER = Template(
    "unclear-order",
    "{name} has several attempts, whose dates could not be read: check which is latest",
)
HIDDEN_IS_PUBLIC = Template(
    "hidden-is-public",
    "{level} of part {part:quoted} is hidden, but a public part has the same map",
)
