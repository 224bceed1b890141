from random import Random

import pytest

from lucie import deal
from lucie.coach import Coach
from lucie.coach.hint.lines import follow as follow_line
from lucie.coach.hint.outlook import can_gain, ending, knots
from lucie.rules import REDEAL
from lucie.words import label
from lucie.work import finish
from tests.support import plain
from tests.support.tables import EVERY_GAME, cases, drawn, random_position, table


def hint(position, coach=None):
    return finish((coach or Coach()).hint(position))


def follow(position, coach=None):
    """To the end of the round. With no coach, every hint is worked out afresh."""
    steps = []
    while (step := hint(position, coach).step) not in (None, REDEAL):
        steps.append(step)
        position = position.after(step)
        assert len(steps) < 120
    return steps, position


def test_hints_reach_the_par_of_every_reference_round():
    for row in cases("rounds"):
        position = table(row["layout"], row["variant"], row["merci"] == "1")
        assert follow(position, Coach())[1].home == int(row["par"]), row


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_hints_reach_par_from_anywhere_with_no_idle_move(rules):
    random = Random(str(rules))
    for _ in range(60):
        start = random_position(random, rules.variant, rules.merci)
        steps, end = follow(start, Coach())
        assert follow(start)[1].home == end.home == plain.par(start), drawn(start)
        assert not idle(start, [step for step in steps if step.kind != "home"]), drawn(start)


def idle(start, line):
    """The steps that the line gets as far without."""

    def reached(spare):
        position = start.sweep()[1]
        for step in line:
            if step != spare and position.allows(step):
                position = position.after(step).sweep()[1]
        return position.heights

    return [str(step) for step in line if reached(step) == reached(None)]


def test_no_plan_of_the_first_200_deals_has_an_idle_move():
    for number in range(1, 201):
        start = deal(number).position
        assert not idle(start, finish(Coach().plan(start))), number


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_the_card_that_a_hint_is_for_goes_home_and_the_line_never_changes_its_mind(rules):
    random, purposes = Random(str(rules)), 0
    for number in range(60):
        start = random_position(random, rules.variant, rules.merci, redeals=number % 2)
        coach = Coach()
        line = finish(coach.line(start))
        end = line[-1].after if line else start.sweep()[1]
        assert follow_line(start.sweep()[1], finish(coach.plan(start)))[1].heights == end.heights
        assert not start.redeals or finish(Coach().ending(start)) == end.heights
        for move in line:
            advice = finish(Coach().advice(move.table))  # from a coach that has seen nothing
            assert (advice.step, advice.helps) == (move.step, move.helps), drawn(move.table)
            if move.helps is not None:
                purposes += 1
                assert label(move.helps) in advice.text
                assert end.fan_of(move.helps) is None, drawn(move.table)
    assert purposes > 30


def test_of_the_free_builds_hint_takes_one_that_the_next_card_needs():
    """The Q♠ on the K♠ is free too, and was once the hint, but the A♥ is nearer."""
    advice = finish(Coach().advice(deal(800277966).position))
    assert (str(advice.step), label(advice.helps)) == ("3C", "A♥")
    assert [label(card) for card in advice.pages[0].numbered] == ["3♣", "2♣", "Q♣"]


def test_hint_takes_the_best_par_ending_and_stops_short_only_for_two_points():
    random, short = Random(5), 0
    for _ in range(600):
        start = random_position(random, "classic", random.random() < 0.5, redeals=1, most=24)
        options = [ending(start, h) for h in plain.explore(start, stop_at_win=False)[0]]
        at_par = max((e.home, e.chance) for e in options)
        best = max(e.chance for e in options)
        reached = ending(start, follow(start, Coach())[1].heights)
        if round(best - at_par[1], 6) > 0.02:
            short += 1
            assert reached.chance >= best - 0.02
            assert reached.chance > at_par[1]
        else:
            assert (reached.home, reached.chance) == at_par
    assert short > 3


@pytest.mark.parametrize(
    ("position", "sentence"),
    [
        (table("KS JS QS / KH"), "Send the K♥ home."),
        (table("KC QH / KS JH QS / QC JS"), "Send the J♠ home."),
        (table("QC JH KC / KH QH"), "No more cards can reach home. This game is finished."),
        (table("QC JH KC / KH QH", redeals=1), "No more cards can go home this round, so redeal."),
        (table("JH QC QH / KC KH"), "To reach the Q♣, put the Q♥ on the K♥."),
        (table("QS KS", "fan"), "To reach the Q♠, move the K♠ to an empty place."),
        (table("QS KS", merci=True), "To get the Q♠ home, lift it with the merci."),
    ],
)
def test_what_hint_says(position, sentence):
    assert hint(position).text == sentence


def test_hint_says_why_it_stops_short():
    random = Random(5)
    for _ in range(600):
        end = follow(random_position(random, "classic", False, redeals=1, most=24))[1]
        if not end.won and (par := plain.par(end)) > end.home:
            text = hint(end).text
            assert text.startswith("Redeal now.") and text.endswith(f"with {par} home.")
            return
    pytest.fail("no position in which Hint stops short")


def test_knots():
    found = knots(table("TC QD KC / KD JC QC"))
    assert [label(card) for card in found] == ["10♣", "J♣"]


def test_idle_moves_are_no_gain_but_the_merci_can_be():
    assert not finish(can_gain(table("JS KS QH / JH QS KH")))
    assert finish(can_gain(table("JS KS QH / JH QS KH", merci=True)))


def test_a_move_that_no_rule_gives_is_said_to_cover_a_card_that_need_not_move():
    found = 0
    for number in range(1, 9):
        coach = Coach()
        moves = finish(coach.line(deal(number, variant="fan").position))
        for index, move in enumerate(moves):
            if "never needs to move" in finish(coach.advice(move.table, False)).text:
                found += 1
                assert move.step.card + 4 not in [later.step.card for later in moves[index:]]
    assert found
