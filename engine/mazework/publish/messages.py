"""Why a bundled level cannot be found, or a site or a package cannot be written."""

from mazework.common.message import Template

PAGE_NOT_BUILT = Template(
    "page-not-built",
    "the page is not built yet: run 'python3 build.py' in the checkout. The wheel that a site "
    "offers to students has no page",
)
PACK_TOO_LARGE = Template("pack-too-large", "a SCORM package has a limit of {most} levels")
FOREIGN_FILE = Template(
    "foreign-file", "{path} is not Mazework's file: move it, or choose another folder"
)
NO_SUCH_LEVEL = Template("no-such-level", "no such file or bundled level")
MISSPELT_LEVEL = Template("misspelt-level", "no such file or bundled level: did you mean {guess}?")
NO_READY_ASSIGNMENTS = Template(
    "no-ready-assignments", "this is the students' Mazework, which has no assignments"
)
