"""What the check finds, and why an edit is refused."""

from mazework.common.message import Template

AGENT_WINS = Template(
    "agent-wins",
    "the agent wins in {steps:,} step",
    "the agent wins in {steps:,} steps",
    by="steps",
)
AGENT_WINS_WITHOUT_PATH = Template(
    "agent-wins-without-path",
    "the agent wins in {steps:,} step, by {move}: there is no safe path",
    "the agent wins in {steps:,} steps, by {move}: there is no safe path",
    by="steps",
)
AGENT_LOSES = Template(
    "agent-loses",
    "the agent loses after {steps:,} step. {ending}",
    "the agent loses after {steps:,} steps. {ending}",
    by="steps",
)
BAD_SIZE = Template("bad-size", "a map has {least} to {most} rows, and as many columns")
EDIT_DOES_NOT_FIT = Template("edit-does-not-fit", "the change at {cell} does not fit this map")
