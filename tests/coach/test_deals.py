import pytest

from lucie.coach.deals import daily, winnable
from lucie.coach.pupils.grades import grade, graded
from lucie.coach.pupils.policies import play
from lucie.game import Game
from lucie.rules import lay_out, rules_for
from lucie.shuffle import deck
from lucie.work import finish
from tests.support import plain
from tests.support.tables import EVERY_GAME, played_by_hint


def every_par_wins(position, deal):
    """By the plain search alone."""
    found = plain.explore(position)[0]
    par = max(map(sum, found))
    if par == 52 or not position.redeals:
        return par == 52
    cards = deck(deal, position.round_index + 1)
    later = position._replace(redeals=position.redeals - 1)
    return all(
        every_par_wins(later._replace(fans=lay_out(position.rules, cards, h), heights=h), deal)
        for h in found
        if sum(h) == par
    )


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_hint_wins_a_winnable_deal(rules):
    for seed in range(15):
        assert played_by_hint(rules, finish(winnable(rules, seed))).position.won


@pytest.mark.parametrize("variant", ["classic", "trefoil", "fan"])
@pytest.mark.parametrize("redeals", [0, 1, 3])
def test_any_number_of_redeals_has_winnable_deals(variant, redeals):
    rules = rules_for(variant, redeals=redeals)
    for seed in range(3):
        assert played_by_hint(rules, finish(winnable(rules, seed))).position.won


@pytest.mark.parametrize("rules", EVERY_GAME[:4], ids=str)
def test_every_way_of_making_par_wins_a_winnable_deal(rules):
    """The Fan has one round, so Hint's win above is the whole promise."""
    for seed in range(10):
        deal = finish(winnable(rules, seed))
        assert every_par_wins(Game.start(rules, deal).position, deal), deal


@pytest.mark.parametrize(
    ("variant", "merci", "day", "deal"),
    [
        ("classic", False, "2026-12-25", 1437589377),
        ("classic", False, "2027-01-01", 896463436),
        ("classic", True, "2028-02-29", 1841922945),
        ("classic", True, "2026-12-30", 612695617),
        ("classic", True, "2027-01-19", 2035884081),
        ("classic", True, "2027-03-08", 1363026354),
        ("trefoil", True, "2027-02-01", 1357861357),
        ("fan", True, "2027-04-04", 1367660370),
        ("trefoil", False, "2027-07-14", 1164665514),
        ("trefoil", True, "2030-10-31", 698572640),
        ("fan", False, "2027-01-01", 1391032106),
        ("fan", True, "2036-12-25", 1456713567),
    ],
)
def test_daily_deals_never_change(variant, merci, day, deal):
    assert finish(daily(rules_for(variant, merci), day)) == deal


@pytest.mark.parametrize("rules", [rules_for(merci=True), rules_for("fan", True)], ids=str)
def test_a_hard_deal_with_the_merci_needs_it(rules):
    for seed in range(3):
        deal = finish(graded(rules, "hard", seed))
        assert finish(grade(rules, deal)) == "hard"
        assert played_by_hint(rules, deal).position.won
        assert not played_by_hint(rules._replace(merci=False), deal).position.won
        assert play(rules._replace(merci=False), "par", deal) < 52


def test_a_hard_deal_is_only_fair_once_it_is_given_a_merci_that_it_does_not_need():
    deal = finish(graded(rules_for(), "hard", 7))
    assert finish(grade(rules_for(merci=True), deal)) == "fair"
