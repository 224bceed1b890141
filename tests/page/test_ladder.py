"""Lessons, puzzles, the daily and its challenges."""

import re
from datetime import date, timedelta
from random import Random

from lucie._school.material.lessons import LESSONS
from lucie._school.series.puzzles import CLEAN, FUMBLED, SKIPPED, Ladder
from tests.support.page import WINS_13, Browser, open_tab


def streaks(tab):
    return [row["value"] for row in tab.stats()["streak"]]


def test_a_lesson_won_by_the_merci_gives_its_moral():
    tab = open_tab()
    tab.do("exercise", series="lesson", text="merci")
    assert tab.play("QD QSm").notice == LESSONS["merci"].moral


def test_the_rules_above_the_table_do_not_drop_a_lesson():
    tab = open_tab()
    lesson = tab.do("exercise", series="lesson")["view"]["id"]
    assert tab.do("rules", variant="trefoil", merci=True)["view"]["id"] == lesson
    assert tab.accept("Deal a new game")["view"]["address"].endswith("&variant=trefoil&merci=1")


def test_just_play_leaves_the_cards_and_puts_the_offer_away():
    tab = Browser().open("", {"deal": 6132931})
    tab.accept("Just play")
    assert (tab.view["deal"], tab.offers) == (6132931, {})


def test_the_level_of_puzzles_follows_the_results():
    tab, levels = open_tab(), []
    for _ in range(5):
        levels.append(tab.do("exercise", series="puzzle")["view"]["title"][-1])
        assert tab.notice == "Clear the table."
        tab.solve_unaided()
    tab.do("exercise", series="puzzle")
    for _ in range(3):
        levels.append(tab.view["title"][-1])
        said = tab.notice
        tab.do("tap", card=next(iter(tab.view["taps"])))
        tab.do("skip")
    assert said == "Giving up the last one took you back to level 2. Clear the table."
    assert levels == list("11223332")
    assert (tab.progress()["puzzles"], tab.counts()) == ("5", [0, 0, 0])


def test_the_players_own_slip_comes_back_days_later():
    tab = open_tab("?deal=800277966")
    fans = tab.view["table"]["fans"]
    tab.play("3D").do("new")
    assert tab.do("exercise", series="puzzle")["view"]["title"] == "Puzzle · Level 1"
    tab.browser.now += 3 * 24 * 3600
    assert tab.do("exercise", series="puzzle")["view"]["table"]["fans"] == [
        fan for fan in fans if fan
    ]
    assert tab.notice == "You slipped here in an earlier game. Get 19 home."
    tab.solve_unaided()
    assert tab.do("exercise", series="puzzle")["view"]["title"] == "Puzzle · Level 1"


def test_a_slip_that_is_skipped_does_not_come_back():
    tab = open_tab("?deal=800277966")
    tab.play("3D").do("new")
    tab.browser.now += 3 * 24 * 3600
    titles = [tab.do("exercise", series="puzzle")["view"]["title"] for _ in range(6)]
    assert titles == ["Puzzle", *["Puzzle · Level 1"] * 5]


def test_each_grade_is_offered_and_named():
    tab = open_tab()
    for choice in tab.do("menu")["menu"]["deals"][:3]:
        tab.think(tab.send({"do": "new", "text": choice["kind"]}))
        assert choice["label"].startswith(tab.view["title"])


def test_a_week_of_dailies():
    tab = open_tab("?deal=13").play(WINS_13)
    for offset in range(7):
        day = date(2027, 3, 1) + timedelta(offset)
        tab.browser.today, tab.browser.now = day.isoformat(), tab.browser.now + 86_400
        tab = tab.go("")
        assert (tab.view["notice"]["heading"], tab.view["result"]) == ("Today", None)
        if offset != 3:
            tab.accept("Daily")
            assert tab.view["title"] == f"Daily · {day.day} Mar"
            tab.follow_hints()
    assert streaks(tab) == ["3", "3"]
    assert tab.view["result"]["summary"].endswith("3 days in a row")
    tab.do("new", text="daily", day="2027-03-04")
    day = tab.play("R").stats()["days"]["2027-03-04"]
    assert (day["state"], day["late"]) == ("in progress", True)
    tab.do("undo")
    assert tab.follow_hints().view["subtitle"].endswith("late")
    assert "(late, with help)" in tab.shares()["Send my result"]["text"]
    assert (streaks(tab), tab.counts(chosen=True)[0]) == (["3", "3"], 7)


def test_a_shared_result_is_a_challenge_in_any_time_zone():
    tab = open_tab()
    tab.do("new", text="daily")
    share = tab.follow_hints().shares()["Send my result"]
    assert re.match(r"Lucie 25 Dec 🟩🟩🟩 52/52", share["text"])
    assert share["address"].startswith("?deal=1437589377&daily=2026-12-25&beat=3.15.52&helped=1&")
    browser = Browser(seed=2)
    browser.today = "2026-12-24"
    friend = browser.open(share["address"])
    assert friend.view["title"].startswith("Daily · 25 Dec")
    assert friend.notice.startswith("Your friend won this deal, with help.")
    friend.play("R R")
    while not friend.view["result"]:
        friend.do("tap", card=next(iter(friend.view["taps"])))
    heading, first, _, last = friend.view["result"]["versus"]
    assert (heading[1:], first, last[2]) == (
        ["You", "Friend, with help"],
        ["Round 1", "3", "3"],
        "52",
    )
    assert friend.view["result"]["summary"].endswith(f"{52 - int(last[1])} behind your friend")


def test_a_link_that_only_claims_to_be_a_daily_is_not_one():
    tab = open_tab("?deal=13&daily=2026-12-25")
    assert (tab.view["title"], tab.view["address"]) == ("La Belle Lucie", "?deal=13")
    assert "not the daily deal" in tab.notice
    assert "not yet 2027-01-01" in open_tab("?deal=13&daily=2027-01-01").notice


def test_asking_again_for_the_daily_goes_on_with_it():
    tab = open_tab()
    tab.do("new", text="daily")
    begun = tab.play("R").view["id"]
    tab.do("new", text="any")
    assert tab.do("new", text="daily")["view"]["id"] == begun


def test_a_player_who_has_just_won_a_hard_deal_is_offered_another():
    tab = open_tab()
    assert tab.do("menu")["menu"]["kind"] == "gentle"
    tab.do("new", text="hard")
    assert tab.follow_hints().do("menu")["menu"]["kind"] == "hard"


def test_a_long_ladder_gives_the_level_that_climbing_every_rung_gives():
    random = Random(1)
    for ways in (CLEAN + SKIPPED + FUMBLED, CLEAN, SKIPPED):
        for levels in ("12345", "1", "5"):
            words = ["3" + CLEAN] + [
                random.choice(levels) + random.choice(ways) for _ in range(150)
            ]
            slowly = Ladder("", dict(enumerate(words))).level()
            assert Ladder(" ".join(words) + " ", {}).level() == slowly
