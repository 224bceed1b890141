"""Games that have given up their moves are read only when needed, and count as ever."""

import pytest

from lucie._records.formats import encode
from lucie._records.store import RECENT
from tests.support.page import WINS_13, Browser, open_tab


@pytest.fixture
def browser():
    """Deal 13 was won long ago, and so were 20 others. Many games have been lost since."""
    won, lost = open_tab("?deal=13").play(WINS_13).record, open_tab().play("7D").record
    store = {
        f"game.old{deal}": encode(won._replace(deal=deal, line=None, cursor=0))
        for deal in range(13, 34)
    }
    later = lost._replace(finished=True, slips=(), touched=won.touched + 1)
    lost = {f"game.new{n}": encode(later._replace(moved=won.moved + 1 + n)) for n in range(RECENT)}
    return Browser(store | lost, seed=2)


def test_an_old_win_makes_its_deal_practice(browser):
    tab = browser.open("?deal=13")
    assert "old14" not in tab.door.tab.store._decoded
    assert (tab.view["title"], tab.deal(12).view["title"]) == ("Practice", "La Belle Lucie")
    assert tab.counts() == [RECENT + 21, 21, 0]


def test_what_another_tab_changes_is_not_brought_back(browser):
    tab = browser.open("?deal=5")
    del browser.store["game.old13"]
    browser.store["game.old14"] = browser.store["game.new0"].replace('"classic"', '"trefoil"')
    assert [tab.deal(n).view["title"] for n in (13, 14, 15)] == ["La Belle Lucie"] * 2 + [
        "Practice"
    ]
    assert tab.counts() == [RECENT + 19, 19, 0]


def test_they_are_exported_matched_by_an_import_and_reset(browser):
    export = browser.open("?deal=5").export()
    other = Browser(seed=3).open("?deal=5")
    other.load(export)
    tab = browser.open("?deal=6")
    tab.load(export)
    assert tab.counts() == other.counts() == [RECENT + 21, 21, 0]
    browser.open("?deal=7").do("reset")
    assert not any("old" in key for key in browser.store)
