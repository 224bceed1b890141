"""Why one set of cards makes a better redeal than another, in terms that a player can count.

The table of chances says which set wins more often. Three things account for nearly all of it:
how well the suits are mixed, whether the last fan is a short one, and how many cards are left.
"""

from typing import Literal

from lucie.language import plural, say
from lucie.rules import Heights

Cause = Literal[
    "suits",  # two of its cards are less likely to be of one suit
    "alone",  # it leaves one card over, as a fan of its own, and the other set does not
    "short",  # it leaves a fan of two, and the other set makes only fans of three
    "fewer",  # it has fewer cards
]


def cause(better: Heights, worse: Heights) -> Cause | None:
    """The main thing in favour of redealing at the `better` heights, if there is a simple one."""
    cards, others = 52 - sum(better), 52 - sum(worse)
    if better.count(13) < worse.count(13) and _sameness(better) < _sameness(worse):
        return "suits"  # to lose a whole suit from the mix matters most
    if cards <= others - 3:
        return "fewer"
    if cards % 3 == 1 and others % 3 != 1:
        return "alone"
    if cards % 3 == 2 and others % 3 == 0:
        return "short"
    if _sameness(better) < _sameness(worse):
        return "suits"
    return "fewer" if cards < others else None


def why_better(better: Heights, worse: Heights) -> str:
    """A sentence or two on why a redeal at the `better` heights wins more often."""
    cards, others = 52 - sum(better), 52 - sum(worse)
    match cause(better, worse):
        case "suits":
            # Translators: {even} and {uneven} count the cards left in each suit, as in 5+4+3+1.
            return say(
                "Cards of one suit block each other, so suits of {even} cards "
                "redeal better than {uneven}.",
                even=_by_suit(better),
                uneven=_by_suit(worse),
            )
        case "alone":
            return plural(
                "A redeal of {n} card leaves one alone, as an extra fan. "
                "A redeal of {others} does not.",
                "A redeal of {n} cards leaves one alone, as an extra fan. "
                "A redeal of {others} does not.",
                cards,
                others=others,
            )
        case "short":
            return plural(
                "A redeal of {n} card makes one short fan, easier to dig. "
                "A redeal of {others} does not.",
                "A redeal of {n} cards makes one short fan, easier to dig. "
                "A redeal of {others} does not.",
                cards,
                others=others,
            )
        case "fewer":
            return plural(
                "A redeal of {n} card buries fewer than a redeal of {others}, "
                "so less can go wrong.",
                "A redeal of {n} cards buries fewer than a redeal of {others}, "
                "so less can go wrong.",
                cards,
                others=others,
            )
    return say("What counts in a redeal is which cards are left, and not just how many.")


def _sameness(heights: Heights) -> float:
    """The chance that two of the cards that are left, taken at random, are of one suit."""
    left = [13 - height for height in heights]
    pairs = sum(left) * (sum(left) - 1)
    return sum(count * (count - 1) for count in left) / pairs if pairs else 0


def _by_suit(heights: Heights) -> str:
    return "+".join(str(13 - height) for height in sorted(heights) if height < 13)
