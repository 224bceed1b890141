"""Links, rules, settings, sharing and the coach, in the page."""

import re

import pytest
from playwright.sync_api import expect

from lucie.game import Game
from lucie.rules import rules_for
from tests.e2e.games import after
from tests.e2e.player import PHONE


def test_a_deal_link_means_classic_whatever_the_reader_was_playing(sit):
    player = sit("?deal=5&variant=Trefoil&mercy=true")
    assert player.page.url.endswith("?deal=5&variant=trefoil&merci=1")
    for address in "?Deal=%20%2300617.", "?utm_source=x&deal=617#y":
        player.open(address).assert_shows(Game.start(rules_for(), 617).position)
        assert player.page.url == player.url + "?deal=617"


def test_a_bad_link_is_named_as_text_and_the_game_is_intact(sit):
    player = sit(size=PHONE).tap("6D")
    for address, named in [
        ("?deal=<img src=x>", "“<img src=x>” is not a deal number"),
        ("?deal=" + "9" * 5000, "too long"),
        ("?deal=3&variant=spider", "no variant “spider”"),
    ]:
        player.open(address).assert_shows(after("6D"))
        expect(player.notice).to_contain_text(named)
        expect(player.notice).to_be_in_viewport(ratio=1)
    assert player.tap("TH").moves == 2


@pytest.mark.no_load
def test_rules_and_deal_are_chosen_at_the_table(sit):
    player = sit()
    player.page.get_by_label("Variant").select_option(label="The Fan")
    player.page.get_by_label("With merci").check()
    player.idle().type_deal("#42").assert_shows(Game.start(rules_for("fan", True), 42).position)
    assert player.page.url.endswith("?deal=42&variant=fan&merci=1")
    player.type_deal("0")
    expect(player.notice).to_contain_text("no deal “0”")
    expect(player.page.get_by_label("Deal number")).to_have_value("42")


@pytest.mark.no_load
def test_settings_are_remembered(sit):
    player = sit(size=PHONE)

    def looks():
        colours = {
            player.card(c).evaluate("(e) => getComputedStyle(e).color")
            for c in ("4S", "8C", "7D", "6H")
        }
        undo, new = (player.middle(player.button(name))[0] for name in ("Undo", "New game"))
        sideways = player.point("4S")[0] > player.point("JD")[0] + 20
        return len(colours), sideways, undo < new, player.page.get_by_role("timer").count()

    assert looks() == (2, False, False, 1)
    for setting in (
        "Four-colour",
        "Fans sideways",
        "Left-handed",
        "Show the timer",
        "Sounds",
        "Haptics",
    ):
        player.choose(setting)
    assert player.reload() and looks() == (4, True, True, 0)
    player.tap("7D").assert_shows(after("7D"))


def test_share_uses_the_share_sheet_or_else_the_clipboard(sit):
    player = sit(script="navigator.share = async (data) => { window.shared = data }").press("Share")
    assert player.page.evaluate("shared") == {"url": player.url + "?deal=1"}
    player.page.evaluate("navigator.share = undefined")
    player.tap("7D").press("Share", "A replay")
    expect(player.page.locator("#toast")).to_have_text("Link copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert link == player.url + "?deal=1&moves=7D.AHf.2Hf"

    friend = sit(link, PHONE)
    friend.assert_shows(after("7D"))
    assert not any("game." in key for key in friend.page.evaluate("Object.keys(localStorage)"))
    assert friend.press("Previous move").moves == 0
    assert friend.press("Play this deal").tap("6D").moves == 1


def test_with_no_clipboard_the_link_is_shown(sit):
    script = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"
    player = sit(script=script).press("Share")
    expect(player.page.get_by_label("Copy this")).to_have_value(player.url + "?deal=1")


@pytest.mark.no_load
def test_hint_shows_the_card_its_goal_and_why(sit):
    player = sit().press("Hint")
    card, goal = (
        player.page.locator(f"[data-{n}]").get_attribute("data-card") for n in ("hint", "goal")
    )
    expect(player.notice).to_have_text(re.compile(r"Put the \w+. on the \w+. to free the \w+.\."))
    piles = player.tap(card).piles()
    assert piles[card].split()[0] == piles[goal].split()[0]
    expect(player.page.locator("[data-hint]")).to_have_count(0)


@pytest.mark.no_load
def test_from_an_early_redeal_to_the_review_and_back_into_play(sit):
    player = sit("?deal=617", PHONE).press("Redeal").tap("6C").press("Redeal")
    expect(player.notice).to_contain_text("more cards can go home this round")
    player.press("Redeal, ").follow_hints()
    expect(player.page.locator("#result")).to_contain_text("Cards were missed in round 2")
    player.press("Review", "Next slip")
    expect(player.page.locator(".comment")).to_contain_text("Moving the 6♣ buried the 2♣")
    expect(player.page.locator("[data-hint]")).to_have_attribute("data-card", "TS")
    expect(player.page.locator(".plot .slip")).to_have_count(2)
    expect(player.press("Next slip").page.locator(".comment")).to_contain_text("too soon")
    assert player.key("ArrowLeft").press("Try from here").tap("TS").moves == 2


@pytest.mark.no_load
def test_aids(sit):
    player = sit()
    expect(player.page.locator("#aids, [data-knot]").locator("visible=true")).to_have_count(0)
    player.choose("Show par").choose("Show the win chance").choose("Mark knots")
    expect(player.page.locator("#aids")).to_have_text(
        re.compile(r"Par \d+, within reach · Win chance \d+%")
    )
    expect(player.card("2D")).to_have_attribute("data-knot", "")


@pytest.mark.no_load
def test_help_has_pictures_and_the_odds(sit):
    page = sit().press("Help").page
    expect(page.locator("#help .card")).to_have_count(16)
    expect(page.locator("#odds li")).to_have_count(6)
    expect(page.locator("[data-card]")).to_have_count(52)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "lucie.html"
