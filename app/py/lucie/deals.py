"""Finding deals worth playing. Only this search looks at shuffles to come, and never for a hint."""

from collections.abc import Iterator
from itertools import islice

from lucie.coach import ending, worth_it
from lucie.game import Game
from lucie.rules import Heights, Position, Rules, lay_out
from lucie.shuffle import LAST_DEAL, deck
from lucie.solver import endings, solve
from lucie.work import Work, finish


def any_deal(seed: int) -> int:
    return seed % LAST_DEAL + 1


def winnable(rules: Rules, seed: int) -> Work[int]:
    """The first deal after `seed`, in a fixed scattered order, that keeps the promise."""
    deals = _scattered(seed)
    while True:
        deal = next(deals)
        start = Game.start(rules, deal).position
        if (yield from _won_by_par(start, deal)) and (yield from promised(start, deal)):
            return deal


def daily(rules: Rules, day: str) -> Work[int]:
    """The same winnable deal for everyone who has this date (2026-12-25) and these rules."""
    return winnable(rules, _seed_of(day))


def is_daily(rules: Rules, day: str, deal: int) -> bool:
    """Quick for any other deal, since the search would not even come to it."""
    return deal in islice(_scattered(_seed_of(day)), 1000) and finish(daily(rules, day)) == deal


def _seed_of(day: str) -> int:
    return int(day.replace("-", ""))


def _scattered(seed: int) -> Iterator[int]:
    deal = seed % (LAST_DEAL - 1) + 1
    while True:
        deal = deal * 48271 % LAST_DEAL
        yield deal


def promised(position: Position, deal: int) -> Work[bool]:
    """Whether every way of making par in each round wins, and Hint always plays for par."""
    yield
    if not position.redeals:
        return (yield from solve(position, floor=52)).par == 52
    solution = yield from endings(position)
    if solution.par == 52:
        return True
    options = [ending(position, heights) for heights in solution.endings]
    best = max(option.chance for option in options)
    for option in options:
        if option.home == solution.par and (
            worth_it(best - option.chance)
            or not (yield from promised(next_round(position, option.heights, deal), deal))
        ):
            return False
    return True


def next_round(position: Position, heights: Heights, deal: int) -> Position:
    """The layout that follows if this round is left at these heights."""
    fans = lay_out(position.rules, deck(deal, position.round_index + 1), heights)
    return position._replace(fans=fans, heights=heights, redeals=position.redeals - 1)


def _won_by_par(position: Position, deal: int) -> Work[bool]:
    """A quick first sieve: one way of making par wins."""
    while position.redeals:
        position = next_round(position, (yield from solve(position)).heights, deal)
        yield
    return (yield from promised(position, deal))
