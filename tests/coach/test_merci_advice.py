"""What Hint, Why? and Review say of the merci, against the plain search.

Each number is read back from the sentence that a player sees. `MERCI_ROUNDS=1000` makes this the
long proof.
"""

import os
import re
from collections import Counter
from functools import cache
from random import Random

import lucie
from lucie.cards import PACK, rank, suit
from lucie.coach import Coach, why
from lucie.coach.method.builds import SAFE, kinds
from lucie.coach.review.corrections import correction
from lucie.coach.review.slips import judge
from lucie.rules import Step, read_step
from lucie.solver import solve
from lucie.words import label
from lucie.words.moves import better
from lucie.work import finish
from tests.coach.test_merci import last_round
from tests.coach.test_method import check_reason
from tests.support import plain
from tests.support.tables import drawn, table

ROUNDS = int(os.environ.get("MERCI_ROUNDS", "90"))
CARDS = {label(card): card for card in PACK}
CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"


@cache
def par(position):
    """With the merci in hand the plain search is slow, and the solver has proofs of its own."""
    return finish(solve(position)).par if position.merci else plain.par(position)


def rounds():
    return [each for seed in range(1, ROUNDS + 1) if not (each := last_round(seed, 7)).won]


def lifted(position, card):
    return position.after(Step("merci", card)).sweep()[1]


def useful(position):
    return [step for step, kind in kinds(position).items() if kind != "lone"]


def movers(position):
    tops = [fan[-1] for fan in position.fans if fan]
    buried = [card for fan in position.fans for card in fan[:-1]]
    return [card for card in buried if position.ready(card) or card + 4 in tops]


@cache
def by_the_steps(position):
    """The most home for anyone who keeps the rules and the steps, in any order that they allow."""
    builds = [step for step in useful(position) if kinds(position)[step] in SAFE]
    if builds := builds or useful(position):
        return max(by_the_steps(position.after(step).sweep()[1]) for step in builds)
    return max((par(lifted(position, card)) for card in movers(position)), default=52)


def is_lowest(position, card):
    return position.ready(card) and rank(card) == min(position.heights)


def check_freed(position, card, text):
    """The runs that a page names are what one best ending has over one best without the merci."""
    count, runs = re.fullmatch(
        rf"Lifting the {label(card)} frees (\d+) cards?: (.*)\.", text
    ).groups()
    freed = set()
    for first, last in re.findall(rf"{CARD}(?: to {CARD})?", runs):
        freed |= set(range(CARDS[first], CARDS[last or first] + 1, 4))

    def best(start):
        return [h for h in plain.explore(start)[0] if sum(h) == par(start)]

    assert len(freed) == int(count)
    assert any(
        freed == {c for c in PACK if without[suit(c)] <= rank(c) < heights[suit(c)]}
        for heights in best(lifted(position, card))
        for without in best(position._replace(merci=False))
    ), (drawn(position), text)
    return freed


def check_numbers(position, text):
    """Every figure that a sentence gives for this table."""
    gain = par(position) - by_the_steps(position)
    for n in re.findall(r"(?:steps get|Here that gets|to the end gets|steps) only (\d+)", text):
        assert int(n) == by_the_steps(position) < par(position), text
    for n in re.findall(r"(?:gain|would cost) (\d+) card", text):
        assert int(n) == gain > 0, text
    for n in re.findall(r"(?:lift|of the \S+|back|early|build on|play|now),? gets (\d+)", text):
        assert int(n) == par(position), text
    for name, n in re.findall(rf"needed is the {CARD}, but that lift gets only (\d+)", text):
        assert is_lowest(position, CARDS[name])
        assert int(n) == par(lifted(position, CARDS[name])) < par(position), text
    if text.startswith("Try each card"):
        for name, n in re.findall(rf"{CARD} (?:gets|only) (\d+)", text):
            assert int(n) == par(lifted(position, CARDS[name])), text
    for name in re.findall(rf"The {CARD} on the \S+ looks safe", text):
        assert par(position.after(Step("build", CARDS[name]))) < par(position), text


def check_lift(position, advice):
    card, text = advice.step.card, advice.text
    freed = check_freed(position, card, advice.pages[-1].text) - {card}
    named = {CARDS[name] for name in re.findall(CARD, text.partition("That frees")[2])}
    more = sum(map(int, re.findall(r"and (\d+) more", text)))
    assert named <= freed and len(named) + more == len(freed), text
    if "waiting would cost" in text:
        assert useful(position)
        return "early"
    assert not useful(position)
    if "the lowest card needed" in text:
        assert is_lowest(position, card)
        return "lowest"
    if "the best card that could move" in text:
        assert card in movers(position)
        return "tried"
    assert "can move, and gain" in text and card not in movers(position)
    return "landing"


def check_build(position, advice):
    last, after = advice.pages[-1].text, position.after(advice.step).sweep()[1]
    if name := re.search(rf"(?:lifting|lift of) the {CARD}", last):
        most = finish(solve(after, lifts=[CARDS[name[1]]])).par
        assert f" {most}" in last and most == par(position), last
    if "without it" in last:
        assert par(after._replace(merci=False)) == par(position)
    assert advice.rule == "fork" or "merci" in last
    return "held" if "Hold the" in advice.text else advice.rule


def test_hint_keeps_the_steps_when_they_make_par_and_says_what_breaking_them_gains():
    seen = Counter()
    for position in rounds():
        coach = Coach()
        while position.merci and not position.won:
            advice = finish(coach.advice(position, to_win=False))
            check_reason(position, advice.pages)
            for text in advice.text, *(page.text for page in advice.pages):
                check_numbers(position, text)
            is_lift = advice.step.kind == "merci"
            kind = (check_lift if is_lift else check_build)(position, advice)
            after = position.after(advice.step).sweep()[1]
            assert par(after) == par(position)
            if by_the_steps(position) == par(position):
                assert kind in ("free", "stuck", "fork", "lowest", "tried"), drawn(position)
                assert is_lift or by_the_steps(after) == par(position)
            seen[kind] += 1
            position = after
    print(dict(seen))
    assert {"free", "stuck", "lowest", "tried", "early"} <= set(seen)


def test_review_names_the_step_that_a_slip_missed():
    random, seen = Random(1), Counter()
    for start in rounds():
        game = lucie.from_layout(drawn(start), merci=True)
        while steps := list(game.position.steps()):
            weights = [1 if step.kind == "merci" else 60 for step in steps]
            game = game.play(random.choices(steps, weights)[0])
        review = lucie.review_game(game)
        for slip in review.slips:
            position, mend = game.positions[slip.move - 1], review.corrections[slip.move]
            check_reason(position, mend.pages)
            assert slip.claim.step.kind != "merci" or mend.rule == "merci"
            if mend.rule != "merci":
                continue
            check_numbers(position, mend.text)
            assert ("get only" in mend.text or "gets only" in mend.text) == (
                by_the_steps(position) < par(position)
            )
            if "Keep the merci" in mend.text:
                assert useful(position)
            if "lowest" in mend.text:
                assert is_lowest(position, mend.move_now.card)
            for page in mend.pages:
                if name := re.match(rf"Lifting the {CARD} frees", page.text):
                    shown = position
                    for step in page.line:
                        shown = shown.after(step)
                    check_freed(shown, CARDS[name[1]], page.text)
            seen[mend.text.split()[0]] += 1
        for credit in review.credits:
            if credit.kind == "merci":
                position, card = game.positions[credit.move - 1], game.moves[credit.move][0].card
                check_numbers(position, credit.text)
                assert par(lifted(position, card)) > par(position._replace(merci=False))
                assert "lowest" not in credit.text or is_lowest(position, card)
                seen["credit"] += 1
    print(dict(seen))
    assert {"Another", "Lift", "Try", "credit"} <= set(seen)


def test_why_says_what_lifting_a_buried_card_would_do():
    asked = 0
    for position in rounds()[:10]:
        coach = Coach()
        for card in movers(position):
            for page in finish(why(position, card, coach)):
                if home := re.match(rf"Lifting the {CARD} (?:now )?gets (only )?(\d+)", page.text):
                    assert int(home[3]) == par(lifted(position, card))
                    assert bool(home[2]) == (int(home[3]) < par(position))
                    asked += 1
                elif " frees " in page.text:
                    check_freed(position, card, page.text)
    assert asked > 10


def test_an_early_lift_and_a_build_held_back_say_what_they_gain():
    coach = Coach()
    texts = [finish(coach.advice(m.table, False)).text for m in finish(coach.line(last_round(4)))]
    assert "To reach the Q♥, put the 10♦ on the J♦. Hold the J♦ back, and gain 5 cards." in texts
    assert (
        "Use the merci on the 8♥ now: waiting would cost 8 cards. "
        "That frees the 9♥, 10♥ and 11 more."
    ) in texts


def test_covering_a_lone_card_in_the_fan_gets_a_reason_about_places():
    advice = finish(Coach().advice(table("TS JS / QS / KS", "fan")))
    assert advice.pages[-1].text == (
        "Moving the Q♠ could empty a place for a King, but 52 cards get home without that."
    )


def test_the_better_move_names_the_move_that_matters_if_that_comes_later():
    position = table(
        "4H 2S 9D / KD KS 6D / QH TS 8S / 9H 9S 3H / 7S JC QD / 8H 5D / 7H 9C KH / KC 3D 5H / "
        "TC 6S 6H / 4D JD 7D / QS 8C JH TH / JS / 2H 8D / 2D TD / QC 5S 4S 3S"
    )._replace(redeals=1)
    coach = Coach()
    mend = finish(correction(coach, position, finish(judge(coach, position, read_step("9D")))))
    assert better(mend.move_now, mend.key_move) == "Better: move the 5♥, and later the 10♦."
    assert lucie.review_game(lucie.deal(1).play("TH")).corrections[1].key_move is None
