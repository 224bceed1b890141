"""Moves and input."""

import re
import time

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
    player = sit(size=size, settings={"spread": "down"})
    width = player.card("JH").bounding_box()["width"]
    x, y = player.point("JH")
    for spot in [(x + 0.55 * width, y), player.point("5D"), (x, y + width)]:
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
    for mark, name in {"below": "8D", "lit": "9D", "above": "TD"}.items():
        expect(player.page.locator(f"[data-{mark}]")).to_have_attribute("data-card", name)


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


def test_a_short_slide_only_raises_a_buried_card_and_that_hides_no_rank(sit):
    player = sit("?deal=1&merci=1&redeals=0", (390, 664))
    x, y = player.point("9H")
    player.drag("9H", (x - 28, y)).assert_shows(START.position)
    expect(player.card("9H")).to_have_attribute("data-raised", "")
    top = player.card("KS").bounding_box()["y"]
    expect(player.tap("KS").card("KS")).to_have_attribute("data-raised", "")
    assert player.card("KS").bounding_box()["y"] == pytest.approx(top, abs=0.5)


def test_a_dialog_puts_nothing_under_the_finger_that_can_be_pressed_unseen(sit):
    player = sit(size=(390, 664)).press("Statistics")
    first, second = player.page.locator("[data-open=reset]"), player.page.locator("#erase")
    for size in (320, 568), (667, 310), (390, 664):
        player.resize(size).press("Reset")
        a, b = first.bounding_box(), second.bounding_box()
        assert b["x"] + b["width"] < a["x"] or b["y"] + b["height"] < a["y"]
        point = player.middle(second)
        player.press("Cancel")
    takes_a_press = """([x, y]) => {
        const target = document.elementFromPoint(x, y);
        target.dispatchEvent(new PointerEvent('pointerdown', {clientX: x, clientY: y}));
        document.querySelector('[data-open=reset]').click();
        return Promise.resolve().then(() => document.elementFromPoint(x, y).id === 'erase');
    }"""
    assert not player.page.evaluate(takes_a_press, point)
    assert (
        player.idle().page.evaluate("(p) => document.elementFromPoint(...p).id", point) == "erase"
    )


def test_keys_meant_for_something_else_leave_the_game_alone(sit):
    player = sit().tap("6D")
    player.key("Control+n", "Control+h", "Alt+n")
    player.press("Help").key("n", "h", "Control+z", "Escape")
    player.press("This game").page.get_by_label("Deal number").focus()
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
    figures = player.type_deal("1437589377").figures()
    assert (figures["played"], figures["won"]) == ("1", "1")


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


def test_a_held_enter_spends_one_redeal(sit):
    player = sit(settings={"askRedeal": False})
    player.button("Redeal").focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    player.assert_shows(after("R"))


def test_the_second_half_of_a_double_tap_lands_on_nothing(sit):
    def double_tap(name):
        x, y = player.pause().middle(player.button(name))
        start = time.time()
        for i, points in enumerate([[{"x": x, "y": y}], []] * 2):
            event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
            player.devtools.send(
                "Input.dispatchTouchEvent", event | {"timestamp": start + 0.06 * i}
            )
            player.frames()
        return player.idle()

    player = sit(size=PHONE).tap("6D").type_deal("2")
    double_tap("New game")
    expect(player.page.locator("dialog[open]")).to_have_id("new")
    double_tap("Resume deal").assert_shows(after("6D"))
    expect(player.page.locator("[data-hint], [data-lit], dialog[open]")).to_have_count(0)


def test_a_drop_goes_to_the_pile_that_it_mostly_covers(sit, size):
    player = sit("?deal=681674954", size)
    (x, y), beside = player.point("9D"), player.point("4C")
    assert player.drag("3C", (0.7 * x + 0.3 * beside[0], y)).moves == 0
    expect(player.notice).to_have_text("3♣ goes only on the 4♣.")


def test_a_shaky_tap_is_a_tap(sit, size):
    player = sit(size=size)
    x, y = player.point("TH")
    player.drag("TH", (x + 6, y + 18)).assert_shows(after("TH"))


def test_holding_or_hovering_shows_neighbours_and_moves_nothing(sit, size):
    player = sit("?deal=1&merci=1&redeals=0", size)
    kin = player.page.locator("[data-kin]")
    for name in "9D", "TH":
        player.down(player.point(name)) if player.touch else player.move(player.point(name))
        expect(player.card(name)).to_have_attribute("data-kin", "self")
        expect(kin).to_have_count(3)
        if player.touch:
            player.up()
    assert player.idle().moves == 0


def test_a_tap_during_a_deal_only_hurries_it(sit):
    player = sit("?deal=1&merci=1&redeals=1", PHONE, {"askRedeal": False}, **LIVELY)
    token = player.page.locator("#token")
    expect(token).to_have_attribute("data-merci", "waiting")
    # In the frame in which the first buried card of the new round is face up.
    player.page.evaluate("""() => new Promise((done) => {
        document.querySelector('[data-do=redeal]').click();
        (function look() {
            const card = table.querySelector('.down') && table.querySelector('[data-depth="0"]:not(.down, [data-pile=home])');
            if (!card) return requestAnimationFrame(look);
            for (const type of ['pointerdown', 'pointerup']) card.dispatchEvent(new PointerEvent(type, {bubbles: true}));
            done();
        })();
    })""")
    assert player.idle().moves == 1
    expect(token).to_have_attribute("data-merci", "ready")


def test_a_buried_card_is_dragged_straight_home_and_undone_as_one(sit, size):
    player = sit("?deal=1&merci=1&redeals=0", size)
    before = player.piles()
    player.drag("AH", player.middle(player.page.locator(".outline").nth(2)))
    assert player.piles()["AH"] == "home 0"
    expect(player.notice).to_have_text("You used the merci on the A♥.")
    assert player.press("Undo").piles() == before


def test_restart_undo_and_redo_bring_the_same_redeal(sit):
    player = sit(settings={"askRedeal": False}).tap("7D").press("Redeal")
    expect(player.button("Redeal")).to_have_accessible_name("Redeal, 1 left")
    player.press("Undo", "Redo").assert_shows(after("7D R"))
    player.press("Restart").assert_shows(START.position)
    player.tap("7D").press("Redeal").assert_shows(after("7D R"))


@pytest.mark.no_load
def test_a_buried_card_that_is_picked_up_and_put_back_costs_no_merci(sit):
    player = sit("?deal=4&variant=fan&merci=1", PHONE)
    x, y = player.tap("5H").point("5H")
    assert player.drag("5H", (x, y + 25)).moves == 0
    assert player.drag("5H", (x, y + 5)).moves == 1
