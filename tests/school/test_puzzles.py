"""Levels and themes are true of their tables, by a plain search and by letting the pupils play."""

import json

import pytest

import lucie
from lucie._school.material.puzzle_bank import banked
from lucie._school.material.puzzle_levels import FIRST_DEEP, FIRST_MIXED, LEVELS, is_of_level
from lucie._school.material.puzzles import Wanted, make
from lucie._school.series.rule_puzzles import CARDS
from lucie.cli import main
from lucie.coach.hint.better_redeal import cause, why_better
from lucie.coach.hint.chances import CASES, chance
from lucie.coach.method.builds import covers_a_mover
from lucie.coach.pupils.exact_odds import is_sure, round_chances
from lucie.coach.pupils.players import PUPILS, play_round
from lucie.rules import REDEAL
from lucie.shuffle import draws
from lucie.solver import solve
from lucie.work import finish
from lucie.written.links import TOP_LEVEL
from tests.support import plain

DEEP = range(FIRST_DEEP, TOP_LEVEL + 1)


def share_won(pupil, table, games=40):
    luck = draws(99)
    return sum(sum(play_round(pupil, table, luck)) == 52 for _ in range(games)) / games


def tables_of(puzzle):
    """Each table of the solution, which is played through the puzzle's link."""
    tables = [lucie.from_link(puzzle.link).position]
    for move in puzzle.moves:
        tables.append(tables[-1].after(move))
    assert tables[-1].home == puzzle.goal
    return tables


def test_a_link_can_name_every_level():
    assert list(LEVELS) == list(range(1, TOP_LEVEL + 1))


def test_the_whole_method_usually_fails_from_level_six_on():
    puzzles = [lucie.puzzle(level, seed=level) for level in DEEP]
    assert {(puzzle.theme, puzzle.goal) for puzzle in puzzles} == {("deep", 52)}
    shares = [share_won("fork", tables_of(puzzle)[0], 60) for puzzle in puzzles]
    assert 0.5 > shares[0] > shares[2] >= shares[-1] == 0


@pytest.mark.parametrize("theme", ["deep", "merci", "place"])
def test_the_bank_still_has_tables_of_each_level(theme):
    for level in range(FIRST_MIXED if theme == "place" else FIRST_DEEP, TOP_LEVEL + 1):
        assert len(tables := banked(theme, level)) >= 2
        assert finish(is_of_level(tables[0], level))


def test_a_hard_puzzle_is_more_than_a_banked_table_with_other_suits():
    def ranks(table):
        return tuple(sorted(tuple(card // 4 for card in fan) for fan in table.fans))

    made = {ranks(lucie.puzzle(6, seed).game().position) for seed in range(5)}
    assert len(made - set(map(ranks, banked("deep", 6)))) >= 4


def test_the_theme_of_an_easy_level_is_the_first_rule_that_makes_sure_of_it():
    puzzles = [lucie.puzzle(level, seed) for level in (1, 2) for seed in range(6)]
    assert len({puzzle.theme for puzzle in puzzles}) >= 3
    for puzzle in puzzles:
        table = puzzle.game().position
        assert share_won(puzzle.theme, table) >= (0.5 if puzzle.theme == "fork" else 1)
        for pupil in PUPILS[: PUPILS.index(puzzle.theme)]:
            assert not is_sure(52, finish(round_chances(pupil, table)))


@pytest.mark.parametrize(("level", "is_taught"), [(3, True), (7, False)])
def test_a_merci_puzzle_needs_the_merci(level, is_taught):
    table = tables_of(lucie.puzzle(level, theme="merci"))[0]
    assert plain.par(table._replace(merci=False)) < 52
    assert (share_won("lifts", table) >= 0.5) == is_taught


@pytest.mark.parametrize("cards", CARDS.values())
def test_the_three_steps_always_solve_the_chapters_merci_puzzles(cards):
    for seed in range(3):
        table = tables_of(finish(make(Wanted("merci", cards=cards), seed)))[0]
        assert (share_won("lifts", table, 20), share_won("fork", table, 5)) == (1, 0)


@pytest.mark.parametrize("level", [3, 6])
def test_a_place_puzzle_is_lost_without_moving_a_king(level):
    table = tables_of(lucie.puzzle(level, theme="place"))[0]
    assert table.rules.variant == "fan"
    assert finish(solve(table, pinned=range(48, 52))).par < 52


def test_hint_solves_the_first_fork_puzzle_and_keeps_rule_3():
    for seed in range(10):
        puzzle = finish(make(Wanted("fork", cards=CARDS[1]), seed))
        assert not any(map(covers_a_mover, tables_of(puzzle), puzzle.moves))


def test_stop_or_dig_has_both_answers_and_hint_gives_the_best():
    stops = 0
    for seed in range(20):
        puzzle = lucie.puzzle(seed=seed, theme="stop")
        table = puzzle.game().position
        endings = plain.explore(table._replace(redeals=0), stop_at_win=False)[0]
        best = max(endings, key=lambda heights: chance(heights, 0, False))
        assert max(map(sum, endings)) > table.home  # there is always something to dig for
        stops += best == table.heights
        for move in puzzle.moves[:-1]:
            table = table.after(move)
        assert (table.heights, puzzle.moves[-1]) == (best, REDEAL)
    assert 5 <= stops <= 15


def test_nearly_every_wise_stop_has_a_reason():
    pairs = [
        (now, tuple(height + (each == suit) * more for each, height in enumerate(now)))
        for now in CASES
        for suit in range(4)
        for more in range(1, 14 - now[suit])
    ]
    stops = [(a, b) for a, b in pairs if chance(a, 0, False) - chance(b, 0, False) > 0.02]
    assert len(stops) > 1000
    assert sum(cause(*pair) is None for pair in stops) < len(stops) / 50


@pytest.mark.parametrize(
    ("better", "worse", "words"),
    [
        ((13, 13, 13, 9), (13, 13, 13, 10), "A redeal of 4 cards leaves one alone"),
        ((8, 10, 9, 12), (8, 10, 9, 13), "suits of 5+4+3+1 cards redeal better than 5+4+3."),
        ((10, 10, 10, 11), (10, 10, 10, 10), "11 cards makes one short fan"),
        ((11, 11, 11, 11), (9, 9, 9, 9), "8 cards buries fewer than a redeal of 16"),
    ],
)
def test_the_reason_for_a_better_redeal(better, worse, words):
    assert chance(better, 0, False) > chance(worse, 0, False)
    assert words in why_better(better, worse)


@pytest.mark.parametrize(
    ("flags", "theme"),
    [("--level 6", "deep"), ("--rule merci --step 1", "merci"), ("--theme stop", "stop")],
)
def test_the_command_gives_the_theme_and_a_solution(capsys, flags, theme):
    assert main(["puzzle", *flags.split(), "--seed", "2", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    end = lucie.from_link(f"{found['link']}&moves={'.'.join(found['moves'])}").position
    assert (found["theme"], end.redeals, end.won) == (theme, 0, theme != "stop")


@pytest.mark.parametrize(("level", "theme"), [(11, None), (2, "merci"), (4, "stop"), (4, "free")])
def test_there_is_no_puzzle_of_another_level_or_theme(level, theme):
    with pytest.raises(lucie.BadInput, match=r"level is 1 to 10|theme is merci or place"):
        lucie.puzzle(level, theme=theme)
