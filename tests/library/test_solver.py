from random import Random

import pytest

from lucie import solver
from lucie.rules import opening, rules_for
from lucie.shuffle import deck
from lucie.solver import Unknown, endings, solve
from lucie.work import finish
from tests.support import plain
from tests.support.tables import cases, drawn, random_position, table


def end_of(position, line):
    position = position.sweep()[1]
    for step in line:
        position = position.after(step).sweep()[1]
    return position.heights


def test_par_of_every_reference_round_and_a_line_that_reaches_it():
    for row in cases("rounds"):
        position = table(row["layout"], row["variant"], row["merci"] == "1")
        solution = finish(solve(position))
        assert solution.par == int(row["par"]), row
        assert end_of(position, solution.endings[solution.heights]) == solution.heights


@pytest.mark.parametrize("merci", [False, True])
@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_par_agrees_with_the_plain_search(variant, merci):
    random = Random(f"{variant}{merci}")
    for _ in range(1000):
        position = random_position(random, variant, merci, most=26 if merci else 34)
        par = plain.par(position)
        assert finish(solve(position)).par == par, drawn(position)
        assert (finish(solve(position, floor=52)).par == 52) == (par == 52), drawn(position)


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_endings_agree_with_the_plain_search(variant):
    random = Random(variant)
    for _ in range(1500):
        position = random_position(random, variant, False, most=32)
        found = finish(endings(position)).endings
        assert set(found) == plain.explore(position, stop_at_win=False)[0], drawn(position)
        assert all(end_of(position, line) == heights for heights, line in found.items())


HARD = opening(rules_for("fan", merci=True), deck(1))


def test_out_of_budget_it_says_unknown():
    with pytest.raises(Unknown, match="Unknown"):
        finish(solve(HARD, budget=100))


def test_it_pauses_often():
    visited = finish(solve(HARD)).visited
    assert sum(1 for _ in solve(HARD)) == visited // solver.SLICE > 1


def test_forgetting_positions_changes_no_answer(monkeypatch):
    par = finish(solve(HARD)).par
    monkeypatch.setattr(solver, "MEMORY", 20)
    assert finish(solve(HARD)).par == par
