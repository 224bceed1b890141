"""Copies of a game that a tab of an old release has made count as that one game."""

import json

import pytest

from tests.records.test_backups import elsewhere, stored
from tests.support.page import WINS_13


def test_the_copies_in_a_real_store_count_as_one_game_even_after_an_export():
    """Two released engines wrote this store, while deal 13 was won in the newer one."""
    here, there = elsewhere(stored("storage-copies.json")), elsewhere()
    there.load(here.export())
    for tab in here, there:
        assert (tab.counts(), tab.stats()["total"]) == ([1, 1, 0], 1)
        assert (tab.view["your_game"], tab.do("menu")["menu"]["resume"]) == (None, [])
        assert tab.deal(2).deal(13).view["moves"] == 0


@pytest.mark.parametrize("first_steps", [[], ["undo", "undo"]])
def test_the_one_copy_that_an_open_tab_still_makes_is_not_another_game(first_steps):
    texts = stored("storage-copies.json").values()
    (old,) = (text for text in texts if text.startswith("[2,"))
    tab = elsewhere({"game.a": old})
    for verb in first_steps:
        tab.do(verb)
    first, rest = " ".join(WINS_13.split()[tab.view["moves"] :]).split(" ", 1)
    tab.play(first).store["game.copy"] = old
    assert (tab.counts(), tab.browser.open("").view["id"]) == ([0, 0, 0], "a")
    assert (tab.play(rest).counts(), tab.store["game.copy"]) == ([1, 1, 0], old)
    assert len(json.loads(tab.export())["games"]) == 2
