"""Simulated pupils are placed where they belong, and a stored game counts as its link does."""

import os
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import lucie
from lucie._records.formats import decode, encode
from lucie._records.marks import marks_in, with_marks
from lucie._records.scoring import needs_score, scored
from lucie._records.store import Store
from lucie._school.standing import history, standing
from lucie.coach.pupils.grades import graded
from lucie.coach.pupils.marks import Mark
from lucie.coach.pupils.players import PUPILS, win_rates
from lucie.coach.pupils.strength import last_cured, strength_of
from lucie.coach.review.analysis import Reviewer
from lucie.rules import Step, rules_for
from lucie.work import finish
from tests.support.pupils import marked, played, record_of, store_of
from tests.support.tables import played_by_hint

# Players of each kind. Each plays 20 games of its own, so 30 take about ten minutes.
PLAYERS = int(os.environ.get("STRENGTH_PLAYERS", "1"))


@cache
def gentle(seed):
    return finish(graded(rules_for(), "gentle", seed))


def marks(pupil, deals):
    return [mark for deal in deals for mark in marked(played(pupil, deal))]


@pytest.mark.parametrize("kind", ["ordinary", "gentle"])
def test_after_twenty_games_nine_pupils_in_ten_are_placed_and_sent_to_their_chapter(kind):
    right = 0
    for index, pupil in enumerate(PUPILS):
        tally = Counter()
        for player in range(PLAYERS):
            numbers = range(20 * player + 1, 20 * player + 21)
            found = strength_of(marks(pupil, map(gentle, numbers) if kind == "gentle" else numbers))
            is_near = abs(PUPILS.index(found.like) - index) <= 1
            is_sent = found.next_rule == (*PUPILS, None)[index + 1]
            is_covered = found.low <= round(win_rates()[pupil], 4) <= found.high
            tally.update(near=int(is_near), sent=int(is_sent), covered=int(is_covered))
            right += is_near and is_sent
            assert not found.redeals_early
        print(kind, pupil, dict(tally), "of", PLAYERS)
    assert right >= 0.9 * PLAYERS * len(PUPILS)


def test_more_rounds_narrow_the_interval_and_no_number_is_too_many():
    some = marks("free", range(1, 21))
    few, more, many = (strength_of(each) for each in (some[:9], some, some * 100))
    assert few.high - few.low > more.high - more.low > many.high - many.low
    assert more.low <= many.win_rate <= more.high


def test_the_diagnosis_shows_a_slip_and_moves_on_after_a_cure():
    games = [played("lone", deal) for deal in range(1, 16)]
    before = standing(store_of(games))
    assert before.next_rule == "free"
    review = lucie.review_game(games[int(before.example.game[1:])])
    assert review.corrections[before.example.move].rule == "free"

    store = store_of(games + [played("free", deal) for deal in range(16, 21)])
    assert standing(store).next_rule == "parent"
    assert standing(store).win_rate >= before.win_rate


def test_the_history_rises_with_the_player_and_ends_at_the_standing():
    games = [played("careless", deal) for deal in range(1, 11)]
    store = store_of(games + [played("fork", deal) for deal in range(11, 31)])
    points = history(store)
    assert len(points) == 20
    assert points[3] < 0.06 < 0.15 < points[-1] == standing(store).win_rate
    assert history(Store()) == []


def test_redealing_too_soon_is_sent_to_the_last_chapter():
    store = store_of(lucie.deal(deal).play("R").play("R") for deal in range(1, 7))
    found = standing(store)
    assert (found.next_rule, found.like) == ("redeal", "careless")
    assert found.example.move in (1, 2)


def test_following_hint_leaves_nothing_to_mend():
    found = strength_of([m for d in range(1, 9) for m in marked(played_by_hint(rules_for(), d))])
    assert (found.at_par, found.next_rule, found.like) == (found.rounds, None, "fork")


@pytest.mark.parametrize("facts", [{"helped": 1}, {"practice": True}])
def test_games_with_help_and_practice_do_not_count(facts):
    games = [played("free", deal) for deal in range(1, 6)]
    assert standing(store_of(games)).rounds == 15
    assert standing(store_of(games, **facts)) is None
    assert standing(store_of(games[:2])) is None


def test_only_finished_rounds_that_the_method_covers_are_marked():
    assert len(marked(played("free", 2))) == len(marked(played("free", 2, "trefoil"))) == 3
    assert [mark.with_merci for mark in marked(played("free", 2, merci=True))] == [0, 0, 1]
    assert marked(played("free", 2, "fan")) == []
    assert marked(lucie.deal(1).play("7D")) == []


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_a_game_that_was_scored_without_marks_is_scored_just_once_more(variant):
    game, store = played("careless", 2, variant), Store()
    store.put(record_of(game, 0, slips=()))
    assert needs_score(store.find("g0")) == (variant == "classic")
    for record in finish(scored(store, "g0", Reviewer())):
        assert marks_in(decode("g0", encode(record))) == marked(game)
        assert len(record.marks) < 60
        assert not needs_score(record)
        assert not needs_score(record._replace(line=None, marks=None))


def test_damaged_marks_are_refused():
    text = encode(record_of(played("free", 2), 0, marks="012345-X3"))
    with pytest.raises(lucie.BadInput, match="“marks” cannot be"):
        decode("g0", text)


@pytest.mark.parametrize(("lifter", "is_sent"), [("lifts", False), ("any", True), (None, True)])
def test_only_a_player_who_wastes_the_merci_is_sent_to_its_chapter(lifter, is_sent):
    """With no lifter, the player stops without using the merci at all."""
    sent = 0
    for player in range(PLAYERS):
        deals = range(12 * player + 1, 12 * player + 13)
        games = [played("fork", deal, merci=True, lifter=lifter) for deal in deals]
        found = standing(store_of(games))
        sent += found.next_rule == "merci"
        assert found.rounds == sum(game.position.round_index + 1 for game in games)
        if is_sent and lifter:
            game = games[int(found.example.game[1:])]
            assert game.moves[found.example.move][0].kind == "merci"
    print(lifter, "sent", sent, "of", PLAYERS)
    assert sent == (PLAYERS if is_sent else 0)


def test_the_merci_is_no_longer_named_once_it_is_spent_well():
    wasted = [played("fork", deal, merci=True, lifter="any") for deal in range(1, 13)]
    better = [played("fork", deal, merci=True, lifter="lifts") for deal in range(1, 13)]
    assert not strength_of([m for game in wasted + better for m in marked(game)]).wastes_merci


def test_a_round_through_which_an_early_merci_is_kept_is_marked_as_if_there_were_none():
    early, usual = (played("parent", 2, merci=merci, lifter="lifts") for merci in ("any", True))
    assert marked(early) == marked(usual)
    assert marked(early)[:2] == marked(played("parent", 2))[:2]


def test_a_game_scored_by_an_earlier_release_gains_only_the_mark_of_its_merci():
    game, store = played("free", 2, merci=True, lifter="any"), Store()
    old = record_of(game, 0, marks="002599-L4lf 999999+", slips=(4,))
    store.put(old)
    (new,) = finish(scored(store, "g0", Reviewer()))
    assert new._replace(merci_mark=None) == old
    assert marks_in(decode("g0", encode(new)))[2] == marked(game)[2]
    # A tab of that release checks `marks`, and would refuse a letter for the merci.
    assert re.fullmatch("[0-9 +LFPSKRlfpskr-]*", with_marks(old, marked(game)).marks)
    assert (needs_score(old), needs_score(new)) == (True, False)


def test_a_rule_is_not_called_learnt_because_old_slips_are_diluted():
    kept, broken = (Mark(not s, (5,) * 6, s, tuple(dict(s))) for s in ((), (("free", 3),)))
    lapse = replace(kept, lapses=("free",))
    assert last_cured([kept] * 19 + [broken] + [kept] * 12) == "free"
    assert last_cured([kept] * 19 + [broken] + [lapse, kept] * 6) is None
    assert last_cured([lapse] * 11 + [kept] * 29 + [broken] + [kept] * 11 + [broken, kept]) is None
    assert last_cured([kept] * 38 + [broken] * 2 + [kept] * 12) == "free"
    assert last_cured([kept] * 38 + [broken] * 2 + [kept] * 11 + [broken]) is None
    assert last_cured([kept] * 40 + [broken] * 3 + [kept] * 11) is None


def test_a_rule_is_not_called_learnt_straight_after_a_helped_game_that_broke_it():
    games = [played("lone" if deal < 16 else "free", deal) for deal in range(1, 21)]
    store = store_of(games)
    assert standing(store).cured == "free"
    game = next(each for each in games if any("free" in dict(m.slips) for m in marked(each)))
    store.put(with_marks(record_of(game, 99, helped=50), marked(game)))
    assert standing(store).cured is None


def test_an_early_merci_that_is_thrown_away_is_a_waste_but_does_not_move_the_figure():
    def thrown_away(deal):
        game = lucie.deal(deal, merci="any")
        return game.play(Step("merci", max(game.position.fans, key=len)[0])).play("R")

    marks = [mark for deal in (2, 3) for mark in marked(thrown_away(deal)) if mark.with_merci]
    assert [len(set(mark.pupils)) for mark in marks] == [1, 1]
    assert strength_of(marks).wastes_merci
