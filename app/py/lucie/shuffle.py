"""The frozen shuffle: a deal number must show the same cards for ever."""

from collections.abc import Iterator
from functools import lru_cache

from lucie.cards import PACK, Card

LAST_DEAL = 2**31 - 1


def deck(deal: int, round_index: int = 0) -> list[Card]:
    """All 52 cards in the order for a round, by Microsoft FreeCell's generator."""
    cards, seed = _shuffle(deal)
    for _ in range(round_index):
        cards, seed = _shuffle(seed)
    return list(cards)


@lru_cache(maxsize=16)  # a search plays each deal many times
def _shuffle(seed: int) -> tuple[tuple[Card, ...], int]:
    """One shuffle, and the seed that the next round carries on from."""
    pack, cards = list(PACK), []
    while pack:
        seed = (seed * 214013 + 2531011) & LAST_DEAL
        j = (seed >> 16) % len(pack)
        cards.append(pack[j])
        pack[j] = pack[-1]
        pack.pop()
    return tuple(cards), seed


def draws(seed: int) -> Iterator[int]:
    """An endless run of numbers from 1 to LAST_DEAL - 1, scattered but fixed by the seed."""
    number = seed % (LAST_DEAL - 1) + 1
    while True:
        number = number * 48271 % LAST_DEAL
        yield number
