"""The endless puzzles at the door: themes, runs, levels past five, and ideas that come back."""

from itertools import count

import pytest

import lucie
from lucie import solver
from lucie._records import folding, misses
from lucie._records.record import Task
from lucie._records.store import Store
from lucie._school.series.puzzles import SKIPPED, Ladder, missed_idea
from lucie.coach.pupils.players import play_round
from lucie.shuffle import draws
from lucie.work import finish
from tests.support.page import Browser, open_tab


def solve(tab):
    """With no help, by the moves that the library's Hint gives for the same link."""
    game = lucie.from_link(tab.view["address"])
    while not tab.record.finished:
        tab.step(str(step := lucie.hint(game).step))
        game = game.play(step)
    return tab


def next_day(tab):
    tab.browser.now += 24 * 3600
    tab.browser.today = str(int(tab.browser.today[:4]) + 1) + tab.browser.today[4:]


def store_of(tab):
    store = Store()
    store.see(tab.store)
    return store


def stop_puzzle(stops):
    puzzles = (lucie.puzzle(seed=seed, theme="stop") for seed in count())
    return next(puzzle for puzzle in puzzles if (len(puzzle.moves) == 1) == stops)


@pytest.mark.parametrize(
    ("theme", "level", "before", "name"),
    [
        (None, 6, "Clear the table.", "A deep fork"),
        ("merci", 3, "You have the merci", "The merci"),
        ("place", 3, "This is The Fan", "A King’s place"),
    ],
)
def test_a_puzzle_says_its_rules_before_and_its_theme_after(theme, level, before, name):
    tab = open_tab(lucie.puzzle(level, theme=theme).link)
    assert tab.view["title"] == f"Puzzle · Level {level}"
    assert name not in tab.view["subtitle"]
    assert before in tab.notice
    assert solve(tab).view["subtitle"] == name
    assert tab.notice.endswith(f"On to level {level}.")
    # The release before this one knows five levels, and must not take the record for damaged.
    assert tab.store[f"game.{tab.view['id']}"].startswith("[4," if level > 5 else "[3,")
    offer = tab.reload().do("menu")["menu"]["today"][-1]
    assert (offer["label"], offer["detail"]) == ("Puzzle", f"Level {level} · Best run 1")


def test_a_link_cannot_claim_a_harder_level_or_a_theme():
    tab = open_tab(lucie.puzzle(6).link.replace("level=6", "level=10"))
    assert (solve(tab).view["title"], tab.progress()["level"]) == ("Puzzle", "1")
    assert not open_tab("?fans=KS.JSQS&redeals=1&stop=1").record.task


def test_a_puzzle_that_overrules_rule_3_says_so_and_no_other_does():
    warned = []
    for seed in range(8):
        puzzle = lucie.rule_puzzle("fork", seed)
        warned.append("You may have to cover" in open_tab(puzzle.link).notice)
        table, luck = puzzle.game().position, draws(1)
        best = max(sum(play_round("stuck", table, luck)) for _ in range(100))
        assert warned[-1] == (best < puzzle.goal)
    assert len(set(warned)) == 2


def test_digging_when_it_is_better_to_stop_is_a_miss_with_its_reason():
    puzzle = stop_puzzle(True)
    tab, table = open_tab(puzzle.link), puzzle.game().position
    assert tab.notice.startswith("One redeal is left.")
    solution = finish(solver.solve(table))
    for step in solution.endings[solution.heights]:
        if not tab.record.slips:
            tab.step(str(step))
    said, why = tab.notice.split(". ", 1)
    assert (said, len(tab.record.slips)) == ("Better to redeal now", 1)
    assert solve_by_redeal(tab).notice.startswith("Solved after 1 slip.")
    assert tab.view["subtitle"].startswith("Stop or dig")
    assert "redeal better" in why or "A redeal of" in why


def solve_by_redeal(tab):
    tab.step("R")
    return tab


def test_stopping_when_it_is_better_to_dig_is_a_miss():
    tab = solve_by_redeal(open_tab(stop_puzzle(False).link))
    assert "Too soon to redeal" in tab.notice
    assert solve(tab).notice.startswith("Solved after 1 slip. Digging wins")


def test_the_last_solution_stops_where_the_puzzle_did():
    tab = solve_by_redeal(open_tab(stop_puzzle(True).link))
    assert tab.notice.startswith("Solved. Stopping wins 38%, digging 27%.")
    tab.accept("Next puzzle")
    tab.accept("Last solution")
    assert not any(page["arrows"] for page in tab.read())


def test_digging_in_a_tried_line_is_still_a_miss_once_it_is_redealt():
    puzzle = stop_puzzle(True)
    tab, solution = open_tab(puzzle.link), finish(solver.solve(puzzle.game().position))
    tab.do("try")
    tab.play(" ".join(map(str, solution.endings[solution.heights])))
    assert (solve_by_redeal(tab).record.finished, len(tab.record.slips)) == (False, 1)
    assert tab.record.home == puzzle.game().position.home


def test_the_themes_take_turns_from_level_three():
    tab, themes = open_tab(), []
    tab.do("exercise", series="puzzle", level=3)
    for _ in range(6):
        themes.append(tab.record.task.key)
        solve(tab).accept("Next puzzle")
    assert themes[1::2] == ["merci", "stop", "place"]
    assert tab.view["subtitle"] == "6 in a row · Best run 6"


def test_a_puzzle_solved_by_hint_comes_back_on_later_days_until_it_is_solved_unaided():
    tab = open_tab()
    tab.do("exercise", series="puzzle")
    assert tab.follow_hints().notice.endswith("With help, it does not raise your level.")
    first = tab.record
    tab.accept("Next puzzle")
    assert not misses.is_comeback(solve(tab).record.task)

    next_day(tab)
    tab.accept("Next puzzle")
    assert (tab.record.task.key, tab.record.fans != first.fans) == (f"again-{first.task.key}", True)
    assert tab.notice.startswith("A new table, with an idea that you missed before.")
    midnight = tab.browser.midnights[tab.browser.today]
    assert not missed_idea(store_of(tab.follow_hints()), midnight)

    next_day(tab)
    task = missed_idea(store_of(tab), tab.browser.now)
    tab.do("exercise", series=task.series, text=task.key, level=task.level)
    assert not missed_idea(store_of(solve(tab)), tab.browser.now + 10**6)


def test_a_miss_and_its_making_good_outlast_folding():
    tab = Browser().open()
    tab.do("exercise", series="rule", text="merci")
    tab.follow_hints().do("exercise", series="puzzle", text="again-merci")
    solve(tab).do("exercise", series="puzzle", text="stop")
    tab.follow_hints()
    store = store_of(tab)
    for number in range(1, 50):  # later puzzles, of a release that stored no theme
        stamp, task = tab.record.touched + number, Task("puzzle", level=1, goal=52)
        later = tab.record._replace(id=f"p{number}", deal=number + 1, task=task)
        store.put(later._replace(touched=stamp, moved=stamp))
    finish(folding.fold(store, {each.id for each in store.of_series("rule")}))
    assert len(store.of_series("puzzle")) < 30
    assert missed_idea(store, tab.browser.now + 1).key == "again-stop"


def test_the_ladder_goes_on_past_five_and_counts_runs():
    climb = "".join(f"{level}c {level}c " for level in range(1, 11))
    assert [Ladder(climb[:end], {}).level() for end in (24, 27, 30, None)] == [5, 5, 6, 10]
    assert Ladder(climb + f"10{SKIPPED} ", {"a": "0c", "b": "10c"}).runs == (2, 20)


def test_hint_says_why_a_king_gets_an_empty_place():
    tab = open_tab("?fans=QHJHKH.QSKS&variant=fan")
    tab.do("hint")
    assert "to an empty place" in tab.notice
    tab.accept("Why?")
    tab.read()
    assert "Empty places are scarce." in tab.notice


def test_a_level_that_is_chosen_above_the_players_own_is_kept():
    tab = open_tab()
    tab.do("exercise", series="puzzle", level=2)
    assert tab.accept("Skip")["view"]["title"] == "Puzzle · Level 2"
    assert tab.follow_hints().accept("Next puzzle")["view"]["title"] == "Puzzle · Level 2"
    assert tab.do("exercise", series="puzzle")["view"]["title"] == "Puzzle · Level 1"
