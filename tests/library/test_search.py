"""The solver's search: its budget, and the lines that it gives. Par itself is in test_solver.py."""

import os
from hashlib import sha256
from random import Random

import pytest

from lucie.rules import opening, rules_for
from lucie.shuffle import deck
from lucie.solver import endings, solve
from lucie.work import finish
from tests.library.test_solver import end_of
from tests.support import plain
from tests.support.tables import drawn, random_position, table

TABLES = int(os.environ.get("LUCIE_TABLES", "250"))


def test_the_merci_can_hold_a_card_back():
    position = table("9S KS QS JS / QD / KD 8S / JD TS", merci=True)
    assert (13, 11, 13, 8) in finish(endings(position)).endings


@pytest.mark.parametrize("variant", ["classic", "fan"])
def test_endings_with_the_merci_open_agree_with_the_plain_search(variant):
    random = Random(variant)
    for _ in range(TABLES):
        position = random_position(random, variant, True, most=18)
        found = finish(endings(position)).endings
        assert set(found) == plain.explore(position, stop_at_win=False)[0], drawn(position)
        assert all(end_of(position, line) == heights for heights, line in found.items())


def order_of_the_search():
    digest = sha256()
    for variant, merci, search in [
        ("classic", False, solve),
        ("classic", False, endings),
        ("classic", True, solve),
        ("fan", False, solve),
    ]:
        for deal in range(1, 31):
            found = finish(search(opening(rules_for(variant, merci, 0), deck(deal)))).endings
            for heights, line in found.items():
                digest.update(f"{heights} {' '.join(map(str, line))}\n".encode())
    return digest.hexdigest()[:16]


def test_endings_and_lines_come_in_the_second_releases_order():
    assert order_of_the_search() == "00081fdd7d394510"
