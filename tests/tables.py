"""The reference cases, and tables drawn as text."""

import csv
from pathlib import Path

from lucie.cards import BY_NAME, NAMES, suit
from lucie.rules import PLACES, Position, rules_for


def cases(name):
    with (Path(__file__).parent / "cases" / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def rules_of(row):
    return rules_for(row["variant"], row.get("merci") == "1")


def drawn(position):
    return " / ".join(" ".join(NAMES[card] for card in fan) for fan in position.fans if fan)


def table(layout, variant="classic", merci=False, redeals=0):
    """The position with these fans, every other card being home."""
    rules = rules_for(variant, merci)
    fans = [tuple(BY_NAME[name] for name in fan.split()) for fan in layout.split("/")]
    if rules.kings_fill:
        fans += [()] * (PLACES - len(fans))
    heights = tuple(13 - sum(suit(card) == s for fan in fans for card in fan) for s in range(4))
    return Position(rules, tuple(fans), heights, redeals, merci)
