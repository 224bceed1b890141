"""Gentle, Fair and Hard: winnable deals, told apart by how often careless play wins them.

If the rules have a merci, a Hard deal must also need it.
"""

from collections.abc import Iterator
from itertools import islice

from lucie.coach.deals import is_winnable, won_by_par
from lucie.coach.hint.coach import Coach
from lucie.coach.pupils.careless import careless_games, careless_wins
from lucie.coach.review.hindsight import hint_wins, par_can_win
from lucie.game import Game
from lucie.rules import Position, Rules
from lucie.shuffle import draws
from lucie.work import Work

GRADES = ("gentle", "fair", "hard")
GAMES = 60  # played carelessly, to grade one deal
GENTLE = 21  # wins among them, at least. A hard deal has none.


def grade(rules: Rules, deal: int) -> Work[str]:
    wins = yield from careless_wins(Game.start(rules, deal).position, deal, GAMES, GENTLE - 1)
    if wins >= GENTLE:
        return "gentle"
    if wins or (rules.merci and not (yield from needs_merci(rules, deal))):
        return "fair"
    return "hard"


def needs_merci(rules: Rules, deal: int) -> Work[bool]:
    """Whether good play loses the deal with no merci: Hint does, and every way of making par."""
    start = _without_merci(rules, deal)
    return not (
        (yield from won_by_par(start, deal))
        or (yield from par_can_win(start, deal))
        or (yield from hint_wins(Coach(), start, deal))
    )


def _without_merci(rules: Rules, deal: int) -> Position:
    return Game.start(rules._replace(merci=False), deal).position


def graded(rules: Rules, wanted: str, seed: int) -> Work[int]:
    """The first winnable deal of this grade, in an order that the seed fixes."""
    return first_of_grade(rules, wanted, draws(seed))


def first_of_grade(rules: Rules, wanted: str, deals: Iterator[int]) -> Work[int]:
    while True:
        deal = next(deals)
        if deal % 3 == 0:
            yield
        if (yield from is_of_grade(rules, wanted, deal)):
            return deal


def is_of_grade(rules: Rules, wanted: str, deal: int) -> Work[bool]:
    """Whether a deal is winnable and has this grade. The cheapest ways to refuse it come first."""
    start = Game.start(rules, deal).position
    games = careless_games(start, deal)
    # Gentle deals are rare, so most are passed over after one careless game, or a few.
    if wanted == "gentle" and not (next(games) and any(islice(games, 3))):
        return False
    if wanted != "hard":
        return (yield from is_winnable(rules, deal)) and (yield from grade(rules, deal)) == wanted
    # In The Fan with redeals, careless play often wins, and is much cheaper than a search.
    if rules.kings_fill and any(islice(games, 3 * rules.redeals)):
        return False
    yield
    if rules.merci and (yield from won_by_par(_without_merci(rules, deal), deal)):
        return False
    return (
        (yield from won_by_par(start, deal))
        and not (yield from careless_wins(start, deal, GAMES, most=0))
        and (not rules.merci or (yield from needs_merci(rules, deal)))
        and (yield from is_winnable(rules, deal))
    )
