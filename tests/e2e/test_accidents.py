"""Nothing costly happens by accident: not the merci, a redeal, a new game or leaving the site."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e.games import START, after
from tests.e2e.player import LIVELY, NO_LUCK, PHONE

pytestmark = pytest.mark.no_load

MERCI_READY = "?deal=5&merci=1&redeals=0"
# Presses Redeal, and taps a buried card twice as soon as one is face up.
DOUBLE_TAP_IN_THE_DEAL = """() => new Promise((done) => {
    document.querySelector('[data-do=redeal]').click();
    (function look() {
        const card = table.querySelector('.down') && table.querySelector('[data-depth="0"]:not(.down, [data-pile=home])');
        if (!card) return requestAnimationFrame(look);
        const events = ['pointerdown', 'pointerup', 'pointerdown', 'pointerup']
            .map((type) => new PointerEvent(type, {bubbles: true}));
        for (const event of events) card.dispatchEvent(event);
        done();
    })();
})"""
# Notes whether a tap in the place of the last one would hit a button, after each change of offers.
WATCH_OFFERS = """addEventListener('pointerdown', ({x, y}) => { window.spot = [x, y] }, true);
addEventListener('DOMContentLoaded', () => {
    const look = () => window.reachable?.push(!!document.elementFromPoint(...spot).closest('button'));
    new MutationObserver(() => window.reachable && (look(), setTimeout(look, 450)))
        .observe(offers, {childList: true});
})"""
REDEAL_TWICE = """(ms) => new Promise((done) => {
    const press = () => document.querySelector('[data-do=redeal]').click();
    press();
    setTimeout(() => done(press()), ms);
})"""


def merci(player):
    return player.idle().page.locator("#token").get_attribute("data-merci")


def taps(player, point, *times):
    """Touches that are timed by their own stamps, so that a slow machine does not space them out."""
    (x, y), start = point, time.time()
    for at in times:
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": start + at}
            player.devtools.send("Input.dispatchTouchEvent", event)
    return player


def raised(player):
    marked = player.idle().page.locator("[data-raised]")
    return marked.evaluate_all("(all) => all.map((card) => card.dataset.card)")


@pytest.mark.parametrize("tap_to_move", [True, False])
def test_the_merci_takes_two_separate_taps(sit, tap_to_move):
    player = sit("?deal=1&merci=1&redeals=0", PHONE, {"tapToMove": tap_to_move})
    point, left = player.point("9D"), player.card("9D").bounding_box()["x"]
    assert (merci(taps(player, point, 0, 0.2)), raised(player)) == ("ready", ["9D"])
    assert player.card("9D").bounding_box()["x"] > left + 3
    assert raised(player.key("Escape")) == []
    player.tap_at(point)
    player.idle().tap_at(point)
    assert merci(player) == "spent"


def test_two_fingers_and_the_tap_that_dismisses_why_are_no_taps(sit):
    player = sit("?deal=1&merci=1&redeals=0", PHONE).tap("9D")
    why = player.page.locator("#why")
    player.fingers("touchStart", player.point("9D"), player.point("KS"))
    player.up()
    for name in "9D", "TH":
        player.down(player.pause().point("JD"))
        expect(why).to_be_visible()
        player.up()
        expect(player.tap(name).page.locator("#why")).to_be_hidden()
    assert (merci(player), player.moves, raised(player)) == ("ready", 0, ["9D"])


def test_a_button_that_appears_under_the_finger_waits_to_be_seen(sit):
    player = sit(size=PHONE, script=f"{NO_LUCK};{WATCH_OFFERS}")
    player.press("New game", "Chapters", "Questions")
    for name, then in ("No", "Next"), ("Next", "No"):
        player.page.evaluate("reachable = []")
        player.pause().tap_at(player.middle(player.button(name)))
        expect(player.idle().button(then)).to_be_visible()
        # No button could be hit there when it appeared, nor 450 ms later.
        assert set(player.page.evaluate("reachable")) == {False}


def test_a_double_tap_during_the_last_redeal_only_hurries_it(sit):
    player = sit("?deal=1&merci=1&redeals=1", PHONE, {"askRedeal": False}, **LIVELY)
    player.page.evaluate(DOUBLE_TAP_IN_THE_DEAL)
    assert (merci(player), player.moves) == ("ready", 1)


@pytest.mark.parametrize("tap_to_move", [True, False])
def test_enter_after_undo_plays_the_same_card_again(sit, tap_to_move):
    player = sit(MERCI_READY, settings={"tapToMove": tap_to_move})
    player.card("6C").focus()
    played = player.key("Enter").piles()
    expect(player.key("Control+z").page.locator(":focus")).to_have_attribute("data-card", "6C")
    assert (player.key("Enter").piles(), merci(player)) == (played, "ready")
    assert merci(player.key("Control+z", "Enter")) == "ready"  # before the Undo is answered


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_round_is_seen_before_it_can_be_redealt(sit, motion):
    player = sit(settings={"askRedeal": False}, reduced_motion=motion)
    player.page.evaluate(REDEAL_TWICE, 600)
    player.assert_shows(after("R"))
    player.press("Redeal").assert_shows(after("R R"))


def test_a_slip_in_a_cards_name_is_no_shortcut(sit):
    player = sit().key("7", "n")
    player.assert_shows(START.position)
    assert player.key("n").deal != 1


def test_the_deal_and_the_rules_change_only_when_deal_is_pressed(sit):
    player = sit("?deal=617").press("This game")
    sheet = player.page.locator("#game")
    sheet.get_by_label("Deal number").fill("61")
    sheet.get_by_label("Trefoil").check()
    player.pause().tap_at((100, 200))
    expect(sheet).to_be_hidden()
    assert player.address == "?deal=617"

    player.press("This game")
    expect(sheet.get_by_label("La Belle Lucie")).to_be_checked()
    sheet.get_by_label("Deal number").fill("61")
    sheet.get_by_label("Trefoil").check()
    player.idle()  # the engine's answer draws the choices again
    sheet.get_by_label("1", exact=True).check()
    assert player.press("Deal").address == "?deal=61&variant=trefoil&redeals=1"


def test_back_closes_a_sheet_a_review_and_an_exercise_in_turn(sit):
    def back():
        player.page.evaluate(
            "new Promise((done) => { addEventListener('popstate', done); history.back() })"
        )
        return player.idle()

    player = sit("?deal=96&redeals=0").follow_hints()
    ended = player.piles()
    review = player.press("Review", "Help").page.locator("#review")
    expect(back().page.locator("dialog[open]")).to_have_count(0)
    expect(review).to_be_visible()
    expect(back().page.locator("#result")).to_be_visible()
    assert player.press("Help", "Learn by playing", "Lesson").piles() != ended
    assert (back().piles(), player.page.url) == (ended, player.url)
    expect(back().page.locator("#result")).to_be_hidden()
    assert (player.piles(), player.page.url) == (ended, player.url)


def test_a_win_plays_out_before_its_result_and_any_touch_cuts_it_short(sit):
    player = sit("?fans=JHKSQS.JSQH.KH", PHONE, {"speed": "slow"}, **LIVELY)
    result = player.page.locator("#result")
    player.tap_at(player.point("QH"))
    expect(player.body).to_have_attribute("data-state", "won")
    expect(result).to_have_css("pointer-events", "none")
    player.pause().tap_at(player.middle(result.locator(".primary")))
    expect(player.idle().page.locator("dialog[open]")).to_have_count(0)
    assert result.evaluate("(sheet) => getComputedStyle(sheet).pointerEvents") == "auto"
