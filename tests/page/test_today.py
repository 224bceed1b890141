"""Today, played out: the run from step to step, what ticks a step, the streak and the calendar."""

from datetime import date, timedelta
from functools import cache

import pytest

from lucie._records.answers import RIGHT, name_of
from lucie._records.misses import theme
from lucie._records.record import Task
from lucie._records.store import Store
from lucie._school.chapters import DRILL_OF
from lucie._school.series.questions import TESTING
from tests.support.drills import answer
from tests.support.page import WINS_13, Browser, open_tab

DAY = 24 * 3600


def days_later(tab, days=1):
    """Only the clock moves. The tab is neither reloaded nor touched."""
    browser = tab.browser
    browser.today = str(date.fromisoformat(browser.today) + timedelta(days))
    browser.now += days * DAY
    return tab


def main_button(tab):
    return next(offer for offer in tab.offers.values() if offer.get("primary"))


def go_on(tab):
    tab.take(main_button(tab))
    return tab


def steps(tab):
    """Today's steps as New game lists them, by label."""
    return {offer["label"]: offer for offer in tab.do("menu")["menu"]["today"] if "done" in offer}


def ticks(tab):
    return {label: offer["done"] for label, offer in steps(tab).items()}


def lose(tab):
    tab.play("R R")
    while not tab.view["result"]:
        tab.do("tap", card=tab.view["taps"][0])
    assert not tab.record.won
    return tab


def play_unaided(tab, ms=0):
    """Make the moves that Hint gives to someone else, who has a copy of this player's storage."""
    other = Browser(tab.store)
    other.today, other.now = tab.browser.today, tab.browser.now
    helper = other.open("", {"id": tab.view["id"]})
    while not tab.record.finished:
        while not (hint := helper.do("hint")["view"]["hint"]):  # the first may be a nudge
            assert not helper.record.finished
        tab.ms = ms
        for each in helper, tab:
            each.press(hint["card"]) if hint["card"] else each.do("redeal")
    return tab


def with_hints(tab):
    while not tab.record.finished:
        tab.follow_hints()
    return tab


@cache
def first_day():
    """On 25 December the player won the daily, and slipped in another game."""
    tab = open_tab("?deal=617").play("R 6C R").follow_hints()
    tab.do("new", text="daily")
    return dict(tab.follow_hints().store), tab.browser.now


def graduate():
    """The storage of a player who has passed every chapter's test."""
    tests = (Task("drill", drill.key, TESTING) for drill in DRILL_OF.values())
    right = dict.fromkeys(range(1, 11), RIGHT)
    return Store().texts_for_answers({name_of(test): right for test in tests})


def returning(days=1):
    store, now = first_day()
    browser = Browser(store, seed=2)
    browser.now = now
    return days_later(browser.open("?deal=5"), days).go("")


def test_a_result_is_shown_again_on_its_day_and_the_next_day_opens_on_a_new_deal():
    tab = open_tab("?deal=13").play(WINS_13).reload()
    assert tab.view["result"]
    view = days_later(tab).reload().view
    assert (view["notice"]["heading"], view["result"]) == ("Today", None)
    assert view["title"] == "Winnable deal"


def test_the_main_button_leads_from_step_to_step_and_the_last_ends_the_day():
    tab = returning()
    assert (tab.view["notice"]["heading"], list(tab.offers)) == (
        "Today",
        ["Daily", "Learn", "Your slip"],
    )
    assert main_button(go_on(tab).follow_hints())["label"] == "Next: Learn"
    assert tab.view["result"]["summary"].endswith("2 days in a row")
    tab = with_hints(go_on(tab)).reload()
    assert (tab.view["subtitle"], main_button(tab)["label"]) == (
        "Today · 2 of 3 done",
        "Next: Your slip",
    )
    assert main_button(with_hints(go_on(tab)))["label"] == "Done for today"
    assert tab.view["subtitle"] == "Today is done"
    assert tab.notice.endswith("Your streak is 2 days.")
    assert go_on(tab).view["notice"]["heading"] == "Today is done"
    assert (tab.notice, tab.record.task) == ("Your streak is 2 days. There is more tomorrow.", None)
    assert not any(ticks(days_later(tab)).values())


def test_the_steps_can_be_taken_in_any_order():
    tab = returning()
    tab.accept("Your slip")
    assert main_button(with_hints(tab))["label"] == "Next: Daily"
    tab.take(steps(tab)["Learn"])
    result = go_on(with_hints(tab)).follow_hints().view["result"]
    assert (result["news"], main_button(tab)["label"]) == ("Today is done.", "New game")


def test_a_player_who_has_not_joined_the_run_stays_on_the_path():
    tab = returning()
    tab.do("exercise", series="lesson")
    assert "today" not in main_button(with_hints(tab))["action"]
    assert ticks(tab)["Learn"]


@pytest.mark.parametrize("left_on", ["a result", "a game", "a review", "a lesson", "a question"])
def test_a_tab_left_open_overnight_offers_the_new_day(left_on):
    tab = open_tab("?deal=13").play(WINS_13)
    if left_on == "a game":
        tab.deal(1).play("7D")
    elif left_on == "a review":
        tab.do("review")
    elif left_on == "a lesson":
        tab.do("exercise", series="lesson")
        with_hints(tab)
    elif left_on == "a question":
        tab.do("exercise", series="drill", text="free-builds")
        tab.browser.today = "2026-12-26"
        tab.do("sync")
        assert "Daily" not in tab.offers  # at midnight the player may still be thinking
    table = tab.view["table"]
    days_later(tab).do("sync")
    assert (tab.view["notice"]["heading"], tab.view["table"]) == ("Today", table)
    assert not tab.view["result"]
    assert tab.accept("Daily")["view"]["title"].startswith("Daily")


def test_wrong_answers_do_not_tick_learn():
    tab = open_tab()
    for rightly in [False] * 6 + [True] * 4:
        assert not ticks(tab)["Learn"]
        tab.do("exercise", series="drill", text="move-or-leave")
        answer(tab, rightly)
    assert ticks(tab)["Learn"]


def test_after_the_path_learn_is_five_mixed_questions_and_three_must_be_right():
    tab = Browser(graduate()).open("")
    learn = steps(days_later(tab))["Learn"]
    assert (learn["detail"], learn["done"]) == ("Five questions", False)
    tab.take(learn)
    for rightly in True, False, True, False, False, True, True, True, False:
        go_on(answer(tab, rightly))
        assert not ticks(tab)["Learn"]
    assert main_button(answer(tab))["label"] == "Next: Daily"
    assert ticks(tab)["Learn"]


def test_what_was_done_with_the_clock_a_year_ahead_ticks_nothing():
    tab = returning(366)
    for offer in steps(tab).values():
        tab.take(offer)
        with_hints(tab)
    assert set(ticks(tab).values()) == {True}
    assert ticks(days_later(tab, -365)) == {"Daily": False, "Learn": False, "Your slip": False}


def test_a_slip_comes_back_until_it_is_solved_without_help():
    tab = returning()
    slip = steps(tab)["Your slip"]
    tab.take(slip)
    assert with_hints(tab).notice.startswith("Solved with help.")
    tab.do("restart")
    assert play_unaided(tab).notice.startswith("Solved with help.")  # the answer is fresh in mind
    assert steps(days_later(tab))["Your slip"] == slip
    tab.take(slip)
    assert play_unaided(tab).notice.startswith("Solved. ")
    assert steps(days_later(tab)).get("Your slip") != slip


def test_a_missed_puzzle_comes_back_as_a_new_table_and_takes_turns_with_a_slip():
    tab = returning()
    tab.do("exercise", series="puzzle")
    missed = with_hints(tab).record
    assert "Missed puzzle" not in steps(tab)
    tab.take(steps(days_later(tab))["Missed puzzle"])
    assert (theme(tab.record.task), tab.record.fans == missed.fans) == (theme(missed.task), False)
    assert main_button(with_hints(tab))["action"]["today"]
    assert ticks(tab)["Missed puzzle"]
    assert not ticks(tab)["Learn"]
    tab.take(steps(days_later(tab))["Your slip"])
    with_hints(tab)
    tab.take(steps(days_later(tab))["Missed puzzle"])
    play_unaided(tab)
    assert "Your slip" in steps(days_later(tab))
    tab.take(steps(tab)["Your slip"])
    assert "Missed puzzle" not in steps(days_later(with_hints(tab)))


def test_winning_yesterdays_daily_keeps_the_streak():
    tab = returning(2)
    assert (tab.notice, list(tab.offers)) == (
        "Win yesterday’s daily to keep your streak.",
        ["Yesterday", "Daily", "Learn"],
    )
    assert lose(go_on(tab)).view["result"]["news"] == "Win it today to keep your streak."
    tab.accept("Try this deal again")
    assert tab.follow_hints().view["result"]["summary"].endswith("2 days in a row")
    assert go_on(tab).view["title"] == "Daily · 27 Dec"
    assert tab.follow_hints().view["result"]["summary"].endswith("3 days in a row")

    other = Browser(seed=3)
    other.today = tab.browser.today
    other = other.open("")
    other.load(tab.export())
    assert [row["value"] for row in other.stats()["streak"]] == ["3", "3"]
    # Each day's result keeps the streak that it made.
    days = days_later(tab).stats()["days"]
    summaries = [tab.take(days[day])["view"]["result"]["summary"] for day in sorted(days)]
    streaks = [summary.rpartition(" · ")[2] for summary in summaries]
    assert streaks == ["1 day so far", "2 days in a row", "3 days in a row"]


def test_a_daily_that_is_won_two_days_late_keeps_no_streak():
    tab = go_on(returning(2)).play("R")
    tab.do("undo")
    assert "day" not in days_later(tab).follow_hints().view["result"]["summary"]
    assert "Yesterday" not in steps(tab)
    assert [row["value"] for row in tab.stats()["streak"]] == ["0", "1"]


def test_a_ticked_daily_shows_its_result():
    tab = go_on(returning())
    for play, title in (lose, "No more|Game over"), (with_hints, "Bravo"):
        played = play(tab).view["id"]
        view = tab.take(steps(tab.deal(3))["Daily"])["view"]
        assert view["id"] == played
        assert view["result"]["title"].startswith(tuple(title.split("|")))
        tab.do("restart")


def test_the_calendar_tells_a_daily_that_was_put_aside_from_one_that_was_lost():
    def state():
        return tab.stats()["days"]["2026-12-26"]["state"]

    tab = lose(go_on(returning()))
    assert (state(), tab.view["result"]["news"]) == (
        "played",
        "Win it by tomorrow to keep your streak.",
    )
    tab.do("restart")
    tab.play("R").deal(1).play("7D")
    assert state() == "put aside"


def test_a_daily_that_is_won_without_help_names_its_feat():
    def news(day, ms):
        tab.do("new", text="daily", day=day)
        return play_unaided(tab, ms).view["result"]["news"]

    tab = open_tab()
    assert news("2026-12-25", 90_000) == "The most possible in every round!"
    assert news("2026-12-24", 80_000) == "Your best time with these rules!"
    assert news("2026-12-23", 99_000) == "Won in a single round!"
    assert not go_on(returning()).follow_hints().view["result"]["news"]
