"""The merci in any round, at the engine's door."""

import json

from tests.support.page import Browser, open_tab

WON_BY_A_LIFT = "?fans=JHKHQH&merci=any&redeals=1"
BETTER_KEPT = "?fans=JHKHQH.JSKSQS&merci=any&redeals=1"


def test_the_merci_is_ready_in_round_one_and_gone_for_good_once_used():
    tab = open_tab("?deal=1&merci=any")
    assert (tab.view["merci"], tab.view["address"]) == ("ready", "?deal=1&merci=any")
    assert "early merci" in tab.view["subtitle"]
    assert tab.play("R").view["merci"] == "ready"
    assert open_tab(tab.shares()["Send this position"]["address"]).view["merci"] == "ready"
    tab.do("undo")
    assert tab.play("JDm R R").reload().view["merci"] == "spent"


def test_a_round_that_only_the_merci_can_help_offers_both_ways_and_redeals_at_once():
    for link in WON_BY_A_LIFT, BETTER_KEPT:  # neither gives away which way is better
        tab = open_tab(link, askRedeal=True)
        assert tab.notice == "No more cards can go home without the merci. Redeal, or lift a card."
        assert tab.do("redeal")["view"]["redeals"] == 0
        assert "home, the most without the merci." in tab.notice


def test_the_aids_count_the_merci_only_where_they_say_so():
    tab = open_tab(WON_BY_A_LIFT, showPar=True, showChance=True)
    assert tab.view["aids"] == "Most without the merci: 49 · Can be won"
    tab.do("par")
    assert tab.notice.endswith("Hint uses the merci, and gets 52.")
    tab = open_tab(BETTER_KEPT, showPar=True, showChance=True).play("JHm")
    assert tab.view["aids"] == "49 home, the most possible · Win chance 17%"


def test_a_merci_that_went_too_soon_is_caught_and_can_be_tried_again():
    tab = open_tab(BETTER_KEPT, catchSlips=True).play("JHm")
    tab.do("review")
    assert tab.notice.startswith("Too soon for the merci")
    assert tab.notice.endswith("Better: redeal.")
    tab.accept("Retry")
    tab.step("JSm")
    assert tab.view["merci"] == "ready"
    assert "Too soon for the merci" in tab.notice
    tab.step("R")
    assert tab.record.finished


def test_a_round_that_wasted_the_merci_is_never_called_the_most_possible():
    tab = open_tab("?deal=5&merci=any").play("QSm")  # lifting the A♥ gets more cards home
    tab.follow_hints()
    result = tab.view["result"]
    first = result["rounds"][0]
    assert (first["text"], first["at_par"]) == ("the merci was wasted", False)
    assert result["title"] == "No more cards can reach home"
    assert tab.reload().record.rounds[0] == (4, 4, False)
    tab = open_tab("?deal=5&merci=any").play("QSm R")
    assert tab.notice.startswith("Round 1: 2 home, but the merci was wasted.")


def test_the_daily_is_won_by_hint_and_counted_under_its_own_rules():
    tab = open_tab()
    tab.do("new", text="daily", variant="classic", merci="any", redeals=2)
    assert tab.follow_hints().record.won
    assert tab.do("menu")["menu"]["merci"] == "any"
    other = Browser(seed=2).open()
    other.load(tab.export())
    for each in tab, other:
        assert each.counts(rules="La Belle Lucie with early merci", chosen=True) == [1, 0, 1]


def test_only_a_game_with_this_rule_is_stored_as_too_new_for_the_release_before():
    for merci, version in ("any", 4), ("1", 3):
        tab = open_tab(f"?deal=1&merci={merci}").play("6D")
        assert json.loads(tab.store[f"game.{tab.view['id']}"])[0] == version
