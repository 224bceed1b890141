"""A claim about a slip, in words."""

from lucie.cards import KING, child, parent, rank
from lucie.coach import _sentences as s
from lucie.coach._sentences import say
from lucie.coach.review.slips import Claim


def explain(claim: Claim) -> str:
    return f"{reason(claim)} {cost(claim)}"


def reason(claim: Claim) -> str:
    if claim.reason == "pins":
        sentence = (s.PINS_KING if rank(claim.card) == KING else s.PINS)[_use(claim)]
    elif claim.reason == "takes a place":
        sentence = s.TAKES_A_PLACE[_use(claim)]
    else:
        sentence = s.OTHER_REASONS[claim.reason]
    return say(
        sentence,
        moved=claim.step.card,
        card=claim.card,
        parent=parent(claim.card),
        frees=claim.frees,
        child=None if claim.frees is None else child(claim.frees),
        takes=claim.takes,
    )


def _use(claim: Claim) -> str:
    """What the card that had to move would have uncovered a card for."""
    if claim.frees is None:
        return ""
    if not claim.built_on:
        return "frees"
    return "target" if claim.takes is None else "takes"


def cost(claim: Claim) -> str:
    before, after = claim.before, claim.after
    if before.par == 52:
        return s.COST_WIN if after.best.chance == 0 else s.COST_SURE_WIN
    if after.par < before.aim.home:
        cards = before.par - after.par
        return s.COST_ONE if cards == 1 else say(s.COST_CARDS, count=cards)
    sentence = s.COST_CHANCE_AT_PAR if after.par == before.par else s.COST_CHANCE
    return say(sentence, before=before.best.chance, after=after.best.chance)
