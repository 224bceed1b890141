"""The frozen shuffle: a deal number must show the same cards for ever."""

import re
import unicodedata

from lucie.cards import PACK, Card
from lucie.errors import BadInput, quoted

LAST_DEAL = 2**31 - 1


def deck(deal: int, round_index: int = 0) -> list[Card]:
    """All 52 cards in the order for a round, by Microsoft FreeCell's generator."""
    seed = deal
    cards: list[Card] = []
    for _ in range(round_index + 1):
        pack, cards = list(PACK), []
        while pack:
            seed = (seed * 214013 + 2531011) & LAST_DEAL
            j = (seed >> 16) % len(pack)
            cards.append(pack[j])
            pack[j] = pack[-1]
            pack.pop()
    return cards


def read_deal(text: str) -> int:
    """A deal number as people type or paste it: ` 617`, `#617`, `00617`, `617.`, `1,234,567`."""
    wanted = f"Deals are whole numbers from 1 to {LAST_DEAL}."
    if len(text) > 100:
        raise BadInput(f"The deal number {quoted(text, 12)} is too long. {wanted}")
    plain = unicodedata.normalize("NFKC", text).strip()
    found = re.fullmatch(
        r"(?:#|no\.?)?\s*([0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+)[\s.,;:!?)\]>/'\"]*", plain, re.I
    )
    if not found:
        raise BadInput(f"{quoted(text)} is not a deal number. {wanted}")
    deal = int(re.sub("[, ]", "", found[1]))
    if not 1 <= deal <= LAST_DEAL:
        raise BadInput(f"There is no deal {quoted(plain)}. {wanted}")
    return deal
