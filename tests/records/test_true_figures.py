"""No figure and no sentence claims more, or less, than the records hold."""

import json

import pytest

from lucie._page import tab as tab_module
from lucie._page.panels import statistics
from lucie._school.series.puzzle_words import moral
from tests.support.page import WINS_13, Browser, open_tab
from tests.support.tables import FIXTURES

DAY = 24 * 3600


def later(tab, day):
    tab.browser.today, tab.browser.now = day, tab.browser.now + DAY
    return tab


def test_every_game_of_the_first_release_is_scored_in_idle_time():
    found = json.loads((FIXTURES / "storage-1.json").read_text())
    texts = [text for text in found.values() if "815217484" in text or "681674954" in text]
    games = {f"game.a{n}": text for n, text in enumerate(texts)}
    lost = json.loads(next(text for text in texts if "681674954" in text))
    for n in range(1, 8):  # played at other times
        row = [*lost[:6], lost[6] - 100 * n, *lost[7:]]
        games[f"game.b{n}"] = json.dumps(row, separators=(",", ":"))
    tab = Browser(games).open("?deal=2")
    first = tab.stats()
    assert first["progress"]["wins"] == ""
    again = tab.think({"more": True}, until="more")["stats"]
    assert "you won 1 of 9 games" in again["progress"]["wins"]
    rows = {row["name"]: row for row in again["figures"][0]["rows"]}
    assert (rows["played"]["value"], rows["time"]["label"]) == ("9", "Best time, clean wins")


def idea(tab):
    return moral(tab.record, tab.record.task)


def test_a_puzzle_counts_once():
    tab = open_tab()
    tab.do("exercise", series="puzzle")
    link = tab.solve_unaided().view["address"]
    assert (tab.notice, tab.progress()["puzzles"]) == (solved := f"Solved. {idea(tab)}", "1")
    for again in (lambda tab: tab.do("restart") and tab), (lambda tab: tab.deal(5).go(link)):
        tab = again(tab).solve_unaided()
        assert tab.notice == f"{solved} Only the first try at a puzzle counts."
        assert (tab.progress()["puzzles"], tab.progress()["level"]) == ("1", "1")
    tab.do("exercise", series="puzzle")
    assert tab.solve_unaided().notice == f"Solved. {idea(tab)} On to level 2."


def test_a_link_gives_a_puzzle_only_the_level_that_it_has():
    tab = open_tab("?fans=JSQH.KH.JHKSQS&goal=52&level=5").solve_unaided()
    assert (tab.view["title"], tab.notice) == ("Puzzle", f"Solved. {idea(tab)}".strip())
    assert (tab.progress()["puzzles"], tab.progress()["level"]) == ("0", "1")
    tab = tab.go(
        Browser(seed=5).open().do("exercise", series="puzzle", level=3)["view"]["address"]
    ).solve_unaided()
    assert (tab.view["title"], tab.notice) == (
        "Puzzle · Level 3",
        f"Solved. {idea(tab)} On to level 3.",
    )


@pytest.mark.parametrize(
    ("first_move", "win", "late"),
    [
        ("2026-12-26", "2026-12-26", False),
        ("2026-12-25", "2026-12-26", False),
        ("2026-12-25", "2026-12-27", True),
    ],
)
def test_a_daily_is_on_time_if_dealt_on_its_day_and_won_by_the_end_of_the_next(
    first_move, win, late
):
    tab = open_tab()
    tab.do("new", text="daily")
    later(tab, first_move).play("R").do("restart")
    day = later(tab, win).follow_hints().stats()["days"]["2026-12-25"]
    assert (day["state"], day["late"]) == ("won", late)


def test_a_daily_first_dealt_the_next_day_is_late():
    tab = later(open_tab(), "2026-12-26")
    tab.do("new", text="daily", day="2026-12-25")
    assert tab.follow_hints().stats()["days"]["2026-12-25"]["late"]


@pytest.mark.parametrize("link", ["?deal=5&variant=fan", "?deal=5&redeals=3"])
def test_a_day_in_the_calendar_is_that_days_game_whatever_is_on_the_table(link):
    tab = open_tab()
    tab.do("new", text="daily", variant="trefoil")
    played = tab.play("R").view
    assert (played["title"], played["subtitle"][:7]) == ("Daily · 25 Dec", "Trefoil")
    tab.do("rules", variant="classic")
    day = tab.deal(link).stats()["days"]["2026-12-25"]
    assert (day["rules"], tab.send(day["action"])["view"]["id"]) == ("Trefoil", played["id"])


@pytest.mark.parametrize(
    "visit",
    [
        lambda tab: tab.go("?deal=5&variant=fan&redeals=3").do("restart"),
        lambda tab: tab.deal("?deal=5&variant=fan&moves=R").do("again"),
        lambda tab: tab.do("exercise", series="lesson"),
        lambda tab: tab.do("own", text="JS QH\nKH\nJH KS QS", variant="fan", merci=False),
    ],
    ids=["link", "replay", "lesson", "own table"],
)
def test_only_the_player_changes_the_rules_of_their_next_game(visit):
    tab = open_tab()
    tab.do("rules", variant="trefoil", merci=True)
    visit(tab)
    tab = tab.browser.tabs[-1]
    for kind in "any", "daily":
        assert tab.do("new", text=kind)["view"]["rules"] == {
            "variant": "trefoil",
            "merci": True,
            "redeals": 2,
        }


@pytest.mark.parametrize("signed", [True, False])
def test_the_players_own_challenge_does_not_replace_the_friends_reply(signed):
    tab = open_tab("?deal=13").play(WINS_13)
    own = tab.shares()["Send my result"]["address"]
    assert "helped" not in own
    tab = tab.go("?deal=13&beat=4.20.31&helped=1")
    assert tab.notice == "Your friend got 31 cards home, with help."
    tab = tab.deal(5).go(own if signed else own.partition("&by")[0])
    assert tab.view["result"]["summary"].endswith("21 ahead of your friend")


def test_the_players_own_challenge_is_no_friends():
    tab = open_tab("?deal=13").play(WINS_13)
    assert (
        "friend" not in tab.go(tab.shares()["Send my result"]["address"]).view["result"]["summary"]
    )


def test_a_challenge_for_a_deal_that_is_begun_is_shown_and_kept():
    tab = open_tab("?deal=13").play("JD").go("?deal=13&beat=3.31")
    assert (tab.view["moves"], tab.notice) == (1, "Your friend got 31 cards home.")
    other = Browser(seed=2).open("")
    other.load(tab.export())
    assert other.notice == tab.notice


def test_the_replay_of_a_win_by_hint_claims_nothing_for_the_player():
    friend = open_tab(open_tab().follow_hints().shares()["Send a replay"]["address"])
    assert friend.view["state"] == "won"
    assert "Perfect" not in friend.notice


@pytest.mark.parametrize("moves", ["", "JD"])
def test_help_with_a_position_from_a_game_is_help_with_that_game(moves):
    tab = open_tab("?deal=13").play(moves)
    share = tab.shares()["Send this position"]
    assert "redeals will differ" in share["detail"]
    tab.deal(share["address"]).do("hint")
    assert tab.deal(13).play(WINS_13.removeprefix(moves)).counts() == [1, 0, 1]


@pytest.mark.parametrize(
    "damage",
    [{"line": None, "fans": "ZZ"}, {"kind": "retry", "about": "x:9999"}, {"kind": "retry"}],
    ids=str,
)
def test_an_import_refuses_a_game_that_could_not_have_been_played(damage):
    file = json.loads((FIXTURES / "export-2.json").read_bytes())
    file["games"][1] |= damage
    assert open_tab().load(json.dumps(file).encode()).startswith("Nothing was imported. Game 2 ")


def test_a_panel_is_told_when_its_work_has_failed(monkeypatch):
    monkeypatch.setattr(statistics, "_progress", lambda *_: [][0])
    assert open_tab().do("stats")["failure"].startswith("Something went wrong")


def test_nothing_waits_for_a_solver_that_has_given_up(monkeypatch):
    monkeypatch.setattr(tab_module, "BUDGET", 3)
    tab = open_tab("?deal=1&variant=fan", showPar=True).play("7D")
    assert tab.view["aids"] == "Unknown"
    tab.do("review")
    view = tab.do("slip")["view"]
    assert (view["waiting"], view["review"]["summary"]) == (False, "Too tangled to review")
    assert "Looking" not in tab.notice
