"""The lessons for single rules show just what they say."""

from itertools import permutations

import pytest

from lucie._school.chapters import OF_LESSON
from lucie._school.material.lessons import LESSONS
from lucie.cards import BY_NAME, parent
from lucie.coach.method.builds import broken_rule, covers_a_mover, fork, kinds
from lucie.coach.method.merci import could_move
from lucie.coach.pupils.exact_odds import is_sure, round_chances
from lucie.coach.pupils.players import play_round
from lucie.rules import Step, lay_out, read_step
from lucie.shuffle import draws
from lucie.work import finish
from tests.support import plain
from tests.support.tables import played_by_hint


@pytest.mark.parametrize("key", LESSONS)
def test_the_words_fit_and_name_cards_on_the_table(key):
    lesson = LESSONS[key]
    texts = [lesson.english_says, lesson.english_then, *(cue.english for cue in lesson.cues)]
    assert max(len(lesson.words(text)) for text in [*texts, lesson.english_moral] if text) <= 110
    named = {card for text in texts for card in lesson.cards_in(text)}
    assert len(named) == len(lesson.named.split())
    assert all(lesson.game().position.fan_of(card) is not None for card in named)


def table_of(key):
    return LESSONS[key].game().position


def named(key):
    return [BY_NAME[name] for name in LESSONS[key].named.split()]


def lies_under(table, card):
    fan = table.fans[table.fan_of(card)]
    return fan[fan.index(card) + 1]


def test_working_back_leads_from_a_next_card_to_the_one_move():
    table, (wanted, cover, needed, first) = table_of("next"), named("next")
    assert table.ready(wanted)
    assert (lies_under(table, wanted), parent(cover)) == (cover, needed)
    assert [lies_under(table, needed)] == list(table.builds()) == [first]


def test_the_stuck_cards_chain_is_the_loop_that_the_lesson_taps_out():
    table, (card, target, needed, cover, next_needed) = table_of("stuck"), named("stuck")
    assert kinds(table)[Step("build", card)] == "stuck"
    assert (parent(card), parent(target), parent(cover)) == (target, needed, next_needed)
    assert (lies_under(table, needed), lies_under(table, next_needed)) == (cover, target)
    assert [BY_NAME[cue.answer] for cue in LESSONS["stuck"].cues] == [needed, cover, next_needed]


@pytest.mark.parametrize(("key", "overrules"), [("try", False), ("fork", True)])
def test_only_the_lesson_on_forks_is_won_by_covering_a_card_that_could_move(key, overrules):
    table = table_of(key)
    assert sorted(step.card for step in fork(table)) == sorted(named(key))
    (best,) = (step for step in fork(table) if plain.par(table.after(step)) == 52)
    assert covers_a_mover(table, best) == overrules
    assert is_sure(52, finish(round_chances("parent", table.after(best))))


def test_each_step_of_spending_the_merci_wins_where_the_step_before_does_not():
    def wins(pupil, key):
        return {sum(play_round(pupil, table_of(key), draws(seed))) == 52 for seed in range(1, 9)}

    assert (wins("fork", "merci"), wins("lifts", "merci")) == ({False}, {True})
    assert (wins("fork", "lowest"), wins("lowest", "lowest")) == ({False}, {True})
    assert (wins("lowest", "lifts"), wins("lifts", "lifts")) == ({False}, {True})
    assert sorted(could_move(table_of("lifts"))) == sorted(named("lifts"))
    assert all(map(table_of("lowest").ready, named("lowest")))


def test_the_fans_lesson_has_one_empty_place_and_two_kings_for_it():
    table = table_of("fan")
    assert table.fans.count(()) == 1
    assert sorted(table.builds()) == sorted(named("fan"))


def test_every_lesson_but_the_fans_is_in_a_chapter():
    assert list(LESSONS) == [*OF_LESSON, "fan"]


@pytest.mark.parametrize(("key", "rule"), [("lone", "lone"), ("stuck", "stuck"), ("fork", "fork")])
def test_the_rule_clears_the_table_and_the_trap_breaks_it_and_loses(key, rule):
    lesson = LESSONS[key]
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
