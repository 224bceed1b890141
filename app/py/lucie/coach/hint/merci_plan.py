"""What a recommended move has to do with the merci, in the round in which the merci is due."""

from typing import Literal, NamedTuple

from lucie.cards import Card, child, rank, suit
from lucie.coach.hint.purposes import with_cascades
from lucie.coach.method.merci import could_move, is_time, lowest_needed
from lucie.rules import Position, Step
from lucie.solver import Line, solve
from lucie.work import Work

LiftKind = Literal[
    "lowest",  # nothing else helps, and the card is the lowest that is needed
    "tried",  # nothing else helps, and the card is another that could then move
    "landing",  # nothing else helps, and the card is lifted for another card to go on
    "early",  # a build could still be made
    "other",  # in The Fan, a lift that is none of these
]


class MerciPlan(NamedTuple):
    par: int
    usual: int | None  # the most that the three steps get home; None if that was not worked out
    lift: Card | None = None  # the card that the merci goes to, now or later, if that is known
    needs_merci: bool = True  # False if the plan is known to make par without it
    held: Step | None = None  # a build that looks safe, and must be held back
    set_free: tuple[Card, ...] = ()  # by this move if it is the lift, in the order that they go

    @property
    def gain(self) -> int:
        """The cards that breaking the three steps gains. It is 0 if they do just as well."""
        return 0 if self.usual is None else self.par - self.usual


def lift_kind(table: Position, card: Card) -> LiftKind:
    if not is_time(table):
        return "early"
    if card in lowest_needed(table):
        return "lowest"
    if card in could_move(table):
        return "tried"
    return "landing" if child(card) in table.after(Step("merci", card)).builds() else "other"


def set_free(table: Position, line: Line, budget: int) -> Work[tuple[Card, ...]]:
    """The cards that this line gets home and the best play with no merci does not, in order."""
    without = (yield from solve(table._replace(merci=False), budget=budget)).heights
    home = (step.card for step in with_cascades(table, line) if step.kind == "home")
    return tuple(card for card in home if rank(card) >= without[suit(card)])
