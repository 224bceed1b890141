"""The frozen shuffle: a deal number must show the same cards for ever."""

from collections.abc import Iterator

from lucie.cards import PACK, Card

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


def draws(seed: int) -> Iterator[int]:
    """An endless run of numbers from 1 to LAST_DEAL - 1, scattered but fixed by the seed."""
    number = seed % (LAST_DEAL - 1) + 1
    while True:
        number = number * 48271 % LAST_DEAL
        yield number
