import json
from math import sqrt

import pytest

from benchmarks.odds import DATA, DOC, table_line
from lucie.cli import sampling
from lucie.coach.hint.chances import CASES, chance
from tests.support.tables import cases

ROWS = json.loads(DATA.read_text())


@pytest.mark.parametrize(
    ("column", "redeals", "merci", "shuffles"),
    [
        ("last", 0, False, 2000),
        ("one_redeal", 1, False, 2000),
        ("last_merci", 0, True, 500),
        ("one_redeal_merci", 1, True, 2000),
    ],
)
def test_the_table_agrees_with_the_reference_within_sampling_error(
    column, redeals, merci, shuffles
):
    scores, gaps = [], []
    for row in cases("chances"):
        ours = chance(tuple(map(int, row["heights"].split(","))), redeals, merci)
        gaps.append(ours - float(row[column]))
        # A share of wins has this error; a mean of chances has no more.
        scores.append(gaps[-1] / sqrt(max(ours * (1 - ours), 1e-3) / shuffles))
    assert sqrt(sum(z * z for z in scores) / len(scores)) < 1.3
    assert max(map(abs, scores)) < 5
    assert abs(sum(gaps) / len(gaps)) < 0.005


def test_the_table_is_what_its_seed_gives():
    for heights in [(13, 13, 13, 9), (13, 12, 11, 10)]:
        sampled = sampling.won(sampling.SEED, sampling.SHUFFLES // 6, True, heights)
        assert round(1000 * sampled) == round(1000 * chance(heights, 0, True))


def test_a_further_redeal_never_lowers_the_chance_by_more_than_noise():
    for merci in False, True:
        gains = [chance(heights, 2, merci) - chance(heights, 1, merci) for heights in CASES]
        assert min(gains) > -0.01
        assert sum(gains) / len(gains) > 0.05


def test_smoothing_keeps_a_sum_of_suits_and_damps_noise():
    true = [0.1 + sum((h - 6) ** 2 for h in heights) / 1000 for heights in CASES]
    noisy = [value + 0.02 * (-1) ** (i * i // 7) for i, value in enumerate(true)]
    column = sampling.smoothed(noisy)
    errors = [abs(column[h] - value) for h, value in zip(CASES, true, strict=True) if sum(h) < 36]
    assert sum(errors) / len(errors) < 0.01


def test_the_docs_show_the_odds_that_the_page_shows():
    assert all(table_line(row) in DOC.read_text(encoding="utf-8") for row in ROWS)


@pytest.mark.parametrize("variant", ["classic", "trefoil"])
def test_the_published_chance_policy_beats_par_by_a_point(variant):
    rows = [r for r in ROWS if (r["variant"], r["merci"], r["redeals"]) == (variant, False, 2)]
    rates = {row["policy"]: row["rate"] for row in rows}
    assert rates["chance"] >= rates["par"] + 0.01
