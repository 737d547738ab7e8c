# search on shallows/08-back-door want any
# todo: order, seen: shade
from typing import NamedTuple


class Entry(NamedTuple):
    place: tuple
    plan: list


class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()


def search(problem):
    todo, seen = Stack(), {problem.start}
    todo.push(Entry(problem.start, []))
    while todo.items:
        entry = todo.pop()
        if problem.is_goal(entry.place):
            return entry.plan
        for move, place, _ in problem.successors(entry.place):
            if place not in seen:
                seen.add(place)
                todo.push(Entry(place, [*entry.plan, move]))
