"""Play, through the engine's one door."""

import re

import pytest

from lucie import game
from lucie._page import protocol
from lucie.coach.review.analysis import Reviewer
from lucie.shuffle import deck
from tests.support.page import open_tab
from tests.support.tables import cases, link
from tools.protocol import SOURCE, TARGET, typescript

GAMES = cases("games")
LAST_ROUND = "?fans=TSJHKS.THQSJS.KHQH&merci=1"


def test_the_pages_types_are_those_of_the_engine():
    assert TARGET.read_text("utf-8") == typescript(SOURCE.read_text("utf-8"))
    assert open_tab().view.keys() == protocol.View.__annotations__.keys()


def test_an_unknown_action_is_an_error():
    with pytest.raises(ValueError, match="shuffle"):
        open_tab().do("shuffle")


@pytest.mark.parametrize("row", GAMES, ids=link)
def test_whole_games(row):
    tab = open_tab(link(row), autoPlay=False).play(row["steps"])
    while not tab.view["result"]["verdict"] and tab.send({"do": "think"})["more"]:
        pass  # a slow verdict is finished in idle time
    view = tab.view
    assert " / ".join(" ".join(fan) for fan in view["table"]["fans"] if fan) == row["layout"]
    assert (view["state"] == "won") == (row["home"] == "52")
    assert view["result"]["score"] == row["home"]
    assert view["result"]["verdict"]


@pytest.mark.parametrize(
    ("card", "reason", "lit"),
    [
        ("4S", "4♠ needs the 5♠, which is buried.", ["3S", "4S", "5S"]),
        ("KS", "K♠ is buried. Only the front card of a fan moves.", ["QS", "KS"]),
    ],
)
def test_a_card_that_cannot_move_says_why_and_lights_its_neighbours(card, reason, lit):
    tab = open_tab()
    tab.do("tap", card=card)
    marked = tab.marked("below") + tab.marked("lit") + tab.marked("above")
    assert (tab.view["notice"]["text"], tab.view["moves"], marked) == (reason, 0, lit)


def test_switching_auto_play_makes_no_move_of_its_own():
    tab = open_tab(link(GAMES[0]), autoPlay=False)
    tab.settings["autoPlay"] = True
    view = tab.do("settings")["view"]
    assert (view["table"]["home"][0], view["moves"], view["running"]) == (["AC"], 0, False)


def test_an_early_redeal_is_asked_about_every_time_that_it_is_true():
    tab = open_tab("?deal=1935800733", askRedeal=True)
    for steps in "", "2D JD 4D":
        assert tab.play(steps).do("redeal")["view"]["redeals"] == 2
        assert tab.notice == "More cards can go home this round."
    assert tab.do("redeal")["view"]["redeals"] == 2
    assert tab.accept("Redeal anyway")["view"]["redeals"] == 1


def test_a_redeal_that_hint_advises_is_never_questioned():
    for deal in range(1, 15):
        tab = open_tab(f"?deal={deal}", askRedeal=True)
        while hint := tab.do("hint")["view"]["hint"]:
            tab.do("tap", card=hint["card"]) if hint["card"] else tab.do("redeal")
            assert "Redeal anyway" not in tab.offers


@pytest.mark.parametrize("tap_to_move", [True, False])
@pytest.mark.parametrize("verb", ["tap", "press"])
def test_the_merci_takes_two_touches_in_a_row_on_one_card(verb, tap_to_move):
    tab = open_tab(LAST_ROUND, tapToMove=tap_to_move)
    table, stored = tab.view["table"], dict(tab.store)
    for card in "TH", "TS", "TH":
        view = tab.do(verb, card=card)["view"]
        assert (view["merci"], view["table"], tab.marked("raised")) == ("ready", table, [card])
    assert tab.store == stored
    for between in "dismiss", "merci", "undo":
        tab.do(between)
        assert tab.marked("raised") == []
        assert tab.do(verb, card="TH")["view"]["merci"] == "ready"
    assert tab.accept("Lift it")["view"]["merci"] == "spent"
    tab.do("undo")
    assert [tab.do(verb, card="TH")["view"]["merci"] for _ in range(2)] == ["ready", "spent"]
    assert tab.notice == "You used the merci on the 10♥."
    assert tab.accept("Undo")["view"]["merci"] == "ready"


def test_a_buried_card_dragged_home_is_one_move():
    tab = open_tab(LAST_ROUND)
    before = tab.view["table"]
    view = tab.do("drop", card="TS", pile="home")["view"]
    assert (view["merci"], view["moves"], "TS" in view["table"]["home"][3]) == ("spent", 1, True)
    assert tab.do("undo")["view"]["table"] == before


def test_a_king_stays_in_the_place_where_it_was_dropped():
    tab = open_tab("?fans=JSQSKS.JHQHKH&variant=fan")
    tab.do("drop", card="KS", pile=11)
    tab.do("undo")
    tab.do("redo")
    assert tab.reload().view["table"]["fans"][11] == ["KS"]
    assert tab.shares()["Send a replay"]["address"].endswith("moves=KS")


def test_a_long_run_is_named():
    runs = open_tab("?deal=815217484").play("TD TC 9C 9D 8D 8C").view["runs"]
    assert sorted(run["label"] for run in runs) == ["J–9♣", "J–9♦"]


def test_a_search_that_is_awaited_outlasts_taps_and_settings():
    tab = open_tab("?deal=1&variant=fan&merci=1")
    tab.browser.today = "2027-01-28"
    for action in {"do": "new", "text": "daily"}, {"do": "tap", "card": "7D"}, {"do": "settings"}:
        assert tab.send(action)["view"]["waiting"]
        assert tab.notice == "Looking for the daily deal for 28 Jan…"
    tab.accept("Cancel")
    assert (tab.view["waiting"], tab.view["deal"], tab.view["moves"]) == (False, 1, 1)


def test_the_table_does_not_wait_to_learn_whether_a_link_is_the_daily():
    tab = open_tab()
    tab.browser.today = "2027-01-28"
    reply = tab.send({"do": "deal", "text": "?deal=1354337574&variant=fan&merci=1"})
    assert (reply["view"]["deal"], reply["view"]["title"], reply["more"]) == (
        1354337574,
        "The Fan",
        True,
    )


def test_a_fault_in_the_coach_leaves_the_game_playable(monkeypatch):
    tab = open_tab()
    monkeypatch.setattr(Reviewer, "advice", lambda *_: [][0])
    with pytest.raises(AssertionError, match="Something went wrong"):
        tab.do("hint")
    assert tab.play("7D").view["state"] == "playing"


def test_aids_are_off_until_asked_for():
    assert (open_tab().view["aids"], open_tab().view["marks"]) == ("", [])
    tab = open_tab("?deal=617", showPar=True, showChance=True, showKnots=True).play("R")
    assert re.fullmatch(r"Most possible: \d+ · Win chance \d+%", tab.view["aids"])
    assert tab.marked("knot")
    assert "Most possible: now" in tab.play("6C").view["aids"]
    tab.accept("Back to the slip")
    assert (tab.view["moves"], tab.view["aids"][:17]) == (1, "Most possible: 50")


def test_a_promised_win_is_shown_with_no_chance_beside_it():
    tab = open_tab("?deal=1437589377", showChance=True)
    assert (tab.view["subtitle"], tab.view["aids"]) == ("Fair", "On course")


def test_the_aid_that_catches_slips():
    tab = open_tab("?deal=800277966", catchSlips=True).play("3D")
    assert tab.notice.startswith("Too soon: the 4♦ had to move before the 3♦ covered it")
    assert (tab.accept("Undo")["view"]["moves"], tab.notice) == (0, "")


@pytest.mark.parametrize("deal", range(1, 9))
def test_nothing_in_play_depends_on_the_later_shuffles(deal, monkeypatch):
    def first_round():
        tab, said = open_tab(f"?deal={deal}&merci=1", showChance=True, catchSlips=True), []
        while (pointed := tab.do("hint")["view"]["hint"]) and pointed["card"]:
            said.append((tab.notice, tab.view["aids"]))
            tab.do("tap", card=pointed["card"])
        return [*said, tab.notice], tab.do("redeal")["view"]

    said, after = first_round()
    monkeypatch.setattr(game, "deck", lambda n, r=0: deck(n + 999 * r, r))
    said_again, other = first_round()
    assert said == said_again
    assert after["table"] != other["table"] or after["state"] == "won"


def test_the_result_stays_through_idle_moves():
    row = next(row for row in GAMES if row["deal"] == "1554002935")
    tab = open_tab(link(row), autoPlay=False).play(row["steps"])
    assert tab.view["state"] == "playing"
    for action in {"verb": "tap", "card": next(iter(tab.view["taps"]))}, {"verb": "undo"}:
        assert tab.do(**action)["view"]["result"]["summary"].startswith(
            "No more cards can reach home"
        )
