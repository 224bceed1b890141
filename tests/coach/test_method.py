"""What the method claims of full tables, in every rule set.

The plain search referees the first tables of each rule set. It is slow on 52 cards, so after those
the solver does, which has proofs of its own. `METHOD_DEALS=340` makes this the long proof.
"""

import ast
import inspect
import os
import re
from collections import Counter
from random import Random

import pytest

import lucie
from lucie.cards import BY_NAME, KING, parent, rank, suit
from lucie.coach import Coach, free_build, safe_builds, show_me, why
from lucie.coach.method.builds import SAFE, dead_cards, fork, is_proved, kinds
from lucie.coach.method.traces import dead_trace, dig, stuck_trace
from lucie.coach.review import analysis, corrections, credits, verdicts
from lucie.coach.review.analysis import Review, Reviewer
from lucie.coach.review.corrections import takeaway
from lucie.coach.review.slips import judge, outlook_after
from lucie.game import advance
from lucie.rules import REDEAL, read_step, rules_for
from lucie.solver import endings, solve
from lucie.words import label
from lucie.work import finish
from tests.support import plain
from tests.support.tables import EVERY_GAME, ROOM, drawn, played_by_hint, random_position, table

DEALS = int(os.environ.get("METHOD_DEALS", "3"))
BY_PLAIN_SEARCH = 30  # tables
# With no redeal, the first table is a last round, and any merci is in hand.
LAST_ROUNDS = [
    rules_for(name, merci, 0) for name in ("classic", "trefoil") for merci in (False, True)
]
RULE_SETS = [*EVERY_GAME, *LAST_ROUNDS]
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)


def full_tables(rules):
    """Of each deal: its first table, before any auto-play, and two more on a careless way."""
    random = Random(str(rules))
    for _ in range(DEALS):
        position = lucie.Game.start(rules, random.randint(1, 10**9), auto_play=False).position
        for _ in range(3):
            yield position
            for _ in range(3):
                if builds := position.builds():
                    position = position.after(lucie.Step("build", random.choice(builds)))
            position = position.sweep()[1]


def reaches(position, home):
    return finish(solve(position, home, home)).par >= home


def check_reason(position, pages):
    assert len(pages) <= 5, [page.text for page in pages]
    check_pages(position, pages)


def check_pages(position, pages):
    """Each is short, lights only cards that it names, and points only at cards on its table."""
    for page in pages:
        shown = position
        for step in page.line:
            shown = shown.after(step)
        assert len(page.text) <= ROOM and "None" not in page.text.replace("None of", ""), page.text
        assert re.fullmatch(r"[A-Z][^{}]*[.?]", page.text)
        for card in (*page.cards, *page.numbered, *sum(page.arrows, ())):
            assert shown.fan_of(card) is not None, page.text
        assert all(label(card) in page.text for card in page.cards), page.text
        assert bool(page.numbered) == ("numbered" in page.text), page.text
        assert len(set(page.numbered)) == len(page.numbered) <= 5
        assert len(page.waits) <= 4 and len(page.arrows) <= 5, page.text
        if "under the next number" in page.text:
            for (_, needs), lid in zip(page.waits, page.numbered[1:], strict=False):
                fan = shown.fans[shown.fan_of(lid)]
                assert needs in fan[: fan.index(lid)], page.text
        for start, _ in set(page.arrows) - set(page.waits):
            assert start in shown.builds() or "had to" in page.text, page.text


def check_trace(position, trace, held=None):
    """The links are true of the table, and leave no way out for any card that they blame."""
    for link in trace:
        if link.way == "build":
            assert link.needs == parent(link.card)
        else:
            assert suit(link.needs) == suit(link.card) and link.needs <= link.card
        if link.under is None:
            assert link.needs == held
        else:
            fan = position.fans[position.fan_of(link.needs)]
            assert link.under in fan[fan.index(link.needs) + 1 :]
    closed = {(link.card, link.way) for link in trace}
    if held is not None:
        closed.add((parent(held), "home"))
    for blocker in {link.under for link in trace} - {None, held}:
        assert (blocker, "home") in closed
        assert (blocker, "build") in closed or (
            rank(blocker) == KING and not position.rules.kings_fill
        )


@each_rule_set
def test_no_build_called_safe_lowers_par(rules):
    counts = Counter()
    for position in full_tables(rules):
        coach = Coach()
        par = finish(coach.outlook(position)).par
        safe = finish(safe_builds(position, coach))
        for step in safe:
            assert reaches(position.after(step), par), (drawn(position), step)
        if is_proved(position):
            assert counts["tables"] >= BY_PLAIN_SEARCH or par == plain.par(position)
            for step, kind in kinds(position).items():
                assert kind not in SAFE or reaches(position.after(step), par)
        else:
            assert free_build(position) is None
        while step := free_build(position):
            position = position.after(step).sweep()[1]
            assert reaches(position, par)
        counts.update(tables=1, safe=len(safe))
    print(dict(counts))
    assert counts["safe"]


@each_rule_set
def test_no_card_called_dead_can_go_home_and_every_trace_holds(rules):
    counts = Counter()
    for position in full_tables(rules):
        for step, kind in kinds(position).items():
            if kind == "stuck":
                check_trace(position, trace := finish(stuck_trace(position, step.card)), step.card)
                assert trace[0].card == parent(step.card)
                counts["stuck"] += 1
        dead = dead_cards(position)
        if not dead:
            found = ()
        elif counts["tables"] < BY_PLAIN_SEARCH:
            found = plain.explore(position)[0]
        else:
            found = finish(endings(position)).endings
        for card in dead:
            assert all(heights[suit(card)] <= rank(card) for heights in found), drawn(position)
            check_trace(position, trace := finish(dead_trace(position, card)))
            assert trace[0].card == card
        counts.update(tables=1, dead=len(dead))
    print(dict(counts))
    assert counts["stuck"] or counts["dead"]


def follow_advice(position, coach):
    """To the end of the round, checking each piece of advice. Gives the rules that were named."""
    rules, seen = Counter(), set()
    while True:
        assert position not in seen
        seen.add(position)
        advice, before = finish(coach.advice(position)), finish(coach.outlook(position))
        rules[advice.rule] += 1
        check_reason(position, advice.pages)
        assert len(advice.text) <= 110, advice.text
        assert advice.lost == (not position.redeals and before.par < 52)
        assert advice.lost == advice.text.startswith(
            ("This game cannot", "No more cards can reach")
        )
        if advice.step in (None, REDEAL):
            assert position.heights == before.aim.heights
            return rules
        if advice.rule in SAFE:
            assert kinds(position)[advice.step] == advice.rule
        if advice.rule == "fork":
            assert advice.step == advice.choices[0]
            assert sorted(advice.choices) == sorted(fork(position))
        if advice.rule != "home" and is_proved(position) and before.aim == before.at_par:
            first = [kind for kind in SAFE if kind in kinds(position).values()]
            assert advice.rule == [*first, "fork"][0]
        position = position.after(advice.step)
        after = finish(coach.outlook(position, before))
        assert after.par >= before.aim.home and after.best.chance >= before.aim.chance


@each_rule_set
def test_advice_keeps_the_aim_and_the_method(rules):
    named = sum((follow_advice(position, Coach()) for position in full_tables(rules)), Counter())
    print(dict(named))
    assert named["free"] and named["home"]


def test_advice_on_small_tables_covers_every_case():
    random, named = Random(5), Counter()
    for _ in range(150):
        named += follow_advice(random_position(random, "classic", False, 1, most=24), Coach())
    for rules in EVERY_GAME * 12:
        named += follow_advice(random_position(random, rules.variant, rules.merci), Coach())
    assert set(named) == {
        "home", "free", "stuck", "fork", "spent", "stop", "merci", "place", "dig", "won",
    }  # fmt: skip


@each_rule_set
def test_any_card_can_be_asked_why(rules):
    for position in full_tables(rules):
        coach, dead = Coach(), dead_cards(position)
        aim = finish(coach.outlook(position)).aim.heights
        for card in sum(position.fans, ()):
            pages = finish(why(position, card, coach))
            check_reason(position, pages)
            is_dead = any(suit(each) == suit(card) and each <= card for each in dead)
            assert is_dead == (
                pages[-1].text == f"So the {label(card)} cannot get home this round."
            )
            if rank(card) < aim[suit(card)]:
                assert pages[-1].text.endswith(("gets home this round.", "can go home now."))
        for fan in filter(None, position.fans):
            if not finish(dead_trace(position, fan[-1])):
                for link in dig(position, fan[-1]):
                    top = position.fans[position.fan_of(link.needs)][-1]
                    assert top == (link.needs if link.under is None else link.under)


def random_game(random, rules, auto_play):
    game = lucie.Game.start(rules, random.randint(1, 10**9), auto_play)
    if rules.redeals and random.random() < 0.5:  # a small table, where stopping short matters
        fans = random_position(random, rules.variant, rules.merci, most=20).fans
        game = lucie.Game.start(rules, lucie.Layout(tuple(filter(None, fans))), auto_play)
    while steps := list(game.position.steps()):
        weights = [{"merci": 0.2, "redeal": 1}.get(step.kind, 8) for step in steps]
        game = game.play(random.choices(steps, weights)[0], auto_play)
    return game


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_the_move_offered_for_a_slip_keeps_the_aim_and_show_me_gets_there(rules):
    random, missed = Random(str(rules)), Counter()
    for number in range(DEALS):
        coach, review = Reviewer(), Review(random_game(random, rules, number % 3 > 0))
        finish(review.correct(coach))
        for slip in review.slips:
            position, correction = (
                review.game.positions[slip.move - 1],
                review.corrections[slip.move],
            )
            missed[correction.rule] += 1
            check_reason(position, correction.pages)
            assert position.allows(correction.move_now)
            after = finish(outlook_after(Coach(), position, correction.move_now))
            assert after.par >= slip.claim.before.aim.home
            assert correction.move_now == finish(Coach().advice(position)).step
            check_pages(position, pages := finish(show_me(coach, position)))
            assert pages[-1].line[0] == correction.move_now
            assert pages[-1].line[: len(slip.claim.line)] == slip.claim.line
            for step in pages[-1].line:
                position = position.after(step)
            assert position.home >= slip.claim.before.aim.home
        assert not {credit.move for credit in review.credits} & {
            slip.move for slip in review.slips if slip.cost
        }
    print(dict(missed))
    assert missed


def advice_for(link):
    return finish(Coach().advice(lucie.from_link(link).position))


def test_the_fork_of_deal_1_shows_what_each_choice_leads_to():
    advice = advice_for("?deal=1")
    assert (advice.rule, str(advice.step), len(advice.choices)) == ("fork", "7D", 5)
    assert "7♦" not in advice.nudge
    assert advice.pages[1].text == (
        "Cards home for each choice: 7♦ gets 44, 6♦ gets 44, 8♣ gets 17, 10♥ gets 11, 9♣ gets 11."
    )
    assert advice.pages[-1].text.startswith("Then the 4♣ is trapped")


def test_a_round_is_spent_however_many_builds_are_left():
    link = "?deal=6&moves=ASf.AHf.9D"
    assert len(lucie.from_link(link).position.builds()) == 6
    advice = advice_for(link)
    assert (advice.step, advice.rule) == (REDEAL, "spent")
    assert advice.cards == tuple(BY_NAME[name] for name in ("AC", "AD", "2H", "2S"))


@pytest.mark.parametrize(
    ("position", "text"),
    [
        (
            table("JH QC QH / KC KH"),
            "To reach the Q♣, put the Q♥ on the K♥. "
            "That is safe: a King has nowhere to move anyway.",
        ),
        (
            table("QD KD / JS QS / KS"),
            "This game cannot be won: the Q♦ can never get home. "
            "To reach the J♠, put the Q♠ on the K♠.",
        ),
        (table("QS KS", "fan"), "To reach the Q♠, move the K♠ to an empty place."),
        (
            table("QS KS", merci=True),
            "Use the merci on the Q♠, the lowest card needed. That frees the K♠.",
        ),
        (table("KS QS / KH"), "Send the Q♠ home."),
    ],
)
def test_what_advice_says(position, text):
    assert finish(Coach().advice(position)).text == text


def test_a_smaller_goal_hears_nothing_of_a_lost_game():
    advice = finish(Coach().advice(table("QD KD / JS QS / KS"), to_win=False))
    assert (advice.lost, advice.text[:16]) == (False, "To reach the J♠,")


def test_a_fork_got_right_is_credited_and_one_got_wrong_is_corrected():
    right = lucie.review_game(lucie.deal(1).play("7D"))
    assert [(credit.move, credit.kind) for credit in right.credits] == [(1, "fork")]
    wrong = lucie.review_game(lucie.deal(1).play("TH"))
    correction = wrong.corrections[1]
    assert (correction.rule, correction.move_now) == ("fork", read_step("7D"))
    assert (correction.goal, wrong.credits) == ("Get 44 cards home.", [])
    assert "at a fork" in wrong.takeaway


def test_a_slip_names_the_deciding_move_that_comes_after_the_safe_ones():
    position = table(
        "4H 2S 9D / KD KS 6D / QH TS 8S / 9H 9S 3H / 7S JC QD / 8H 5D / 7H 9C KH / KC 3D 5H / "
        "TC 6S 6H / 4D JD 7D / QS 8C JH TH / JS / 2H 8D / 2D TD / QC 5S 4S 3S"
    )._replace(redeals=1)
    coach = Coach()
    claim = finish(judge(coach, position, read_step("9D")))
    pages = finish(corrections.correction(coach, position, claim)).pages
    check_reason(position, pages)
    assert [page.text for page in pages[:4]] == [
        "The 10♦ had to go on the J♦ first, to uncover the 2♦.",
        "After the safe moves, the key was to put the 8♦ on the 9♦.",
        "Once the numbered cards have moved, in order, the 10♦ can go on the J♦.",
        "The 5♥ could go safely on the 6♥, which is stuck. Make safe moves before risky ones.",
    ]
    assert (pages[1].line, pages[2].key) == ((read_step("5H"),), "(1) 8♦, (2) 7♦, (3) J♦")


def test_a_long_way_home_numbers_only_its_first_moves():
    position = lucie.deal(1319964836, variant="fan").play("JD").position
    page = finish(Coach().advice(position)).pages[0]
    assert page.text.startswith("This way to the A♦ takes 14 moves.")
    assert page.key == "(1) 10♦, (2) 8♥, (3) 8♠, (4) 7♠, (5) K♥"


def test_the_reason_for_a_free_build_does_not_begin_by_repeating_the_hint():
    advice = finish(Coach().advice(table("QD KD / JS QS / KS"), to_win=False))
    assert advice.pages[0].text == "As soon as the Q♠ has moved, 3 cards go home."
    assert advice.pages[1].text.startswith("Covering the K♠ keeps it from moving")


def test_no_moves_are_no_wise_stop():
    review = lucie.review_game(lucie.deal(1))
    assert (str(review.rounds[0]), review.rounds[0].at_par) == (
        "0 home so far, of a possible 44",
        False,
    )
    assert review.takeaway == ""


def test_a_loss_that_sound_play_shares_is_no_fault():
    finished = lucie.review_game(played_by_hint(rules_for(merci=True), 2)).verdict
    assert "Good play loses this deal too, so the cards are to blame." in finished
    unplayed = lucie.review_game(lucie.deal(2, merci=True)).verdict
    assert unplayed.startswith("Even good play loses this deal, so the cards are to blame.")


def test_no_sentence_speaks_of_the_player():
    """A replay may be a friend's, or Hint's own."""
    sources = map(inspect.getsource, (analysis, verdicts, credits, takeaway))
    said = " ".join(
        each.value
        for source in sources
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call)
        for each in call.args
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    )
    assert all(words in said for words in ("right choice", "lucky guess", "Won", "to work on"))
    assert not re.search(r"(?i)\b(you|your|perfect)\b", said)


def test_show_me_stops_short_where_hint_does():
    position = lucie.deal(9).position
    coach = Coach()
    while not (outlook := finish(coach.outlook(position))).stops_short:
        position = advance(position, finish(coach.advice(position)).step, 9).sweep()[1]
    assert (outlook.aim.home, outlook.par) == (44, 46)
    assert finish(show_me(coach, position))[-1].text == "That makes 44 home. A redeal comes next."


def test_a_hint_that_covers_a_card_that_could_move_says_that_this_pays():
    overruled = 0
    for number in range(1, 61):
        coach = Coach()
        for move in finish(coach.line(lucie.deal(number).position)):
            target = parent(move.step.card)
            breaks_rule_3 = target in move.table.builds() and (target,) not in move.table.fans
            text = finish(coach.advice(move.table)).text
            assert ("to cover a card that can move" in text) == breaks_rule_3
            overruled += breaks_rule_3
    assert overruled
