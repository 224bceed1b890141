"""A claim about a slip, in words."""

from lucie.cards import KING, label, rank
from lucie.coach.slips import Claim
from lucie.coach.words import count


def explain(claim: Claim) -> str:
    return f"{reason(claim)} {_cost(claim)}"


def reason(claim: Claim) -> str:
    moved, card = label(claim.step.card), label(claim.card)
    match claim.reason:
        case "pins":
            king = rank(claim.card) == KING
            move = "take an empty place" if king else f"go on the {label(claim.card + 4)}"
            return f"Too soon: the {moved} pins the {card}, which must first {move}{_use(claim)}."
        case "takes a place":
            instead = f"The {card} should have one first{_use(claim)}"
            return f"Too soon: the {moved} takes an empty place. {instead}."
        case "uncovers":
            return f"The {moved} uncovers the {card}, but a better redeal keeps that card back."
        case "blocks the merci":
            return (
                f"Too soon: the {moved} is in the way of the merci, which should lift the {card}."
            )
        case "wastes the merci":
            return f"The merci was wasted on the {moved}: it does more on the {card}."
        case "covers":
            return f"Lifting the {moved} covers the {card}, which is needed first."
        case "redeals early":
            return f"Too soon to redeal: the {card} could still be dug out."


def _use(claim: Claim) -> str:
    if claim.frees is None:
        return ""
    if not claim.built_on:
        return f" to free the {label(claim.frees)}"
    off = "" if claim.takes is None else f" off the {label(claim.takes)}"
    return f", so that the {label(claim.frees)} can take the {label(claim.frees - 4)}{off}"


def _cost(claim: Claim) -> str:
    before, after = claim.before, claim.after
    if before.par == 52:
        return "That cost the win." if after.best.chance == 0 else "That cost a sure win."
    if after.par < before.aim.home:
        return f"That cost {count(before.par - after.par, 'card')}."
    holds = "Par holds, but the" if after.par == before.par else "The"
    return f"{holds} win chance fell from {before.best.chance:.0%} to {after.best.chance:.0%}."
