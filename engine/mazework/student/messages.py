"""Why a program stopped, as its own side of the run can tell, and advice for its author."""

from mazework.common.message import Template

NOT_A_PATH = Template(
    "not-a-path", "find_path must return a list of (row, col), or None, not {answer}."
)
UNCAUGHT_REFUSAL = Template("uncaught-refusal", "A move was refused. {refusal}")
NOT_MOVES = Template(
    "not-moves", "search must return a list of moves, such as ['N', 'E'], or None, not {answer}."
)
STATE_NOT_GIVEN = Template(
    "state-not-given",
    "{method} needs a state that the program has been given, as problem.start or by successors, "
    "not {state}",
)
SUCCESSOR_ORDER = Template(
    "successor-order",
    "That is a move where a state belongs: a successor is (move, state, cost), in that order.",
)
NOT_A_PROBLEM = Template(
    "not-a-problem",
    "The function must return an object with start, is_goal and successors, not {answer}.",
)
NOT_A_SUCCESSOR = Template(
    "not-a-successor",
    "successors must give a list of (move, state, cost), where a move is a word and a cost is a "
    "positive number. For {state} it gave {answer}.",
)
BAD_COST = Template(
    "bad-cost",
    "The move {move} from {state} costs {cost}, but a cost must be finite and more than 0.",
)
START_IS_METHOD = Template(
    "start-is-method",
    "start must be the first state itself, and not a method. Set self.start in __init__.",
)
UNHASHABLE_STATE = Template(
    "unhashable-state",
    "A state must be able to go in a set, and {state} cannot. Use a tuple for a list, and a "
    "frozenset for a set.",
)
NOT_IN_OWN_HEURISTIC = Template(
    "not-in-own-heuristic",
    "in this task a problem has no {name:quoted}: it has start, case and cache",
)
NOT_IN_SEARCH = Template(
    "not-in-search",
    "in this task a problem has no {name:quoted}: it has start, is_goal, successors, estimate "
    "and expanded",
)
NOT_A_NUMBER = Template(
    "not-a-number", "heuristic must return a number, and for {state} it returned {answer}."
)
STATE_GIVEN = Template("state-given", "The state was {state}.")
NOT_IN_HEURISTIC = Template(
    "not-in-heuristic",
    "in this task a problem has no {name:quoted}: it has rows, goal, neighbours and cache",
)
NODES_COMPARED = Template(
    "nodes-compared",
    "Two entries tied, so Python went on to compare objects that have no order. Put a counter "
    "after the cost, as in (cost, next(counter), node).",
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
    "wrong-arguments",
    {
        "one argument": "{function} must take one argument: def {function}({argument}):",
        "two arguments": "{function} must take two arguments: def {function}({argument}):",
    },
    by="count",
)
EXCEPTION = Template("exception", "{kind}: {detail}")
OUT_OF_MEMORY = Template(
    "out-of-memory", "The program ran out of memory. Is a list or a queue growing for ever?"
)
RECURSION_TOO_DEEP = Template(
    "recursion-too-deep", "The recursion went too deep. Does it skip the cells that it has visited?"
)
CALLS_ITSELF = Template(
    "calls-itself", "{function} keeps calling itself, at line {line}. What should make it stop?"
)
CALL_EACH_OTHER = Template(
    "call-each-other",
    "These functions keep calling each other: {functions:list}. What should make them stop?",
)
CALLED_EXIT = Template(
    "called-exit", "The program called exit() before the game was over. Return from the function."
)
CALLED_BREAKPOINT = Template(
    "called-breakpoint", "breakpoint() has no debugger to stop in here. Remove it."
)
GARBLED_CHANNEL = Template("garbled-channel", "The program wrote into its line to the judge.")
INTERRUPTED_AT = Template("interrupted-at", "It had got this far:")
TRACEBACK = Template("traceback", "{lines}")
INDEX_SWAPPED = Template(
    "index-swapped",
    "A map is indexed [row][col]. Are row and column swapped, or is a cell off the edge?",
)
OTHER_GAMES_FUNCTION = Template(
    "other-games-function", "Yours has {function}: was it written for another game or task?"
)
OTHER_TASKS_FUNCTION = Template(
    "other-tasks-function", "Yours has {function}: was it written for the task {task}?"
)
MISNAMED_FUNCTION = Template("misnamed-function", "Yours is called {guess}: rename it.")
TYPOGRAPHIC_CHARACTER = Template(
    "typographic-character",
    {
        'a straight quote (")': "That character comes from a word processor or a web page. Type "
        'it again, as a straight quote (").',
        "a straight quote (')": "That character comes from a word processor or a web page. Type "
        "it again, as a straight quote (').",
        "a minus (-)": "That character comes from a word processor or a web page. Type it again, "
        "as a minus (-).",
        "a plain space": "That character comes from a word processor or a web page. Type it "
        "again, as a plain space.",
    },
    by="plain",
)
NEWER_PYTHON = Template(
    "newer-python",
    "This is Python {running}, and the page runs Python {page}. If the program works there, it "
    "needs the newer one: judge it with --python.",
)
NOT_IN_ASSIGNMENT = Template(
    "not-in-assignment",
    "in an assignment, mazework has no {name:quoted}: only IllegalMove, mark, "
    "Cat, Ship and Problem",
)
KEY_MISSING = Template("key-missing", "That was looked up in a dictionary, which does not have it.")
STATEMENT_SKIPPED = Template(
    "statement-skipped",
    {
        "": "Line {line} of {file} failed, and was skipped: {text} ({cause})",
        "your program": "Line {line} of your program failed, and was skipped: {text} ({cause})",
    },
    by="file",
)
NOT_STANDARD = Template(
    "not-standard",
    "only the standard library is available, and {module:quoted} is neither in it nor among your "
    "files",
)
HIDDEN_BY_STANDARD_MODULE = Template(
    "hidden-by-standard-module",
    "Python has a module called {module}, so your {module}.py cannot be imported: rename it",
)
ENDS_PROGRAM = Template("ends-program", "it would end the program")
LIST_AS_KEY = Template(
    "list-as-key",
    "A list cannot be in a set, or be a dictionary's key. Write a cell as a tuple, in round "
    "brackets, and add cells one at a time.",
)

# A loop that a lesson stopped.
ENDLESS_LOOP = Template(
    "endless-loop",
    "The loop at line {line} went round {passes:,} times, so it was stopped. What should make it "
    "end?",
)
ENDLESS_CALL = Template(
    "endless-call",
    "Line {line} led to a loop in {function} that went round {passes:,} times, so it was stopped. "
    "Look at what {function} was given.",
)
LOOP_STOPPED = Template("loop-stopped", "A loop went round {passes:,} times, so it was stopped.")

# How the program was typed.
MISSPELT = Template("misspelt", "You wrote {name:quoted}. Did you mean {guess:quoted}?")
OUTSIDE_FUNCTION = Template(
    "outside-function",
    "Line {line} is not indented, so the function {function} ends above it. Put spaces before it, "
    "to line it up with the lines that it belongs with.",
)
NOT_INDENTED_UNDER = Template(
    "not-indented-under",
    "Line {header} ends with a colon, so line {line} must be indented under it. Begin it four "
    "spaces further in than line {header}.",
)
BLOCK_EMPTY = Template(
    "block-empty", "Line {line} ends with a colon, so it needs a line of code indented under it."
)
NOT_LINED_UP = Template(
    "not-lined-up",
    "Line {line} does not line up with the lines above it. The lines of a block must begin with "
    "the same number of spaces, and only a line that ends with a colon starts a deeper block.",
)

# What follows the name of an exception that Mazework raises in a program.
NEIGHBOURS_NEED_CELL = Template(
    "neighbours-need-cell", "neighbours needs a cell, (row, col), not {value}"
)
MOVE_NOT_A_WORD = Template("move-not-a-word", "a move is a word, such as 'N', not {value}")
NO_INPUT = Template(
    "no-input", "input() has nobody to ask: your function is given all that it needs"
)

# Where it happened.
ERROR_IN_FILE = Template("error-in-file", "{error}, in line {line} of {file}")
IN_PROGRAM = Template(
    "place-in-program",
    {
        "": "line {line}, in {function}",
        "<module>": "line {line}",
    },
    by="function",
)
IN_FILE = Template(
    "place-in-file",
    {
        "": "line {line} of {file}, in {function}",
        "<module>": "line {line} of {file}",
    },
    by="function",
)
FRAME = Template(
    "frame",
    {
        "": "  {place} ({times:,} times): {text}",
        "1": "  {place}: {text}",
    },
    by="times",
)
FRAMES_LEFT_OUT = Template("frames-left-out", "  ...")
