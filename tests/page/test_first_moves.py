"""The start of a game: the move that the welcome shows, a table with none, and an early hint."""

from tests.support.page import Browser, open_tab


def test_the_move_that_the_welcome_shows_is_never_a_slip():
    tabs = [Browser().open("", {"deal": deal}) for deal in range(1, 31)]
    shown = [tab for tab in tabs if tab.view["arrows"]]
    assert len(shown) >= 10
    for tab in shown:
        (card,) = (arrow["start"] for arrow in tab.view["arrows"])
        tab.play(card).do("review")
        assert tab.view["review"]["slips"] == [], tab.view["deal"]


def test_a_deal_that_is_stuck_from_the_start_says_so_and_is_no_loss():
    tab = open_tab("?deal=617&variant=fan")
    result = tab.view["result"]
    assert result["title"] == "No more cards can reach home"
    assert result["verdict"] == "No play wins this deal."
    assert tab.deal("?deal=1").stats()["total"] == 0


def test_a_move_drops_the_search_for_a_hint():
    tab = open_tab("?deal=1&variant=fan&merci=1")
    assert tab.send({"do": "hint"})["more"]
    view = tab.do("tap", card="7D")["view"]
    assert (view["moves"], view["hint"]) == (1, None)
