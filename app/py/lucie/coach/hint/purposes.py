"""What each move of a line is for: the card that it helps home soonest."""

from typing import NamedTuple

from lucie.cards import Card, child, parent
from lucie.coach.method.pages import with_cascade
from lucie.rules import Position, Step
from lucie.solver import Line


class Purpose(NamedTuple):
    card: Card  # which goes home
    chain: Line  # the moves of the line that must come before it can


def purposes(position: Position, line: Line) -> dict[Step, Purpose]:
    """The purpose of each move that has one. No card may be ready on this table."""
    steps = with_cascades(position, line)
    found: dict[Step, Purpose] = {}
    moves = [(1 << index, step) for index, step in enumerate(steps) if step.kind != "home"]
    for step, needs in zip(steps, _needs(position, steps), strict=True):
        if step.kind == "home":
            chain = tuple(move for bit, move in moves if bit & needs)
            for each in chain:
                if each not in found or len(chain) < len(found[each].chain):
                    found[each] = Purpose(step.card, chain)
    return found


def purpose_for(position: Position, line: Line, card: Card) -> Purpose:
    """The purpose of getting this card home, which the line must do. No card may be ready."""
    steps = with_cascades(position, line)
    needs = _needs(position, steps)[steps.index(Step("home", card))]
    needed = (step for index, step in enumerate(steps) if needs >> index & 1)
    return Purpose(card, tuple(step for step in needed if step.kind != "home"))


def way_to(position: Position, line: Line) -> Line:
    """The moves of a line that its last move cannot do without. No card may be ready."""
    steps = (*with_cascades(position, line[:-1]), line[-1])
    needs = _needs(position, steps)[-1]
    return tuple(
        step for index, step in enumerate(steps[:-1]) if step.kind != "home" and needs >> index & 1
    )


def with_cascades(position: Position, line: Line) -> Line:
    """The line, with the cards that go home after each move written in."""
    steps: Line = ()
    for step in line:
        move, position = with_cascade(position, step)
        steps += move
    return steps


def _needs(position: Position, steps: Line) -> list[int]:
    """For each step, the steps that it cannot do without, itself included.

    A set of steps is a bit mask, with one bit for each place in `steps`.
    """
    fans = {card: pile for pile in map(list, position.fans) for card in pile}
    places = [0] * position.fans.count(())  # what it took to empty each place
    uncovered: dict[Card | None, int] = {}  # what it took to uncover a card for the first time
    uncovered_by: dict[Card, Card] = {}
    moved: dict[Card | None, int] = {}
    home: dict[Card | None, int] = {}
    found = []
    for index, (kind, card) in enumerate(steps):
        fan, needs = fans[card], 1 << index
        if kind == "merci":
            needs |= uncovered.get(fan[-1], 0)
            fan.remove(card)
            fan.append(card)
            uncovered[card] = needs
            uncovered.pop(fan[-2], None)
            found.append(needs)
            continue
        if kind == "home":
            needs |= home.get(child(card), 0)
            # If the card that lay on this one must go home first, that alone would uncover it.
            lid = home.get(uncovered_by.get(card), 0)
            if not lid or lid & ~needs:
                needs |= uncovered.get(card, 0)
            home[card] = needs
        elif (target := parent(card)) is None:
            moved[card] = needs = needs | uncovered.get(card, 0) | places.pop(0)
            fans[card] = [card]
        else:
            needs |= uncovered.get(card, 0) | uncovered.get(target, 0) | moved.get(target, 0)
            moved[card] = needs
            fans[card] = fans[target]
            fans[target].append(card)
        fan.pop()
        if not fan:
            places.append(needs | moved.get(card, 0))
        elif fan[-1] not in uncovered and card not in (moved if kind == "home" else ()):
            uncovered[fan[-1]], uncovered_by[fan[-1]] = needs, card
        found.append(needs)
    return found
