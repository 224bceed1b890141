"""Why a move was a slip, as a claim that a test can check and the table can show."""

from typing import Literal, NamedTuple

from lucie.cards import KING, PACK, Card, child, parent, rank, suit
from lucie.coach.hint.coach import Coach, freed_by
from lucie.coach.hint.lines import follow, leading_to, spelt_out
from lucie.coach.hint.outlook import Goal, Outlook, Outlooks
from lucie.coach.method.traces import card_under, fan_with
from lucie.rules import Heights, Position, Step
from lucie.solver import Line, solve
from lucie.work import Work

# What was wrong with the step, and what `card` is in that case. docs/coach.md has the proofs.
Reason = Literal[
    "pins",  # it was built on `card`, which had to move first
    "uncovers",  # it uncovered `card`, which then goes home and leaves a worse redeal
    "takes a place",  # a King took an empty place, which another King, `card`, should have had
    "blocks the merci",  # it was built on the fan from which the merci should lift `card`
    "wastes the merci",  # the merci would have done more on `card`
    "covers",  # the merci laid a card on `card`, which was needed first
    "redeals early",  # `card` could still have gone home
]


class Claim(NamedTuple):
    step: Step  # the step at fault
    reason: Reason
    card: Card
    # Better play from the table before the step, as far as the point is made. It is empty if the
    # better play is to redeal at once.
    line: Line
    before: Outlook
    after: Outlook
    frees: Card | None = None  # the card that the line's last step uncovers, for a use
    takes: Card | None = None  # if that use is to be built on: the card that its child uncovers
    built_on: bool = False

    @property
    def first(self) -> Card | None:
        """The card that had to move first, if that is the reason."""
        return self.card if self.reason in ("pins", "takes a place") else None

    @property
    def lost(self) -> list[Card]:
        """The cards that the better play gets home, and the best play after the slip does not."""
        aim, left = self.before.aim, self.after.at_par
        if left.home >= aim.home:
            return []
        return [c for c in PACK if rank(c) in range(left.heights[suit(c)], aim.heights[suit(c)])]


def outlook_after(coach: Coach, position: Position, step: Step) -> Work[Outlook]:
    """What is left of this round after a step. After a redeal, that is the cards at home."""
    if step.kind == "redeal":
        return coach.weighed(position, {position.sweep()[1].heights: ()})
    return (yield from coach.outlook(position.after(step), coach.known(position)))


def judge(
    coach: Coach, position: Position, step: Step, goal: Goal | None = None
) -> Work[Claim | None]:
    """Why this step puts the goal out of reach, if it does. The usual goal is sound play."""
    before = yield from coach.outlook(position)
    after = yield from outlook_after(coach, position, step)
    goal = goal or Goal.of(before)
    if goal.within(after) or not goal.within(before):
        return None
    claim = Claim(step, "redeals early", step.card, (), before, after)
    if step.kind == "redeal":
        chain = yield from coach.chain(position)
        claim = claim._replace(card=freed_by(position.sweep()[1], chain), line=chain)
    elif step.kind == "merci":
        claim = yield from _merci(position, claim)
    else:
        claim = yield from _build(coach, position, claim, goal)
    return claim._replace(line=spelt_out(position, claim.line) or position.sweep()[0])


def _build(coach: Coach, position: Position, claim: Claim, goal: Goal) -> Work[Claim]:
    """Finds what a bad build did wrong: what it pinned, the place it took, or what it uncovered."""
    card, swept = claim.step.card, position.sweep()[1]
    target = parent(card)
    king = target is None
    if target is None:
        hindered = tuple(other for other in PACK if rank(other) == KING and other != card)
    else:
        hindered = (target,)
    # With nothing else to blame, a search would only confirm that one of those had to move.
    if position.merci_open and target is not None:
        # A build is in the way of no lift but one from the fan that it lands on.
        lifts = (*fan_with(position, target), card)
        found = yield from solve(swept, goal.home, claim.before.par, coach.budget, hindered, lifts)
        if goal.within(without := coach.weighed(swept, found.endings)):
            return (yield from _lift_instead(swept, claim, without, "blocks the merci"))
    elif position.redeals and goal.home <= claim.after.par:
        # With no margin, its line leads to the best chance, even if that is short of par.
        without = yield from Outlooks(0, coach.budget).afresh(swept, pinned=hindered)
        if goal.within(without):
            under = card_under(position, card)
            assert under is not None
            return claim._replace(reason="uncovers", card=under, line=without.line)
    aim = claim.before.aim.heights
    moves = [Step("build", other) for other in hindered]
    line, rest = yield from leading_to(
        swept, claim.before.line, aim, lambda steps, _: any(step in moves for step in steps)
    )
    first = line[-1].card
    claim = claim._replace(reason="takes a place" if king else "pins", card=first, line=line)
    return _with_its_use(claim, follow(swept, line[:-1])[1], rest, aim)


def _with_its_use(claim: Claim, position: Position, rest: Line, aim: Heights) -> Claim:
    """Adds to a claim why its card had to move: what lay under it, and what that was needed for."""
    under = card_under(position, claim.card)
    if under is None:
        return claim
    position = position.after(claim.line[-1]).sweep()[1]

    def needed(step: Step) -> bool:
        others = [other for other in rest if other != step]
        return step in rest and follow(position, others)[1].heights != aim

    played, below = follow(position, rest)[0], child(under)
    if below is not None and not needed(Step("build", under)) and needed(Step("build", below)):
        then = follow(position, played[: played.index(Step("build", below))])[1]
        return claim._replace(frees=under, built_on=True, takes=card_under(then, below))
    used = Step("build", under) in played or rank(under) < aim[suit(under)]
    return claim._replace(frees=under) if used else claim


def _merci(position: Position, claim: Claim) -> Work[Claim]:
    swept, lifted = position.sweep()[1], claim.step.card
    if any(kind == "merci" and card != lifted for kind, card in claim.before.line):
        return (yield from _lift_instead(swept, claim, claim.before, "wastes the merci"))
    lid = next(fan[-1] for fan in position.fans if lifted in fan)

    def lid_is_used(steps: list[Step], after: Position) -> bool:
        return after.fan_of(lid) is None or any(step.card in (lid, child(lid)) for step in steps)

    line, _ = yield from leading_to(swept, claim.before.line, claim.before.aim.heights, lid_is_used)
    return claim._replace(reason="covers", card=lid, line=line)


def _lift_instead(position: Position, claim: Claim, better: Outlook, reason: Reason) -> Work[Claim]:
    lift = next(step for step in better.line if step.kind == "merci")
    line, _ = yield from leading_to(
        position, better.line, better.aim.heights, lambda steps, _: lift in steps
    )
    return claim._replace(reason=reason, card=lift.card, line=line)
