"""How people spell a card: `10H`, `th`, `13S`, `10♥`, `K ♠` or `♥10`. Patterns ignore case."""

import re

from lucie.cards import BY_NAME, RANKS, Card
from lucie.language import ENGLISH, in_use, wording
from lucie.words import label

_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
SYMBOL = "[♣♦♥♠♧♢♡♤❤]"
_RANK = "(?:1[0-3]?|[2-9AJQKT])"
CARD = rf"(?:{_RANK}(?:[CDHS]|{SYMBOL}|[ ]{SYMBOL}(?!\w))|{SYMBOL}{_RANK})"
# A card with one wrong character, such as `QX` or `0H`. `2nd` and `4th` are words.
MISTYPED = re.compile(r"(\d\d?|[AJQKT])[A-Z]|(?!\d[NR]D|\dTH)\w?\w[CDHS]", re.I)


def card_named(word: str) -> Card | None:
    if word in BY_NAME:  # as in every stored game
        return BY_NAME[word]
    if not re.fullmatch(CARD, word, re.I):
        return None
    name = re.sub(r"\d+", lambda number: RANKS[int(number[0]) - 1], word.replace(" ", ""))
    name = name.upper().translate(_LETTERS)
    return BY_NAME.get(name, BY_NAME.get(name[::-1]))


@wording
def typed(card: Card) -> str:
    """In letters, as it would be typed, since not every terminal can show a suit.

    Only the page speaks other languages, and it can show suits.
    """
    return label(card).translate(_LETTERS) if in_use()["suits"] == ENGLISH["suits"] else label(card)
