"""The names of cards and of rule sets."""

from lucie.cards import RANKS, SYMBOLS, Card, rank, suit
from lucie.language import later, plural, say
from lucie.rules import Rules, rules_for

RANK_WORDS = {"A": later("Ace"), "J": later("Jack"), "Q": later("Queen"), "K": later("King")}
OF_SUIT = (
    later("{rank} of Clubs"),
    later("{rank} of Diamonds"),
    later("{rank} of Hearts"),
    later("{rank} of Spades"),
)


def index(card: Card) -> str:
    """The rank, as the card's corner shows it: "10", or "K"."""
    return RANKS[rank(card)].replace("T", "10")


def label(card: Card) -> str:
    """The card as players read it: "10♥"."""
    return index(card) + SYMBOLS[suit(card)]


def spoken(card: Card) -> str:
    """The card as a screen reader says it: "10 of Hearts"."""
    word = RANK_WORDS.get(index(card))
    return say(OF_SUIT[suit(card)], rank=say(word) if word else index(card))


def rules_title(rules: Rules) -> str:
    """The name of a rule set. The redeals are said only if they are not the variant's own."""
    name = say("{game} with merci", game=say(rules.title)) if rules.merci else say(rules.title)
    if rules.redeals == rules_for(rules.variant).redeals:
        return name
    if not rules.redeals:
        return say("{game}, no redeal", game=name)
    return plural("{game}, {n} redeal", "{game}, {n} redeals", rules.redeals, game=name)
