"""The table of chances: how often a fresh layout is won, by the heights it is dealt at."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from pkgutil import get_data

from lucie.rules import Heights

Column = dict[Heights, float]

# Suits are alike, so only the sorted heights matter: 2,380 cases.
CASES: Sequence[Heights] = tuple(combinations_with_replacement(range(13, -1, -1), 4))
# Redeals still to come, and the merci. The same columns follow again for The Fan.
COLUMNS = ((0, False), (1, False), (0, True), (1, True), (2, False), (2, True))
TABLE = "chances.txt"  # a line per column, in thousandths


def case(heights: Heights) -> Heights:
    return tuple(sorted(heights, reverse=True))


def chance(heights: Heights, redeals: int, merci: bool, kings_fill: bool = False) -> float:
    """The chance of winning a layout dealt at these heights, with `redeals` to come after it.

    No player has more than two to come after a redeal, so more are counted as two.
    """
    index = COLUMNS.index((min(redeals, 2), merci))
    if kings_fill:
        index += len(COLUMNS)
    return _column(index)[case(heights)]


@cache
def _column(index: int) -> Column:
    line = (get_data("lucie.coach.hint", TABLE) or b"").splitlines()[index]
    return {heights: int(n) / 1000 for heights, n in zip(CASES, line.split(), strict=True)}
