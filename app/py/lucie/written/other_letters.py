"""Cards in French or German letters, such as `R♠ D♠ V♠`, respelt in English ones."""

import re
from functools import cache

from lucie.language import ENGLISH, in_use
from lucie.written.card_names import SYMBOL

# The letters for Ace, Jack, Queen and King, and those for clubs, diamonds, hearts and spades.
# The command line has no catalogue, so these two are here as well as in their translations.
ALPHABETS = ("AVDR", "TKCP"), ("ABDK", "XKHP")


def respellings(text: str) -> list[str]:
    """The text in English letters, by each alphabet that finds more cards in it than English does.

    Only those that find the most are given. Each letter stays in its place, so columns line up.
    """
    own = in_use()["letters"], in_use()["suits"]
    most, found = _respelt(text, ENGLISH["letters"], ENGLISH["suits"])[1], list[str]()
    for ranks, suits in dict.fromkeys([own, *ALPHABETS]):
        for each in suits, ENGLISH["suits"]:
            respelt, cards, has_own_rank = _respelt(text, ranks, each)
            # A strange suit alone, as in `KX`, is more likely a slip of the finger.
            if not (has_own_rank or (ranks, suits) == own):
                continue
            if cards > most:
                most, found = cards, [respelt]
            elif cards == most and found and respelt not in found:
                found.append(respelt)
    return found


@cache
def _patterns(ranks: str, suits: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For one card, and for a word of cards that are run together."""
    rank = f"(?:1[0-3]?|[2-9T{ranks}])"
    card = rf"(?:({rank})([{suits}]|{SYMBOL}|[ ]{SYMBOL}(?!\w))|({SYMBOL})({rank}))"
    plain = re.sub(r"\((?!\?)", "(?:", card)
    word = rf"(?<![^\W_])(?<!{SYMBOL})(?>{plain}+)(?![^\W_])"
    return re.compile(card, re.I), re.compile(word, re.I)


def _respelt(text: str, ranks: str, suits: str) -> tuple[str, int, bool]:
    """Also how many cards it has, and whether any has a rank that English does not write so."""
    card, word = _patterns(ranks, suits)
    to_rank, to_suit = str.maketrans(ranks, "AJQK"), str.maketrans(suits, "CDHS")
    changed = []

    def respell(found: re.Match[str]) -> str:
        rank = (found[1] or found[4]).upper()
        changed.append(rank != (english := rank.translate(to_rank)))
        return english + found[2].upper().translate(to_suit) if found[1] else found[3] + english

    return word.sub(lambda found: card.sub(respell, found[0]), text), len(changed), any(changed)
