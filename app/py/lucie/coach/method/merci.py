"""Spending the merci, in three steps that a person can keep.

1. Keep it until nothing else helps (`is_time`).
2. Lift the lowest card that is needed (`lowest_needed`).
3. Better still, try each card that could then move (`could_move`), and take the best (`lifts`).

These are advice, not proofs: the best play sometimes lifts earlier, or holds a build back.
"""

from dataclasses import dataclass

from lucie.cards import KING, PACK, Card, rank, suit
from lucie.coach.method.builds import is_lone
from lucie.coach.method.sketch import Sketch
from lucie.rules import PARENTS, Heights, Position, Step
from lucie.solver import BUDGET, solve
from lucie.work import Work


@dataclass(frozen=True)
class Lift:
    """One way to spend the merci, and what the best play makes of the round after it."""

    card: Card
    heights: Heights  # at the end of the round
    at_once: tuple[Card, ...]  # the cards that go home with no build, in the order that they go
    set_free: tuple[Card, ...]  # every card that goes home after the lift, lowest first

    @property
    def home(self) -> int:
        return sum(self.heights)


def is_time(position: Position) -> bool:
    """Whether the merci is due, and no card can go home or make a useful build."""
    return position.merci_due and not position.won and nothing_helps(Sketch(position))


def nothing_helps(table: Sketch) -> bool:
    is_ready = any(card in table.fans for card in table.wanted)
    return not is_ready and not useful_builds(table)


def useful_builds(table: Sketch) -> list[Card]:
    """A lone card's build is of use only in The Fan, to empty a place for an exposed King."""
    if table.places and any(rank(card) == KING and not is_lone(table, card) for card in table.fans):
        return table.builds()
    return [card for card in table.builds() if not is_lone(table, card)]


def lowest_needed(position: Position) -> list[Card]:
    """The next card of the suit that has fewest home. If suits tie, each has its card here."""
    return lowest_on(Sketch(position))


def lowest_on(table: Sketch) -> list[Card]:
    wanted = [card for card in table.wanted if card is not None]
    return [card for card in wanted if rank(card) == rank(min(wanted))]


def could_move(position: Position) -> list[Card]:
    """The buried cards that could move at once if they were lifted, lowest first.

    A card whose parent is on top of its own fan counts too: the lift itself puts it on its parent.
    """
    return movers_on(Sketch(position))


def movers_on(table: Sketch) -> list[Card]:
    has_a_place = len(table.fans) < table.places
    return [
        card
        for card in sorted(card for fan in table.fans.values() for card in fan[:-1])
        if card in table.wanted
        or PARENTS[card] in table.fans
        or (has_a_place and PARENTS[card] is None)
    ]


def lift(position: Position, card: Card, budget: int = BUDGET) -> Work[Lift]:
    """What lifting this buried card leads to."""
    cascade, after = position.after(Step("merci", card)).sweep()
    heights = (yield from solve(after, budget=budget)).heights
    set_free = [c for c in PACK if position.heights[suit(c)] <= rank(c) < heights[suit(c)]]
    return Lift(card, heights, tuple(step.card for step in cascade), tuple(set_free))


def lifts(position: Position, budget: int = BUDGET) -> Work[list[Lift]]:
    """The lift of each card that could then move, best first.

    Among equals, a card that goes straight home comes first, and then the lowest.
    """
    found = []
    for card in could_move(position):
        found.append((yield from lift(position, card, budget)))
        yield
    return sorted(found, key=lambda each: (-each.home, not position.ready(each.card), each.card))
