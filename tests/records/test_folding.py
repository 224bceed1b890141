"""Folding old records changes nothing that a player can see."""

import json

import pytest

from lucie._records import answers, folding, store
from lucie._school import standing
from tests.records.test_backups import stored
from tests.support.lifetime import real_games, store_after
from tests.support.page import Browser
from tests.support.pupils import played, record_of, store_of
from tests.support.tables import FIXTURES

DAYS = 50


@pytest.fixture(autouse=True)
def small_windows(monkeypatch):
    """So that fifty days fill several volumes."""
    monkeypatch.setattr(store, "RECENT", 10)
    monkeypatch.setattr(standing, "GAMES", 10)
    monkeypatch.setattr(folding, "VOLUME", 15)


@pytest.fixture(scope="module")
def loose():
    browser = Browser()
    games = real_games(DAYS, won=False)
    return dict(store_after(DAYS, browser.today, browser.now, games, folds=False).texts)


def settled(texts, seed=1):
    """A tab that has done its idle work, which includes folding."""
    tab = Browser(texts, seed).open("?deal=1")
    tab.think(tab.opened, until="more")
    return tab


def seen(tab):
    october, november = (tab.do("stats", day=f"2026-{n}-01")["stats"] for n in (10, 11))
    panels = tab.do("school")["school"], tab.send({"do": "menu"})["menu"]["today"]
    return tab.stats(), october, november, panels


def volumes(tab):
    return sorted(key for key in tab.store if key.startswith("past."))


def test_every_figure_game_and_day_is_the_same_after_folding(loose):
    before, tab = Browser(loose).open("?deal=1"), settled(loose)
    assert len(volumes(tab)) > 2
    assert len(tab.store) < 60 < 600 <= len(before.store)
    assert seen(tab) == seen(before) == seen(tab.browser.open("?deal=1"))


def test_a_visit_opens_no_volume(loose):
    tab = Browser(settled(loose).store).open("")
    tab.do("stats", day="2027-01-01")
    tab.send({"do": "menu"})
    assert not any("contents" in vars(each) for each in tab.door.tab.store.archive.volumes.values())


def test_an_export_carries_it_all_and_adds_nothing_twice(loose):
    tab, there = settled(loose), Browser(seed=2).open("?deal=1")
    unfolded, file = Browser(loose).open("?deal=1").export(), tab.export()
    assert there.load(file) == "Imported 50 games, 50 puzzles and 500 drill answers."
    assert there.load(file).startswith("Imported nothing")
    assert tab.load(unfolded).startswith("Imported nothing")
    assert seen(there) == seen(tab)


def test_a_large_file_is_folded_as_it_comes_in(loose, monkeypatch):
    monkeypatch.setattr("lucie._records.backup.ROOM", 90_000)
    here, there = Browser(loose).open("?deal=1"), Browser(seed=2).open("?deal=1")
    there.browser.room = 90_000
    assert sum(map(len, loose.values())) > 90_000
    assert there.load(here.export()).startswith("Imported 50 games")
    assert seen(there) == seen(here)


@pytest.mark.parametrize("verb", ["again", "resume", "review"])
def test_playing_an_old_game_counts_as_it_would_have_unfolded(loose, verb):
    tabs = Browser(loose).open("?deal=1"), settled(loose)
    old = next(game for game in tabs[0].stats()["games"][::-1] if not game["won"])
    for tab in tabs:
        tab.do(verb, id=old["offers"][-1]["action"]["id"])
        tab.do("undo" if verb == "resume" else "redeal-anyway")
        tab.do("close")
    for _ in range(2):
        first, second = (tab.stats() for tab in tabs)
        assert (first["figures"], first["total"]) == (second["figures"], second["total"])
        for tab in tabs:
            tab.deal(13).do("redeal-anyway")


def test_two_tabs_that_fold_at_once_lose_and_double_nothing(loose, monkeypatch):
    first = settled(loose)
    monkeypatch.setattr(folding, "VOLUME", 25)
    second = settled(loose, seed=2)
    assert volumes(first) != volumes(second)
    assert seen(Browser(first.store | second.store, 3).open("?deal=1")) == seen(first)


def test_a_lost_tally_is_made_again_and_damage_is_kept(loose):
    tab = settled(loose)
    figures, name = tab.stats()["figures"], volumes(tab)[0]
    assert settled(tab.store | {"tally": tab.store["tally"][:-9]}).stats()["figures"] == figures
    spoilt = {name: tab.store[name][:-40], "answers": '{"version": 5}'}
    assert json.loads(settled(tab.store | spoilt).export())["unreadable"] == spoilt


def test_moves_are_dropped_only_when_storage_is_full(loose):
    tab = settled(loose)

    def reviews():
        return [game["offers"][0]["label"] == "Review" for game in tab.stats()["games"]]

    figures = tab.stats()["figures"]
    assert all(reviews())
    tab.do("tidy")
    assert (reviews(), tab.stats()["figures"]) == ([True] * 10 + [False] * 40, figures)


def test_reset_clears_what_was_folded(loose):
    tab = settled(loose)
    tab.think(tab.do("reset"), until="more")
    assert {key.partition(".")[0] for key in tab.store} == {"game", "rules"}


def test_games_that_do_not_count_never_push_strength_out():
    games = store_of(played("free", deal) for deal in range(1, 6))
    before = standing.standing(games)
    for number in range(10, 60):
        games.put(record_of(played("free", 1, "fan"), number, deal=number, slips=()))
        games.put(record_of(played("free", 1), number + 100, moved=0, chosen=True, deal=number))
    tab = settled(games.texts)
    assert volumes(tab)
    assert before
    assert standing.standing(tab.door.tab.store) == before


def test_answers_keep_their_order_however_they_arrive():
    packed = answers.added({}, {"a": {100: "+", 130: "+"}})
    packed = answers.added(answers.added(packed, {"a": {140: "-"}}), {"a": {120: "-", 130: "+"}})
    assert packed == {"a": "140-10+10-20+"}
    assert answers.in_order(packed["a"], {110: "+", 150: "+"}, until=135) == "++-+"


def test_format_4_opens_whole():
    imported = Browser(seed=2).open("?deal=1")
    imported.load((FIXTURES / "export-4.json").read_bytes())
    for tab in Browser(stored("storage-4.json")).open("?deal=1"), imported:
        file = json.loads(tab.export())
        assert (tab.counts(chosen=True)[0], file["unreadable"]) == (20, {})
        assert sum(len(answers.unpack(text)) for text in file["answers"].values()) == 180
        assert sum(bool(game["line"]) for game in file["games"] if game["day"]) == 20
        (early,) = (game for game in file["games"] if game["merci"] == "any")
        assert (early["deal"], early["line"].split()[0]) == (1, "JDm")
