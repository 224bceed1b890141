"""Cards as small integers, and their names.

A card is `4 * rank + suit`, both counted from 0, which is the order of the unshuffled pack.
Its parent is the next card up in its suit, and its child the next one down.
"""

Card = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SYMBOLS = "♣♦♥♠"
PACK = range(52)
KING = 12

NAMES = tuple(r + s for r in RANKS for s in SUITS)
BY_NAME = {text: card for card, text in enumerate(NAMES)}


def rank(card: Card) -> int:
    return card >> 2


def suit(card: Card) -> int:
    return card & 3


def parent(card: Card) -> Card | None:
    """The one card that this card may be built on; a King has none."""
    return card + 4 if rank(card) < KING else None


def child(card: Card) -> Card | None:
    """The card that must go home just before this one; an Ace has none."""
    return card - 4 if rank(card) > 0 else None
