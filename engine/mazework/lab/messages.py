"""What is wrong with the lab's settings, with a graph's estimates, or with a learner's tap."""

from mazework.common.message import Template

BAD_SETTING = Template(
    "bad-lab-setting",
    {
        "problem": "There is no problem called {value:quoted} here, only {choices:list}.",
        "algorithm": "There is no algorithm called {value:quoted} here, only {choices:list}.",
        "tie rule": "There is no tie rule called {value:quoted} here, only {choices:list}.",
    },
    by="key",
)
BAD_EDITS = Template(
    "bad-edits", "The changes in the address do not fit this map, so they are left out."
)
BAD_EXPRESSION = Template("bad-expression", "That is not a Python expression: {cause}.")
EXPRESSION_FAILED = Template("expression-failed", "At {state}: {cause}")

NODE_INADMISSIBLE = Template(
    "node-inadmissible",
    "The estimate at {node} is not admissible: it is {estimate}, but the true cost is {cost}.",
)
EDGE_INCONSISTENT = Template(
    "edge-inconsistent",
    "The edge from {node} to {other} is not consistent: it costs {cost}, "
    "but the estimate falls from {here} to {there}.",
)
REOPENING = Template(
    "reopening",
    "Without reopening, A* finds a route of cost {cost} in {expanded:,} expansion. "
    "With reopening, it finds one of cost {reopened_cost} in {reopened}.",
    "Without reopening, A* finds a route of cost {cost} in {expanded:,} expansions. "
    "With reopening, it finds one of cost {reopened_cost} in {reopened}.",
    by="expanded",
)
TOO_FEW_QUESTIONS = Template(
    "too-few-questions",
    "only {found:,} question could be found with {expansions} expansions: "
    "ask for more expansions, or fewer variants",
    "only {found:,} questions could be found with {expansions} expansions: "
    "ask for more expansions, or fewer variants",
    by="found",
)

# A wrong tap.
CELL_NOT_REACHED = Template(
    "cell-not-reached", "That cell is not in the frontier. Only a round, green cell can be next."
)
NODE_NOT_REACHED = Template(
    "node-not-reached", "That node is not in the frontier. Only a green node can be next."
)
CELL_TILE = Template("cell-tile", "Its tile is {name}.")
CELL_IS_START = Template("cell-is-start", "It is the start itself.")
CELL_STEPS = Template(
    "cell-steps",
    "Its tile is {name}, and the shortest way to it takes {steps:,} step.",
    "Its tile is {name}, and the shortest way to it takes {steps:,} steps.",
    by="steps",
)
CELL_OUT_OF_REACH = Template("cell-out-of-reach", "Its tile is {name}, and no way leads to it.")
WANTED_STEPS = Template(
    "wanted-steps",
    "The cells to find are all {number:,} step from the start.",
    "The cells to find are all {number:,} steps from the start.",
    by="number",
)
WANTED_ROW = Template("wanted-row", "The cells to find are all in row {number}.")
WANTED_COLUMN = Template("wanted-column", "The cells to find are all in column {number}.")
