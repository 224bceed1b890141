"""The three steps of spending the merci, and the pupils who keep them."""

from math import sqrt

import pytest

import lucie
from lucie.cards import NAMES
from lucie.coach.method import merci
from lucie.coach.pupils.players import choices, play_round
from lucie.rules import Step, lay_out, rules_for
from lucie.shuffle import deck, draws
from lucie.work import finish


def last_round(seed, height=5, variant="classic"):
    rules, heights = rules_for(variant, True, 0), (height,) * 4
    return lucie.Position(rules, lay_out(rules, deck(seed), heights), heights, 0, True).sweep()[1]


def names(cards):
    return " ".join(NAMES[card] for card in cards)


def test_the_three_steps_on_a_small_table():
    position = lucie.from_layout("JS KH QS / QH KS", merci=True).position
    assert not merci.is_time(position)  # the Q♠ can still go on the K♠
    position = lucie.from_layout("JS QS KH / QH KS", merci=True).position
    assert merci.is_time(position)
    assert names(merci.lowest_needed(position)) == "JS"
    assert names(merci.could_move(position)) == "JS QH QS"
    found = [(NAMES[x.card], x.home, names(x.at_once)) for x in finish(merci.lifts(position))]
    assert found == [("QH", 52, "QH KH"), ("JS", 48, "JS"), ("QS", 47, "")]


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_the_cards_that_could_move_are_those_that_the_rules_let_move(variant):
    for seed in range(1, 60):
        position = last_round(seed, variant=variant)
        lifted = {s.card: position.after(s) for s in position.steps() if s.kind == "merci"}
        movers = [
            card
            for card, after in lifted.items()
            if after.allows(Step("home", card))
            or after.allows(Step("build", card))
            or after.fans[after.fan_of(card)][-2] == card + 4
        ]
        assert merci.could_move(position) == sorted(movers)
        assert merci.is_time(position) == (not choices("lone", position) and not position.won)


def test_the_merci_is_kept_for_the_last_round():
    position = lucie.deal(1, merci=True).position
    assert play_round("lifts", position, draws(1)) == play_round("fork", position, draws(1))


@pytest.mark.parametrize(("pupil", "rate"), [("tries", 0.155), ("lowest", 0.326), ("lifts", 0.387)])
def test_pupils_win_as_often_as_the_reference_says(pupil, rate):
    found = lucie.win_rate(range(1, 201), merci=pupil != "tries", policy=pupil)
    assert abs(found.rate - rate) < 3 * sqrt(rate * (1 - rate) / found.games)


def test_a_pupil_of_the_merci_needs_it():
    with pytest.raises(lucie.BadInput, match="needs the merci"):
        lucie.win_rate([1], policy="lowest")
