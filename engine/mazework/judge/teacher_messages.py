"""What only a teacher reads, and so is not translated."""

from mazework.common.message import Template

# The computer that marks.
CANNOT_START = Template("cannot-start", "The computer could not start the program: {cause}")
STARVED = Template(
    "starved",
    "The program got too little processor time to finish in {seconds:g} s. The computer is "
    "overloaded: judge it again.",
)
ISOLATION_FAILS = Template("isolation-fails", "{name} does not work here ({cause})")
ONLY_PYTHON = Template(
    "only-python",
    "{name} runs only Python, so a program in another language needs bubblewrap or a container",
)

# A teacher's own file.
TEACHERS_FAULT = Template(
    "teachers-fault", "a fault in the teacher's file {file}, line {line}: {cause}"
)
NO_SUCH_PROBLEM = Template(
    "no-such-problem", "{file} has no class or function called {name:quoted}"
)
MOVE_REPEATED = Template("move-repeated", "for {state}, successors gives one move twice")
BAD_ESTIMATE = Template(
    "bad-estimate", "for {state}, estimate gives {value}, not a number from 0 up"
)
STATE_NOT_PLAIN = Template(
    "state-not-plain",
    "in {problem}, a state must be made of numbers, strings, None, tuples and frozensets, and "
    "{state} is not",
)
CASE_WITHOUT_PROBLEM = Template(
    "case-without-problem", "a case that is no level needs a problem of your own, as FILE.py:NAME"
)
TOO_LARGE_TO_HIDE = Template(
    "too-large-to-hide",
    "{problem} shares code with a model part, so students get only its states, and it has more "
    "than {most:,}. Give this part smaller cases, or hide it",
)
CHECK_NOT_PLAIN = Template(
    "check-not-plain",
    "a check must use assert, and return nothing. With yield, async or a returned answer, "
    "everyone would pass",
)
