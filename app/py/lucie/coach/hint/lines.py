"""Playing a line of steps, and leaving its needless ones out. Ready cards go home between steps."""

from collections.abc import Sequence

from lucie.rules import Heights, Position, Step
from lucie.solver import Line
from lucie.work import Work


def follow(position: Position, steps: Sequence[Step]) -> tuple[list[Step], Position]:
    """Play whichever step is legal next, until none is. Gives the steps played, and the table."""
    waiting, played = list(steps), []
    while step := next((s for s in waiting if position.allows(s)), None):
        waiting.remove(step)
        played.append(step)
        position = position.after(step).sweep()[1]
    return played, position


def spelt_out(position: Position, line: Sequence[Step]) -> Line:
    """The line as far as its last step, with the cards that go home on the way written in."""
    steps: Line = ()
    for step in line:
        home, position = position.sweep()
        steps, position = (*steps, *home, step), position.after(step)
    return steps


def without_idle_steps(position: Position, line: Line, aim: Heights) -> Work[Line]:
    """The line, less every step that it can reach its aim without."""
    while True:
        fewest = line
        for step in reversed(line):
            fewer, reached = follow(position, [other for other in fewest if other != step])
            if reached.heights == aim:
                fewest = tuple(fewer)
            yield
        if fewest == line:
            return line
        line = fewest
