"""Lessons, puzzles and grades are what they say, by a plain search and a careless player."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

import lucie
from lucie._school.material.lessons import LESSONS
from lucie._school.material.puzzles import RULES
from lucie.coach.pupils.grades import GRADES, graded
from lucie.rules import REDEAL, rules_for
from lucie.work import finish
from tests.support import plain
from tests.support.careless import careless_rate
from tests.support.tables import played_by_hint


@pytest.mark.parametrize("key", LESSONS)
def test_a_lesson_is_short_and_its_trap_loses(key):
    lesson = LESSONS[key]
    game = lesson.game().sweep() if key != "home" else lesson.game()
    assert not game.cursor  # nothing goes home before the player has looked
    won = played_by_hint(game.rules, game.deal)
    assert won.position.won
    assert won.cursor <= 5
    assert plain.par(game.position) == {"redeal": 50, "stop": 49}.get(key, 52)
    if lesson.trap and key != "stop":  # that trap costs only chance: see school/test_lessons.py
        trapped = game.play(lesson.trap)
        kept = game.position.home if lesson.trap == str(REDEAL) else plain.par(trapped.position)
        assert kept < plain.par(game.position)


def test_each_level_of_puzzle_is_harder():
    rates, must_move = [], []
    for level in range(1, 6):  # the later ones are in school/test_puzzles.py
        games = [lucie.puzzle(level, seed).game() for seed in range(8)]
        assert all(plain.par(game.position) == 52 for game in games)
        rates.append(mean(careless_rate(game, 60, Random(1)) for game in games))
        must_move.append(mean(map(movers, games)))
    assert rates[0] <= 0.75
    assert rates[-1] <= 0.05
    assert all(easier > harder for easier, harder in pairwise(rates))
    assert all(fewer < more for fewer, more in pairwise(must_move))


def movers(game):
    """How many cards have to be built, if the table is to be cleared."""
    built = {card for kind, card in played_by_hint(RULES, game.deal).steps if kind == "build"}
    return sum(max(map(sum, plain.explore(game.position, pinned=[c])[0])) < 52 for c in built)


def test_grades():
    rates = {}
    for grade in GRADES:
        deals = [finish(graded(rules_for(), grade, seed)) for seed in range(15)]
        assert all(played_by_hint(rules_for(), deal).position.won for deal in deals)
        rates[grade] = mean(careless_rate(lucie.deal(deal), 30, Random(1)) for deal in deals)
    assert rates["gentle"] >= 0.3 > rates["fair"] > 0.02 >= rates["hard"]
