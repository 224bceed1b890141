"""The tools for thinking on the table. None of them is help."""

import pytest

from tests.support.page import WINS_13, Browser, open_tab


def lines(tab):
    return [(line["label"], line["home"]) for line in tab.view["notebook"]["lines"]]


def test_come_back_returns_to_the_mark_and_remembers_each_line():
    tab = open_tab("?deal=1")
    marked = tab.do("try")["view"]["table"]
    assert tab.view["buttons"]["come-back"] is False
    best = tab.play("7D 6D").view["table"]
    assert (tab.do("come-back")["view"]["table"], lines(tab)) == (marked, [("7♦→8♦", 2)])
    tab.play("TH").do("come-back")
    assert lines(tab) == [("7♦→8♦", 2), ("10♥→J♥", 0)]
    assert tab.notice == "You tried 7♦→8♦ (2 home) and 10♥→J♥ (0 home)."
    assert tab.accept("My best try")["view"]["table"] == best
    assert tab.do("come-back")["view"]["table"] == marked
    assert len(lines(tab)) == 2


def test_without_auto_play_a_line_counts_the_cards_that_are_ready():
    tab = open_tab("?deal=1", autoPlay=False)
    tab.do("try")
    tried = tab.play("7D").view["table"]
    assert tab.notice.startswith("Trying moves: 2 home")
    tab.do("come-back")
    assert tab.play("TH").do("redeal")["view"]["redeals"] == 2
    assert tab.notice == "Your best try got 2 home, and this one 0."
    assert tab.accept("My best try")["view"]["table"] == tried
    assert lines(tab.reload()) == [("7♦→8♦", 2), ("10♥→J♥", 0)]


def test_a_line_that_goes_further_replaces_its_beginning():
    tab = open_tab("?deal=1")
    tab.do("try")
    tab.play("7D").do("come-back")
    tab.play("7D 6D").do("come-back")
    assert tab.accept("My best try")["view"]["moves"] == 2
    assert len(lines(tab)) == 1


def test_trying_survives_a_reload_and_ends_with_a_redeal():
    tab = open_tab("?deal=1")
    tab.do("try")
    tab.play("7D").do("come-back")
    tab = tab.play("TH").reload()
    assert (lines(tab), tab.view["buttons"]["come-back"]) == ([("7♦→8♦", 2)], True)
    tab.play("R")
    assert (lines(tab), tab.view["buttons"]["try"]) == ([], True)
    assert not any(key.startswith("tries.") for key in tab.store)


def test_a_redeal_does_not_throw_a_better_line_away_unasked():
    tab = open_tab("?deal=1")
    tab.do("try")
    tab.play("7D").do("come-back")
    assert tab.play("TH").do("redeal")["view"]["redeals"] == 2
    assert tab.notice == "Your best try got 2 home, and this one 0."
    tab.accept("My best try")
    assert tab.do("redeal")["view"]["redeals"] == 1


def test_undoing_past_the_mark_takes_the_mark_along():
    tab = open_tab("?deal=1").play("7D")
    tab.do("try")
    start = tab.do("undo")["view"]["table"]
    assert tab.play("TH 6D").do("come-back")["view"]["table"] == start


def test_a_win_after_trying_is_a_clean_win():
    tab = open_tab("?deal=13")
    tab.do("next")
    tab.do("try")
    tab.play(WINS_13.split()[0]).do("come-back")
    assert tab.play(WINS_13).view["state"] == "won"
    assert tab.counts() == [1, 1, 0]


def test_a_dead_end_in_the_last_round_ends_only_the_line():
    tab = open_tab("?fans=TS9HQS.KHJH.KSTH.QHJS")
    tab.do("try")
    tab.play("JS")
    assert (tab.view["result"], tab.record.finished) == (None, False)
    assert tab.notice == "This try ends with 43 cards home."
    assert tab.accept("Keep this")["view"]["result"]["score"] == "43"


def test_a_player_who_forgot_to_try_can_go_back():
    tab = open_tab("?fans=TS9HQS.KHJH.KSTH.QHJS").play("JS")
    assert tab.view["result"]
    assert tab.do("try")["view"]["result"] is None
    tab.accept("Start of round")
    assert (tab.view["moves"], lines(tab)) == (0, [("J♠→Q♠", 43)])


def test_the_last_choice_passes_over_free_builds():
    tab = open_tab("?deal=1").play("TH 7D 6D")  # the 6♦ goes on a card that has moved already
    tab.do("try")
    assert tab.accept("Back to my last choice")["view"]["moves"] == 1
    assert lines(tab) == [("7♦→8♦", 2)]
    assert tab.accept("Further back")["view"]["moves"] == 0
    assert lines(tab) == [("10♥→J♥", 2)]  # the same line, named from the new mark


def test_the_moves_of_the_round_lead_to_their_tables_and_not_behind_the_redeal():
    tab = open_tab("?deal=1").play("7D 6D")
    start, first, _ = tab.view["notebook"]["moves"]
    assert (first["label"], first["home"]) == ("7♦→8♦", 2)
    assert tab.take(start)["view"]["moves"] == 0
    assert len(tab.view["notebook"]["moves"]) == 3
    tab.play("R").take(start)
    assert (tab.view["moves"], len(tab.view["notebook"]["moves"])) == (1, 1)


def test_try_in_a_review_is_the_same_tool():
    tab = open_tab("?deal=1").play("7D 6D")
    tab.do("review", index=1)
    marked = tab.do("try")["view"]["table"]
    assert tab.play("TH").do("come-back")["view"]["table"] == marked


@pytest.mark.parametrize("text", ["", "{", "[1,0,0,[[1,2,3]]]", "[2,0,0,[]]", "[1,0,1e999,[]]"])
def test_damaged_tries_are_passed_over(text):
    tab = open_tab("?deal=1").play("7D")
    store = tab.store | {f"tries.{tab.view['id']}": text}
    view = Browser(store, seed=2).open("").view
    assert (view["moves"], view["buttons"]["try"]) == (1, True)


def test_the_next_cards_stay_lit_as_the_game_goes_on():
    tab = open_tab("?deal=1")
    tab.do("next")
    assert (tab.marked("next"), tab.notice) == (
        ["AC", "AD", "AH", "AS"],
        "Next for home: A♣, A♦, A♥ and A♠.",
    )
    assert tab.play("7D").marked("next") == ["AC", "AD", "3H", "AS"]
    tab.do("hide-next")
    assert tab.marked("next") == []


def test_the_cards_above_and_below_are_marked_differently():
    tab = open_tab("?deal=1")
    tab.do("tap", card="4S")
    assert [tab.marked(kind) for kind in ("below", "lit", "above")] == [["3S"], ["4S"], ["5S"]]


def test_a_round_is_reported_once_it_has_been_left():
    assert open_tab("?deal=1").play("7D R").notice == "Round 1: 2 home of a possible 44."
    tab = open_tab("?deal=1")
    while card := tab.do("hint")["view"]["hint"]["card"]:
        tab.do("press", card=card)
    assert tab.play("R").notice == "Round 1: 44 home, the most possible."


def test_building_on_when_nothing_can_go_home_is_pointed_out():
    tab = open_tab("?fans=9HKH.JHQS.JSKS.THQH&redeals=1")
    assert tab.play("QS").notice == "No more cards can go home this round. Time to redeal."
