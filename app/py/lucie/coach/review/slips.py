"""The one judge: whether a move was a slip, and why, as a claim that a test can check."""

from typing import Literal, NamedTuple

from lucie.cards import KING, PACK, Card, child, parent, rank, suit
from lucie.coach.hint.lines import spelt_out
from lucie.coach.hint.outlook import Outlook, Outlooks
from lucie.coach.hint.recommended import Guide, Moves, Recommended, steps_of
from lucie.coach.method.traces import fan_with, target_of
from lucie.rules import Position, Step
from lucie.solver import Line, solve
from lucie.work import Work

# What was wrong with the step, and what `card` is in that case. docs/coach.md has the proofs.
Reason = Literal[
    "pins",  # it was built on `card`, which had to move first
    "takes a place",  # a King took an empty place, which another King, `card`, should have had
    "blocks the merci",  # it was built on `card`, in a fan where the merci had a use
    "wastes the merci",  # the merci would have done more on `card`
    "covers",  # the merci laid a card on `card`, which was needed first
    "redeals early",  # `card` could still have gone home
    # An early merci lowered the chance of winning. Hint lifts `card`, if it lifts any.
    "spends the merci early",
]
_Fault = tuple[Reason, Card, Moves]


class Claim(NamedTuple):
    step: Step  # the step at fault
    reason: Reason
    card: Card
    line: Line  # the recommended line from the table before the step, until the point is made
    before: Outlook
    after: Outlook

    @property
    def first(self) -> Card | None:
        """The card that had to move first, if that is the reason."""
        return self.card if self.reason in ("pins", "takes a place") else None

    @property
    def is_by_chance(self) -> bool:
        """Whether the slip cost some of the chance of winning, and perhaps no cards."""
        return self.reason == "spends the merci early"

    @property
    def lost(self) -> list[Card]:
        """The cards that the better play gets home, and the best play after the slip does not."""
        aim, left = self.before.aim, self.after.at_par
        return [c for c in PACK if rank(c) in range(left.heights[suit(c)], aim.heights[suit(c)])]


def outlook_after(coach: Outlooks, position: Position, step: Step) -> Work[Outlook]:
    """What is left of this round after a step. After a redeal, that is the cards at home."""
    if step.kind == "redeal":
        return coach.weighed(position, {position.sweep()[1].heights: ()})
    return (yield from coach.outlook(position.after(step), coach.known(position)))


def judge(
    coach: Guide, position: Position, step: Step, goal: int | None = None
) -> Work[Claim | None]:
    """Why this step is a slip, if it is one.

    A slip lowers par below the `goal`, which is usually the number of cards that Hint was making
    for. So a move that keeps par is never a slip, and nor is any move that Hint or an aid makes.
    """
    before = yield from coach.outlook(position)
    after = yield from outlook_after(coach, position, step)
    goal = before.aim.home if goal is None else goal
    if not after.par < goal <= before.par:
        return None
    if step.kind == "redeal":
        fault = _early_redeal(coach, position)
    elif step.kind == "merci":
        fault = _bad_lift(coach, position, step.card)
    elif parent(step.card) is None:
        fault = _wrong_king(coach, position, step.card)
    else:
        fault = _bad_build(coach, position, step.card, goal)
    reason, card, moves = yield from fault
    return Claim(step, reason, card, spelt_out(position, steps_of(moves)), before, after)


def _early_redeal(coach: Guide, position: Position) -> Work[_Fault]:
    moves = yield from coach.line(position, until=lambda move: move.after.home > move.table.home)
    last = moves[-1]
    return "redeals early", last.table.after(last.step).sweep()[0][0].card, moves


def _wrong_king(coach: Guide, position: Position, king: Card) -> Work[_Fault]:
    others = [Step("build", card) for card in PACK if rank(card) == KING and card != king]
    moves = yield from coach.line(position, until=lambda move: move.step in others)
    return "takes a place", moves[-1].step.card, moves


def _bad_build(coach: Guide, position: Position, card: Card, goal: int) -> Work[_Fault]:
    """Without the merci, the target had to move. With it, a search must confirm that."""
    target = target_of(card)
    reason: Reason = "pins"
    ways = [Step("build", target)]
    if position.merci_due:
        # A build is in the way of no lift but one from the fan that it lands on.
        lifts = (*fan_with(position, target), card)
        if (yield from solve(position, goal, goal, coach.budget, [target], lifts)).par >= goal:
            reason, ways = "blocks the merci", ways + [Step("merci", each) for each in lifts]
    return reason, target, (yield from coach.line(position, until=lambda move: move.step in ways))


def _bad_lift(coach: Guide, position: Position, lifted: Card) -> Work[_Fault]:
    moves = yield from coach.line(position, until=lambda move: move.step.kind == "merci")
    if moves and moves[-1].step.kind == "merci" and moves[-1].step.card != lifted:
        return "wastes the merci", moves[-1].step.card, moves
    lid = fan_with(position, lifted)[-1]

    def uses_the_lid(move: Recommended) -> bool:
        return move.step.card in (lid, child(lid)) or move.after.fan_of(lid) is None

    return "covers", lid, (yield from coach.line(position, until=uses_the_lid))
