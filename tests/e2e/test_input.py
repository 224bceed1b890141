"""Moves and input."""

import re

import pytest
from playwright.sync_api import expect

from lucie.game import Game
from lucie.rules import read_step, rules_for
from tests.e2e.games import NEARLY_WON, START, after, win
from tests.e2e.player import BY_HAND, LIVELY, PHONE
from tests.support.tables import cases, link

pytestmark = pytest.mark.no_load

WON = cases("games")[0]


def test_a_triple_click_moves_one_card(sit, size):
    player = sit(link(WON), size, BY_HAND).tap("AC")
    game = Game.start(rules_for(), int(WON["deal"]), auto_play=False).play(read_step("ACf"), False)
    step = next(
        step
        for step in game.position.steps()
        if step.kind == "build"
        for fan in game.position.fans
        if fan[-1:] == (step.card,) and len(fan) > 1
        if any(s.card == fan[-2] for s in game.position.after(step).steps())
    )
    x, y = player.point(str(step))
    for _ in range(3):
        player.tap_at((x, y - 10))
    player.assert_shows(game.position.after(step))


def test_every_press_of_undo_counts_during_animations(sit):
    player = sit(link(WON), settings=BY_HAND, **LIVELY)
    steps = WON["steps"].split()[:40]
    for step in steps:
        player.button("Redeal").click() if step == "R" else player.page.keyboard.type(step[:2])
    player.page.evaluate(
        "for (let i = 0; i < 30; i++) document.querySelector('#actions [data-do=undo]').click()"
    )
    game = Game.start(rules_for(), int(WON["deal"]), auto_play=False)
    player.assert_shows(after(" ".join(steps[:10]), game, auto_play=False))
    player.key(*["Control+y"] * 15, *["Control+Shift+z"] * 15)
    player.assert_shows(after(" ".join(steps), game, auto_play=False))


def test_undo_takes_back_a_move_with_its_cascade(sit):
    player = sit(size=PHONE, **LIVELY).tap("7D")
    assert player.piles()["2H"] == "home 1"
    player.press("Undo").assert_shows(START.position)
    player.reload().assert_shows(START.position)
    player.press("Redo").assert_shows(after("7D"))


def test_cards_glide_by_transforms_alone(sit):
    spy = """const animate = Element.prototype.animate; window.moved = [];
        Element.prototype.animate = function (frames, timing) {
            moved.push([this.dataset.card, ...Object.keys(frames)].join());
            return animate.call(this, frames, timing);
        }"""
    player = sit(script=spy, **LIVELY)
    player.page.evaluate("moved = []")
    moved = player.tap("7D").page.evaluate("moved")
    assert {"7D,transform", "AH,transform", "2H,transform"} <= set(moved)
    assert all(entry[2:] == ",transform" for entry in moved)
    player.page.emulate_media(reduced_motion="reduce")
    player.page.evaluate("moved = []")
    assert player.press("Undo").tap("7D").page.evaluate("moved") == []


def test_a_drop_lands_on_any_part_of_its_target(sit, size):
    player = sit(size=size)
    width = player.card("JH").bounding_box()["width"]
    x, y = player.point("JH")
    for spot in [(x + 0.8 * width, y), player.point("5D"), (x, y + width)]:
        player.carry("TH", spot)
        expect(player.page.locator("[data-target]")).to_have_attribute("data-card", "JH")
        player.up()
        player.assert_shows(after("TH"))
        player.press("Undo")


def test_a_pen_drags(sit):
    player = sit()
    start, end = player.point("TH"), player.point("JH")
    for kind, (x, y) in ("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end):
        event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": 1}
        event["pointerType"] = "pen"
        player.devtools.send("Input.dispatchMouseEvent", event)
    player.assert_shows(after("TH"))


def test_an_illegal_move_returns_with_a_reason(sit, size):
    player = sit(size=size, **LIVELY).drag("4S", [200, 600])
    expect(player.notice).to_have_text("4♠ needs the 5♠, which is buried.")
    player.assert_shows(START.position)
    player.drag("TH", player.point("6H")).assert_shows(START.position)
    expect(player.notice).to_have_text("10♥ goes only on the J♥.")
    player.tap("9D")
    lit = player.page.locator("[data-lit]").evaluate_all("(all) => all.map((e) => e.dataset.card)")
    assert sorted(lit) == ["8D", "9D", "TD"]


def test_an_interrupted_drag_leaves_no_card_floating(sit):
    player = sit(size=PHONE, **LIVELY)
    for interrupt in (
        lambda: player.key("Escape"),
        lambda: player.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: player.resize(PHONE[::-1]),
    ):
        player.carry("TH", player.point("JH"))
        expect(player.card("TH")).to_have_class(re.compile("held"))
        interrupt()
        player.up()
        player.assert_shows(START.position)
    player.carry("TH", player.point("JH"))
    player.fingers("touchCancel")
    player.assert_shows(START.position)


def test_a_second_finger_neither_plays_nor_zooms(sit):
    player = sit(size=PHONE)
    target, other = player.point("JH"), player.point("8C")
    player.carry("TH", (200, 400))
    player.fingers("touchStart", (200, 400), other)
    player.fingers("touchMove", target, (other[0] + 60, other[1] + 90))
    player.up()
    player.assert_shows(after("TH"))
    calm = "[visualViewport.scale, scrollY, String(getSelection())]"
    assert player.page.evaluate(calm) == [1, 0, ""]


def test_keys_meant_for_something_else_leave_the_game_alone(sit):
    player = sit().tap("6D")
    player.key("Control+n", "Control+h", "Alt+n")
    player.press("Help").key("n", "h", "Control+z", "Escape")
    player.page.get_by_label("Deal number").focus()
    player.key("n", "h", "Control+z", "Escape")
    player.assert_shows(after("6D"))
    expect(player.page.locator("[data-hint]")).to_have_count(0)
    assert player.key("Meta+z").moves == 0
    assert player.key("n").deal != 1


def test_a_new_game_in_mid_animation_is_clean(sit):
    player = win(sit("", script=NEARLY_WON, **LIVELY))
    expect(player.page.locator("#table.won")).to_be_attached()
    player.key("n", "n", "n")
    player.assert_shows(Game.start(rules_for(), player.deal).position)
    figures = player.figures()
    assert (figures["Played"], figures["Won"]) == ("1", "1")


def test_with_tap_to_move_off_a_double_tap_sends_home(sit, size):
    player = sit(link(WON), size, {**BY_HAND, "tapToMove": False})
    assert player.tap("TD").moves == 0
    point = player.point("AC")
    player.tap_at(point)
    player.tap_at(point)
    assert player.idle().piles()["AC"] == "home 0"


def test_auto_sweeps_when_auto_play_is_off(sit):
    player = sit()
    expect(player.button("Auto")).to_have_count(0)
    player.choose("Auto-play").tap("7D").assert_shows(after("7D", auto_play=False))
    player.press("Auto").assert_shows(after("7D"))


def test_a_double_click_spends_one_redeal(sit):
    player = sit(settings={"askRedeal": False})
    player.button("Redeal").dblclick()
    player.assert_shows(after("R"))


def test_restart_undo_and_redo_bring_the_same_redeal(sit):
    player = sit(settings={"askRedeal": False}).tap("7D").press("Redeal")
    expect(player.button("Redeal")).to_have_accessible_name("Redeal, 1 left")
    player.press("Undo", "Redo").assert_shows(after("7D R"))
    player.press("Restart").assert_shows(START.position)
    player.tap("7D").press("Redeal").assert_shows(after("7D R"))
