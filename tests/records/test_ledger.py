"""How games are counted, through the engine's one door."""

import pytest

from tests.support.page import WINS_13, Browser, open_tab
from tests.support.tables import cases, link

WON, _, LOST, *_ = cases("games")
DAILY = 1437589377


def won_13(browser=None, **settings):
    return (browser or Browser()).open("?deal=13", **settings).play(WINS_13)


def test_a_deal_only_looked_at_counts_as_nothing_and_is_not_kept():
    tab = open_tab()
    for _ in range(5):
        tab.do("new")
    assert (tab.counts(), sum(key.startswith("game.") for key in tab.store)) == ([0, 0, 0], 1)


@pytest.mark.parametrize(
    "action",
    [
        {"verb": "new"},
        {"verb": "restart"},
        {"verb": "rules", "variant": "fan", "merci": False},
        {"verb": "deal", "text": "9"},
        {"verb": "exercise", "series": "lesson"},
    ],
    ids=lambda action: action["verb"],
)
def test_a_game_is_in_progress_until_a_move_is_made_in_another(action):
    tab = open_tab().play("6D TH")
    table = tab.view["table"]
    assert (tab.view["your_game"], tab.counts()) == (None, [0, 0, 0])
    tab.do(**action)
    assert tab.counts() == [0, 0, 0]
    view = tab.back_to_your_game()
    assert (view["table"], view["buttons"]["undo"], view["your_game"]) == (table, True, None)


def test_a_game_put_aside_counts_as_played_until_it_is_played_on():
    tab = open_tab().play("6D TH").deal(13).play(WINS_13)
    assert (tab.view["your_game"], tab.counts()) == (None, [2, 1, 0])
    assert "put aside" in tab.stats()["games"][1]["detail"]
    tab.take(tab.do("menu")["menu"]["resume"][0])
    assert tab.counts() == [2, 1, 0]
    assert tab.play("8C").counts() == [1, 1, 0]


def test_a_won_deal_is_practice_by_any_route():
    tab = won_13()
    for again in (
        lambda tab: tab.deal(13),
        lambda tab: tab.do("restart") and tab,
        lambda tab: tab.do("again") and tab,
        lambda tab: tab.deal(5).go("?deal=13"),
    ):
        tab = again(tab)
        assert (tab.view["title"], tab.view["moves"]) == ("Practice", 0)
        assert tab.play(WINS_13).counts() == [1, 1, 0]


def test_a_win_counts_once_however_it_is_undone():
    tab = won_13()
    for _ in range(3):
        tab.do("undo")
        assert tab.counts() == [1, 1, 0]
        tab.play("5H")
        assert (tab.view["state"], tab.counts()) == ("won", [1, 1, 0])


@pytest.mark.parametrize(
    "helping",
    [
        lambda tab: tab.do("hint"),
        lambda tab: tab.do("par"),
        lambda tab: tab.play("JD").do("review"),
        lambda tab: tab.deal("?deal=13&moves=JD"),
        lambda tab: tab.play("R"),
        lambda tab: tab.browser.open("?deal=13", showKnots=True).close(),
    ],
    ids=["hint", "par", "review", "replay", "shuffle", "aid"],
)
def test_help_belongs_to_the_deal(helping):
    tab = open_tab("?deal=13")
    helping(tab)
    for other in range(20, 35):
        tab.deal(other).play("R")
    tab.deal(13).do("restart")
    assert tab.play(WINS_13).counts()[1:] == [0, 1]
    assert tab.view["result"]["verdict"] == "Every card found its way home."
    assert "with help" in tab.shares()["Send my result"]["text"]


def test_only_reset_clears_help():
    tab = open_tab("?deal=13")
    tab.do("hint")
    tab.do("new")
    tab.do("reset")
    assert tab.deal(13).play(WINS_13).counts() == [1, 1, 0]


def test_neither_the_redeal_question_nor_a_review_afterwards_is_help():
    tab = open_tab("?deal=13", askRedeal=True)
    tab.do("redeal")
    assert "More cards" in tab.notice
    tab.play(WINS_13).do("review")
    assert tab.counts() == [1, 1, 0]


def test_the_daily_counts_once():
    tab = open_tab(f"?deal={DAILY}").play("R")
    lost = tab.view["id"]
    tab.do("restart")
    file = tab.follow_hints().export()
    for other in range(1, 14):
        tab.deal(other).play("R")
    for action in {"verb": "new", "text": "daily"}, {"verb": "again", "id": lost}:
        tab.do(**action)
        assert tab.follow_hints().view["state"] == "won"
    tab.load(file)
    assert tab.counts(chosen=True) == [1, 0, 1]
    ((date, day),) = tab.stats()["days"].items()
    assert (date, day["state"], day["late"]) == ("2026-12-25", "won", False)


def test_a_winnable_deal_typed_again_is_still_counted_apart():
    tab = open_tab()
    deal = tab.do("new", text="winnable")["view"]["deal"]
    tab.do("new", text="any")
    tab.deal(deal).follow_hints()
    assert (tab.counts(), tab.counts(chosen=True)) == ([0, 0, 0], [1, 0, 1])


def test_restart_then_redo_is_the_same_attempt():
    tab = open_tab().play("6D TH")
    attempt = tab.view["id"]
    for verb in "restart", "redo", "redo":
        tab.do(verb)
    assert (tab.view["id"], tab.view["moves"], tab.counts()) == (attempt, 2, [0, 0, 0])


def test_each_restart_after_a_move_is_one_attempt():
    tab = open_tab()
    for _ in range(10):
        tab.play("6D").do("restart")
        tab.do("restart")
    assert tab.play("6D").counts() == [10, 0, 0]


def test_two_tabs_on_different_games_keep_them_even_after_reset():
    first = open_tab().play("6D")
    second = first.browser.open("?deal=13").play("JD")
    assert first.counts() == second.counts() == [1, 0, 0]
    first.do("reset")
    assert second.reload().view["moves"] == first.reload().view["moves"] == 1


def test_two_tabs_on_one_game_follow_each_other_to_one_result():
    first = open_tab("?deal=13").play("JD")
    second = first.browser.open("")
    second.do("hint")
    first.play(WINS_13[3:])
    assert (second.view["table"], second.view["state"]) == (first.view["table"], "won")
    for tab in first, second:
        tab.do("undo")
    second.play("6H 5H")
    assert first.counts() == second.counts() == [1, 0, 1]


def test_the_game_that_was_drawn_goes_on():
    first = open_tab().play("6D")
    second = first.browser.open("?deal=13").play("JD")
    first.close()
    second.close()
    assert first.browser.open("", {"id": first.view["id"]}).view["table"] == first.view["table"]


def test_order_survives_a_clock_set_back():
    tab = open_tab().play("6D")
    tab.browser.now -= 10**7
    assert tab.deal(13).play(WINS_13).figures()["streak"] == "1"
    assert tab.browser.open("").view["deal"] == 13


def test_time_spent_thinking_survives_a_link():
    tab = open_tab().play("6D")
    tab.ms = 15_000
    assert tab.go("?deal=2").back_to_your_game()["ms"] == 15_000


def test_the_link_of_the_game_in_play_goes_on_with_it():
    tab = open_tab().play("6D")
    assert tab.deal("https://example.com/?deal=1").go("?deal=1").view["moves"] == 1


def test_a_game_left_the_moment_it_is_won_is_still_scored():
    tab = open_tab("?deal=13").play(WINS_13[:-3])
    tab.send({"do": "tap", "card": "5H"})
    tab.do("new")
    assert tab.figures()["at-par"] == "100%"


def test_trying_from_a_review_leaves_a_finished_result_alone():
    tab = open_tab(link(LOST), autoPlay=False).play(LOST["steps"])
    before = tab.figures()
    tab.do("review")
    tab.do("seek", index=13)
    tab.do("try")
    tab.follow_hints().do("new")
    assert (before["played"], tab.figures()) == ("1", before)


def test_figures():
    tab = open_tab(link(WON), autoPlay=False)
    first, rest = WON["steps"].split(" ", 1)
    tab.play(first).ms = 69_000
    tab.play(rest).deal(LOST["deal"]).play(LOST["steps"])
    tab.settings["autoPlay"] = True
    tab.deal(13).do("hint")
    assert tab.play(WINS_13).figures() == {
        "played": "3",
        "won": "2",
        "rate": "67%",
        "clean": "1",
        "helped": "1",
        "at-par": "100%",
        "streak": "1",
        "best-streak": "1",
        "home": "45.0",
        "time": "1:09",
        "moves": str(len(WON["steps"].split())),  # not the 12 of the win with help
    }
    wins = (
        "Over every kind of deal, you won 2 of 3 games. "
        "Getting the most from every round would have won 2."
    )
    assert tab.stats()["progress"]["wins"] == wins


def test_each_number_of_redeals_is_counted_apart():
    tab = open_tab("?deal=13&redeals=0").play(WINS_13)
    assert (tab.counts(), tab.counts(rules="La Belle Lucie, no redeal")) == ([0, 0, 0], [1, 1, 0])
    assert len({each["rules"] for each in tab.stats()["figures"]}) == 3 * 3 + 1
