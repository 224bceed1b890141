"""The kinds of build, and the pupils who go by them."""

from math import sqrt
from pathlib import Path
from random import Random

import pytest

import lucie
from lucie.coach.method.builds import RULES, broken_rule, fork, kinds
from lucie.coach.method.sketch import Sketch
from lucie.coach.pupils.grades import graded
from lucie.coach.pupils.players import EVERY_PUPIL, PUPILS, choices, play_game, win_rates
from lucie.rules import read_step, rules_for
from lucie.shuffle import draws
from lucie.work import finish
from tests.support.tables import table

# Each pupil's wins in deals 1 to 100,000, by a program written apart from this one.
REFERENCE = {
    "classic": [0.0186, 0.0296, 0.0903, 0.1171, 0.1394, 0.1873],
    "trefoil": [0.0310, 0.0438, 0.1113, 0.1365, 0.1595, 0.2050],
}


@pytest.mark.parametrize("variant", ["classic", "trefoil", "fan"])
def test_the_sketch_plays_by_the_rules(variant):
    random = Random(variant)
    for deal in range(1, 150):
        position = lucie.Game.start(rules_for(variant), deal, auto_play=False).position
        sketch = Sketch(position)
        sketch.sweep()
        while True:
            position = position.sweep()[1]
            builds = [step for step in position.steps() if step.kind == "build"]
            assert sorted(sketch.builds()) == sorted(step.card for step in builds)
            assert set(sketch.fans.values()) == set(position.fans) - {()}
            assert sketch.heights == position.heights
            if not builds:
                break
            step = random.choice(builds)
            position = position.after(step)
            sketch.build(step.card)


def test_deal_1_opens_on_a_fork():
    assert sorted(map(str, fork(lucie.deal(1).position))) == ["6D", "7D", "8C", "9C", "TH"]


@pytest.mark.parametrize(
    ("layout", "move", "kind", "rule"),
    [
        ("QS / JS KS", "QS", "lone", "lone"),
        ("JS QS / QH KH KS", "QS", "free", None),
        ("TS JS / KS QS", "JS", "free", None),
        ("KS TS JS / QH KH QS", "JS", "stuck", None),
        ("TS JS / JH QS / QH KH KS", "JS", "risky", "free"),
        ("9S TS / JH JS / KS QH KH QS", "TS", "risky", "parent"),
    ],
)
def test_kinds_and_the_rule_that_a_build_breaks(layout, move, kind, rule):
    position, step = table(layout), read_step(move)
    assert (kinds(position)[step], broken_rule(position, step)) == (kind, rule)


def test_a_pupil_breaks_no_rule_that_it_has_learnt():
    random = Random(1)
    for learnt, pupil in enumerate(PUPILS[:-1]):
        broken = set()
        for deal in range(1, 40):
            position = lucie.deal(deal).position
            while steps := choices(pupil, position):
                broken |= {broken_rule(position, step) for step in steps}
                position = position.after(random.choice(steps)).sweep()[1]
        assert broken == {None, *list(RULES)[learnt:]}


@pytest.mark.parametrize(
    ("pupil", "rate"),
    list(zip(PUPILS, REFERENCE["classic"], strict=True)),
)
def test_pupils_win_as_often_as_the_reference_says(pupil, rate):
    deals = range(1, 601)
    wins = sum(play_game(pupil, lucie.deal(n).position, n, draws(n)) == 52 for n in deals)
    assert abs(wins / len(deals) - rate) < 3 * sqrt(rate * (1 - rate) / len(deals))


def test_a_seed_keeps_its_graded_deal():
    found = [finish(graded(rules_for(), grade, 7)) for grade in ("gentle", "fair", "hard")]
    assert found == [706555979, 1596966799, 1460846352]


@pytest.mark.parametrize("variant", REFERENCE)
def test_the_published_rates_agree_with_the_reference_and_the_docs(variant):
    doc = (Path(__file__).parents[2] / "docs/odds.md").read_text(encoding="utf-8")
    rates = win_rates(variant)
    assert list(rates) == list(EVERY_PUPIL)
    assert all(f"| {rate:.2%} |" in doc for rate in rates.values())
    for pupil, reference in zip(PUPILS, REFERENCE[variant], strict=True):
        assert abs(rates[pupil] - reference) < 3 * sqrt(2 * reference * (1 - reference) / 100_000)


@pytest.mark.parametrize(("pupil", "rate"), [("tries", 0.155), ("lowest", 0.326), ("lifts", 0.387)])
def test_the_published_rates_of_the_other_pupils_agree_with_the_reference(pupil, rate):
    assert abs(win_rates()[pupil] - rate) < 2 * sqrt(rate * (1 - rate) / 20_000)
