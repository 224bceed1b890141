"""A chapter's deal is sure for a player who does as taught, and mostly beyond the pupil before."""

import pytest

import lucie
from lucie._school.material.chapter_deals import DEALS, FORMER_DEALS, rules_of
from lucie.coach.pupils.players import play_game
from lucie.shuffle import draws
from tools.chapter_deals import PUPILS_OF, deals_for, suits


@pytest.mark.parametrize("chapter", DEALS)
def test_a_chapter_is_sure_to_win_its_deals(chapter):
    pupil, before = PUPILS_OF[chapter]
    assert len(DEALS[chapter]) >= 5
    assert all(suits(chapter, deal) for deal in DEALS[chapter])

    def share_won(who):
        luck, rules = draws(5), rules_of(chapter)
        starts = {deal: lucie.Game.start(rules, deal).position for deal in DEALS[chapter]}
        homes = [play_game(who, starts[deal], deal, luck) for deal in starts for _ in range(20)]
        return homes.count(52) / len(homes)

    assert share_won(pupil) == 1
    assert not before or share_won(before) < 0.4


def test_the_former_deals_could_be_lost_by_a_player_who_did_as_taught():
    assert not any(suits(key, deal) for key, deals in FORMER_DEALS.items() for deal in deals)


def test_the_search_passes_over_other_deals_and_no_deal_is_used_twice():
    assert list(deals_for("stuck", range(1, 32))) == [11, 30, 31]
    every = [deal for deals in (*DEALS.values(), *FORMER_DEALS.values()) for deal in deals]
    assert len(every) == len(set(every))
