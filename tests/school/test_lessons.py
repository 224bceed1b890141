"""The lessons for single rules show just what they say."""

from itertools import permutations

import pytest

from lucie._school.chapters import OF_LESSON
from lucie._school.material.lessons import LESSONS
from lucie.cards import NAMES
from lucie.coach.method.builds import broken_rule
from lucie.coach.pupils.exact_odds import round_chances
from lucie.rules import lay_out, read_step
from lucie.work import finish
from tests.support import plain
from tests.support.tables import played_by_hint


@pytest.mark.parametrize("key", LESSONS)
def test_the_words_fit_and_name_cards_on_the_table(key):
    lesson = LESSONS[key]
    assert max(len(lesson.says), len(lesson.moral)) <= 110
    assert all(lesson.game().position.fan_of(card) is not None for card in lesson.cards)


def test_a_lesson_knows_the_cards_that_it_speaks_of():
    assert [NAMES[card] for card in LESSONS["stuck"].cards] == ["TS", "JS", "9S"]
    assert "the 10♠ is stuck anyway: it needs the J♠, which the 9♠" in LESSONS["stuck"].says


def test_every_lesson_is_in_a_chapter():
    assert list(LESSONS) == list(OF_LESSON)


@pytest.mark.parametrize("rule", ["lone", "stuck", "fork"])
def test_the_rule_clears_the_table_and_the_trap_breaks_it_and_loses(rule):
    lesson = LESSONS[rule]
    table, trap = lesson.game().position, read_step(lesson.trap)
    assert not table.sweep()[0]
    assert finish(round_chances(rule, table)) == {(13, 13, 13, 13): 1}
    assert broken_rule(table, trap) == rule
    assert plain.par(table.after(trap)) < 52


def test_stopping_short_doubles_the_chance_and_wins_here():
    lesson = LESSONS["stop"]
    game = lesson.game()
    stopped, dug = game.play("R").position, game.play(lesson.trap).play("R").position

    def chance(table):
        decks = list(permutations(sum(table.fans, ())))
        deals = [table._replace(fans=lay_out(table.rules, deck, table.heights)) for deck in decks]
        return sum(plain.par(each) == 52 for each in deals) / len(decks)

    assert (plain.par(game.position), stopped.home, dug.home) == (49, 48, 49)
    assert (chance(stopped), chance(dug)) == (1 / 3, 1 / 6)
    assert plain.par(dug) < 52
    won = played_by_hint(game.rules, game.deal)
    assert (str(won.steps[0]), won.position.won) == ("R", True)
