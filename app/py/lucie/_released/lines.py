"""Turns the solver's line into one that a person would play: short, and one card at a time."""

from collections.abc import Sequence

from lucie.coach.lines import follow
from lucie.rules import Heights, Position, Step
from lucie.solver import Line
from lucie.work import Work


def natural(position: Position, line: Line, aim: Heights) -> Work[Line]:
    """A line to the same ending, in which every step is needed and none comes early."""
    position = position.sweep()[1]
    steps = yield from _needed(position, line, aim)
    while True:  # a better order can make more steps needless
        ordered = yield from _in_order(position, steps, aim)
        steps = yield from _needed(position, ordered, aim)
        if steps == ordered:
            return tuple(steps)


def _in_order(position: Position, line: list[Step], aim: Heights) -> Work[list[Step]]:
    """The merci as late as it can be, and each build just before the card that it helps home."""
    merci_last = sorted(line, key=lambda step: step.kind == "merci")
    rest = _if_it_reaches(position, merci_last, aim) or line
    ordered: list[Step] = []
    while position.heights != aim:
        count, goal = 0, position
        while goal.heights == position.heights:
            goal, count = goal.after(rest[count]).sweep()[1], count + 1
        first = yield from _needed(position, rest[:count], goal.heights)
        if later := _if_it_reaches(position, first + [s for s in rest if s not in first], aim):
            rest, count = later, len(first)
        ordered += rest[:count]
        position, rest = follow(position, rest[:count])[1], rest[count:]
        yield
    return ordered


def _needed(position: Position, line: Sequence[Step], aim: Heights) -> Work[list[Step]]:
    """The line without the steps that it can do without."""
    steps = list(line)
    for i in reversed(range(len(steps))):
        if i < len(steps):
            shorter, end = follow(position, steps[:i] + steps[i + 1 :])
            if end.heights == aim:
                steps = shorter
            yield
    return steps


def _if_it_reaches(position: Position, steps: Sequence[Step], aim: Heights) -> list[Step]:
    played, end = follow(position, steps)
    return played if end.heights == aim else []
