"""The rules of "Counting games", held after every step of a wandering player with two tabs.

The model keeps only what a person watching would know, and never reads a record.
"""

import json
from datetime import date, timedelta
from functools import cache

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from lucie.cards import NAMES
from lucie.rules import rules_for
from tests.support.page import Browser
from tests.support.tables import played_by_hint

DAILY, ITS_DAY = 1437589377, date(2026, 12, 25)
LINES = {deal: played_by_hint(rules_for(), deal).moves for deal in (13, 1, DAILY, 617)}
tabs, deals = st.integers(0, 1), st.sampled_from(list(LINES))


@cache  # many steps change no record
def stats_elsewhere(file):
    browser = Browser(seed=9)
    browser.today = json.loads(file)["exported"]  # the calendar opens at the present month
    tab = browser.open("?fans=JSQH.KH.JHKSQS")
    tab.load(file.encode())
    return tab.stats()


class Counting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser()
        self.tabs = [self.browser.open("?deal=13"), self.browser.open("?deal=1")]
        self.files = []
        self.begun = {}  # the deal of each attempt in which a move was made
        self.ended = set()  # attempts that are finished
        self.first_win = {}  # by deal: the attempt, and whether help had been given by then
        self.helped = set()  # deals
        self.in_doubt = set()  # deals on which a redeal was seen, which is help only some ways
        self.moved_last = None  # the attempt
        self.days = 0  # since the daily's own
        self.daily_is_dealt_on_time = False
        self.daily_is_won_on_time = None

    def act(self, which, verb, **details):
        tab = self.tabs[which]
        if tab.view["review"] and verb != "close":
            tab.do("close")
        before = tab.view
        tab.do(verb, **details)
        view = tab.view
        if view["review"]:
            return
        if view["moves"] != before["moves"] and verb in ("tap", "undo", "redo", "redeal-anyway"):
            self.moved_last = view["id"]
        if view["state"] == "won" and view["deal"] == DAILY and DAILY not in self.first_win:
            self.daily_is_won_on_time = self.daily_is_dealt_on_time and self.days <= 1
        if view["moves"] and (view["moves"] != before["moves"] or view["id"] == before["id"]):
            self.begun[view["id"]] = view["deal"]
        if view["redeals"] < 2:
            self.in_doubt.add(view["deal"])
        if view["state"] == "won":
            self.first_win.setdefault(view["deal"], (view["id"], view["deal"] in self.helped))
        (self.ended.add if view["result"] else self.ended.discard)(view["id"])

    @rule(which=tabs, count=st.sampled_from([1, 3, 99]))
    def play_well(self, which, count):
        self.act(which, "close")
        for _ in range(count):
            view = self.tabs[which].view
            line = LINES[view["deal"]][view["moves"] + 1 :]
            if not line or view["result"]:
                return
            kind, card = line[0][0]
            verb = "redeal-anyway" if kind == "redeal" else "tap"
            self.act(which, verb, card=NAMES[card])

    @rule(which=tabs, verb=st.sampled_from(["undo", "redo", "restart", "redeal-anyway", "again"]))
    def press(self, which, verb):
        self.act(which, verb)

    @rule(which=tabs)
    def take_a_hint(self, which):
        self.act(which, "hint")
        if self.tabs[which].view["hint"]:
            self.helped.add(self.tabs[which].view["deal"])

    @rule(which=tabs, deal=deals)
    def watch_a_replay(self, which, deal):
        self.act(which, "deal", text=f"?deal={deal}&moves=R")
        self.helped.add(deal)

    @rule(which=tabs, deal=deals)
    def type_a_deal(self, which, deal):
        self.act(which, "deal", text=str(deal))

    @rule(which=tabs)
    def choose_the_daily(self, which):
        self.act(which, "new", text="daily", day=str(ITS_DAY))

    @precondition(lambda self: self.daily_is_dealt_on_time)
    @rule()
    def wait_a_day(self):
        self.days += 1
        self.browser.today = str(ITS_DAY + timedelta(self.days))

    @rule(which=tabs, deal=deals)
    def close_a_tab_and_open_another(self, which, deal):
        self.tabs[which].close()
        self.tabs[which] = self.browser.open(f"?deal={deal}")

    @rule(which=tabs)
    def look_at_a_link_with_other_rules(self, which):
        own = self.tabs[which].view
        self.tabs[which].deal("?deal=5&variant=fan&redeals=3").do("exercise", series="lesson")
        assert self.tabs[which].do("new", text="any")["view"]["rules"] == own["rules"]
        self.act(which, "deal", text=str(own["deal"]))

    @rule(which=tabs, deal=deals)
    def follow_a_link(self, which, deal):
        self.tabs[which] = self.tabs[which].go(f"?deal={deal}")

    @rule(which=tabs)
    def reload(self, which):
        self.act(which, "close")
        before = self.tabs[which].view
        self.tabs[which] = self.tabs[which].reload()
        assert self.tabs[which].view["table"] == before["table"]

    @rule(seconds=st.integers(-(10**7), 10**7))
    def change_the_clock(self, seconds):
        self.browser.now += seconds

    @rule(which=tabs)
    def export(self, which):
        self.files.append(self.tabs[which].export())

    @rule(which=tabs)
    def import_what_is_here(self, which):
        before = self.tabs[which].stats()["figures"]
        assert self.tabs[which].load(self.tabs[1 - which].export()).startswith("Imported nothing")
        assert self.tabs[which].stats()["figures"] == before

    @invariant()
    def a_daily_is_on_time_if_dealt_on_its_day_and_won_by_the_end_of_the_next(self):
        if self.days == 0 and any(tab.view["deal"] == DAILY for tab in self.tabs):
            self.daily_is_dealt_on_time = True
        if self.daily_is_won_on_time is not None:
            days = self.tabs[0].do("stats", day=str(ITS_DAY))["stats"]["days"]
            assert days[str(ITS_DAY)]["late"] != self.daily_is_won_on_time

    @invariant()
    def the_figures_are_right(self):
        stats = self.every_figure_follows_from_the_records()
        self.a_deal_is_won_once_and_with_any_help_that_it_had(stats)
        self.an_attempt_has_one_result_once_it_is_finished_or_put_aside(stats)

    def every_figure_follows_from_the_records(self):
        file = json.loads(self.tabs[0].export())
        assert file["unreadable"] == {}
        first, *others = [*(tab.stats() for tab in self.tabs), stats_elsewhere(json.dumps(file))]
        for other in others:
            assert (other["figures"], other["days"]) == (first["figures"], first["days"])
        return first

    def a_deal_is_won_once_and_with_any_help_that_it_had(self, stats):
        for chosen in False, True:
            wins = {deal: win for deal, win in self.first_win.items() if (deal == DAILY) == chosen}
            _, clean, helped = self.tabs[0].counts(chosen=chosen, stats=stats)
            unaided = {deal for deal, (_, had_help) in wins.items() if not had_help}
            assert clean + helped == len(wins)
            assert len(unaided - self.in_doubt) <= clean <= len(unaided)

    def an_attempt_has_one_result_once_it_is_finished_or_put_aside(self, stats):
        in_play = {self.moved_last} - self.ended
        results = {key: deal for key, deal in self.begun.items() if key not in in_play}
        unwon = [deal for deal in results.values() if deal not in self.first_win]
        wins = self.first_win.keys() - {DAILY}
        played, dailies = (
            self.tabs[0].counts(chosen=each, stats=stats)[0] for each in (False, True)
        )
        most = sum(deal != DAILY for deal in results.values()) + len(wins)
        assert (
            len(unwon) - unwon.count(DAILY) + len(wins) <= played <= (most if wins else len(unwon))
        )
        assert dailies == (DAILY in self.first_win or DAILY in unwon)

    def teardown(self):
        """An older copy of any game takes no win away, and adds none."""
        wins = sum(self.tabs[0].counts()[1:])
        for file in self.files:
            self.tabs[0].load(file)
        assert sum(self.tabs[0].counts()[1:]) == wins


TestCounting = pytest.mark.long(Counting.TestCase)
TestCounting.settings = settings(max_examples=60, stateful_step_count=25)


class Exercises(RuleBasedStateMachine):
    """An exercise counts once, by its first attempt, and leaving it costs nothing."""

    def __init__(self):
        super().__init__()
        self.tab = Browser().open()
        self.settled = {}  # whether each puzzle was solved at its first attempt, by its cards
        self.links, self.level = [], "1"

    @property
    def cards(self):
        return self.tab.view["address"].partition("&")[0]

    @property
    def has_puzzle(self):
        return self.tab.view["title"].startswith("Puzzle") and "Skip" in self.tab.offers

    @rule()
    def ask_for_a_puzzle(self):
        self.tab.do("exercise", series="puzzle")
        self.links.append(self.tab.view["address"])

    @precondition(lambda self: self.has_puzzle)
    @rule()
    def make_a_move(self):
        if not self.tab.view["moves"]:
            self.tab.do(
                "press",
                card=Browser().open(self.tab.view["address"]).hinted_move()["card"],
            )
        if not self.has_puzzle:
            self.note_result(True)

    @precondition(lambda self: self.has_puzzle)
    @rule()
    def solve(self):
        self.tab.do("restart")
        self.tab.solve_unaided()
        self.note_result(True)

    @precondition(lambda self: self.has_puzzle and self.tab.view["moves"])
    @rule()
    def give_up(self):
        self.settled.setdefault(self.cards, False)
        self.tab.accept("Skip")
        self.note_result(None)

    def note_result(self, solved):
        if solved:
            self.settled.setdefault(self.cards, True)
        level = self.tab.progress()["level"]
        assert (level != self.level) == (f"level {level}." in self.tab.notice)
        self.level = level

    @rule(verb=st.sampled_from(["restart", "new", "exercise", "back"]))
    def go_elsewhere(self, verb):
        self.tab.do(verb, series="lesson")

    @precondition(lambda self: self.links)
    @rule(index=st.integers(0, 9))
    def open_a_link_again(self, index):
        self.tab = self.tab.go(self.links[index % len(self.links)])

    @invariant()
    def only_a_first_result_moves_the_figures(self):
        progress = self.tab.progress()
        assert (progress["puzzles"], progress["level"]) == (
            str(sum(self.settled.values())),
            self.level,
        )


TestExercises = Exercises.TestCase
TestExercises.settings = settings(max_examples=12, stateful_step_count=20)
