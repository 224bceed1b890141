"""Whole games, from the deal to the end."""

import re

import pytest
from playwright.sync_api import expect

from lucie import from_link
from lucie.cards import NAMES
from lucie.coach.method.builds import kinds
from lucie.game import Game
from lucie.rules import read_step
from tests.e2e.player import BY_HAND, DESKTOP, PHONE
from tests.support.tables import cases, link, rules_of

pytestmark = pytest.mark.no_load

ROWS = {link(row): row for row in cases("games")}


# Each variant is won and lost, by tap and by drag, by mouse and by touch, with and without merci.
@pytest.mark.parametrize(
    ("address", "size", "by"),
    [
        ("?deal=1935800733", DESKTOP, "tap"),
        ("?deal=1394889711&merci=1", PHONE, "drag"),
        ("?deal=636493529&variant=trefoil&merci=1", PHONE, "tap"),
        ("?deal=1554002935&variant=trefoil", DESKTOP, "drag"),
        ("?deal=1782488071&variant=fan&merci=1", PHONE, "drag"),
        ("?deal=906467885&variant=fan", DESKTOP, "tap"),
    ],
)
def test_a_whole_game(sit, address, size, by):
    row = ROWS[address]
    player = sit(address, size, BY_HAND)
    game = Game.start(rules_of(row), int(row["deal"]), auto_play=False)
    for step in map(read_step, row["steps"].split()):
        if step.kind == "merci" and not player.page.locator("#result").is_visible():
            expect(player.notice).to_contain_text("merci")
        player.make(step, game.position, by)
        place = game.position.targets(step.card)[-1:] if by == "drag" else []
        game = game.play(step, False, *place)
        player.assert_shows(game.position)
    position, result = game.position, player.page.locator("#result")
    assert player.state == ("won" if position.won else "over" if position.over else "playing")
    expect(result.locator(".score")).to_have_text(row["home"])
    if game.rules.redeals or not position.won:
        expect(result).to_contain_text(re.compile(r"Round 1 \d+ home .*possible"))
    for name in ["New game"] if position.won else ["Undo", "Restart", "New game"]:
        player.button(name).click(trial=True)


def test_the_daily_deal_is_won_by_following_hints(sit):
    player = sit(size=PHONE)
    player.press("New game", "Daily")
    expect(player.page.locator("#title")).to_contain_text("Daily")
    assert player.follow_hints().state == "won"
    expect(player.page.locator("#result")).to_contain_text("Every card found its way home.")


def test_a_first_visit_learns_by_playing_and_goes_on_to_a_puzzle(sit, host):
    player = sit("", PHONE).press("Learn in three minutes")
    player.tap("AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "TH", "JH", "QH", "KH")
    player.press("Next lesson").follow_hints().press("Next lesson").tap("QH").press("Redeal")
    player.type_deal("?lesson=try").press("Try").tap("JH")
    expect(player.notice).to_contain_text("This try ends with 44 cards home.")
    assert player.press("Come back").moves == 0
    player.type_deal("?lesson=once").tap("TH")
    expect(player.notice).to_contain_text("Too soon: the J♥ had to move before the 10♥ covered it")
    assert player.moves == 0
    player.press("New game", "Chapters", "Puzzle").follow_hints()
    expect(player.notice).to_contain_text("Solved. The idea:")
    expect(player.press("Statistics").page.locator("[data-figure=puzzles]")).to_have_text("1")


def test_a_drill_is_answered_by_touch_and_by_keys_and_goes_on_after_a_reload(sit):
    player = sit(size=PHONE).press("New game", "Chapters")
    player.page.get_by_text("Free builds first", exact=False).first.tap()
    player.press("Questions")
    position = from_link(player.address).position
    free = [NAMES[step.card] for step, kind in kinds(position).items() if kind == "free"]
    expect(player.tap(*free).page.locator("[data-picked]")).to_have_count(len(free))
    expect(player.press("Done").notice).to_contain_text("Right.")
    player.reload().press("Why?").key("Escape").press("Next")
    expect(player.page.locator("#about small")).to_have_text("1 of 3 right")
    player.tap(player.page.locator("[data-lit]").first.get_attribute("data-card"))
    player.button("Done").focus()
    expect(player.key("Enter").button("Next")).to_be_focused()
    expect(player.key("Enter").button("Done")).to_be_visible()
    assert player.press("Leave the drill").button("Undo").is_visible()
