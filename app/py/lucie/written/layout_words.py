"""The words of a layout, and which of them are cards."""

import re
from typing import NamedTuple

from lucie.cards import BY_NAME, RANKS, Card
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.words import label
from lucie.written.places import Place

SUIT = "[♣♦♥♠♧♢♡♤❤]"
_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
WORD = re.compile(rf"[^\s,;:\"'“”‘’(){{}}\[\]\ufffd]+(?: {SUIT}(?!\w))?")
HOME = re.compile(rf".*\b(found(ation)?s?|homes?)\b.*|{SUIT}", re.I)
CELLS = re.compile(r".*\b((free ?)?cells?|fc|reserve|stock|waste)\b.*", re.I)
_CARDS = re.compile(r"([2-9AJQKT][CDHS]-?)+")
_LIKE_A_CARD = re.compile(r"(\d\d?|[AJQKT])[A-Z]|(?!\d[NR]D|\dTH)\w?\w[CDHS]|[CDHS]-\w")
_NUMBERED_RANK = re.compile(r"(?<!\d)1[123]?(?=[CDHS])")  # 1 is an Ace, and 13 a King


class Row(NamedTuple):
    """One fan as it was written, or the foundations, or free cells."""

    where: Place
    label: str
    words: list[str]
    line: str = ""  # the whole line of text that it stands on; JSON has none

    @property
    def is_a_fan(self) -> bool:
        return not (HOME.fullmatch(self.label) or CELLS.fullmatch(self.label))


def name_of(word: str) -> str:
    """In the engine's own spelling: `10♥` is `TH`, and `13s` is `KS`."""
    name = word.upper().translate(_LETTERS).replace("10", "T").replace(" ", "").rstrip(".")
    return _NUMBERED_RANK.sub(lambda found: RANKS[int(found[0]) - 1], name)


def is_cards(word: str) -> bool:
    return bool(_CARDS.fullmatch(name_of(word)))


def is_like_a_card(word: str) -> bool:
    return is_cards(word) or bool(_LIKE_A_CARD.fullmatch(name_of(word)))


def cards_in(word: str, where: Place) -> list[Card]:
    if not is_cards(word):
        raise not_a_card(word, where)
    return [BY_NAME[name] for name in re.findall(r"\w\w", name_of(word))]


def typed(card: Card) -> str:
    """In letters, as it would be typed, since not every terminal can show a suit."""
    return label(card).translate(_LETTERS)


def not_a_card(word: str, where: Place) -> BadInput:
    problem = say("{text} is not a card. Write 7H, 10S, TS or Q♦.", text=quoted(word))
    return where.fault(problem)
