"""Trying a line, the next cards and the side panel, by real taps and clicks."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import DESKTOP, PHONE

pytestmark = pytest.mark.no_load


def lit(player, attribute):
    cards = player.page.locator(f"#table [{attribute}]")
    return sorted(cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))


def test_try_and_come_back_on_a_phone(sit):
    player = sit(size=PHONE)
    marked, undo = player.piles(), player.button("Undo").bounding_box()
    best = player.press("Try").tap("7D", "6D").piles()
    assert player.button("Undo").bounding_box() == undo
    assert player.press("Come back").piles() == marked
    assert player.tap("TH").press("My best try").piles() == best


def test_a_tap_on_any_foundation_lights_the_next_cards(sit):
    player = sit(size=PHONE)
    player.page.locator("[data-foundation=S]").click()
    assert lit(player.idle(), "data-next") == ["AC", "AD", "AH", "AS"]
    player.press("Hide them").tap("7D")
    assert lit(player, "data-next") == []
    player.page.locator("[data-foundation=H]").click()  # which has cards on it by now
    assert lit(player.idle(), "data-next") == ["3H", "AC", "AD", "AS"]


def test_neighbours_differ_by_shape(sit):
    player = sit(size=DESKTOP)
    player.page.mouse.move(*player.point("4S"))
    expect(player.card("5S")).to_have_css("outline-style", "solid")
    expect(player.card("3S")).to_have_css("outline-style", "dotted")


def test_the_side_panel_leads_to_any_move_or_line(sit):
    player = sit(size=DESKTOP)
    first = player.press("Try").tap("7D").piles()
    second = player.tap("6D").piles()
    player.page.locator("#round-moves button").nth(1).click()
    assert player.idle().piles() == first
    player.press("Redo", "Come back").tap("TH").page.locator("#lines button").click()
    assert player.idle().piles() == second
