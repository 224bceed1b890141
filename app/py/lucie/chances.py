"""The table of chances: how often a fresh layout is won, by the heights it is dealt at."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement

from lucie.rules import Heights

Column = dict[Heights, float]

# Suits are alike, so only the sorted heights matter: 2,380 cases.
CASES: Sequence[Heights] = tuple(combinations_with_replacement(range(13, -1, -1), 4))
COLUMNS = ((0, False), (1, False), (0, True), (1, True))  # redeals still to come, and the merci
TABLE = "chances.txt"  # a line per column, in thousandths


def case(heights: Heights) -> Heights:
    return tuple(sorted(heights, reverse=True))


def chance(heights: Heights, redeals: int, merci: bool) -> float:
    """The chance of winning a layout dealt at these heights, with `redeals` to come after it.

    No variant has more than one to come after a redeal, so more are counted as one.
    """
    return _column(COLUMNS.index((min(redeals, 1), merci)))[case(heights)]


@cache
def _column(index: int) -> Column:
    line = files("lucie").joinpath(TABLE).read_text(encoding="ascii").splitlines()[index]
    return {heights: int(n) / 1000 for heights, n in zip(CASES, line.split(), strict=True)}
