"""New hard puzzles from a small bank of known ones.

Too few shuffled tables beat the whole method for a search to find one while a player waits. So
`python -m tools.puzzle_bank` finds some beforehand. A puzzle is made from one of them by changing
its suits and the order of its fans, and then swapping cards in ways that keep its level.
"""

from pkgutil import get_data

from lucie._school.material.puzzle_levels import is_of_level
from lucie._school.material.puzzle_themes import THEMES
from lucie.cards import rank, suit
from lucie.coach.pupils.players import Luck
from lucie.rules import Position, laid
from lucie.work import Work
from lucie.written.links import read_fans

BANK = "puzzle_bank.txt"  # a table to a line: its theme, its level, and its fans as in a link
SWAPPING = 150  # slices of work that are spent on trying swaps, for one puzzle


def banked(theme: str, level: int) -> list[Position]:
    rules, text = THEMES[theme].rules, (get_data("lucie._school.material", BANK) or b"").decode()
    rows = (line.split() for line in text.splitlines())
    return [laid(rules, read_fans(row[2], rules)) for row in rows if row[:2] == [theme, str(level)]]


def varied(theme: str, level: int, luck: Luck) -> Work[Position]:
    """A table of this theme and level, which is not in the bank but descends from one that is."""
    tables = banked(theme, level)
    # Even a change of suits is measured again, because it changes the solver's line.
    table = _disguised(tables[next(luck) % len(tables)], luck)
    while not (yield from is_of_level(table, level)):
        table = _disguised(tables[next(luck) % len(tables)], luck)
    swapping = _swaps_that_keep(level, found := [table], luck)
    for _ in zip(range(SWAPPING), swapping, strict=False):
        yield
    return found[-1]


def swapped(position: Position, luck: Luck) -> Position:
    """The table after two of its cards have changed places."""
    cards = [card for fan in position.fans for card in fan]
    one = cards.pop(next(luck) % len(cards))
    other = cards[next(luck) % len(cards)]
    swap = {one: other, other: one}
    fans = tuple(tuple(swap.get(card, card) for card in fan) for fan in position.fans)
    return position._replace(fans=fans)


def _swaps_that_keep(level: int, found: list[Position], luck: Luck) -> Work[None]:
    """Goes on for ever, adding to `found` each new table that is still of this level."""
    while True:
        if (yield from is_of_level(table := swapped(found[-1], luck), level)):
            found.append(table)
        yield


def _disguised(position: Position, luck: Luck) -> Position:
    """The same puzzle with its suits exchanged and its fans in another order."""
    suits = sorted(range(4), key=lambda _: next(luck))
    fans = [tuple(4 * rank(card) + suits[suit(card)] for card in fan) for fan in position.fans]
    fans.sort(key=lambda fan: (-len(fan), next(luck)))
    return laid(position.rules, fans)
