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

# A task that cannot be set.
BAD_CHOICE = Template("bad-choice", "{key} must be one of {choices:list}, not {value:quoted}")
BAD_FUNCTION_NAME = Template("bad-function-name", "{name:quoted} cannot be a function's name")
PROBLEM_WITHOUT_TASK = Template(
    "problem-without-task", "a problem goes with the task search, heuristic or model, not with play"
)
ORDER_WITHOUT_SEARCH = Template("order-without-search", "an order goes with the task search")
WANT_DOES_NOT_APPLY = Template(
    "want-does-not-apply", "in {game}, want goes with the task search: play has its own rules"
)
PROBLEM_TOO_LARGE = Template(
    "problem-too-large",
    "the problem is too large to judge: its best answer was not found in {most:,} expansions. "
    "Make it smaller: on a level, take some food away",
)

# The search task.
FOUND_CHEAPEST = Template("found-cheapest", "A cheapest way, at cost {cost:,}.")
FOUND_FEWEST = Template("found-fewest", "A way with the fewest moves: {moves:,}.")
FOUND_A_WAY = Template(
    "found-a-way",
    "A valid way, of {moves:,} move and cost {cost:,}.",
    "A valid way, of {moves:,} moves and cost {cost:,}.",
    by="moves",
)
RIGHTLY_NONE = Template("rightly-none", "Right: there is no way.")
WRONGLY_NONE = Template(
    "wrongly-none",
    "The answer was None, but there is a way of {moves:,} move. Expansions made: {expanded:,}.",
    "The answer was None, but there is a way of {moves:,} moves. Expansions made: {expanded:,}.",
    by="moves",
)
NOT_CHEAPEST = Template(
    "not-cheapest", "The way is valid, but costs {cost:,} where {best:,} would do."
)
NOT_FEWEST = Template(
    "not-fewest",
    "The way is valid, but has {moves:,} move where {best:,} would do.",
    "The way is valid, but has {moves:,} moves where {best:,} would do.",
    by="moves",
)
ANSWER_REFUSED = Template(
    "answer-refused",
    {
        "": "Move {number:,} of the answer, {move:quoted}, cannot be made from {state}. The moves "
        "from there are: {legal:list}.",
        "True": "Move {number:,} of the answer, {move:quoted}, cannot be made from {state}. The "
        "moves from there are: none.",
    },
    by="is_dead_end",
)
ANSWER_MISSES_GOAL = Template(
    "answer-misses-goal",
    "After {moves:,} move the answer ends at {state}, which is not a goal.",
    "After {moves:,} moves the answer ends at {state}, which is not a goal.",
    by="moves",
)
NO_ANSWER = Template("no-answer", "The program finished without giving its answer.")
BAD_REQUEST = Template(
    "bad-request",
    {
        "": "{line:quoted} is not expand, answer or none",
        "moves, with JSON": "{line:quoted} is not moves, with JSON",
        "a list of ROW,COL": "{line:quoted} is not a list of ROW,COL",
        "neighbours ROW,COL, or estimates with a number for each state": (
            "{line:quoted} is not neighbours ROW,COL, or estimates with a number for each state"
        ),
    },
    by="forms",
)

NO_WAY = Template("no-way", "There is no way on this level, and the answer for that is None.")
DEARER_WAY_ANSWERED = Template(
    "dearer-way-answered",
    "The order of expansion was right, but the answer reaches {state} for {cost:,}, though you had "
    "found a way there for {least:,}. Replace a state's parent only when the new way is cheaper.",
)

# The first expansion that an algorithm could not have made.
WRONG_ORDER = Template("wrong-order", "The order is wrong. {misstep}")
NOT_DEPTH_FIRST = Template(
    "not-depth-first",
    "Expansion {expansion:,} was {state}, but depth-first search would have gone on with {other} "
    "first: it turns back only when nothing deeper is left.",
)
NOT_BREADTH_FIRST = Template(
    "not-breadth-first",
    "Expansion {expansion:,} was {state}, at depth {key}, but breadth-first search would have "
    "taken {other} first, at depth {other_key}.",
)
NOT_DIJKSTRA = Template(
    "not-dijkstra",
    "Expansion {expansion:,} was {state}, with g = {key}, but Dijkstra's algorithm would have "
    "taken {other} first, with g = {other_key}.",
)
NOT_GREEDY = Template(
    "not-greedy",
    "Expansion {expansion:,} was {state}, with h = {key}, but greedy search would have taken "
    "{other} first, with h = {other_key}.",
)
NOT_A_STAR = Template(
    "not-a-star",
    "Expansion {expansion:,} was {state}, with g + h = {key}, but A* would have taken {other} "
    "first, with g + h = {other_key}.",
)

# The heuristic task.
INFINITE = Template("infinite", "infinite")
HEURISTIC_SOUND = Template(
    "heuristic-sound",
    "Admissible and consistent, on {states:,} state.",
    "Admissible and consistent, on {states:,} states.",
    by="states",
)
INADMISSIBLE = Template(
    "inadmissible",
    "Not admissible: at {state} the estimate is {estimate}, but the true cost is {cost}. It is "
    "too high on {states:,} state.",
    "Not admissible: at {state} the estimate is {estimate}, but the true cost is {cost}. It is "
    "too high on {states:,} states.",
    by="states",
)
INCONSISTENT = Template(
    "inconsistent",
    "Not consistent: the move {move} costs {step_cost}, yet the estimate falls from {estimate} at "
    "{state} to {other_estimate} at {other}.",
)
TRUE_COST = Template("true-cost", "The true cost from the first is {cost}.")
NOT_ZERO_AT_GOAL = Template(
    "not-zero-at-goal", "At a goal the estimate must be 0, and at {state} it is {estimate}."
)
SAMPLED = Template(
    "sampled",
    "There are more than {most:,} states, so only those that A* met and a seeded sample were "
    "checked: {states:,} in all.",
)

# Slips. Each code is the slip's name.
COSTS_IGNORED = Template(
    "costs-ignored",
    "It has the fewest moves, {moves:,}, so the search went by moves and not by cost: at expansion "
    "{expansion:,} you took {state}, which costs {cost:,} to reach, before {other}, which costs "
    "{other_cost:,}.",
)
GOAL_TESTED_EARLY = Template(
    "goal-tested-early",
    "At expansion {expansion:,} you saw the goal for {cost:,} and stopped, while {other} was still "
    "waiting at {other_cost:,}. Test for the goal as a state leaves the queue, not as it joins.",
)
FIRST_WAY_KEPT = Template(
    "first-way-kept",
    "At expansion {expansion:,} you reached {state} for {cost:,}, and kept {kept:,}. A state "
    "already in the queue must be queued again when a cheaper way turns up.",
)
EXPANDS_AGAIN = Template(
    "expands-again",
    "At expansion {expansion:,} you expanded {state}, as you had at {first:,}. In all you made "
    "{total:,} expansions of only {distinct:,} state. Each call of successors counts, so keep a "
    "set of the states that are done, and call it once for each.",
    "At expansion {expansion:,} you expanded {state}, as you had at {first:,}. In all you made "
    "{total:,} expansions of only {distinct:,} states. Each call of successors counts, so keep "
    "a set of the states that are done, and call it once for each.",
    by="distinct",
)
PATH_REVERSED = Template(
    "path-reversed", "Read backwards, the answer is right. Reverse it after following the parents."
)
PATH_SHARED = Template(
    "path-shared",
    "Its {moves:,} moves list what the {expanded:,} expansion explored, not one way. Does every "
    "state share one list? Give each its own, with moves + [move].",
    "Its {moves:,} moves list what the {expanded:,} expansions explored, not one way. Does "
    "every state share one list? Give each its own, with moves + [move].",
    by="expanded",
)

# The program is not in the shape that the exercise asks for.
NOTEBOOK = Template(
    "notebook",
    "This is a Jupyter notebook, and the judge needs a .py file. In Jupyter choose File, Save "
    "and Export Notebook As, Executable Script; or copy the code into solver.py.",
)
NOT_A_PROGRAM = Template("not-a-program", "This file is not text. Hand in the .py file itself.")
ARCHIVE = Template(
    "archive",
    "This is a zip archive or a document, not a program. Unpack it, and hand in the .py file.",
)
BAD_CODING = Template(
    "bad-coding",
    "The file cannot be read in the coding that it declares: {cause}. Save it as UTF-8, and "
    "remove that line.",
)

# It failed, or was cut short.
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
STOPPED = Template("stopped", "Stopped.")

# Advice, which follows one of the above.
PATH_PRINTED = Template(
    "path-printed", "Cells were printed, but None was returned: return the path, do not print it."
)
NO_MOVE_MADE = Template(
    "no-move-made", "Only move() takes a step: moves that are returned or printed are not played."
)
OUTPUT_DROPPED = Template("output-dropped", "It printed so much that the rest was dropped.")
LAST_MOVE_REFUSED = Template("last-move-refused", "Its last move was refused. {refusal}")

# Credit in an assignment.
EXPANSIONS_EARN = Template(
    "expansions-earn",
    "It took {taken:,} expansion, against our {target:,}, which earns {share:.0%}.",
    "It took {taken:,} expansions, against our {target:,}, which earns {share:.0%}.",
    by="taken",
)
STATES_EARN = Template(
    "states-earn",
    "It has {taken:,} state, against our {target:,}, which earns {share:.0%}.",
    "It has {taken:,} states, against our {target:,}, which earns {share:.0%}.",
    by="taken",
)
STEPS_EARN = Template(
    "steps-earn",
    "It took {taken:,} step, against a par of {target:,}, which earns {share:.0%}.",
    "It took {taken:,} steps, against a par of {target:,}, which earns {share:.0%}.",
    by="taken",
)
WOULD_EARN = Template("would-earn", "{most:,} or fewer would earn {share:.0%}.")

# The model task.
AFTER_MOVES = Template("after-moves", "After {moves:list}: {difference}")
AT_THE_START = Template("at-the-start", "At the start: {difference}")
NOT_YET_GOAL = Template("not-yet-goal", "yours says that this is a goal, but it is not one.")
GOAL_MISSED = Template("goal-missed", "this is a goal, but yours says that it is not.")
MOVE_MISSING = Template(
    "move-missing", "the move {move} can be made, but in yours it is missing or changes nothing."
)
MOVE_UNWANTED = Template(
    "move-unwanted", "yours offers the move {move:quoted}, which cannot be made."
)
MOVE_OFFERED_TWICE = Template("move-offered-twice", "yours offers one move twice.")
COST_DIFFERS = Template("cost-differs", "the move {move} costs {cost}, but yours says {theirs}.")
SITUATION = Template("situation", "The situation is: {situation}.")
MODEL_AGREES = Template(
    "model-agrees",
    "It agrees with ours, and has {states:,} state.",
    "It agrees with ours, and has {states:,} states.",
    by="states",
)
MODEL_TOO_LARGE = Template(
    "model-too-large",
    "It agrees with ours, but has at least {states:,} states where {ours:,} would do.",
)
STATES_SPLIT = Template(
    "states-split",
    "The moves {first:list} and the moves {second:list} end in the same situation, but you gave "
    "them different states.",
)
START_SPLIT = Template(
    "start-split",
    "The moves {second:list} end in the same situation as the start, but you gave it another "
    "state.",
)
PARTLY_WALKED = Template(
    "partly-walked",
    "There are more than {most:,} states, so only that many, the nearest, were compared.",
)
NOT_A_STATE_OF_CASE = Template(
    "not-a-state-of-case",
    "case.{method} needs a state of the route, such as case.start, not {state}",
)

# An assignment's own problem.
NOT_EXPLORED = Template(
    "not-explored", "this problem can be run only on the assignment's own cases"
)

# Checks, and a lesson's exercises.
CHECK_PASSED = Template("check-passed", "Right.")
CHECK_FAILED = Template("check-failed", "The result should be {wanted}, but is {found}.")
CHECK_SCRIPT = Template("check-script", "The check was:\n{script}")
ANSWER_NOT_RIGHT = Template("answer-not-right", "The result {found} is not right.")
ANSWER_UNUSABLE = Template(
    "answer-unusable", "At its line {line}, the check could not use the result {found} ({cause})."
)
TOO_MUCH_WORK = Template(
    "too-much-work",
    "The route is right, but finding it took {expanded} expansions. A good guess at the cost that "
    "is left brings that down to {most} or fewer.",
)
EXERCISE_RIGHT = Template("exercise-right", "Every answer was right.")
EXERCISE_WRONG = Template("exercise-wrong", "{cause}")
WHILE_CALLING = Template("while-calling", "This happened in the call {call}.")
RETURNED_WRONG = Template("returned-wrong", "{call} returned {got}, but it should return {wanted}.")
NO_RETURN = Template("no-return", "Does it reach a return with the answer?")
LIST_FOR_SET = Template("list-for-set", "It should be a set, and not a list.")
LIST_FOR_TUPLE = Template("list-for-tuple", "Use round brackets, to make a tuple and not a list.")
ITEM_MISSING = Template("item-missing", "{call} should have {item} in it, but it gave {got}.")
ITEM_UNWANTED = Template("item-unwanted", "{call} has {item} in it, which should not be there.")
ITEM_REPEATED = Template(
    "item-repeated", "{call} has {item} in it {times} times, and it should be there only once."
)
ITEM_IS_LIST = Template("item-is-list", "{call} has {item} in it, where it should have {wanted}.")
ITEM_WRONG = Template("item-wrong", "{call} has {got} for {item}, but that should be {wanted}.")
NOT_A_STEP = Template("not-a-step", "{call} goes from {here} to {there}, which is not a step.")
PATH_NOT_SHORTEST = Template(
    "path-not-shortest",
    "{call} takes {steps:,} step, but there is a way in {best}.",
    "{call} takes {steps:,} steps, but there is a way in {best}.",
    by="steps",
)
ESTIMATES_MISLED = Template(
    "estimates-misled",
    "Your search went in A*'s order, but this graph's estimates are not consistent. If they are "
    "admissible, A* must open a closed node again when it finds a cheaper way there. If they are "
    "not, no A* is sure to find the cheapest way.",
)

# A slip that was found by mending it.
ADDED_WHOLE = Template(
    "added-whole",
    "In line {line}, {used:quoted} puts in the whole list as one item. To put in each of its "
    "items, use {wanted:quoted}, or a loop.",
)
ADDED_IN_PARTS = Template(
    "added-in-parts",
    "In line {line}, {used:quoted} takes the item apart, and puts in each part. To put it in "
    "whole, use {wanted:quoted}.",
)
LIST_IN_LINE = Template(
    "list-in-line",
    "Line {line} makes a list where a tuple is needed. Use round brackets, and not square ones.",
)
PRINTED_ANSWER = Template(
    "printed-answer", "Line {line} prints the answer, which does not return it. Write: {mended}"
)
IS_FOR_EQUALS = Template(
    "is-for-equals",
    "Line {line} asks whether two things are the very same object. To compare their values, "
    "write: {mended}",
)
CHANGES_IN_PLACE = Template(
    "changes-in-place",
    "In line {line}, {used:quoted} changes {name:quoted} itself, and returns None. Call it on a "
    "line of its own, and then use {name:quoted}.",
)
ADD_OR_APPEND = Template(
    "add-or-append", "A set has 'add', and a list has 'append'. In line {line}, write: {mended}"
)
TUPLE_NEEDED = Template(
    "tuple-needed",
    "Line {line} can put in only one item. Make a tuple, with brackets of its own: {mended}",
)
CALL_FOR_LOOKUP = Template(
    "call-for-lookup",
    "In line {line}, round brackets call a function. To look something up, use square ones: "
    "{mended}",
)
PARENT_WRONG = Template(
    "parent-wrong",
    "Line {line} stores the wrong parent. The key is what has just been found, and the value says "
    "where it was found from: {table}[{child}] = {parent}",
)
PARENT_REPLACED = Template(
    "parent-replaced",
    "Line {line} stores a parent for {child:quoted} even if it has one already, so the parents "
    "lead round in a circle. First test that {child:quoted} is not in {table:quoted}.",
)
PARENT_MISSING = Template(
    "parent-missing",
    "Line {line} adds {child:quoted} to the search, but nothing stores its parent in "
    "{table:quoted}.",
)
INDENT_FURTHER = Template(
    "indent-further",
    "Line {line} is not indented far enough. It belongs in the block under line {header}.",
)
INDENT_LESS = Template(
    "indent-less",
    "Line {line} is indented too far. It belongs after the block under line {header}, not in it.",
)

# A fault in the learner's code from an earlier exercise.
EARLIER_CODE_WRONG = Template(
    "earlier-code-wrong",
    "Your {function:quoted}, from an earlier exercise, goes wrong on map {number}.",
)
CALL_FAILED = Template("call-failed", "The call {call} failed. {cause}")

# What a recording leaves out.
TOO_MANY_MARKS = Template("too-many-marks", "Only the first {most:,} marks are shown.")
BAD_MARK = Template("bad-mark", "mark() needs a (row, col), not {value}")
TEXT_CUT = Template("text-cut", "{text}… ({length:,} in all)")
TOO_MANY_ITEMS = Template("too-many-items", "<{kind} of {length:,} items: too many to record>")
