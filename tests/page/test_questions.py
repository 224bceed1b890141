"""A drill's questions as the page gives them: answers, progress, help, links and the mixed run."""

import re
from collections import Counter
from itertools import product

import pytest

from lucie._records import answers
from lucie._records.record import Task
from lucie._records.store import Store
from lucie._school.drills import DRILLS
from lucie._school.drills.passing import FIVE_OF_SIX, FOUR_OF_FIVE, IN_A_ROW, THREE_OF_FOUR
from lucie._school.series import mixed, questions
from lucie.cards import BY_NAME, NAMES
from lucie.coach.method.builds import SAFE, kinds
from lucie.solver import solve
from lucie.words import label
from lucie.work import finish
from tests.support.drills import answer, play_out, question_on, stray_card
from tests.support.page import Browser, open_tab
from tests.support.pupils import played, store_of


def drill(key, level=0, tab=None):
    tab = tab or open_tab()
    tab.do("exercise", series="drill", text=key, level=level)
    return tab


def heading(tab):
    return tab.view["notice"]["heading"]


def marks_of(tab, key):
    store = tab.door.tab.store
    return questions.given(store, answers.by_drill(store.of_series("drill")), Task("drill", key))


def with_no_win(key):
    """A question whose best line leaves cards on the table, so that the pupil has to choose."""
    tab = drill(key)
    while finish(solve(tab.door.tab.context.game.position)).par == 52:
        drill(key, tab=tab)
    return tab


@pytest.mark.parametrize("key", DRILLS)
def test_a_question_has_one_answer_and_then_its_reason(key):
    tab = drill(key, tab=open_tab().play("7D"))
    table = tab.view["table"]
    assert heading(answer(tab)) == "Right."
    tab.do("answer", text="yes")
    tab = tab.reload()
    assert (heading(tab), tab.view["table"]) == ("Right.", table)
    tab.accept("Why?")
    assert all(page["notice"]["text"] for page in tab.read())
    tab.do("dismiss")
    assert tab.accept("Next")["view"]["subtitle"].startswith("1 of ")
    assert marks_of(tab, key) == "+"
    assert tab.do("back")["view"]["moves"] == 1


@pytest.mark.parametrize(
    ("key", "marks", "progress"),
    [
        ("can-move", "++-++++", "12<01234"),
        ("which-first", "+++", "123"),
        ("which-first", "------+-++", "0000001123"),
    ],
)
def test_a_drill_shows_its_progress_and_is_never_doomed(key, marks, progress):
    tab, shown = drill(key), ""
    for mark in marks:
        if shown:
            assert not questions.has_passed(key, marks_of(tab, key))
            tab.accept("Next")
        shown += answer(tab, mark == "+").view["subtitle"].split(" of ")[0].replace("Back to ", "<")
    assert (shown, heading(tab)) == (progress, "Right. The drill is done.")
    assert drill(key, tab=tab).view["subtitle"].startswith("0 of ")
    assert questions.has_passed(key, marks_of(answer(tab, rightly=False), key))


def test_whatever_passed_or_tested_out_in_sets_of_ten_still_does():
    sets = ["".join(marks) for marks in product("+-", repeat=10) if marks.count("+") >= 8]
    for key in DRILLS:
        assert all(questions.has_passed(key, "-" * 10 + each + "---") for each in sets)
        assert questions.has_tested_out(key, "+-++++++-")


@pytest.mark.parametrize(
    ("pass_mark", "guess", "percent"),
    [
        (IN_A_ROW, 1 / 2, 12),
        (FIVE_OF_SIX, 1 / 2, 11),
        (FOUR_OF_FIVE, 1 / 3, 7),
        (THREE_OF_FOUR, 1 / 3, 20),
        (THREE_OF_FOUR, 1 / 4, 10),
    ],
)
def test_the_chance_of_guessing_through_a_drill_in_six_answers(pass_mark, guess, percent):
    runs = ["".join(marks) for marks in product("+-", repeat=6)]
    passes = [run for run in runs if pass_mark.was_ever_met(run)]
    chance = sum(guess ** run.count("+") * (1 - guess) ** run.count("-") for run in passes)
    assert round(100 * chance) == percent


def test_a_chain_answers_each_tap_and_offers_its_buttons_only_at_the_end():
    tab = drill("safe-or-wait")
    taps = question_on(tab).taps
    assert len(taps) <= 2
    tab.do("answer", text="safe")
    tab.do("tap", card=stray_card(tab, taps[0]))
    assert (heading(tab)[:7], tab.record.helped) == ("Not the", 0)
    assert tab.notice == f"Only one wrong tap is forgiven. {taps[0].nudge}"
    for number, tap in enumerate(taps, 1):
        assert not tab.offers
        tab.do("tap", card=NAMES[tap.cards[0]])
        assert [each["kind"] for each in tab.view["arrows"]] == ["move"] + ["waits"] * number
    assert list(tab.offers) == ["Safe", "Wait"]
    assert tab.notice.startswith("Dotted lines show what each card needs. Is the ")


@pytest.mark.parametrize(("level", "verdict"), [(0, "With help"), (1, "Not so, and that ends")])
def test_tapping_about_at_random_counts_for_nothing(level, verdict):
    assert heading(answer(drill("next-card", level), rightly=False)).startswith(verdict)


def test_a_fork_is_chosen_only_after_each_choice_has_been_played_out():
    tab = with_no_win("best-choice")
    question, table = question_on(tab), tab.view["table"]
    for step in question.choices:
        tab.do("answer", text=min(question.right))
        assert (tab.do("come-back")["view"]["table"], tab.record.finished) == (table, False)
        assert play_out(tab, step).notice.startswith("This try ends with")
    assert len(tab.offers) == len(question.choices)
    assert all(label.startswith("Choose ") for label in tab.offers)
    tab.accept(min(tab.offers, key=lambda label: int(label.split()[2].strip("()"))))
    assert (heading(tab), tab.view["table"]) == ("Not so.", table)


def test_a_lift_can_be_tried_across_a_reload_and_taken_back():
    tab = with_no_win("which-merci")
    question = question_on(tab)
    worse = next(NAMES[card] for card in question.cards if NAMES[card] not in question.right)
    tab = play_out(tab, worse + "m").reload()
    assert (tab.view["merci"], len(tab.offers)) == ("spent", 1)
    assert tab.do("come-back")["view"]["merci"] == "ready"
    assert heading(answer(tab)) == "Right."


@pytest.mark.parametrize("key", ["can-move", "next-card", "best-choice"])
def test_hint_nudges_and_warns_for_free_and_an_answer_that_it_tells_is_not_learnt(key):
    tab = drill(key)
    question = question_on(tab)
    tab.do("hint")
    assert tab.notice == (question.nudge or question.taps[0].nudge)
    tab.do("hint")
    assert tab.notice.endswith("This question will then not count.")
    assert not (tab.marked("answer") or tab.record.helped)
    tab.do("hint")
    assert tab.notice == question.reason or tab.marked("answer")
    assert heading(answer(tab)) == "With help, so it does not count."
    assert marks_of(tab, key) == "-"
    assert "hint" not in drill(key, questions.TESTING, tab).view["buttons"]


def test_an_answer_after_a_nudge_counts():
    tab = drill("which-merci")
    tab.do("hint")
    assert (heading(answer(tab)), marks_of(tab, "which-merci")) == ("Right.", "+")


@pytest.mark.parametrize(
    ("key", "words"), [("which-rule", "The answer is “"), ("free-builds", "has no free build")]
)
def test_a_wrong_answer_is_told_why_it_is_wrong(key, words):
    assert words in answer(drill(key), rightly=False).notice


def test_a_slip_in_a_lesson_names_no_rule_that_is_still_to_come():
    tab = open_tab()
    tab.do("exercise", series="lesson", text="once")
    tab.step("TH")
    tab.accept("Why?")
    pages = [page["notice"]["text"] for page in tab.read()]
    assert len(pages) == 4
    assert "free build" not in " ".join(pages)
    assert pages[2].endswith("The J♠ needs the 10♠, under the 10♥, which cannot move.")


def test_done_with_no_card_picked_is_no_answer():
    tab = drill("free-builds", questions.TESTING)
    tab.accept("Done")
    assert (heading(tab), tab.record.finished) == ("No card is picked yet.", False)
    assert heading(answer(tab)) == "Right."


@pytest.mark.parametrize("key", ["safe-or-wait", "which-merci"])
def test_a_friend_gets_the_question_with_its_table(key):
    tab = drill(key)
    link = tab.shares()["Send this exercise"]["address"]
    friend = Browser(seed=2).open(link).reload()
    assert (friend.notice, friend.view["table"]) == (tab.view["notice"]["text"], tab.view["table"])
    assert (heading(answer(friend)), marks_of(friend, key)) == ("Right.", "")
    assert friend.accept("More like this")["view"]["title"] == tab.view["title"]


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("?deal=1&drill=nothing", "There is no drill"),
        ("?deal=1&variant=fan&drill=can-move", "has no question about its table"),
        ("?fans=JHKSQS.JSQH.KH&drill=which-merci", "has no question about its table"),
    ],
)
def test_a_link_to_a_question_that_cannot_be_asked_says_so(link, message):
    assert message in open_tab(link).notice


def test_a_mixed_run_ends_after_five_and_counts_only_if_it_went_well():
    tab = drill("mixed")
    store, start = tab.door.tab.store, tab.browser.now
    for number in range(1, 6):
        assert tab.view["subtitle"] == f"{number} of 5 · 0 right"
        for _ in range(3):
            tab.do("hint")
        answer(tab).accept("Next" if number < 5 else "Five more")
    for number in range(1, 6):
        assert not mixed.done_well(store, start, tab.browser.now)
        assert answer(tab).view["subtitle"] == f"{number} of 5 · {number} right"
        if number < 5:
            tab.accept("Next")
    assert heading(tab) == "Right. 5 of 5: well done."
    end = tab.record.date
    assert mixed.done_well(store, start, end)
    assert not mixed.done_well(store, end + 1, end + 999)
    assert not mixed.done_well(store, start - 999, start)


def test_a_mixed_run_that_was_left_begins_again():
    tab = answer(drill("mixed"))
    tab.browser.now += 2 * mixed.PAUSE
    assert tab.accept("Next")["view"]["subtitle"] == "1 of 5 · 0 right"


def test_folded_answers_still_make_a_run_and_weigh_on_the_next():
    store, name = Store(), answers.name_of(mixed.task_for(DRILLS["any-more"]))
    store.write(store.texts_for_answers({name: dict(enumerate("+-+-+", 500_000))}))
    assert mixed.done_well(store, 500_000, 500_010)
    assert mixed.weights(store)["any-more"] == 5


def test_mixed_questions_favour_the_rules_that_are_missed():
    tab = Browser(store_of(played("free", deal) for deal in range(1, 21)).texts).open("")
    store = answer(drill("move-or-leave", tab=tab), rightly=False).door.tab.store
    weights = mixed.weights(store)
    assert {k: n for k, n in weights.items() if n > 1} == {"which-first": 7, "move-or-leave": 3}
    lots = range(sum(weights.values()))
    assert Counter(mixed.choose(store, lot).key for lot in lots) == weights


def test_a_drill_begins_by_saying_how_it_is_passed():
    tab = drill("which-rule")
    assert tab.notice.endswith("To pass, get 4 of your last 5 right.")
    answer(tab).accept("Next")
    assert "To pass" not in tab.notice


def test_a_table_that_is_wrongly_called_a_fork_has_its_safe_build_named():
    tab, named = drill("which-rule"), set()
    while named < {"free", "parent", "stuck"}:
        question, table = question_on(tab), tab.door.tab.context.game.position
        if text := question.why_not.get("fork"):
            safe = [label(each.card) for each, kind in kinds(table).items() if kind in SAFE]
            assert re.match(r"This is no fork, since .*?(\w+[♣♦♥♠])", text)[1] in safe
            named |= question.right
        answer(tab).do("exercise", series="drill", text="which-rule")


def test_tries_that_point_to_the_wrong_card_are_not_to_be_trusted():
    screen = drill("best-choice").door.tab.screen
    (right,) = screen.question.right
    for home, words in (
        (41, "Choose the card that got most home."),
        (40, f"The {label(BY_NAME[right])} can do better."),
    ):
        screen.playing.ends = dict.fromkeys(screen.question.cards, 40) | {BY_NAME[right]: home}
        assert screen.playing.note().text.startswith(words)
