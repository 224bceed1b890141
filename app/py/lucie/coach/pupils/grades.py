"""Gentle, Fair and Hard: winnable deals, told apart by how often careless play wins them."""

from collections.abc import Iterator
from itertools import islice

from lucie.coach.deals import is_winnable
from lucie.coach.pupils.careless import careless_games, careless_wins
from lucie.game import Game
from lucie.rules import Rules
from lucie.shuffle import draws
from lucie.work import Work

GRADES = ("gentle", "fair", "hard")
GAMES = 60  # played carelessly, to grade one deal
GENTLE = 21  # wins among them, at least. A hard deal has none.


def grade(rules: Rules, deal: int) -> Work[str]:
    wins = yield from careless_wins(Game.start(rules, deal).position, deal, GAMES, GENTLE - 1)
    if wins >= GENTLE:
        return "gentle"
    return "fair" if wins else "hard"


def graded(rules: Rules, wanted: str, seed: int) -> Work[int]:
    """The first winnable deal of this grade, in an order that the seed fixes."""
    return first_of_grade(rules, wanted, draws(seed))


def first_of_grade(rules: Rules, wanted: str, deals: Iterator[int]) -> Work[int]:
    while True:
        deal = next(deals)
        if deal % 3 == 0:
            yield
        # Gentle deals are rare, so most are passed over after one careless game, or a few.
        games = careless_games(Game.start(rules, deal).position, deal)
        if wanted == "gentle" and not (next(games) and any(islice(games, 3))):
            continue
        if (yield from is_winnable(rules, deal)) and (yield from grade(rules, deal)) == wanted:
            return deal
