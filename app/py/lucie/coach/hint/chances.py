"""The table of chances: how often a fresh layout is won, by the heights it is dealt at."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from pkgutil import get_data
from typing import NamedTuple

from lucie.rules import Heights, Merci

Column = dict[Heights, float]

# Suits are alike, so only the sorted heights matter: 2,380 cases.
CASES: Sequence[Heights] = tuple(combinations_with_replacement(range(13, -1, -1), 4))
# Redeals still to come, and the merci. The same columns follow again for The Fan.
COLUMNS = ((0, False), (1, False), (0, True), (1, True), (2, False), (2, True))
# Then come the columns of the early merci: the redeals still to come, and whether it is The Fan.
# In a last round it is the same as the merci, so that needs no column.
EARLY_COLUMNS = ((1, False), (2, False), (1, True), (2, True))
TABLE = "chances.txt"  # a line per column, in thousandths


def case(heights: Heights) -> Heights:
    return tuple(sorted(heights, reverse=True))


def chance(heights: Heights, redeals: int, merci: Merci, kings_fill: bool = False) -> float:
    """The chance of winning a layout dealt at these heights, with `redeals` to come after it.

    No player has more than two to come after a redeal, so more are counted as two.
    """
    found = column(redeals, merci, kings_fill)[case(heights)]
    if found == 1 and merci == "any" and column(0, merci, kings_fill)[case(heights)] < 1:
        return 0.999  # the table has rounded it up, but the page calls a chance of 1 a sure win
    return found


def column(redeals: int, merci: Merci, kings_fill: bool = False) -> Column:
    """The chance of every case, under these rules."""
    redeals = min(redeals, 2)
    if merci == "any" and redeals:
        return _column(2 * len(COLUMNS) + EARLY_COLUMNS.index((redeals, kings_fill)))
    index = COLUMNS.index((redeals, bool(merci)))
    return _column(index + len(COLUMNS) if kings_fill else index)


class Floor(NamedTuple):
    """The fewest cards home that an ending must have to be of interest."""

    in_all: int
    each_suit: int


def floor_to_beat(chance: float, chances: Column) -> Floor:
    """The floor of the cases that have more than this chance. A win always counts."""
    better = [heights for heights in CASES if chances[heights] > chance] or [(13, 13, 13, 13)]
    return Floor(min(map(sum, better)), min(map(min, better)))


@cache
def _column(index: int) -> Column:
    line = (get_data("lucie.coach.hint", TABLE) or b"").splitlines()[index]
    return {heights: int(n) / 1000 for heights, n in zip(CASES, line.split(), strict=True)}
