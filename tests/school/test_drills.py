"""Each drill's answers are true by a plain search, and neither a guess nor a glance finds them."""

import os
import re
from collections import Counter
from functools import cache

import pytest

from lucie._school.chapters import CHAPTERS, DRILL_OF
from lucie._school.drills import DRILLS, table_for
from lucie.cards import BY_NAME, parent, rank
from lucie.coach.method.builds import RULES as METHOD
from lucie.rules import Step, laid
from lucie.words import label
from lucie.work import finish
from lucie.written.links import read_fans, write_fans
from tests.support import plain
from tests.support.tables import ROOM

COUNT = int(os.environ.get("DRILL_TABLES", "40"))
LUCK = 1.5 / COUNT**0.5  # three standard deviations of a share of even chances
TWO_WAY = ["can-move", "move-or-leave", "safe-or-wait", "any-more"]


@cache
def asked(key):
    """Each table is asked as it is after a reload: from the text of its fans."""
    drill, rules = DRILLS[key], DRILLS[key].rules
    layouts = [finish(table_for(drill, seed, seed % len(drill.stages))) for seed in range(COUNT)]
    tables = [laid(rules, read_fans(write_fans(layout.fans), rules)) for layout in layouts]
    return [(table, finish(drill.question(table))) for table in tables]


def tapped(question):
    return {BY_NAME[name] for name in question.right}


def par_after(table, card):
    return plain.par(table.after(Step("build", card)))


def can_ever_be_built(table, target, held):
    seen, left = set(), [table]
    while left:
        table = left.pop()
        if target in table.builds():
            return True
        steps = [step for step in table.steps() if step.card != held]
        homes = [step for step in steps if step.kind == "home"]
        new = {table.after(step) for step in homes[:1] or steps} - seen
        seen |= new
        left += new
    return False


def test_each_chapter_has_a_drill():
    assert all(drill.chapter == chapter for chapter, drill in DRILL_OF.items())
    assert {each.chapter for each in DRILLS.values()} <= CHAPTERS.keys()
    assert all(re.fullmatch("[a-z-]+", key) for key in DRILLS)


@pytest.mark.parametrize("key", DRILLS)
def test_a_question_fits_the_page_and_points_at_cards_on_the_table(key):
    assert len({table for table, _ in asked(key)}) == COUNT
    stages = DRILLS[key].stages
    for seed, (table, question) in enumerate(asked(key)):
        sizes, difficulties = stages[seed % len(stages)]
        assert 52 - table.home in sizes
        assert question.difficulty in difficulties
        assert not table.sweep()[0]
        if question.options:
            assert len(question.options) in (2, 3)
            assert question.right < {option.key for option in question.options}
        elif question.choices:
            assert tapped(question) < {step.card for step in question.choices}
        elif not question.taps:
            assert tapped(question) < set(question.cards)
        assert question.many or question.choices or question.taps or len(question.right) == 1
        assert max(len(question.text), len(question.reason), len(question.nudge)) <= ROOM
        assert all(max(len(tap.text), len(tap.nudge)) <= ROOM + 15 for tap in question.taps)
        assert all(len(text) <= ROOM + 15 for text in question.why_not.values())
        assert 0 < len(question.pages) <= 5
        for page in question.pages:
            shown = table
            for step in page.line:
                shown = shown.after(step)
            assert len(page.text) <= ROOM
            assert "the None" not in page.text
            assert all(label(card) in page.text for card in page.cards), page
            assert all(shown.fan_of(c) is not None for c in sum(page.arrows, page.cards)), page


def test_can_it_move():
    for table, question in asked("can-move"):
        tops = {fan[-1] for fan in table.fans}
        (card,) = question.cards
        assert (question.right == {"yes"}) == ({card, parent(card)} <= tops)


def test_a_card_to_leave_is_alone_and_one_to_move_costs_nothing():
    for table, question in asked("move-or-leave"):
        ((card, _),) = question.arrows
        assert (question.right == {"leave"}) == ((card,) in table.fans)
        if question.right == {"move"}:
            assert par_after(table, card) == plain.par(table)


def test_the_free_builds():
    for table, question in asked("free-builds"):
        fans = {fan[-1]: fan for fan in table.fans}
        free = {
            card
            for card, target in question.arrows
            if rank(target) == 12 or fans[target][-2:] in [(target,), (parent(target), target)]
        }
        assert set(question.cards) == set(table.builds())
        assert tapped(question) == free


def test_the_card_to_move_first_keeps_par_and_its_child_does_not():
    for table, question in asked("which-first"):
        (card,) = tapped(question)
        (child,) = [other for other in table.builds() if parent(other) == card]
        assert par_after(table, child) < par_after(table, card) == plain.par(table)


def test_a_build_is_safe_just_when_its_target_can_never_move():
    for table, question in asked("safe-or-wait"):
        ((card, target),) = question.arrows
        assert (question.right == {"wait"}) == can_ever_be_built(table, target, held=card)


def test_a_chain_is_tapped_from_the_card_to_be_covered_along_the_cards_in_the_way():
    for table, question in asked("safe-or-wait"):
        ((_, target),) = question.arrows
        in_the_way = {target}
        for tap in question.taps:
            ((card,), (needs,)) = tap.lit, tap.cards
            assert (card in in_the_way, needs) == (True, parent(card))
            fan = table.fans[table.fan_of(needs)]
            in_the_way |= set(fan[fan.index(needs) + 1 :])


def test_asking_only_whether_the_cover_can_move_now_fails_half_the_time():
    fails = 0
    for table, question in asked("safe-or-wait"):
        ((_, target),) = question.arrows
        cover = table.fans[table.fan_of(parent(target))][-1]
        fails += (cover in table.builds()) != (question.right == {"wait"})
    print(f"The shortcut fails on {fails} of {COUNT} tables.")
    assert abs(fails / COUNT - 0.5) < LUCK


def test_working_back_finds_the_builds_that_get_a_next_card_home():
    for table, question in asked("next-card"):
        four, *links, first = question.taps
        assert set(four.cards) == {4 * height + suit for suit, height in enumerate(table.heights)}
        assert first.cards == links[-1].lit
        for tap in reversed(links):
            assert tap.cards == (parent(tap.lit[0]),)
            table = table.after(Step("build", tap.lit[0]))
        assert table.allows(Step("home", first.lit[0]))


def test_just_one_rule_applies_and_each_has_its_turn():
    for table, question in asked("which-rule"):
        ((card, target),) = question.arrows
        fans = {fan[-1]: fan for fan in table.fans}

        def is_safe(card, table=table, fans=fans):
            above = parent(card)
            return len(fans[above]) == 1 or not can_ever_be_built(table, above, held=card)

        is_free = rank(target) == 12 or fans[target][-2:] in [(target,), (parent(target), target)]
        applies = {
            "lone": len(fans[card]) == 1,
            "free": is_free,
            "parent": not is_free and target in table.builds(),
            "stuck": not is_free and is_safe(card),
            "fork": not any(len(fans[each]) > 1 and is_safe(each) for each in table.builds()),
        }
        assert {rule for rule in applies if applies[rule]} == question.right
        assert set(question.why_not) == set(dict(question.options)) - question.right
    answers = Counter(rule for _, question in asked("which-rule") for rule in question.right)
    assert set(answers) == set(METHOD)
    places = Counter(
        [key in question.right for key, _ in question.options].index(True)
        for _, question in asked("which-rule")
    )
    assert max(places.values()) / COUNT < 1 / 3 + LUCK


def test_every_best_lift_is_accepted_and_no_other_play_does_better():
    for table, question in asked("which-merci"):
        pars = {s.card: plain.par(table.after(s)) for s in table.steps() if s.kind == "merci"}
        best = plain.par(table)
        assert tapped(question) == {card for card in pars if pars[card] == best}
        assert 0 < 3 * len(tapped(question) & set(question.cards)) <= len(question.cards)
        assert len(question.cards) <= (3 if question.difficulty == 1 else 4)
        lifted, *freed = re.findall(r"\w+[♣♦♥♠]", question.reason)
        assert freed
        assert lifted not in freed


def test_the_best_choice_gets_more_home_than_any_other():
    for table, question in asked("best-choice"):
        (best,) = tapped(question)
        others = [par_after(table, card) for card in question.cards if card != best]
        assert max(others) < par_after(table, best) == plain.par(table)


def test_can_any_more_go_home():
    for table, question in asked("any-more"):
        assert table.builds()
        assert (question.right == {"yes"}) == (plain.par(table) > table.home)


GLANCES = {
    "always the same": lambda table, question: 0,
    "rank": lambda table, question: rank(question.cards[0]),
    "builds": lambda table, question: len(table.builds()),
    "size": lambda table, question: table.home,
}


@pytest.mark.parametrize("glance", GLANCES)
@pytest.mark.parametrize("key", TWO_WAY)
def test_a_glance_does_not_tell_one_option_from_the_other(key, glance):
    seen = [(GLANCES[glance](t, q), q.options[0].key in q.right) for t, q in asked(key)]
    middle = sorted(value for value, _ in seen)[COUNT // 2]
    right = sum((value >= middle) == first for value, first in seen)
    assert abs(right / COUNT - 0.5) < LUCK


@pytest.mark.parametrize(
    ("key", "most"), [("free-builds", 0.2), ("which-first", 0.35), ("best-choice", 0.55)]
)
def test_no_habit_finds_the_cards_to_tap(key, most):
    wins = Counter()
    for _, question in asked(key):
        cards = question.cards
        guesses = [cards[:1], cards[-1:], [min(cards)], [max(cards)], cards, sorted(cards)[-2:]]
        wins.update(n for n, guess in enumerate(guesses) if set(guess) == tapped(question))
    assert max(wins.values()) / COUNT < most + LUCK
