"""Layouts that are typed with French or German letters."""

import pytest

from lucie.cards import NAMES
from lucie.errors import BadInput
from lucie.rules import rules_for
from lucie.written import Reading


def read(text):
    fans = Reading().add_text(text).checked(rules_for())
    return "/".join(" ".join(NAMES[card] for card in fan) for fan in fans)


@pytest.mark.parametrize(
    ("text", "fans"),
    [
        ("R♠ D♠ V♠", "KS QS JS"),
        ("K♠ D♠ B♠\n10♠ ♥K", "KS QS JS/TS KH"),
        ("r♦d♦v♦", "KD QD JD"),
        ("Donne du jour\nRP DP\nRC RK RT", "KS QS/KH KD KC"),
        ("RS DS\nRD DD RC", "KS QS/KD QD KC"),
        ("KX DX\nKK DK BK", "KC QC/KD QD JD"),
        ("R♠ D♠ V♠\nKH QH JH\nKD", "KH QH JH/KD"),  # in English, the first line is a title
    ],
)
def test_other_letters_are_read(text, fans):
    assert read(text) == fans


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("RC DC VC", "English or French"),
        ("R♠ V♠ D", "Dame or diamonds"),
        ("R♠ V♠", "QS is missing"),
        ("R♠ D♠\nD♠", "Line 2: QS is doubled"),
    ],
)
def test_what_is_in_doubt_or_wrong_gets_a_message(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_a_table_in_english_letters_stays_the_same_but_is_queried():
    reading = Reading().add_text("D♠ K♠\nD♥ K♥")
    assert [len(fan) for fan in reading.fans] == [1, 1]
    assert "Only the cards in English letters" in reading.note


@pytest.mark.parametrize("heading", ["Éventail", "Fächer"])
def test_columns_may_be_headed_in_french_or_german(heading):
    text = f"{heading} 1\t{heading} 2\nKS\tKH\nQH\tQS"
    assert read(text) == read("KS QH / KH QS")


def test_letters_of_two_languages_in_one_layout_are_named_as_the_fault():
    with pytest.raises(BadInput, match="“D♠” is in other letters than the rest"):
        read("KS QD / KD D♠")
