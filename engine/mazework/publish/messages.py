"""Why a bundled level cannot be found, or a site, a package or a block cannot be made."""

from mazework.common.message import Template

_INSTALL = (
    "Install the teachers' one, with the 'pip install' line in the guide for teachers on "
    "Mazework's main site (docs/teachers.html)"
)
PAGE_NOT_BUILT = Template(
    "page-not-built", "the page is not built yet: run 'python3 build.py' in the checkout"
)
NO_PAGE = Template("no-page", f"this is the students' Mazework, which has no web page. {_INSTALL}")
PACK_TOO_LARGE = Template("pack-too-large", "a SCORM package has a limit of {most} levels")
FOREIGN_FILE = Template(
    "foreign-file",
    "{path} is not Mazework's file, or has been edited: move it, or choose another folder",
)
NO_SUCH_LEVEL = Template("no-such-level", "no such file or bundled level")
MISSPELT_LEVEL = Template("misspelt-level", "no such file or bundled level: did you mean {guess}?")
NO_READY_ASSIGNMENTS = Template(
    "no-ready-assignments", f"this is the students' Mazework, which has no assignments. {_INSTALL}"
)
CHECK_SHOWS_MODEL = Template(
    "check-shows-model",
    "a public check in {file} uses code of the answer to a model part, which students would then "
    "get. Hide that part, or write the check without it",
)

# A block in a course page.
UNKNOWN_OPTION = Template("unknown-option", "unknown option {name:quoted}: did you mean '{guess}'?")
BAD_OPTION = Template("bad-option", "'{name}' must be {wanted}, not {value:quoted}")
UNCLOSED_QUOTE = Template("unclosed-quote", "an option's value has a quote that is never closed")
UNCLOSED_BLOCK = Template("unclosed-block", "the block is never closed")
LEVEL_OR_BODY = Template(
    "level-or-body", "a block needs either the option 'level' or a map inside it, and not both"
)
IN_FILE = Template("in-file", "{name}: {cause}")

# A lesson.
AT_LINE = Template("at-line", "{file}, line {line}: {cause}")
NO_LESSONS = Template("no-lessons", "{folder}: the folder has no .md files")
NO_TITLE = Template("no-title", "a lesson must begin with its title, as '# Title'")
BAD_LESSON_NAME = Template("bad-lesson-name", "'index' is the list of lessons: rename this file")
NO_COURSE_TITLE = Template(
    "no-course-title", "index.md must begin with the course's title, as '# Title'"
)
BAD_COURSE_PART = Template(
    "bad-course-part",
    "a part's heading must link to its first lesson, which begins no other part, as in "
    "'## [Title]({example})'",
)
NO_EXERCISE = Template("no-exercise", "a {kind} must come straight after a block that has a 'name'")
PART_MISSING = Template("part-missing", "the exercise needs one '```python {kind}' fence after it")
NAME_TAKEN = Template("name-taken", "another exercise is already called {name:quoted}")
UNKNOWN_EXERCISE = Template("unknown-exercise", "no earlier exercise is called {name:quoted}")
NO_RIGHT_ANSWER = Template("no-right-answer", "a question needs a right answer, marked '- [x]'")
NO_QUESTION = Template("no-question", "a list of answers needs a paragraph above it, to ask")
NESTED_ACTIVITY = Template("nested-activity", "a block cannot stand inside a list or a quotation")
SOLUTION_FAILS = Template("solution-fails", "the solution fails on map {number}: {cause}")
STARTER_PASSES = Template("starter-passes", "the starter passes, so there is nothing left to do")

UNKNOWN_LANGUAGE = Template(
    "unknown-language", "there is no language {language:quoted}, only {languages:list}"
)
