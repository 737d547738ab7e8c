"""What a teacher is told about an assignment, a download or a roster. It is all in English."""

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
NO_LEVELS = Template("no-levels", "{where}it has no levels: give 'levels', 'generate' or 'cases'")
NO_CHECKS = Template(
    "no-checks", "{file} has no function whose name begins with test_ and fits {pattern:quoted}"
)
CHECKS_OF_ONE_FILE = Template("checks-of-one-file", "a part's checks must all be in one file")
EMPTY_FOLDER = Template("empty-folder", "the folder has no .txt files")
NO_PUBLIC_PARTS = Template(
    "no-public-parts", "the assignment has no public part that {place} can run"
)
NO_BUILD_TOOL = Template(
    "no-build-tool", "part {part:quoted} needs {program:quoted}, which is not installed here"
)

MISTAKE_PASSES = Template(
    "mistake-passes", "a program that {mistake} gets full marks on part {part:quoted}."
)
NO_WAY_TO_GUESS = Template(
    "no-way-to-guess",
    "{level} of part {part:quoted} has no way to a goal, so any heuristic does as well there.",
)
LEVEL_CATCHES = Template("level-catches", "The bundled level {level} would catch it.")

# A download or a roster.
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
    "There is no gradebook.csv, since {system} can import only its own export, filled in. Download "
    "that, and run this again with --roster.",
)
NOT_A_TABLE = Template("not-a-table", "it cannot be read as CSV: {cause}")
WHICH_COLUMN = Template(
    "which-column",
    "which column is for {title:quoted}? Name it with --column or, if it is not there yet, make it "
    "in the gradebook and export again. There are: {columns:list}",
)
WHICH_MAXIMUM = Template(
    "which-maximum", "what is the column {name:quoted} out of? Give that number as --maximum"
)
MARKS_KEPT = Template(
    "marks-kept",
    "The roster already had marks that Mazework did not write, and they were kept: {names:list}. "
    "--replace-marks replaces them.",
)
MARKS_CAPPED = Template(
    "marks-capped",
    "The gradebook takes no mark above {most:g}, so gradebook.csv has that for: {names:list}.",
)
ANONYMOUS_IDS = Template(
    "anonymous-ids",
    "The download has anonymous ids ({students}), which the gradebook cannot match, so those "
    "marks are in grades.csv alone. To import them, download the work again once names are shown.",
)
NOT_ISOLATED = Template(
    "not-isolated",
    "The programs were not isolated, because {cause}. They could reach the network and read your "
    "files, the hidden levels among them. See Isolation, in docs/marking.md.",
)
RESULTS_NOT_WRITTEN = Template(
    "results-not-written",
    "the results could not be written ({cause}). Mend that, and run the same command again",
)
OUT_IN_USE = Template("out-in-use", "another run is marking into {path}: wait for it to end")
TOOL_FAILS = Template(
    "tool-fails", "{program} works on this computer, but not in the isolation {name}: {cause}"
)
SOLUTION_FALLS_SHORT = Template(
    "solution-falls-short",
    "nobody was marked, since the assignment's own solution gets only {total} of {points} here. "
    "Mend the cause or, if the solution is out of date, rename its folder.",
)
NO_SUCH_PART = Template(
    "no-such-part", "there is no part called {name:quoted}: there are {parts:list}"
)

# Adjustments.
UNKNOWN_COLUMN = Template("unknown-column", "unknown column {name:quoted}: did you mean '{guess}'?")
UNKNOWN_STUDENT = Template(
    "unknown-student",
    "nobody with the id {id:quoted} handed anything in, or is on the roster. See grades.csv",
)
REPEATED_STUDENT = Template("repeated-student", "the id {id:quoted} has two rows: join them")
ROW_TOO_LONG = Template(
    "row-too-long",
    "the row for {id:quoted} has too many cells: put a note or a number that has a comma in quotes",
)
BAD_ADJUSTMENT = Template(
    "bad-adjustment",
    "for {id:quoted}, '{column}' must be a number such as 2 or 1.5, not {value:quoted}",
)

# A submission.
MARKING_FAILED = Template("marking-failed", "No mark yet, through no fault of the program: {cause}")
OUT_INSIDE_CLASS = Template(
    "out-inside-class", "the results would be taken for a submission: choose a folder outside it"
)
FOLDER_IN_USE = Template("folder-in-use", "the folder is not empty: choose a new one")
COLUMN_ADDED = Template(
    "column-added",
    "The roster had no column {name:quoted}, so it was added. --column names another.",
)
NO_HEADER_ROW = Template("no-header-row", "its first row must name the columns, and is a student's")
UNCLEAR_ORDER = Template(
    "unclear-order",
    "{name} has several attempts, whose dates could not be read: check which is latest",
)
HIDDEN_IS_PUBLIC = Template(
    "hidden-is-public",
    "{level} of part {part:quoted} is hidden, but a public part has the same map or case",
)
ESTIMATES_MAY_MISLEAD = Template(
    "estimates-may-mislead",
    "a right A* may miss the cheapest way on {level}, and lose marks in part {part:quoted}.",
)
