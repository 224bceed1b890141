"""The reference cases, and tables drawn as text."""

import csv
from pathlib import Path

from lucie.cards import BY_NAME, NAMES, suit
from lucie.coach import Coach
from lucie.game import Game
from lucie.rules import PLACES, VARIANTS, Position, lay_out, rules_for
from lucie.shuffle import deck
from lucie.work import finish

EVERY_GAME = [rules_for(variant, merci) for variant in VARIANTS for merci in (False, True)]
FIXTURES = Path(__file__).parent.parent / "fixtures"

ROOM = 95  # characters in a page of a reason, which is three lines on a small phone


def cases(name):
    with (Path(__file__).parent.parent / "cases" / f"{name}.tsv").open(encoding="utf-8") as file:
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
    return Position(rules, tuple(fans), heights, redeals, bool(merci))


def link(row):
    """The address of a row of games.tsv."""
    address = f"?deal={row['deal']}"
    if row["variant"] != "classic":
        address += f"&variant={row['variant']}"
    if row["merci"] == "1":
        address += "&merci=1"
    return address


def random_position(random, variant, merci, redeals=0, most=26):
    """A fresh layout of a few cards, perhaps some moves on. The Fan has few empty places."""
    rules = rules_for(variant, merci)
    heights = (0,) * 4
    while not 52 - most <= sum(heights) < 44:
        heights = tuple(random.randint(0, 13) for _ in range(4))
    fans = lay_out(rules, deck(random.randint(1, 10**9)), heights)
    if rules.kings_fill:
        fans = tuple(filter(None, fans)) + ((),) * random.choice([0, 0, 1])
    position = Position(rules, fans, heights, redeals, bool(merci))
    for _ in range(random.choice([0, 0, 2, 5])):
        if steps := [step for step in position.steps() if step.kind in ("build", "home")]:
            position = position.after(random.choice(steps))
    return position


def played_by_hint(rules, deal):
    game, coach = Game.start(rules, deal), Coach()
    while step := finish(coach.hint(game.position)).step:
        game = game.play(step)
    return game
