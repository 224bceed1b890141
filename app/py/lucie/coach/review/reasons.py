"""A claim about a slip, in words."""

from lucie.coach.review import early_merci
from lucie.coach.review.slips import Claim
from lucie.language import later, plural, say
from lucie.words import label, together

# Translators: {moved} is the card that was just played, and {card} is another card.
_REASONS = {
    "pins": later("Too soon: the {card} had to move before the {moved} covered it."),
    "takes a place": later("Too soon: the {moved} took an empty place that the {card} needed."),
    "blocks the merci": later(
        "Too soon: putting the {moved} on the {card} gets in the way of the merci."
    ),
    "wastes the merci": later("The merci would have done more on the {card} than on the {moved}."),
    "covers": later("Lifting the {moved} covers the {card}, which was needed first."),
    "redeals early": later("Too soon to redeal: the {card} could still have gone home."),
}


def explain(claim: Claim) -> str:
    return together(reason(claim), cost(claim))


def reason(claim: Claim) -> str:
    if claim.is_by_chance:
        return early_merci.reason(claim)
    moved = "" if claim.step.kind == "redeal" else label(claim.step.card)
    if claim.reason == "wastes the merci" and any(step.kind == "build" for step in claim.line):
        sentence = later("Too soon to lift the {moved}: the {card} needed the merci later.")
        return say(sentence, moved=moved, card=label(claim.card))
    return say(_REASONS[claim.reason], moved=moved, card=label(claim.card))


def cost(claim: Claim) -> str:
    if claim.is_by_chance:
        return early_merci.cost(claim)
    before, after = claim.before, claim.after
    if before.par == 52:
        return say("That cost the win.") if after.best.chance == 0 else say("That cost a sure win.")
    return plural("That cost {n} card.", "That cost {n} cards.", before.par - after.par)
