"""Records each step of a run: its line, its call stack, and what it changed.

The recording is sent in parts as it grows, so a run that dies can be watched as far as it got.
"""

import sys
from collections.abc import Callable
from math import inf
from types import FrameType
from typing import Any, Literal, TypedDict

from mazework.debugger.instrument import InstrumentedProgram, Site
from mazework.debugger.values import DELETE, GIVEN, SET, Definition, Values
from mazework.debugger.watch import WatchedItems, watched_call

_STEPS_A_PART = 4000
_ABSENT = object()

EventKind = Literal["move", "expansion", "print", "mark", "gap"]
# The step by which it had happened, and then its text and its numbers: a cell, or a gap's steps.
Event = tuple[int, EventKind, str, list[int]]


class Chunk(TypedDict):
    """Each list goes on from the part before. A frame's items are its caller and the line of
    the call, and its variables are its changes."""

    sites: list[tuple[int, int, str]]  # The line, the site of the loop around it, and the file.
    step_sites: list[int]
    step_frames: list[int]
    values: list[Definition]
    changes: list[int]
    events: list[Event]


class _CallFrame:
    __slots__ = ("frame", "number", "site", "touched", "variables")

    def __init__(self, frame: FrameType, number: int) -> None:
        self.frame, self.number = frame, number
        self.site = -1  # Of its latest step.
        self.variables: dict[str, object] = {}
        self.touched: list[tuple[object, str]] = []  # Objects whose attributes it is setting.


class Recorder:
    """While it is off it only counts. `on_alarm` is called when the count reaches `alarm`."""

    def __init__(self, program: InstrumentedProgram, send: Callable[[Chunk], None]) -> None:
        self.values = Values()
        self.count, self.alarm = 0, inf
        self.on_alarm: Callable[[], None] = lambda: None
        self.is_on = False
        self._program, self._sites, self._send = program, program.sites, send
        self._sites_sent = 0
        self._step_sites: list[int] = []
        self._step_frames: list[int] = []
        self._events: list[Event] = []
        self._last_tick = -1

    def turn_on(self) -> None:
        self.values.forget()
        self._stack: list[_CallFrame] = []
        self._depths: dict[FrameType, int] = {}
        self._module: _CallFrame | None = None
        self._globals: dict[str, object] = {}
        self._compared_at = self.values.step
        self.is_on = True

    def turn_off(self) -> None:
        """The last step shows how things were left."""
        if self.is_on and self._module:
            self.values.compare_all()
            self._repeat_step()
            # A list frees its last item first, so that a long chain of frames is never freed whole.
            self._depths.clear()
            self._stack.clear()
        self.is_on = False
        self.send_part()

    def send_part(self) -> None:
        values, changes = self.values.take()
        self._send(
            {
                "sites": [site[:3] for site in self._sites[self._sites_sent :]],
                "step_sites": self._step_sites,
                "step_frames": self._step_frames,
                "values": values,
                "changes": changes,
                "events": self._events,
            }
        )
        self._sites_sent = len(self._sites)
        self._step_sites, self._step_frames, self._events = [], [], []

    def note(self, kind: EventKind, text: str = "", *numbers: int) -> None:
        """Each move and expansion has a step of its own, even if no statement came between."""
        if kind in ("move", "expansion") and self.is_on and self._module:
            if self._last_tick == self.values.step:
                self._repeat_step()
            self._last_tick = self.values.step
            self._stack[-1].touched += [(each, "") for each in self._given()]
        self._events.append((self.values.step, kind, text, [*numbers]))

    def _given(self) -> list[object]:
        frames = (*self._stack[:3], self._stack[-1])
        return [v for frame in frames for v in frame.variables.values() if isinstance(v, GIVEN)]

    # The program's hooks.

    def step(self, site: int) -> bool:
        self.count += 1
        if self.count >= self.alarm:
            self.on_alarm()
        if not self.is_on:
            return True
        frame, stack = sys._getframe(1), self._stack
        if not stack or stack[-1].frame is not frame or len(stack) == 1:
            self._follow(frame)
        top = stack[-1]
        self._catch_up(top)
        if bound := self._sites[site].bound:
            self._read_variables(top, bound)
        top.site = site
        self._add_step(top)
        return True

    def call(self, function: Any) -> Any:
        return watched_call(self.values, function) if self.is_on else function

    def item(self, collection: Any) -> Any:
        is_known = self.is_on and id(collection) in self.values.known
        return WatchedItems(self.values, collection) if is_known else collection

    def owner(self, value: Any, in_place: str = "") -> Any:
        if self.is_on and self._stack:
            self._stack[-1].touched.append((value, in_place))
        return value

    def _add_step(self, top: _CallFrame) -> None:
        values = self.values
        values.compare_self_filling()
        # A library can change things unseen. This finds those, at a small share of the time.
        if values.step - self._compared_at > values.known_items // 2:
            self._compared_at = values.step
            values.compare_all()
        self._step_sites.append(top.site)
        self._step_frames.append(top.number)
        values.step += 1
        if len(self._step_sites) >= _STEPS_A_PART:
            self.send_part()

    def _repeat_step(self) -> None:
        # A recursion that goes too deep ends in a frame that has yet to reach a statement.
        if top := next((entry for entry in reversed(self._stack) if entry.site >= 0), None):
            self._catch_up(top)
            self._add_step(top)

    def _catch_up(self, entry: _CallFrame) -> None:
        """Notes what the frame's latest statement did."""
        while entry.touched:
            owner, attribute = entry.touched.pop()
            self.values.compare(owner)
            if attribute:
                self.values.compare(getattr(owner, attribute, None))
        if entry.site < 0:
            return
        site: Site = self._sites[entry.site]
        if site.assigned:
            self._read_variables(entry, site.assigned)
        for name in site.in_place:
            self.values.compare(entry.variables.get(name, self._globals.get(name)))
        if outer := self._program.outer_names.intersection(site.assigned):
            for other in (*self._stack[:4], *self._stack[-4:]):
                self._read_variables(other, outer)

    def _read_variables(self, entry: _CallFrame, names: Any = None) -> None:
        scope = self._globals if entry is self._module else entry.frame.f_locals
        variables, values = entry.variables, self.values
        for name in [*scope] if names is None else names:
            value = scope.get(name, _ABSENT)
            if value is variables.get(name, _ABSENT) or name.startswith("__"):
                continue
            if value is _ABSENT:
                del variables[name]
                values.change(entry.number, DELETE, values.number(name))
            else:
                variables[name] = value
                values.change(entry.number, SET, values.number(name), values.number(value))

    def _follow(self, frame: FrameType) -> None:
        """Functions have been called, or have returned. The module's frame stays at the bottom."""
        stack, called = self._stack, []
        if self._module is None:
            # The first step may be in a module that the main file imports.
            self._globals = vars(sys.modules["solver"])
            self._module = self._push(frame, "")
        at: FrameType | None = frame
        while at and at not in self._depths:
            code = at.f_code
            is_import = code.co_name == "<module>" and at.f_globals is not self._globals
            if code.co_filename in self._program.sources and (is_import or code.co_name[0] != "<"):
                called.append(at)
            at = at.f_back
        while len(stack) > (self._depths[at] if at else 0) + 1:
            self._catch_up(stack[-1])
            del self._depths[stack.pop().frame]
        if len(stack) == 1 and (called or self._module.site < 0):
            self._catch_up(self._module)
            self._read_variables(self._module)
        for each in reversed(called):
            self._push(each, each.f_code.co_qualname.rpartition("<locals>.")[2])

    def _push(self, frame: FrameType, name: str) -> _CallFrame:
        stack = self._stack
        caller = [stack[-1].number, stack[-1].frame.f_lineno or 0] if stack else [-1, 0]
        entry = _CallFrame(frame, self.values.define("frame", name, caller))
        if name or (frame.f_code.co_name == "<module>" and frame.f_globals is self._globals):
            self._depths[frame] = len(stack)
        stack.append(entry)
        if name:
            self._read_variables(entry)
        return entry
