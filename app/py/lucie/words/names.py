"""The names of cards and of rule sets."""

from lucie.cards import RANKS, SYMBOLS, Card, rank, suit
from lucie.language import in_use, later, plural, say, wording
from lucie.rules import Rules, rules_for

# Translators: for screen readers, as it stands in “{rank} of Clubs”.
RANK_WORDS = {"A": later("Ace"), "J": later("Jack"), "Q": later("Queen"), "K": later("King")}
OF_SUIT = (
    later("{rank} of Clubs"),
    later("{rank} of Diamonds"),
    later("{rank} of Hearts"),
    later("{rank} of Spades"),
)


@wording
def index(card: Card) -> str:
    """The rank, as the card's corner shows it: "10", or "K", which is "R" in French."""
    letter = RANKS[rank(card)]
    return (
        in_use()["indices"]["AJQK".index(letter)] if letter in "AJQK" else letter.replace("T", "10")
    )


@wording
def label(card: Card) -> str:
    """The card as players read it: "10♥"."""
    return index(card) + SYMBOLS[suit(card)]


@wording
def run_label(first: Card, last: Card) -> str:
    """Cards built down in one suit: "K–9♥"."""
    return f"{index(first)}–{label(last)}"


def spoken(card: Card) -> str:
    """The card as a screen reader says it: "10 of Hearts"."""
    word = RANK_WORDS.get(RANKS[rank(card)])
    return say(OF_SUIT[suit(card)], rank=say(word) if word else index(card))


def merci_label(rules: Rules) -> str:
    """The merci that these rules have, for a subtitle. It is empty if they have none."""
    if rules.merci == "any":
        return say("early merci")
    return say("merci") if rules.merci else ""


def rules_title(rules: Rules) -> str:
    """The name of a rule set. The redeals are said only if they are not the variant's own."""
    name = say(rules.title)
    if rules.merci == "any":
        # Translators: the early merci may be used in any round, and not only in the last.
        name = say("{game} with early merci", game=name)
    elif rules.merci:
        name = say("{game} with merci", game=name)
    if rules.redeals == rules_for(rules.variant).redeals:
        return name
    if not rules.redeals:
        return say("{game}, no redeal", game=name)
    return plural("{game}, {n} redeal", "{game}, {n} redeals", rules.redeals, game=name)
