"""Each kind of claim about a slip, against the plain search.

`SLIP_GAMES=500` makes this the long proof: that many games of each rule set, each way.
"""

import os
from collections import Counter
from functools import reduce
from random import Random

import pytest

from lucie import Game, Layout, deal, from_link, hint, review_game
from lucie.cards import NAMES
from lucie.coach.deals import next_round
from lucie.coach.hint.outlook import ending
from lucie.coach.review.analysis import Reviewer
from lucie.rules import REDEAL, rules_for
from lucie.work import finish
from tests.support import plain
from tests.support.tables import EVERY_GAME, played_by_hint, random_position

GAMES = int(os.environ.get("SLIP_GAMES", "60"))
RULE_SETS = [*EVERY_GAME, rules_for("fan", redeals=1), rules_for("classic", redeals=3)]


def random_game(random, rules, auto_play):
    """From a layout small enough for the plain search."""
    most = 21 if rules.kings_fill else 27 if rules.merci else 40
    fans = random_position(random, rules.variant, rules.merci, most=most).fans
    start = Layout(tuple(filter(None, fans)), random.randint(1, 10**6))
    game = Game.start(rules, start, auto_play)
    if rules.kings_fill:  # with 18 places, so few cards would never want for one
        first = game.position._replace(fans=game.position.fans[: len(fans)])
        game = game._replace(positions=(first,))
    while steps := list(game.position.steps()):
        weights = [1 if step.kind in ("merci", "redeal") else 8 for step in steps]
        game = game.play(random.choices(steps, weights)[0], auto_play)
    return game


def prospects(position, pinned=()):
    """The par, and the best chance."""
    found = plain.explore(position, pinned=pinned)[0]
    return max(map(sum, found)), max(ending(position, heights).chance for heights in found)


def check(position, claim, cost):
    """What the claim says of the table before its step is true."""
    was = prospects(position)
    if claim.step == REDEAL:
        now = position.sweep()[1].home, ending(position, position.sweep()[1].heights).chance
    else:
        now = prospects(position.after(claim.step))
    assert cost == was[0] - now[0]
    assert now[0] < claim.before.aim.home <= was[0]
    end = position
    for step in claim.line:
        end = end.after(step)
    better = prospects(end)
    assert better[0] >= claim.before.aim.home
    assert better[0] > now[0]
    last, aim = (REDEAL, *claim.line)[-1], claim.before.aim
    if claim.first is not None:
        assert (last.kind, last.card) == ("build", claim.first)
    if claim.reason == "pins":
        assert claim.first == claim.step.card + 4
        without = prospects(position, pinned=[claim.first])
        assert without[0] < aim.home
    elif claim.reason == "wastes the merci":
        assert (last.kind, last.card) == ("merci", claim.card)
    elif claim.reason == "redeals early":
        assert position.sweep()[1].fan_of(claim.card) is not None
        assert end.sweep()[1].fan_of(claim.card) is None
    elif claim.reason == "covers":
        assert any(fan[-1:] == (claim.card,) and claim.step.card in fan for fan in position.fans)
    if claim.reason == "blocks the merci":
        after = position.after(claim.step)
        assert after.fan_of(claim.card) == after.fan_of(claim.step.card), NAMES[claim.card]
        assert prospects(position, pinned=[claim.card])[0] >= aim.home


@pytest.mark.parametrize("auto_play", [True, False])
@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_every_claim_is_true_and_no_loss_goes_unclaimed(rules, auto_play):
    random, reasons = Random(f"{rules}{auto_play}"), Counter()
    for _ in range(GAMES):
        game = random_game(random, rules, auto_play)
        review = review_game(game)
        for slip in review.slips:
            assert game.steps[slip.step - 1] == slip.claim.step
            check(game.positions[slip.move - 1], slip.claim, slip.cost)
            reasons[slip.claim.reason] += 1
        marked = {slip.move for slip in review.slips}
        for move in set(range(1, game.cursor + 1)) - marked:
            if not game.positions[move - 1].redeals:
                assert plain.par(game.positions[move]) == plain.par(game.positions[move - 1])
    print(dict(reasons))
    assert reasons.total() > GAMES / 10


def test_a_build_can_block_the_merci():
    game = from_link("?fans=8H.6H7HQH.JHKHTH9H&merci=1&moves=8H")
    (slip,) = review_game(game).slips
    assert slip.claim.reason == "blocks the merci"
    check(game.positions[0], slip.claim, slip.cost)


@pytest.mark.parametrize(
    "link",
    [
        "?fans=TSJS.QHKH7H.KS.4H9H8H.5HTD3H.JH2HQS.6HTHKDQDJD&merci=1&redeals=1&moves=JS",
        "?deal=102&moves=ADf.ASf.JH",
    ],
)
def test_a_move_that_keeps_par_is_no_slip_even_if_it_spoils_the_redeal(link):
    game, coach = from_link(link), Reviewer()
    before, after = (finish(coach.outlook(each)) for each in game.positions[-2:])
    assert after.par == before.par and after.best.chance < before.aim.chance - 0.02
    assert review_game(game).slips == []


@pytest.mark.parametrize("number", [474, 605, 793])
def test_the_verdict_says_that_good_play_wins_only_if_following_hint_does(number):
    game = deal(number)
    while step := hint(game).step:
        game = game.play(step)
    assert review_game(game).slips == []
    assert ("good play still wins" in review_game(deal(number)).verdict) == game.position.won


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_review_never_scolds_hint(rules):
    for number in range(1, 9):
        review = review_game(played_by_hint(rules, number))
        assert review.slips == []
        assert review.takeaway == "No move gave anything away, so there is nothing to mend."
        assert review.verdict.startswith(("Won without a slip.", "No slips"))


@pytest.mark.parametrize("rules", [*EVERY_GAME[:2], EVERY_GAME[4]], ids=str)
def test_on_full_deals_a_move_is_a_slip_if_it_loses_cards_and_not_if_it_loses_nothing(rules):
    random, marked = Random(3), 0
    for number in range(1, 13):
        game, coach = Game.start(rules, number), Reviewer()
        while steps := list(game.position.steps()):
            before, step = game.position, random.choice(steps)
            game = game.play(step)
            claim, aim = finish(coach.claim(game, game.cursor)), finish(coach.outlook(before)).aim
            if step == REDEAL:
                assert bool(claim) == (before.home < aim.home)
                continue
            now = finish(coach.outlook(game.position))
            assert bool(claim) == (now.par < aim.home)
            marked += bool(claim)
    assert marked > 10


def test_where_hint_stops_short_a_slip_that_loses_cards_is_not_blamed_for_sending_too_many():
    game, random, coach = deal(21), Random(1), Reviewer()
    outlook = finish(coach.outlook(game.position))
    assert outlook.aim.home < outlook.par
    reasons = set()
    for _ in range(15):
        game = game.restart()
        while builds := [step for step in game.position.steps() if step.kind == "build"]:
            game = game.play(random.choice(builds))
            claim = finish(coach.claim(game, game.cursor))
            if claim:
                reasons.add(claim.reason)
    assert reasons == {"pins"}


@pytest.mark.parametrize(
    ("number", "steps", "is_wise"),
    [(580, "7H 9S 6H JH 9C 4C R", False), (1910, "5C JC 6D 5H 9H 9D 8H 8S QS R", True)],
)
def test_a_round_short_of_par_is_blamed_only_if_it_has_a_slip(number, steps, is_wise):
    first = review_game(reduce(Game.play, steps.split(), deal(number))).rounds[0]
    assert first.home < first.par
    assert (first.at_par, not first.slips, "wise stop" in str(first)) == (is_wise,) * 3


def test_a_slip_after_a_redeal_is_explained():
    slip = review_game(deal(617).play("R").play("6C")).slips[-1]
    assert (slip.move, slip.cost) == (2, 35)
    assert slip.text.startswith("Too soon: the 7♣ had to move before the 6♣ covered it")
    assert slip.text.endswith("That cost 35 cards.")


def any_play_wins(game):
    """By the plain search alone."""

    def wins(position):
        found = plain.explore(position)[0]
        later = (next_round(position, h, game.deal.deal) for h in found if position.redeals)
        return max(map(sum, found)) == 52 or any(map(wins, later))

    return wins(game.positions[0])


def test_the_verdict_knows_whether_any_play_wins():
    random, verdicts = Random(4), Counter()
    for _ in range(80):
        game = random_game(random, rules_for(redeals=1), auto_play=True)
        review = review_game(game)
        assert review.could_win == any_play_wins(game)
        assert ("No play wins" in review.verdict) != review.could_win
        verdicts.update(w for w in ("No play", "lucky guess", "Good play") if w in review.verdict)
    assert len(verdicts) == 3
