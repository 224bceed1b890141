"""A claim about a slip, in words."""

from lucie.cards import KING, child, parent, rank
from lucie.coach.review.slips import Claim
from lucie.language import later, plural, say
from lucie.words import label, together
from lucie.words.numbers import percent

# These three have a sentence for each answer of `_use`.
# Translators: {moved} is the card that was just played, and {card} had to move before it.
_PINS = {
    "": later("Too soon: the {moved} pins the {card}, which must first go on the {parent}."),
    "frees": later(
        "Too soon: the {moved} pins the {card}, "
        "which must first go on the {parent} to free the {frees}."
    ),
    "target": later(
        "Too soon: the {moved} pins the {card}, which must first go on the {parent}, "
        "so that the {frees} can take the {child}."
    ),
    "takes": later(
        "Too soon: the {moved} pins the {card}, which must first go on the {parent}, "
        "so that the {frees} can take the {child} off the {takes}."
    ),
}
_PINS_A_KING = {
    "": later("Too soon: the {moved} pins the {card}, which must first take an empty place."),
    "frees": later(
        "Too soon: the {moved} pins the {card}, "
        "which must first take an empty place to free the {frees}."
    ),
    "target": later(
        "Too soon: the {moved} pins the {card}, "
        "which must first take an empty place, "
        "so that the {frees} can take the {child}."
    ),
    "takes": later(
        "Too soon: the {moved} pins the {card}, "
        "which must first take an empty place, "
        "so that the {frees} can take the {child} off the {takes}."
    ),
}
_TAKES_A_PLACE = {
    "": later("Too soon: the {moved} takes an empty place. The {card} should have one first."),
    "frees": later(
        "Too soon: the {moved} takes an empty place. "
        "The {card} should have one first to free the {frees}."
    ),
    "target": later(
        "Too soon: the {moved} takes an empty place. "
        "The {card} should have one first, so that the {frees} can take the {child}."
    ),
    "takes": later(
        "Too soon: the {moved} takes an empty place. "
        "The {card} should have one first, "
        "so that the {frees} can take the {child} off the {takes}."
    ),
}
_OTHER_REASONS = {
    "uncovers": later("The {moved} uncovers the {card}, but a better redeal keeps that card back."),
    "blocks the merci": later(
        "Too soon: the {moved} is in the way of the merci, which should lift the {card}."
    ),
    "wastes the merci": later("The merci was wasted on the {moved}: it does more on the {card}."),
    "covers": later("Lifting the {moved} covers the {card}, which is needed first."),
    "redeals early": later("Too soon to redeal: the {card} could still be dug out."),
}


def explain(claim: Claim) -> str:
    return together(reason(claim), cost(claim))


def reason(claim: Claim) -> str:
    if claim.reason == "pins":
        sentence = (_PINS_A_KING if rank(claim.card) == KING else _PINS)[_use(claim)]
    elif claim.reason == "takes a place":
        sentence = _TAKES_A_PLACE[_use(claim)]
    else:
        sentence = _OTHER_REASONS[claim.reason]
    cards = {
        "moved": claim.step.card,
        "card": claim.card,
        "parent": parent(claim.card),
        "frees": claim.frees,
        "child": None if claim.frees is None else child(claim.frees),
        "takes": claim.takes,
    }
    return say(sentence, **{slot: label(card) for slot, card in cards.items() if card is not None})


def _use(claim: Claim) -> str:
    """Why the pinned card had to move: to free a card, or to uncover a target for a build.

    It is "takes" if that build uncovers another card in turn, and "" if no use is known.
    """
    if claim.frees is None:
        return ""
    if not claim.built_on:
        return "frees"
    return "target" if claim.takes is None else "takes"


def cost(claim: Claim) -> str:
    before, after = claim.before, claim.after
    if before.par == 52:
        return say("That cost the win.") if after.best.chance == 0 else say("That cost a sure win.")
    if after.par < before.aim.home:
        return plural("That cost {n} card.", "That cost {n} cards.", before.par - after.par)
    if after.par == before.par:
        sentence = later("Par holds, but the win chance fell from {before} to {after}.")
    else:
        sentence = later("The win chance fell from {before} to {after}.")
    return say(sentence, before=percent(before.best.chance), after=percent(after.best.chance))
