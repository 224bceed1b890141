"""Turns the solver's line into one that a person would play: short, and one card at a time."""

from collections.abc import Sequence

from lucie.rules import Heights, Position, Step
from lucie.solver import Line
from lucie.work import Work


def natural(position: Position, line: Line, aim: Heights) -> Work[Line]:
    """A line to the same ending, in which every step is needed and none comes early."""
    position = position.sweep()[1]
    rest = yield from _needed(position, line, aim)
    merci_last = sorted(rest, key=lambda step: step.kind == "merci")
    rest = _if_it_reaches(position, merci_last, aim) or rest
    ordered: list[Step] = []
    while rest:
        count, goal = 0, position
        while goal.heights == position.heights:
            goal, count = goal.after(rest[count]).sweep()[1], count + 1
        first = yield from _needed(position, rest[:count], goal.heights)
        if later := _if_it_reaches(position, first + [s for s in rest if s not in first], aim):
            rest, count = later, len(first)
        ordered += rest[:count]
        position, rest = _follow(position, rest[:count])[1], rest[count:]
        yield
    return tuple(ordered)


def _needed(position: Position, line: Sequence[Step], aim: Heights) -> Work[list[Step]]:
    """The line without the steps that it can do without."""
    steps, untried = list(line), list(line)
    while untried:
        spare = untried.pop()
        shorter, end = _follow(position, [step for step in steps if step != spare])
        if end.heights == aim and len(shorter) < len(steps):
            steps, untried = shorter, [step for step in untried if step in shorter]
        yield
    return steps


def _if_it_reaches(position: Position, steps: Sequence[Step], aim: Heights) -> list[Step]:
    played, end = _follow(position, steps)
    return played if end.heights == aim and len(played) == len(steps) else []


def _follow(position: Position, steps: Sequence[Step]) -> tuple[list[Step], Position]:
    """Keep playing the first of these steps that is legal, with ready cards going home."""
    waiting, played = list(steps), []
    while step := next((s for s in waiting if position.allows(s)), None):
        waiting.remove(step)
        played.append(step)
        position = position.after(step).sweep()[1]
    return played, position
