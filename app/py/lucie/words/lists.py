"""Putting whole sentences, or the items of a list, side by side."""

from collections.abc import Iterable
from functools import reduce

from lucie.language import say, wording


@wording
def together(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, sentences))


@wording
def dotted(*labels: str) -> str:
    """Labels that each stand alone: "Daily · 25 Dec". Empty ones are left out."""
    return " · ".join(filter(None, labels))


def listed(items: Iterable[str]) -> str:
    """A bare list: "2♣, 7♦, K♠"."""
    first, *rest = [*items] or [""]
    return reduce(lambda some, item: say("{items}, {next}", items=some, next=item), rest, first)


def listed_with_and(items: Iterable[str]) -> str:
    """A list inside a sentence: "2♣, 7♦ and K♠"."""
    *some, last = [*items] or [""]
    return say("{items} and {last}", items=listed(some), last=last) if some else last
