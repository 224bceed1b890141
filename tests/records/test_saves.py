"""A save holds the whole game, and neither a stale tab nor Reset takes anything from it."""

from hypothesis import given

from lucie._records.attempt import Attempt
from lucie._records.formats import decode, encode
from lucie._records.marks import slip_moves
from lucie._records.record import Record, blank_record
from tests.library.test_game import games
from tests.support.page import WINS_13, open_tab


@given(games())
def test_a_saved_game_loads_equal(game):
    saved = Attempt.of(blank_record("a1", game.rules, game.deal), game)
    assert Attempt.load(decode("a1", encode(saved.record))) == saved


def test_a_forgotten_tab_neither_undoes_a_win_nor_adds_a_loss():
    old = open_tab("?deal=13").play("JD")
    old.browser.tabs.remove(old)  # it is asleep, and hears nothing of the other tab
    old.browser.open("").play(WINS_13[3:])
    old.ms = 5000
    old.do("new", text="any")
    assert old.counts() == [1, 1, 0]


def test_playing_on_after_undoing_a_redeal_is_help():
    tab = open_tab("?deal=13").play("R")
    tab.do("undo")
    assert tab.play(WINS_13).counts() == [1, 0, 1]


def test_playing_the_deal_of_a_replay_starts_afresh_but_with_help():
    tab = open_tab("?deal=13&moves=JD.TD")
    view = tab.accept("Play this deal")["view"]
    assert (view["review"], view["address"], view["moves"]) == (None, "?deal=13", 0)
    assert tab.play(WINS_13).counts() == [1, 0, 1]


def test_reset_forgets_results_but_not_the_game_in_play():
    tab = open_tab("?deal=13").play(WINS_13).deal(1).play("6D")
    table = tab.view["table"]
    tab.do("reset")
    assert (tab.counts(), tab.reload().view["table"]) == ([0, 0, 0], table)
    assert sum(key.startswith("game.") for key in tab.store) == 1


def test_the_moves_of_slips_are_read_from_marks():
    record = Record("g", "classic", True, 2, 1, marks="002599-L4R17lf 999999+f 111111-K30")
    assert slip_moves(record) == [4, 17, 30]
    assert slip_moves(record._replace(marks="999999+f", merci_mark="000123-M41m")) == [41]
    assert (
        slip_moves(record._replace(marks="999999+f")) == slip_moves(record._replace(marks="")) == []
    )
