"""Whole games, from the deal to the end."""

import re

import pytest
from playwright.sync_api import expect

from lucie.game import Game
from lucie.rules import read_step
from tests.e2e.player import BY_HAND, DESKTOP, PHONE
from tests.tables import cases, link, rules_of

# A win and a loss under each of the six sets of rules; each way of playing meets both.
ROWS = [row for i, row in enumerate(cases("games")) if i % 3]
WAYS = [(DESKTOP, "tap"), (PHONE, "drag"), (PHONE, "tap"), (DESKTOP, "drag")]
WAYS += WAYS[::-1]


@pytest.mark.parametrize("i", range(len(ROWS)), ids=lambda i: f"{link(ROWS[i])} {WAYS[i % 8]}")
def test_a_whole_game(sit, i):
    row, (size, by) = ROWS[i], WAYS[i % 8]
    player = sit(link(row), size, BY_HAND)
    game = Game.start(rules_of(row), int(row["deal"]), auto_play=False)
    for step in map(read_step, row["steps"].split()):
        if step.kind == "merci" and not player.page.locator("#result").is_visible():
            expect(player.notice).to_contain_text("merci")
        player.make(step, game.position, by)
        game = game.play(step, auto_play=False)
        player.assert_shows(game.position)
    position, result = game.position, player.page.locator("#result")
    assert player.state == ("won" if position.won else "over" if position.over else "playing")
    expect(result).to_contain_text(f"{row['home']} cards home")
    expect(result).to_contain_text(re.compile(r"Round 1: \d+ home, par \d+"))
    for name in ["New game"] if position.won else ["Undo", "Restart", "New game"]:
        expect(result.get_by_role("button", name=name)).to_be_visible()


def test_a_winnable_deal_is_won_by_following_hints_with_every_animation(sit):
    player = sit("", PHONE, reduced_motion="no-preference")
    player.press("New game", "Daily deal")
    expect(player.notice).to_contain_text("can be won")
    assert player.follow_hints().state == "won"
    expect(player.page.locator("#result")).to_contain_text("Perfect play.")
