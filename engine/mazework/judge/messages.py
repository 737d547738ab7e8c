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
NOTEBOOK = Template(
    "notebook",
    "This is a Jupyter notebook, and the judge needs a .py file. In Jupyter choose File, Save "
    "and Export Notebook As, Executable Script; or copy the code into solver.py.",
)
ARCHIVE = Template(
    "archive",
    "This is a zip archive or a document, not a program. Unpack it, and hand in the .py file.",
)
BAD_CODING = Template(
    "bad-coding",
    "The file cannot be read in the coding that it declares: {cause}. Save it as UTF-8, and "
    "remove that line.",
)
NEVER_STARTED = Template(
    "never-started",
    "{function} has `{keyword}` in it, so calling it runs none of its code. Make it a plain "
    "function.",
)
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
CALLED_BREAKPOINT = Template(
    "called-breakpoint", "breakpoint() has no debugger to stop in here. Remove it."
)
EXITED = Template("exited", "The program exited, with status {status}, before the game ended.")
CRASHED = Template(
    "crashed",
    "The program crashed: {signal}. Look for a recursion that is too deep, or more than "
    "{megabytes} MB of memory.",
)
CRASHED_DIVIDING = Template(
    "crashed-dividing",
    "The program crashed: {signal}. Look for a whole number divided by zero, with / or %.",
)
CRASHED_ON_ADDRESS = Template(
    "crashed-on-address",
    "The program crashed: {signal}. Look for an index outside an array, a bad pointer, or a "
    "recursion that is too deep.",
)
CRASHED_ABORTING = Template(
    "crashed-aborting",
    "The program crashed: {signal}. Look for a failed assert or an uncaught exception, in what "
    "it printed.",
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
    "The program sent a line that is no move ({cause}). "
    "Standard output is for moves alone: print anything else to "
    "standard error.",
)
GARBLED_CHANNEL = Template("garbled-channel", "The program wrote into its line to the judge.")
OUT_OF_TIME = Template(
    "out-of-time", "Still running after {seconds:g} s. Is there a loop that never ends?"
)
WAITED = Template(
    "waited",
    "The program spent {seconds:g} s waiting. Does it sleep, or wait for a thread or for input?",
)
WAITED_FOR_FLUSH = Template(
    "waited-for-flush",
    "The program spent {seconds:g} s waiting, and so did the judge. Flush standard output after"
    " each move: print(move, flush=True) in Python, std::endl in C++.",
)
STARVED = Template(
    "starved",
    "The program got too little processor time to finish in {seconds:g} s. The computer is "
    "overloaded: judge it again.",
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
LAST_MOVE_REFUSED = Template("last-move-refused", "Its last move was refused. {refusal}")
TYPOGRAPHIC_CHARACTER = Template(
    "typographic-character",
    "That character comes from a word processor or a web page. Type it again, as {plain}.",
)
NEWER_PYTHON = Template(
    "newer-python",
    "This is Python {running}, and the page runs Python {page}. If the program works there, it "
    "needs the newer one: judge it with --python.",
)
