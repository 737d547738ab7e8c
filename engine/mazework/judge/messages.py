"""Why a program did not pass, and advice for its author."""

from mazework.common.message import Template

# Moves that the judge turns down.
MOVE_WITHHELD = Template(
    "move-withheld", "A program has no {move}: finding the route is the exercise."
)
STEP_REFUSED = Template("step-refused", "Step {step}, {move} from {origin}: {refusal}")
STEP_REFUSED_TOWARDS = Template(
    "step-refused-towards", "Step {step}, {move} from {origin} to {target}: {refusal}"
)

# The game was lost, or left unfinished.
GAME_LOST = Template("game-lost", "At step {step}, in cell {cell}: {ending}")
WRONGLY_NO_PATH = Template("wrongly-no-path", "The answer was that there is no path. {ending}")
UNFINISHED = Template(
    "unfinished",
    "The program finished before the game did, at step {step}, in cell {cell}. {counters}",
)
UNCAUGHT_REFUSAL = Template("uncaught-refusal", "A move was refused. {refusal}")

# The program is not in the shape that the exercise asks for.
MISSING_FUNCTION = Template(
    "missing-function", "The program must define a function {function}({argument})."
)
WRONG_ARGUMENTS = Template(
    "wrong-arguments", "{function} must take one argument: def {function}({argument}):"
)

# It failed, or was cut short.
EXCEPTION = Template("exception", "{kind}: {detail}")
OUT_OF_MEMORY = Template(
    "out-of-memory", "The program ran out of memory. Is a list or a queue growing for ever?"
)
RECURSION_TOO_DEEP = Template(
    "recursion-too-deep", "The recursion went too deep. Does it skip the cells that it has visited?"
)
CALLED_EXIT = Template(
    "called-exit", "The program called exit() before the game was over. Return from the function."
)
EXITED = Template("exited", "The program exited, with status {status}, before the game ended.")
CRASHED = Template(
    "crashed",
    "The program crashed: {signal}. Look for a recursion that is too deep, or more than "
    "{megabytes} MB of memory.",
)
INTERPRETER_CRASHED = Template(
    "interpreter-crashed",
    "Python itself crashed. In a browser that happens when a recursion passes through "
    "functools.cache or other built-in code a few hundred calls deep, or when a chain of "
    "thousands of linked objects is freed. Use a loop, and a dict of parents. Your code is "
    "safe.",
)
PYTHON_DID_NOT_START = Template(
    "python-did-not-start", "Python could not start: {cause} Run again to retry."
)
NOT_A_MOVE = Template(
    "not-a-move",
    "The program sent an {cause}. Standard output is for moves alone: print anything else to "
    "standard error.",
)
GARBLED_CHANNEL = Template("garbled-channel", "The program wrote into its line to the judge.")
OUT_OF_TIME = Template(
    "out-of-time", "Still running after {seconds:g} s. Is there a loop that never ends?"
)
STOPPED = Template("stopped", "Stopped.")

# Advice, which follows one of the above.
INTERRUPTED_AT = Template("interrupted-at", "It had got this far:")
TRACEBACK = Template("traceback", "{lines}")
PATH_PRINTED = Template(
    "path-printed", "Cells were printed, but None was returned: return the path, do not print it."
)
NO_MOVE_MADE = Template(
    "no-move-made", "Only move() takes a step: moves that are returned or printed are not played."
)
OUTPUT_DROPPED = Template("output-dropped", "It printed so much that the rest was dropped.")
INDEX_SWAPPED = Template(
    "index-swapped",
    "A map is indexed [row][col]. Are row and column swapped, or is a cell off the edge?",
)
OTHER_GAMES_FUNCTION = Template(
    "other-games-function", "Yours has {function}: was it written for another game?"
)
MISNAMED_FUNCTION = Template("misnamed-function", "Yours is called {guess}: rename it.")
