"""The merci in any round: the searches, Hint and Review, each against the plain search.

`EARLY_GAMES=200` makes this the long proof.
"""

import os
from collections import Counter
from math import inf
from random import Random

import pytest

import lucie
from lucie import BadInput, Game
from lucie.cli import sampling
from lucie.coach.deals import winnable
from lucie.coach.hint.chances import CASES, COLUMNS, Floor, chance, column
from lucie.coach.hint.coach import Coach
from lucie.coach.hint.outlook import WORTH_IT, choices_with_merci, ending
from lucie.coach.method.builds import SAFE, kinds
from lucie.coach.pupils.policies import by_chance, by_par, play
from lucie.coach.review.analysis import Reviewer
from lucie.coach.review.hindsight import most_home
from lucie.game import advance
from lucie.rules import REDEAL, lay_out, rules_for
from lucie.shuffle import deck
from lucie.solver import BUDGET, endings
from lucie.work import finish
from tests.support import plain
from tests.support.tables import ROOM, random_position

GAMES = int(os.environ.get("EARLY_GAMES", "20"))
EARLY = rules_for(merci="any")


def tables(variant, seed):
    random = Random(f"{variant}{seed}")
    for _ in range(GAMES):
        most = 18 if variant == "fan" else 22
        rules = rules_for(variant, "any", random.choice([1, 2]))
        position = random_position(random, variant, "any", rules.redeals, most)
        yield position._replace(rules=rules).sweep()[1]


def plain_endings(position):
    """Every ending with the merci kept, and every one that takes the merci."""
    kept = plain.explore(position._replace(merci=False), stop_at_win=False)[0]
    spent = plain.explore(position, stop_at_win=False)[0] - kept
    return [ending(position, h) for h in kept], [ending(position, h, True) for h in spent]


def best_chance(position):
    kept, spent = plain_endings(position)
    return max(each.chance for each in kept + spent)


def test_the_merci_is_lifted_once_in_any_round_and_kept_across_a_redeal():
    game = lucie.deal(1, merci="any")
    assert game.play("R").position.merci_open
    spent = game.play("JDm")
    assert spent.position.fans[0][-1] == game.position.fans[0][0]
    for later in spent, spent.play("R"), spent.play("R").play("R"):
        assert all(step.kind != "merci" for step in later.position.steps())
    with pytest.raises(BadInput, match="not a legal step"):
        lucie.deal(1, merci=True).play("JDm")
    assert lucie.link(spent).startswith("?deal=1&merci=any&moves=JDm")
    assert lucie.from_link(lucie.link(spent)).position == spent.position


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_a_floor_hides_no_ending_above_it(variant):
    random, listed = Random(1), 0
    for position in tables(variant, "floor"):
        every = plain.explore(position, stop_at_win=False)[0]
        won = {heights for heights in every if sum(heights) == 52}
        for aim in random.sample(sorted(every), min(2, len(every))):
            floor = Floor(sum(aim) - random.randint(0, 3), min(aim))
            wanted = {h for h in every if sum(h) >= floor.in_all and min(h) >= floor.each_suit}
            assert finish(choices_with_merci(position, floor)).keys() == (won or wanted)
            found = finish(endings(position.as_last_round(), BUDGET, (), *floor)).endings
            assert wanted <= found.keys() <= every
            listed += len(wanted) > 1
        assert lucie.par(Game(position.rules, 1, ((),), (position,), 0)) == max(map(sum, every))
    assert listed


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_each_policy_spends_the_merci_just_when_it_should(variant):
    spends = Counter()
    for position in tables(variant, "policy"):
        kept, spent = plain_endings(position)
        wins = any(each.home == 52 for each in spent)
        end = by_par(position)
        assert (end.spends_merci, end.home) == (wins, 52 if wins else max(e.home for e in kept))
        assert by_chance(position).chance == max(each.chance for each in kept + spent)
        spends[wins] += 1
    assert len(spends) == 2


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_hint_comes_within_its_margin_of_the_best_chance_and_never_slips(variant):
    lifts = 0
    for position in tables(variant, "hint"):
        game, coach = Game(position.rules, 1, ((),), (position,), 0), Coach()
        while (advice := finish(coach.advice(game.position))).step not in (None, REDEAL):
            assert all(len(page.text) <= ROOM for page in advice.pages[1:])
            game = game.play(advice.step)
        end = game.position
        lifts += not end.merci
        if any(each.home == 52 for each in plain_endings(position)[1]):
            assert end.won
        # Each of its two choices, to spend and where to stop, may give up the margin.
        assert ending(end, end.heights).chance >= best_chance(position) - 2 * WORTH_IT - 1e-9
        assert not lucie.review_game(game).slips
    assert 0 < lifts < GAMES


def random_game(position, random):
    game = Game(position.rules, random.randint(1, 10**6), ((),), (position,), 0)
    while steps := list(game.position.steps()):
        weights = [{"merci": 0.5, "redeal": 2}.get(step.kind, 8) for step in steps]
        game = game.play(random.choices(steps, weights)[0])
    return game


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_a_lift_is_judged_by_chance_and_every_other_move_by_par_without_the_merci(variant):
    random, seen = Random(variant), Counter()
    for position in tables(variant, "review"):
        game = random_game(position, random)
        review = lucie.review_game(game)
        slips = {slip.move: slip for slip in review.slips}
        assert all(each.home <= each.par for each in review.rounds)
        for move, before in enumerate(game.positions[:-1], 1):
            step, slip = game.moves[move][0], slips.get(move)
            if not before.merci_early:
                continue
            if step.kind == "merci":
                loss = best_chance(before) - best_chance(game.positions[move])
                assert loss > WORTH_IT if slip else loss <= 2 * WORTH_IT + 1e-9
            elif slip:
                after = before if step == REDEAL else before.after(step)
                left = after.home if step == REDEAL else plain.par(after._replace(merci=False))
                assert slip.cost == plain.par(before._replace(merci=False)) - left > 0
                assert variant == "fan" or kinds(before).get(step) not in SAFE
            if slip:
                seen[step.kind] += 1
                mend = review.corrections[move]
                assert mend.move_now == finish(Coach().advice(before)).step
    assert seen["merci"]
    assert seen["redeal"] or seen["build"]


def test_foresight_counts_every_use_of_the_merci():
    def most(position, deal):
        if not position.redeals:
            return plain.par(position)
        kept, spent = plain_endings(position)
        best = 0
        for end in kept + spent:
            fans = lay_out(EARLY, deck(deal, position.round_index + 1), end.heights)
            later = position._replace(fans=fans, heights=end.heights, redeals=0)
            best = max(best, most(later._replace(merci=not end.spends_merci), deal))
        return best

    for deal, position in enumerate(tables("classic", "foresight"), 1):
        position = position._replace(rules=rules_for("classic", "any", 1), redeals=1)
        assert finish(most_home(position, deal)) == most(position, deal)


# Nothing can move. Lifting the J♥ wins.
WON_BY_A_LIFT = "?fans=JHKHQH&merci=any&redeals=1"
# One lift cannot undo both knots.
BETTER_KEPT = "?fans=JHKHQH.JSKSQS&merci=any&redeals=1"


def test_hint_says_what_a_lift_gains_and_what_keeping_the_merci_gains():
    lift = lucie.explain(lucie.from_link(WON_BY_A_LIFT)).hint
    assert (str(lift.step), lift.rule) == ("JHm", "merci")
    assert lift.text.endswith("The merci wins the game in this round.")
    keep = lucie.explain(lucie.from_link(BETTER_KEPT)).hint
    assert keep.step == REDEAL
    assert "Keep the merci" in keep.text
    assert [page.text for page in keep.pages[:2]] == [
        "The merci could get 49 home now. With no merci left, that wins 17% of games.",
        "If you keep the merci, you redeal with 46 home, and win "
        f"{chance((13, 13, 10, 10), 0, True):.0%} of games.",
    ]


def test_hint_spends_the_merci_short_of_a_win_if_that_clearly_raises_the_chance():
    game = lucie.from_link(
        "?merci=any&redeals=1&fans=7D.9DTS7C.9C5C.TD5S4S3S.2H5DJD.AHQC8H.JCQD8C.8D3C8S."
        "4C4D9H.AS3HQS.2S9S.KD6C7S.JHKH.TH3DTC.6DJS6S.KSQHKC.7H6H5H4H"
    )
    advice = finish(Coach().advice(game.position))
    assert advice.text.endswith("That raises your chance of winning from 47% to 54%.")
    assert finish(Reviewer().claim(game.play(advice.step), 1)) is None


def test_review_charges_a_merci_that_went_too_soon_though_it_gained_cards():
    review = lucie.review_game(lucie.from_link(BETTER_KEPT).play("JHm"))
    (slip,) = review.slips
    assert (slip.cost, slip.claim.reason) == (0, "spends the merci early")
    assert slip.text.startswith("Too soon for the merci: lifting the J♥ gains too little.")
    assert slip.text.endswith("to 17%.")
    assert review.corrections[1].move_now == REDEAL
    assert (review.rounds[0].home, review.rounds[0].par) == (49, 49)


def test_keeping_the_merci_is_no_slip_but_the_verdict_names_the_win_that_was_missed():
    game = lucie.from_link(WON_BY_A_LIFT)
    assert [each.kind for each in lucie.review_game(game.play("JHm")).credits] == ["merci", "par"]
    game, coach = lucie.deal(3, merci="any"), Coach(margin=inf)  # which never spends it early
    while step := finish(coach.hint(game.position)).step:
        game = game.play(step)
    review = lucie.review_game(game)
    assert not review.slips
    assert str(review.rounds[0]) == "44 home, the most without the merci"
    assert review.verdict == "Using the merci in round 1 would have won the game."
    assert "before a redeal" in review.takeaway


@pytest.mark.parametrize("seed", [1, 2])
def test_a_winnable_deal_is_won_by_hint_and_by_a_player_who_keeps_the_merci(seed):
    deal = finish(winnable(EARLY, seed))
    assert play(rules_for(merci=True), "par", deal) == 52
    position, coach = Game.start(EARLY, deal).position, Coach()
    while step := finish(coach.hint(position)).step:
        position = advance(position, step, deal)
    assert position.won


@pytest.mark.parametrize("kings_fill", [False, True])
def test_an_early_merci_is_never_worth_less_than_one_that_must_wait(kings_fill):
    assert column(0, "any", kings_fill) == column(0, True, kings_fill)
    for redeals in 1, 2:
        early, late = column(redeals, "any", kings_fill), column(redeals, True, kings_fill)
        gains = [early[heights] - late[heights] for heights in CASES]
        assert min(gains) >= 0
        assert sum(gains) / len(gains) > (0.002 if kings_fill else 0.1)


def test_the_early_columns_are_what_their_seed_gives():
    known, heights = {key: column(*key) for key in COLUMNS}, (13, 12, 11, 9)
    found = sampling.not_won(sampling.SEED + 3 * 10**8, sampling.SHUFFLES // 120, known, heights)
    kept, spent = known[0, True], known[0, False]
    best = [max([kept[h] for h in k] + [spent[h] for h in s]) for k, s in found]
    measured = kept[heights] + (1 - kept[heights]) * sum(best) / len(best)
    assert chance(heights, 1, "any") == round(measured, 3)
