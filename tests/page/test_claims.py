"""What the page promises about deals and players, played out."""

import os
from datetime import date, timedelta
from functools import cache
from itertools import permutations

import pytest

import lucie
from lucie._page.titles import after_the_path
from lucie._school.material.chapter_deals import DEALS, rules_of
from lucie.coach.deals import daily, won_by_par
from lucie.coach.hint.chances import CASES, case, chance
from lucie.coach.pupils.players import play_game, win_rates
from lucie.game import Game
from lucie.rules import laid, lay_out, rules_for
from lucie.shuffle import draws
from lucie.solver import endings
from lucie.work import finish
from tests.support.page import Browser
from tests.support.pupils import played, store_of

DAILIES = int(os.environ.get("DAILIES", "20"))  # from 1 January 2027


def test_the_method_wins_more_than_nine_dailies_in_ten_but_not_all():
    wins = []
    for number in range(DAILIES):
        deal = finish(daily(rules_for(), str(date(2027, 1, 1) + timedelta(number))))
        start, luck = lucie.deal(deal).position, draws(deal)
        wins.append(sum(play_game("fork", start, deal, luck) == 52 for _ in range(20)))
    share = sum(wins) / (20 * DAILIES)
    print(f"{share:.1%} won, {wins.count(20)} days always, {wins.count(0)} days never")
    assert 0.9 < share < 1
    assert 0.18 < win_rates()["fork"] < 0.2
    assert 0.015 < win_rates()["careless"] < 0.025
    for claim in "nearly one random deal in five", "one in fifty", "over nine in ten":
        assert claim in after_the_path()


def test_the_chapters_deals_are_won_by_the_most_from_every_round_as_statistics_says():
    for chapter, deals in DEALS.items():
        for deal in deals:
            assert finish(won_by_par(Game.start(rules_of(chapter), deal).position, deal)), deal


@cache
def every_shuffle_wins(heights, redeals, merci):
    """By trying each order of the cards that are left, and each ending of its round."""
    cards = [4 * rank + suit for suit in range(4) for rank in range(heights[suit], 13)]

    def wins(pack, lifts):
        rules = rules_for(merci=lifts, redeals=0)
        ends = finish(endings(laid(rules, lay_out(rules, pack, heights)))).endings
        left = False if lifts else merci
        return any(
            sum(end) == 52 or (redeals and every_shuffle_wins(case(end), redeals - 1, left))
            for end in sorted(ends, key=sum, reverse=True)
        )

    may_lift = merci == "any" or (merci and not redeals)
    return all(wins(p, False) or (may_lift and wins(p, True)) for p in permutations(cards))


@pytest.mark.parametrize("merci", [False, True, "any"])
def test_can_be_won_is_said_before_a_redeal_only_if_every_shuffle_wins(merci):
    sure = [(h, n) for h in CASES for n in range(3) if sum(h) < 52 and chance(h, n, merci) == 1]
    assert sure
    assert [(h, n) for h, n in sure if not every_shuffle_wins(h, n, merci)] == []


def test_strength_comes_after_just_the_rounds_that_it_asks_for():
    def shown(games):
        return Browser(store_of(games).texts).open("").stats()["progress"]["strength"]

    fans = [played("careless", deal, "fan") for deal in range(1, 10)]
    assert shown(fans)["lead"] == (
        "Your strength is shown after 8 more rounds of La Belle Lucie or Trefoil, without help. "
        "The Fan, practice and your own tables are not measured."
    )
    games = [played("free", deal) for deal in (1, 2, 3)]
    assert "after 2 more rounds" in shown(fans + games[:2])["lead"]
    assert shown(fans + games)["figure"].startswith("1 deal in ")


def test_a_player_who_wastes_the_merci_is_shown_a_wasted_lift_and_led_to_its_chapter():
    games = [played("fork", deal, merci=True, lifter="any") for deal in range(1, 13)]
    tab = Browser(store_of(games).texts).open("")
    strength = tab.stats()["progress"]["strength"]
    assert "You often waste the merci." in strength["diagnosis"]
    assert tab.offers["Learn"]["detail"] == "Spend the merci"
    slip, drill = strength["offers"]
    assert tab.take(slip)["view"]["notice"]["tone"] == "slip"
    assert drill["action"]["text"] == "which-merci"
