"""Playing without a pointer, or without seeing the screen."""

import re

import pytest
from playwright.sync_api import expect

from lucie.cards import NAMES
from lucie.game import Game
from lucie.rules import read_step
from lucie.words import spoken
from tests.e2e.games import NEARLY_WON, win
from tests.e2e.player import BY_HAND, DESKTOP, NO_LUCK, PHONE
from tests.support.host import ROOT
from tests.support.page import WINS_13
from tests.support.pupils import past_games
from tests.support.tables import cases, link, rules_of

pytestmark = pytest.mark.no_load

MERCI_WIN = next(r for r in cases("games") if "m " in r["steps"] and r["home"] == "52")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({preload: false, resultTypes: ['violations']})).violations
    .map(({id, nodes}) => `${id}: ${nodes.slice(0, 3).map((node) => node.target)}`)"""
SPILLS = """async () => {
    const root = document.documentElement;
    root.style.fontSize = '200%';
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const spilt = [root, ...document.querySelectorAll('dialog, button')]
        .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.id || e.ariaLabel || e.textContent.slice(0, 20));
    root.style.fontSize = '';
    return spilt;
}"""


def steps_of(row):
    game = Game.start(rules_of(row), int(row["deal"]), auto_play=False)
    for step in map(read_step, row["steps"].split()):
        yield step, game.position
        game = game.play(step, auto_play=False)


def test_a_whole_game_by_arrows_tab_and_enter(sit):
    player = sit(link(MERCI_WIN), settings=BY_HAND)
    keyboard = player.page.keyboard

    def reach(key, selector):
        for _ in range(30):
            if player.page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            keyboard.press(key)
        pytest.fail(f"{key} never reached {selector}")

    for step, position in steps_of(MERCI_WIN):
        if step.kind == "redeal":
            reach("Tab", "[data-do=redeal]")
        else:
            player.key("ArrowLeft", "ArrowLeft")
            reach("ArrowRight", f'[data-pile="{position.fan_of(step.card)}"]')
            reach("ArrowUp", f'[data-card="{NAMES[step.card]}"]')
            expect(player.page.locator(":focus")).to_have_css("outline-style", "solid")
        player.key(*["Enter"] * (2 if step.kind == "merci" else 1))
    assert player.state == "won"


def test_a_card_is_played_by_typing_its_name(sit):
    player = sit().key("1", "0", "h")
    assert player.piles()["TH"] == "4 3"
    expect(player.page.locator("[data-hint]")).to_have_count(0)


@pytest.mark.parametrize(
    "keys",
    [
        ("7 Digit7", "в KeyD"),
        ("7 Digit7", "δ KeyD"),
        ("7 Digit7", "ג KeyD"),
        ("è Digit7", "d KeyD"),
    ],
    ids=["Russian", "Greek", "Hebrew", "French"],
)
def test_cards_and_shortcuts_on_other_keyboards(sit, keys):
    def press(key, **held):
        key, code = key.split()
        player.body.dispatch_event("keydown", {"key": key, "code": code, **held})
        return player.idle()

    player = sit()
    press(keys[0])
    expect(player.page.locator("#toast")).to_contain_text("7")
    assert press(keys[1]).moves == 1
    undo = "z KeyW" if keys[0][0] == "è" else "я KeyZ"
    assert press(undo, ctrlKey=True).moves == 0


def test_typing_after_a_change_of_rules_plays_a_card(sit):
    player = sit("?deal=1&variant=trefoil")
    player.card("TH").focus()
    player.button("This game").dispatch_event("click")
    player.idle().page.locator("#game").get_by_label("La Belle Lucie").check()
    player.press("Deal")
    expect(player.page.locator(":focus")).to_have_attribute("data-card", re.compile("."))
    assert (player.key("t", "h").moves, player.address) == (1, "?deal=1")


def test_focus_is_never_lost(sit):
    player = sit("?deal=13")
    focused = player.page.locator(":focus")
    player.press("Redeal").button("Redeal anyway").press("Enter")
    expect(focused).to_have_attribute("data-card", re.compile("."))
    player.idle().key("Control+z", *WINS_13.replace(" ", ""))
    expect(focused).to_have_id("result")
    expect(player.key("Escape").page.locator(":focus")).to_have_text("Result")


def test_up_and_down_pass_over_empty_places(sit):
    player = sit("?fans=KS.KC.KD.KH.QS.QC.JD.QH.JS.JC.QD.JH.TS.TC.TD.TH.9S.9C", PHONE, BY_HAND)
    player.key("j", "d").card("KS").focus()
    expect(player.key("ArrowDown").page.locator(":focus")).to_have_attribute("data-card", "TS")


def test_a_whole_game_by_roles_and_names(sit):
    page = sit(link(MERCI_WIN), settings=BY_HAND).page
    for step, position in steps_of(MERCI_WIN):
        if step.kind == "redeal":
            page.get_by_role("button", name="Redeal").dispatch_event("click")
            said = "Redealt."
        else:
            index, name = position.fan_of(step.card), spoken(step.card)
            read_out = f"Fan {index + 1}: " + ", under ".join(map(spoken, position.fans[index]))
            fan = page.get_by_role("group", name=read_out, exact=True)
            for _ in range(2 if step.kind == "merci" else 1):
                fan.get_by_role("button", name=name).dispatch_event("click")
            said = {"home": f"{name} home", "build": f"{name} to ", "merci": f"{name} lifted"}[
                step.kind
            ]
        expect(
            page.get_by_role("status").filter(has_text=re.compile(f"{said}|Bravo"))
        ).to_have_count(1)
    expect(page.get_by_role("status").filter(has_text="Bravo")).to_have_count(1)
    expect(page.get_by_role("group", name="Clubs foundation, up to the King")).to_be_attached()


def screens(player):
    """Goes through every screen."""
    yield "table"
    player.choose("Show the most possible").choose("Mark knots").press("Hint")
    yield "aids"
    player.press("New game", "Your own table")
    yield "own"
    player.press("Close")
    for name in "Settings", "Help", "New game", "This game":
        player.press(name)
        yield name
        player.press("Close")
    player.type_deal("617").press("Redeal").key("6", "c").press("Redeal")
    yield "question"
    player.press("Redeal anyway").follow_hints()
    yield "lost"
    player.press("Review")
    yield "review"
    win(player.press("Close review", "New game", "Resume deal 1437589377")).idle()
    yield "won"
    for name in "Share", "Statistics":
        player.press(name)
        yield name
        player.press("Close")
    player.press("Statistics", "Reset")
    yield "reset"
    player.press("Cancel", "Close", "New game", "Chapters")
    yield "chapters"
    player.press("Questions", "Yes")
    yield "answer"
    player.page.evaluate("(games) => Object.assign(localStorage, games)", past_games())
    player.press("Statistics")
    expect(player.page.locator(".strength")).to_be_visible()
    yield "strength"


@pytest.mark.long
def test_every_screen_in_both_themes_and_at_200_percent_in_forced_colours(sit):
    player, found = sit(size=PHONE, script=f"{NEARLY_WON};{NO_LUCK};{AXE.read_text('utf-8')}"), {}
    page = player.page
    for name in screens(player):
        found[name, "light"] = page.evaluate(VIOLATIONS)
        page.emulate_media(color_scheme="dark")
        found[name, "dark"] = player.resize(DESKTOP).page.evaluate(VIOLATIONS)
        page.emulate_media(color_scheme="light", forced_colors="active")
        found[name, "200%"] = player.resize(PHONE).page.evaluate(SPILLS)
        expect(player.card("KH")).to_have_css("color", "rgb(189, 31, 46)")
        page.emulate_media(forced_colors="none")
    wrong = [f"{where}: {faults}" for where, faults in found.items() if faults]
    assert not wrong, "\n".join(wrong)


def test_a_closed_up_run_is_read_out_as_it_is_labelled(sit):
    others = [rank + suit for suit in "CDS" for rank in "A23456789TJQK"]
    fans = ["".join(others[2:][i::17]) for i in range(17)]
    fans.insert(7, "".join(others[:2]) + "KHQHJHTH9H8H7H6H5H4H3H2HAH")
    player = sit(f"?fans={'.'.join(fans)}", (320, 568), BY_HAND, AXE.read_text("utf-8"))
    assert player.page.evaluate(VIOLATIONS) == []
    expect(player.card("KH")).to_have_accessible_name("King of Hearts, buried, run K–2")
