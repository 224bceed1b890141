"""What the page is given to draw before the engine starts, and the moves that are made on it."""

import pytest

from tests.support.page import WINS_13, Browser, open_tab

DAY = 86_400


def bare_picture(tab):
    return tab.think(tab.send({"do": "tick"}), until="more")["bare_picture"]


def visit(address, steps):
    """These moves, as the page stores them when the engine has not started."""
    tab, moves = open_tab(address), []
    for card in steps.split():
        pile = tab.view["targets"][card][-1]
        moves.append({"before": tab.view["table"], "card": card, "pile": pile})
        tab.play(card)
    return {"opening": {"do": "open", "text": address}, "moves": moves}, tab.view["table"]


def test_after_a_result_the_picture_is_of_the_deal_that_the_next_visit_plays():
    tab = Browser(seed=2).open("?deal=13").play(WINS_13)  # a rare seed finds no winnable deal soon
    picture, browser = bare_picture(tab), tab.browser
    tab.close()
    for wait, shows_result in (-1, True), (0, False):
        other = Browser(browser.store)
        other.now = picture["since"] + wait - 1  # a request takes a second
        assert bool(other.open("").view["result"]) == shows_result
    browser.now += DAY
    opening = {name: value for name, value in picture["opening"].items() if name != "do"}
    tab = browser.open("", opening)
    for part in "table", "title", "subtitle", "deal":
        assert tab.view[part] == picture["view"][part]
    assert (tab.record.chosen, tab.location, tab.opened["frames"]) == (True, "", [])
    assert bare_picture(tab)["opening"]["id"] == tab.view["id"]


@pytest.mark.parametrize("address", ["?deal=2", "?lesson=1", "?deal=13&moves=JD"])
def test_the_game_in_progress_keeps_its_picture_while_something_else_is_shown(address):
    tab = open_tab().play("6D")
    game, picture = tab.view, bare_picture(tab.go(address))
    assert (picture["view"]["table"], picture["opening"]["id"]) == (game["table"], game["id"])
    assert ("" in picture["addresses"], picture["view"]["your_game"]) == (True, None)


def test_the_moves_of_a_visit_that_never_reached_the_engine_are_made_on_the_next():
    earlier, table = visit("?deal=13", "JD TD")
    tab = open_tab().play("6D").go("?deal=5", earlier=[earlier, earlier])
    assert tab.view["deal"] == 5
    game = tab.back_to_your_game()
    assert (game["table"], game["moves"]) == (table, 2)


@pytest.mark.parametrize("spoilt", [{"opening": 7}, {"opening": {}}, {"moves": [{"before": 1}]}])
def test_a_damaged_visit_is_passed_over(spoilt):
    tab = open_tab().play("6D")
    earlier = visit("?deal=13", "JD")[0] | spoilt
    assert tab.go("", earlier=[earlier]).view["id"] == tab.view["id"]
