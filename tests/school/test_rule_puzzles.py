"""Puzzles and deals for a rule are sure for its pupil, and mostly beyond the pupil before."""

import os
from collections import Counter
from functools import cache

import pytest

import lucie
from lucie._school.material.puzzles import CARDS
from lucie.coach.method.builds import RULES as METHOD
from lucie.coach.pupils.exact_odds import chance_of, round_chances
from lucie.coach.pupils.players import PUPILS, choices, play_round
from lucie.shuffle import draws
from lucie.work import finish
from tests.support import plain

SEEDS = int(os.environ.get("PUZZLE_SEEDS", "1"))


@cache
def plain_chances(pupil, position):
    """With no short cut: every build that the pupil might pick, on real positions."""
    builds, found = choices(pupil, position), Counter()
    for step in builds:
        for end, chance in plain_chances(pupil, position.after(step).sweep()[1]).items():
            found[end] += chance / len(builds)
    return found or {position.heights: 1}


def small_table(rule, seed):
    return lucie.from_link(lucie.rule_puzzle(rule, seed, 1).link).position


@pytest.mark.parametrize("pupil", PUPILS[:-1])
def test_the_exact_chances_are_those_of_a_plain_search(pupil):
    for table in (small_table(rule, seed) for rule in METHOD for seed in range(3)):
        expected = dict(plain_chances(pupil, table))
        assert finish(round_chances(pupil, table)) == pytest.approx(expected)


def test_the_exact_chances_at_forks_are_what_that_pupil_really_gets():
    tables = (lucie.deal(number).position for number in range(1, 400))
    exact = ((table, finish(round_chances("fork", table))) for table in tables)
    uncertain = [(table, chances) for table, chances in exact if len(chances) > 1][:4]
    assert len(uncertain) == 4
    luck = draws(1)
    for table, chances in uncertain:
        seen = Counter(play_round("fork", table, luck) for _ in range(200))
        assert seen.keys() <= chances.keys()
        assert {end: seen[end] / 200 for end in chances} == pytest.approx(chances, abs=0.11)


@pytest.mark.parametrize("step", CARDS)
@pytest.mark.parametrize("rule", METHOD)
def test_a_puzzle_needs_its_rule(rule, step):
    before, luck = PUPILS[PUPILS.index(rule) - 1], draws(1)
    for seed in range(SEEDS):
        puzzle = lucie.rule_puzzle(rule, seed, step)
        game = lucie.from_link(puzzle.link)
        table = game.position
        assert puzzle.link.endswith(f"&goal={puzzle.goal}")
        assert (52 - table.home, table.redeals, game.steps) == (CARDS[step], 0, [])
        assert plain.par(table) == puzzle.goal
        assert {sum(play_round(rule, table, luck)) for _ in range(40)} == {puzzle.goal}
        assert chance_of(puzzle.goal, finish(round_chances(before, table))) < 0.500001
        for move in puzzle.moves:
            table = table.after(move)
        assert table.home == puzzle.goal


@pytest.mark.parametrize(("rule", "step"), [("careless", 1), ("free", 4)])
def test_there_is_no_puzzle_for_another_rule_or_step(rule, step):
    with pytest.raises(lucie.BadInput, match=r"no rule|step is"):
        lucie.rule_puzzle(rule, 1, step)
