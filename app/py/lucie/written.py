"""Reads a layout as people type it."""

import re
import unicodedata

from lucie.cards import BY_NAME, Card, label, parent, suit
from lucie.errors import BadInput, quoted
from lucie.rules import PLACES, Fan, Position, Rules
from lucie.text import decode

MOST_BYTES = 64 * 1024

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\x1a]")
_FAN_NUMBER = re.compile(r"^\s*(?:fan\s*)?\d+\s*[:.)]", re.I)
_WORD = re.compile(r"[^\s,;\"'“”‘’]+(?: [♣♦♥♠♧♢♡♤❤](?!\w))?")
_ONLY_CARDS = re.compile(r"(\W*[2-9AJQKT][CDHS])+\W*")
_LIKE_A_CARD = re.compile(r"(\d\d?|[AJQKT])[A-Z]|\w?\w[CDHS]", re.I)


def read_layout(data: bytes, rules: Rules) -> Position:
    """One last round. Cards that are not listed are home."""
    if len(data) > MOST_BYTES:
        raise BadInput("The layout is over 64 KB; a whole pack takes less than 1 KB.")
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", decode(data)))
    fans: list[Fan] = []
    lines: dict[Card, int] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        parts = re.split(r"[/|]", _FAN_NUMBER.sub("", line.partition("#")[0]))
        groups = [words for part in parts if (words := _WORD.findall(part))]
        if fans or not _is_title([word for words in groups for word in words]):
            fans += [tuple(_read_card(word, number, lines) for word in words) for words in groups]
    if not fans:
        raise BadInput("The layout has no cards. Write one fan to a line, like: JD KS 4S")
    for card in sorted(lines):
        if (missing := parent(card)) is not None and missing not in lines:
            raise BadInput(
                f"Line {lines[card]}: {_typed(missing)} is missing, and cannot be home "
                f"while {_typed(card)} is on the table."
            )
    if rules.kings_fill:
        if len(fans) > PLACES:
            raise BadInput(f"Line {lines[fans[PLACES][0]]}: {rules.title} has only {PLACES} fans.")
        fans += [()] * (PLACES - len(fans))
    heights = tuple(13 - sum(suit(card) == s for card in lines) for s in range(4))
    return Position(rules._replace(redeals=0), tuple(fans), heights, 0, rules.merci)


def _name(word: str) -> str:
    return word.upper().translate(_SYMBOLS).replace("10", "T").replace(" ", "")


def _is_title(words: list[str]) -> bool:
    """Prose, and not a first fan with a slip of the finger in it."""
    cards = sum(_name(word) in BY_NAME for word in words)
    alike = sum(bool(_LIKE_A_CARD.fullmatch(_name(word))) for word in words)
    run_together = _ONLY_CARDS.fullmatch(_name("".join(words)))
    return 2 * cards < len(words) and 2 * alike <= len(words) and not run_together


def _read_card(word: str, number: int, lines: dict[Card, int]) -> Card:
    card = BY_NAME.get(_name(word))
    if card is None:
        raise BadInput(f"Line {number}: {quoted(word)} is not a card. Write 7H, 10S, TS or Q♦.")
    if card in lines:
        raise BadInput(
            f"Line {number}: {_typed(card)} is doubled; it is also on line {lines[card]}."
        )
    lines[card] = number
    return card


def _typed(card: Card) -> str:
    """In letters, as it would be typed, since not every terminal can show a suit."""
    return label(card).translate(_SYMBOLS)
