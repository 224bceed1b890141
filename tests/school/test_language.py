"""The coach and the school speak the language of the moment, and decide nothing by their words."""

import re

import pytest

import lucie
from lucie._school.chapters import CHAPTERS
from lucie._school.drills import DRILLS, table_for
from lucie._school.material.lessons import LESSONS
from lucie.rules import laid
from lucie.work import finish
from tests.support import made_up


def in_both_languages(work):
    english = work()
    with made_up.speaking(made_up.catalogue()):
        return english, work()


def check(english, foreign):
    """Each is a list of texts. No English is left, and the same cards are named."""
    for old, new in zip(english, foreign, strict=True):
        assert not re.search("[a-z]", new), new
        assert re.findall(r"\w+[♣♦♥♠]", made_up.in_english(new)) == re.findall(r"\w+[♣♦♥♠]", old)


@pytest.mark.parametrize("key", DRILLS)
def test_a_drill_has_the_same_answer_in_any_language(key):
    drill = DRILLS[key]
    table = laid(drill.rules, finish(table_for(drill, 1)).fans)

    def ask():
        question = finish(drill.ask(table))
        texts = [drill.title, question.text, question.reason]
        texts += [question.nudge, *(tap.text + tap.nudge for tap in question.taps)]
        texts += [option.label for option in question.options]
        return question.right, texts + [page.text for page in question.pages]

    (right, english), (same, foreign) = in_both_languages(ask)
    assert right == same
    check(english, foreign)


def test_lessons_and_chapters():
    def texts():
        lessons = [text for it in LESSONS.values() for text in (it.title, it.says, it.moral)]
        return lessons + [text for it in CHAPTERS.values() for text in (it.name, it.sentence)]

    check(*in_both_languages(texts))


def test_hints_and_reviews_say_as_much_in_a_wordier_language():
    def texts():
        game, found = lucie.deal(800277966).play("3D"), []
        while (advice := lucie.explain(game).hint).step:
            found += [advice.text, advice.nudge, *(page.text for page in advice.pages)]
            game = game.play(advice.step)
        review = lucie.review_game(game)
        found += [review.verdict, review.takeaway, review.slips[0].text, *map(str, review.rounds)]
        return found + [page.text for page in review.corrections[1].pages]

    check(*in_both_languages(texts))
