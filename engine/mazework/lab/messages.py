"""What is wrong with the lab's settings."""

from mazework.common.message import Template

BAD_SETTING = Template(
    "bad-lab-setting", "There is no {key} called {value:quoted} here, only {choices:list}."
)
BAD_EDITS = Template(
    "bad-edits", "The changes in the address do not fit this map, so they are left out."
)
BAD_EXPRESSION = Template("bad-expression", "That is not a Python expression: {cause}.")
EXPRESSION_FAILED = Template("expression-failed", "At {state}: {cause}")
