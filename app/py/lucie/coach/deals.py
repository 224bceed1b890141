"""Finding deals worth playing. This looks at shuffles to come, so no hint asks it."""

from collections.abc import Iterator
from itertools import islice

from lucie.coach.hint.outlook import Outlooks, choices, ending, worth_it
from lucie.game import Game
from lucie.rules import Heights, Position, Rules, lay_out
from lucie.shuffle import LAST_DEAL, deck, draws
from lucie.solver import BUDGET, solve
from lucie.work import Work


def any_deal(seed: int) -> int:
    return seed % LAST_DEAL + 1


def winnable(rules: Rules, seed: int) -> Work[int]:
    """The first deal after `seed`, in a fixed scattered order, that is winnable."""
    return first_winnable(rules, draws(seed))


def first_winnable(rules: Rules, deals: Iterator[int]) -> Work[int]:
    while True:
        deal = next(deals)
        if (yield from is_winnable(rules, deal)):
            return deal


def is_winnable(rules: Rules, deal: int) -> Work[bool]:
    start = Game.start(rules, deal).position
    return (yield from won_by_par(start, deal)) and (yield from promised(start, deal))


def daily(rules: Rules, day: str) -> Work[int]:
    """The same winnable deal for everyone who has this date (2026-12-25) and these rules."""
    return first_winnable(rules, deals_of_day(day))


def is_daily(rules: Rules, day: str, deal: int) -> Work[bool]:
    """Whether this is the day's deal. A deal that the search never tries is refused at once."""
    return deal in islice(deals_of_day(day), 1000) and (yield from daily(rules, day)) == deal


def deals_of_day(day: str) -> Iterator[int]:
    """The deals that are tried, in order, to find the daily deal of this date."""
    return draws(int(day.replace("-", "")))


def promised(position: Position, deal: int) -> Work[bool]:
    """Whether every way of making par in each round wins, and Hint always plays for par."""
    yield
    if not position.redeals:
        return (yield from solve(position, floor=52)).par == 52
    options = [ending(position, heights) for heights in (yield from choices(position))]
    par, best = max(option.home for option in options), max(option.chance for option in options)
    if par == 52:
        return True
    for option in options:
        if option.home == par and (
            worth_it(best - option.chance)
            or not (yield from promised(next_round(position, option.heights, deal), deal))
        ):
            return False
    # Par keeps an early merci, and Hint must do so too, unless spending it wins at once.
    spending = yield from Outlooks().spending(position)
    return not spending or spending.par == 52


def next_round(position: Position, heights: Heights, deal: int) -> Position:
    """The layout that follows if this round is left at these heights."""
    fans = lay_out(position.rules, deck(deal, position.round_index + 1), heights)
    return position._replace(fans=fans, heights=heights, redeals=position.redeals - 1)


def won_by_early_merci(position: Position, budget: int = BUDGET) -> Work[bool]:
    """Whether there is an early merci in hand, and the game can be won with it in this round."""
    if not position.merci_early:
        return False
    return (yield from solve(position.as_last_round(), floor=52, budget=budget)).par == 52


def won_by_par(position: Position, deal: int) -> Work[bool]:
    """Whether the solver's own way of making par wins. It is a quick first test of `promised`."""
    while position.redeals:
        position = next_round(position, (yield from solve(position)).heights, deal)
        yield
    return (yield from promised(position, deal))
