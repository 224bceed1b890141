"""Rules are checked where they are made, and deal numbers where they are read."""

import pytest

import lucie
from lucie.errors import BadInput, OtherShuffle
from lucie.rules import rules_for
from lucie.written.deal_numbers import read_deal
from lucie.written.links import Link


@pytest.mark.parametrize("redeals", [-1, 1.5, "2", "no", float("nan"), float("inf"), [1]])
def test_redeals_that_are_no_count_are_refused(redeals):
    with pytest.raises(BadInput, match="Redeals are a whole number"):
        lucie.win_rate(range(1, 21), redeals=redeals)


@pytest.mark.parametrize("merci", ["no", "False", "0", "", 2, 0.5])
def test_a_merci_that_is_neither_on_nor_off_is_refused(merci):
    with pytest.raises(BadInput, match="The merci is True, False or"):
        lucie.deal(1, merci=merci)


def test_rules_that_a_release_took_are_still_taken():
    assert rules_for(merci=1).merci is True
    assert rules_for(merci=0).merci is rules_for(merci=None).merci is False
    assert lucie.deal(1, redeals=5).play("R").position.redeals == 4
    assert lucie.link(lucie.deal(1, redeals=1.0)) == "?deal=1&redeals=1"


def test_no_link_is_written_that_could_not_be_read():
    with pytest.raises(BadInput, match="0 to 3 redeals, not 5"):
        _ = Link(rules_for(redeals=5), 1).query
    with pytest.raises(BadInput, match="not the rules of La Belle Lucie"):
        _ = Link(rules_for()._replace(kings_fill=True), 1).query


@pytest.mark.parametrize(
    "text",
    [
        *("#32000", "#123456", "Game #123456", " # 123,456", "#99999999999"),
        *("12345678901234567", "#12345678901234567890", "00000000000000123456"),
    ],
)
def test_pysols_own_numbers_are_another_shuffle(text):
    with pytest.raises(OtherShuffle, match=r"PySolFC.*another shuffle.*Your own table"):
        read_deal(text)


def test_other_numbers_are_our_deals():
    assert read_deal("#31999") == 31999
    for text in "123456", "ms123456", "#ms123456", "Deal 123456":
        assert read_deal(text) == 123456
    for link in "?deal=123456", "?deal=#123456", "?deal=%23123456", "?#123456":
        assert lucie.from_link(link).deal == 123456
