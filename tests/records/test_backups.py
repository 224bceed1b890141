"""Saves, exports and imports, and what older releases wrote."""

import json

import pytest

from tests.support.page import WINS_13, Browser, open_tab
from tests.support.tables import FIXTURES, cases, link

WON, _, LOST, *_ = cases("games")


def elsewhere(store=None):
    return Browser(store, seed=2).open("")


def stored(name):
    found = json.loads((FIXTURES / name).read_text())
    return {key.removeprefix("lucie."): text for key, text in found.items()}


@pytest.fixture(scope="module")
def exported():
    tab = open_tab(link(WON), autoPlay=False).play(WON["steps"])
    return tab.deal(LOST["deal"]).play(LOST["steps"]).export().decode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:20], "cut off"),
        (lambda text: text.replace("[3,", "[5,"), "newer version"),
        (lambda text: text.replace("6D", "KS"), "KS is not a legal step"),
        (lambda text: "[" * 100_000, "damaged"),
    ],
)
def test_what_cannot_be_read_is_named_kept_and_exported(spoil, cause):
    tab = open_tab().play("6D")
    key = f"game.{tab.view['id']}"
    text = tab.store[key] = spoil(tab.store[key])
    tab = tab.reload()
    assert cause in tab.notice
    tab.play("7D").do("new")
    assert tab.store[key] == text
    assert json.loads(tab.export())["unreadable"] == {key: text}
    other = elsewhere()
    other.load(tab.export())
    assert text in other.store.values()


@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
)
def test_import_merges_and_can_be_repeated(exported, resave):
    tab = elsewhere().deal(1).play("6D")
    tab.do("new")
    assert tab.load(resave(exported)) == "Imported 2 games."
    assert tab.load(resave(exported)) == "Imported nothing new. Already here: 2 games."
    assert tab.counts() == [3, 1, 0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: "Dear Lucie,", "not a Lucie export"),
        (lambda text: '{"games": []}', "not a Lucie export"),
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace('"version": 4', '"version": 5'), "newer version"),
        (lambda text: text.replace('"home": 31', '"home": 52'), "do not lead to its result"),
        (lambda text: text.replace('"classic"', '"<b>x"'), "“<b>x”"),
        (lambda text: text + " " * 21_000_000, "over 20 MB"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(exported, spoil, cause):
    tab = elsewhere()
    before = dict(tab.store)
    assert cause in tab.load(spoil(exported).encode())
    assert tab.store == before


def test_a_file_too_big_for_storage_is_refused_whole(exported):
    tab = elsewhere()
    before, tab.browser.room = dict(tab.store), 700
    assert "no room for 2 games" in tab.load(exported.encode())
    assert tab.store == before


def test_an_export_in_mid_game_puts_that_game_on_the_new_table():
    tab, other = open_tab("?deal=13").play(WINS_13).deal(1).play("6D"), elsewhere()
    other.load(tab.export())
    assert (other.view["table"], other.stats()) == (tab.view["table"], tab.stats())


def test_what_goes_further_is_kept_whatever_the_clocks():
    tab = open_tab("?deal=13").play("JD")
    away = elsewhere(tab.store)
    away.browser.now += 10**8
    away.play("TD")
    tab.play(WINS_13[3:]).load(away.export())
    assert (tab.view["state"], tab.counts()) == ("won", [1, 1, 0])
    away.load(tab.export())
    assert (away.view["state"], away.counts()) == ("won", [1, 1, 0])


def test_copies_that_differ_are_both_kept():
    tab = open_tab().play("6D")
    file = elsewhere(tab.store).play("8C").export()
    table = tab.play("TH").view["table"]
    for _ in range(2):
        tab.load(file)
    assert (tab.view["table"], len(tab.do("menu")["menu"]["resume"])) == (table, 1)


def test_settings_are_taken_only_if_the_player_agrees():
    tab, file = open_tab(), json.loads((FIXTURES / "export-1.json").read_bytes())
    tab.load(json.dumps(file).encode())
    assert "settings" not in tab.store
    tab.accept("Use its settings too")
    assert json.loads(tab.store["settings"]) == file["settings"]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_released_format_opens_whole(version):
    imported, file = elsewhere(), (FIXTURES / f"export-{version}.json").read_bytes()
    assert imported.load(file).startswith("Imported")
    for tab in elsewhere(stored(f"storage-{version}.json")), imported:
        assert (tab.counts(), tab.counts(chosen=True)) == ([2, 1, 0], [1, 0, 1])
        assert (tab.view["deal"], tab.view["moves"], tab.view["buttons"]["redo"]) == (1, 2, True)
        again = json.loads(tab.export())
        assert again["unreadable"] == {}
        lines = [
            {game["id"]: game["line"] for game in f["games"] if game["moves"]}
            for f in (again, json.loads(file))
        ]
        assert lines[0] == lines[1]
        assert tab.follow_hints().view["result"]


def test_format_3_keeps_the_school():
    tab = elsewhere(stored("storage-3.json"))
    chapters = tab.do("school")["school"]["chapters"]
    assert (chapters[2]["steps"][0]["done"], chapters[3]["extras"][0]["detail"]) == (
        True,
        "1 of 3 puzzles",
    )
    assert tab.take(chapters[6]["steps"][1])["view"]["subtitle"] == "1 of 3 right"


def test_a_tab_of_the_first_release_may_still_be_writing():
    old = stored("storage-1.json")
    tab, key = elsewhere(old), "game.d5ec08ab0a4e"
    assert tab.store[key] == old[key]
    tab.store[key] = old[key].replace("655,2,0,false,false,[],2", "655,3,0,false,false,[],3")
    assert tab.do("sync")["view"]["moves"] == 3


@pytest.mark.parametrize("back", [["come-back"], ["undo", "undo"]])
def test_an_older_export_does_not_redo_what_was_taken_back(back):
    tab = open_tab()
    tab.do("try")
    file, first = tab.play("7D TH").export(), tab.view["id"]
    away = elsewhere()
    away.load(file)
    tab.deal(13).play("JD").do("resume", id=first)
    for verb in back:
        tab.do(verb)
    before = tab.record
    assert tab.load(file) == "Imported nothing new. Already here: 1 game."
    assert (tab.record, tab.view["moves"], tab.go("").view["id"]) == (before, 0, first)
    away.load(tab.browser.tabs[0].export())
    assert (away.view["moves"], away.view["buttons"]["redo"]) == (0, True)


def test_an_older_export_is_kept_beside_a_game_that_went_back_and_tried_another_move():
    tab = open_tab().play("6D 8C")
    file = tab.export()
    tab.do("undo")
    tab.play("TH").do("undo")
    before = tab.record
    tab.load(file)
    assert tab.record.line == before.line
    assert (tab.view["moves"], tab.accept("Play the file’s game")["view"]["moves"]) == (1, 2)


def test_an_abandoned_copy_does_not_displace_the_win():
    tab = open_tab("?deal=13").play("6S")
    file = tab.export()
    tab.do("undo")
    tab.play(WINS_13).load(file)
    assert "Play the file’s game" in tab.offers
    assert (tab.view["state"], tab.counts()) == ("won", [1, 1, 0])
    assert tab.go("").view["state"] == "won"


@pytest.fixture(scope="module")
def at_a_dead_end():
    tab, (*steps, last) = open_tab(link(LOST), autoPlay=False), LOST["steps"].split()
    for step in [*steps, last]:
        tab.do("try")
        tab.play(step)
    assert (tab.record.home, tab.record.finished) == (31, False)
    return tab


def test_a_line_that_is_being_tried_is_still_being_tried_after_an_import(at_a_dead_end):
    tab, other = at_a_dead_end, Browser(seed=2).open("", autoPlay=False)
    other.load(tab.export())
    other, key = other.reload(), f"tries.{tab.view['id']}"
    assert (other.notice, other.store[key]) == (tab.notice, tab.store[key])
    assert (other.record.finished, other.stats()) == (False, tab.stats())


@pytest.mark.parametrize("tries", [7, [1, 2], [1, 2, 0, [[3, " KS"]]], [1, 2, "x", []]])
def test_damaged_tries_are_refused(at_a_dead_end, tries):
    file = json.loads(at_a_dead_end.export())
    file["games"][0]["tries"] = tries
    assert "Game 1 in the file is damaged" in elsewhere().load(json.dumps(file).encode())
