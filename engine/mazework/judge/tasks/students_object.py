"""What a check is given in place of a value that is not plain data."""

from collections import deque
from collections.abc import Callable, Iterator
from numbers import Number
from typing import Any

from mazework.common.errors import ProgramError

COLLECTIONS = (list, tuple, set, frozenset, dict, deque)


class StudentsObject:
    """The object stays in the program, and whatever is asked of this is asked of it there.

    It is never believed if it claims to equal plain data, or to be less than it, since then one
    object could pass every check. Its names begin with `_`, to leave the student's own free.
    """

    def __init__(self, yours: Callable[..., Any], quietly: Callable[..., Any], number: int) -> None:
        """`quietly` is as `yours`, but the student is not shown the code."""
        self._yours, self._quietly, self._number, self._shown = yours, quietly, number, ""

    def __repr__(self) -> str:
        return self._shown

    def __deepcopy__(self, memo: object) -> "StudentsObject":
        return self

    def __getattr__(self, name: str) -> Any:
        return self._yours(f"it.{name}", it=self)

    def __call__(self, *arguments: object, **named: object) -> Any:
        return self._yours("it(*arguments, **named)", it=self, arguments=arguments, named=named)

    def __getitem__(self, key: object) -> Any:
        return self._yours("it[key]", it=self, key=key)

    def __iter__(self) -> Iterator[Any]:
        yield from self._yours("[*it]", it=self)

    def __contains__(self, item: object) -> bool:
        return bool(self._quietly("item in it", it=self, item=item))

    def __bool__(self) -> bool:
        return bool(self._builtin("bool"))

    def __len__(self) -> int:
        return int(self._builtin("len"))

    def __hash__(self) -> int:
        return int(self._builtin("hash"))

    def __str__(self) -> str:
        return str(self._builtin("str"))

    def __eq__(self, other: object) -> bool:
        if other is None or isinstance(other, str | bytes | Number):
            return False
        if not self._quietly("it == other", it=self, other=other):
            return False
        return not isinstance(other, COLLECTIONS) or self._has_items_of(other)

    def __lt__(self, other: object) -> Any:
        return self._ordered("<", other)

    def __le__(self, other: object) -> Any:
        return self._ordered("<=", other)

    def _has_items_of(self, other: Any) -> bool:
        kind = next(each for each in COLLECTIONS if isinstance(other, each))
        return bool(kind(self) == other)

    def _ordered(self, operator: str, other: object) -> Any:
        if not isinstance(other, StudentsObject):
            return NotImplemented
        return self._quietly(f"it {operator} other", it=self, other=other)

    def _builtin(self, name: str) -> Any:
        try:
            # The student may have a variable of that name.
            return self._quietly(f"__import__('builtins').{name}(it)", it=self)
        except ProgramError as error:
            if error.kind == "TypeError":  # Python itself asks for a length, and expects this.
                raise TypeError(f"{name}() does not work on {self!r}") from None
            raise
