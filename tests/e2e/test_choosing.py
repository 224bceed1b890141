"""Links, rules, settings, sharing and the coach, in the page."""

import re

import pytest
from playwright.sync_api import expect

import lucie
from lucie.cards import NAMES
from lucie.game import Game
from lucie.rules import rules_for
from tests.e2e.games import START, after
from tests.e2e.player import PHONE
from tests.support.host import ROOT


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
    player.change_rules("The Fan", "Last round")
    player.type_deal("#42").assert_shows(Game.start(rules_for("fan", True), 42).position)
    assert (player.address, player.page.url) == ("?deal=42&variant=fan&merci=1", player.url)
    player.type_deal("0")
    expect(player.notice).to_contain_text("no deal “0”")
    expect(player.press("This game").page.get_by_label("Deal number")).to_have_value("42")


def test_deal_by_number_keeps_the_rules_just_picked(sit):
    player = sit().press("New game")
    player.page.locator("#new").get_by_label("Game").select_option("trefoil")
    player.idle().press("Deal by number").page.get_by_label("Deal number").fill("42")
    assert player.press("Deal").address == "?deal=42&variant=trefoil"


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
    player = sit(script="navigator.share = async (data) => { window.shared = data }").press(
        "Share", "Send this deal"
    )
    assert player.page.evaluate("shared") == {"url": player.url + "?deal=1"}
    player.page.evaluate("navigator.share = undefined")
    player.tap("7D").press("Share").pause().page.get_by_text("Other ways to share").click()
    player.press("Send a replay")
    expect(player.page.locator("#toast")).to_have_text("Link copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert link == player.url + "?deal=1&moves=7D.AHf.2Hf"

    friend = sit(link, PHONE)
    friend.assert_shows(after("7D"))
    assert friend.press("Previous move").moves == 0
    assert friend.press("Next move", "Play this deal").tap("6D").moves == 1


def test_with_no_clipboard_the_link_is_shown(sit):
    script = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"
    player = sit(script=script).press("Share", "Send this deal")
    expect(player.page.get_by_label("Copy this")).to_have_value(player.url + "?deal=1")


@pytest.mark.no_load
def test_hint_shows_the_card_its_goal_and_why(sit):
    player = sit().press("Hint")
    card, goal = (
        player.page.locator(f"[data-{n}]").get_attribute("data-card") for n in ("hint", "goal")
    )
    expect(player.notice).to_have_text(re.compile(r"To (reach|uncover) the"))
    piles = player.tap(card).piles()
    assert piles[card].split()[0] == piles[goal].split()[0]
    expect(player.page.locator("[data-hint]")).to_have_count(0)


@pytest.mark.no_load
def test_from_an_early_redeal_to_the_review_and_back_into_play(sit):
    player = sit("?deal=617", PHONE).press("Redeal").tap("6C").press("Redeal")
    expect(player.notice).to_contain_text("More cards can go home this round")
    player.press("Redeal anyway").follow_hints()
    expect(player.page.locator("#result")).to_contain_text("Round 2 1 home 50 were possible")
    player.press("Review")
    expect(player.notice).to_contain_text("Too soon: the 7♣ had to move before the 6♣ covered it")
    expect(player.page.locator("[data-slip]")).to_have_attribute("data-card", "6C")
    expect(player.page.locator(".plot .slip").first).to_have_text("−35")
    piles = player.piles()
    player.press("Show me")
    scrubber = player.page.get_by_label("Move of the line")
    expect(scrubber).not_to_have_value("1")  # it plays by itself
    assert player.press("Pause").piles() != piles
    scrubber.fill("1")
    assert player.idle().piles() == piles
    expect(player.button("Play on")).to_be_visible()
    player.key("Escape").press("Retry").tap("6C")
    expect(player.notice).to_contain_text("Too soon")
    assert player.piles() == piles
    expect(player.follow_hints().notice).to_contain_text("Solved after 1 slip. That is 50 home.")


@pytest.mark.no_load
def test_a_disabled_button_does_nothing(sit):
    player = sit("?deal=1&moves=7D.AHf")
    player.button("Next slip").click(force=True)
    assert player.idle().moves == 1


def test_a_half_typed_deal_survives_a_change_of_tab(sit):
    player = sit()
    box = player.press("This game").page.get_by_label("Deal number")
    box.fill("61")
    box.dispatch_event("blur")  # as the window does, while the box keeps the focus
    assert player.idle().deal == 1
    assert player.key("7", "Enter").deal == 617


def test_a_table_of_ones_own_is_tapped_in_corrected_and_solved(sit):
    def pick(*cards):
        for card in cards:
            player.pause().page.locator(f"#own-pack [value={card}]").tap()

    player = sit(size=PHONE).press("New game", "Your own table")
    pick("JH", "KS", "QS", "JS", "QD")
    player.idle().reload().press("New game", "Your own table")
    expect(player.page.locator("#own-pack [data-placed]")).to_have_count(5)
    player.page.locator("#own-fans [value=QD]").tap()
    pick("QH")
    player.idle().page.locator("#own-file").set_input_files(ROOT / "app/icons/icon-192.png")
    expect(player.page.locator("#own-status")).to_contain_text("That file was not opened.")
    player.press("Play")
    expect(player.page.locator("#own-status")).to_contain_text("Fan 2: KH is missing")
    player.press("Next fan")
    pick("KH")
    player.press("How many")
    expect(player.notice).to_contain_text("All 52 cards can be home.")
    player.assert_shows(lucie.from_layout("JH KS QS / JS QH / KH").position)
    assert player.reload().follow_hints().state == "won"


def test_a_pasted_table_with_a_fault_stays_in_its_box(sit):
    page = sit().press("New game", "Your own table").page
    page.get_by_text("Paste text").click()
    page.get_by_label("The layout").fill("KS QS\n<b>x</b>")
    expect(page.locator("#own-status")).to_contain_text("Line 2: “<b” is not a card")
    expect(page.get_by_label("The layout")).to_have_value("KS QS\n<b>x</b>")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": b'{"tableau piles": [["KS"]]}'}
    page.locator("#own-file").set_input_files(file)
    expect(page.locator("#own-status")).to_contain_text("The other 51 are home.")


@pytest.mark.no_load
def test_aids(sit):
    player = sit()
    expect(player.page.locator("#aids, [data-knot]").locator("visible=true")).to_have_count(0)
    player.choose("Show the most possible").choose("Show the win chance").choose("Mark knots")
    expect(player.page.locator("#aids")).to_have_text(
        re.compile(r"Most possible: \d+ · Win chance \d+%")
    )
    expect(player.card("2D")).to_have_attribute("data-knot", "")


@pytest.mark.no_load
def test_help_has_pictures_and_the_odds(sit):
    page = sit().press("Help").page
    expect(page.locator("#help .card")).to_have_count(29)
    expect(page.locator("#odds li")).to_have_count(8)
    expect(page.locator("[data-card]")).to_have_count(52)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "lucie.html"


@pytest.mark.no_load
def test_slips_in_entering_a_table_are_harmless_and_easily_mended(sit):
    def tap(*selectors):
        for selector in selectors:
            player.pause().page.locator(selector).tap()
        return player.idle().page.locator("#own textarea").input_value().split("\n")

    def key(card):
        return f"#own-pack [value='{card}']"

    player = sit(size=(320, 568)).press("New game", "Your own table")
    assert player.page.locator(key("AC")).bounding_box()["width"] >= 40
    entered = tap(*map(key, ["JD", "KS", "2D", "9D", "KS", "TH", "9H"]))
    assert entered == ["JD KS 2D", "9D 10H 9H"]  # the second K♠ changed nothing
    assert tap("#own-fans [value='2D']", "#own-along", key("4S")) == [
        "JD KS 4S",
        "2D 9D 10H",
        "9H",
    ]
    assert tap("#own-undo") == entered
    gap = ["#own-fans [value='KS']", "#own-remove"]
    assert tap(*gap, "#own-along") == ["JD 2D 9D", "10H 9H"]
    player.page.evaluate("localStorage.removeItem('lucie.draft')")


@pytest.mark.no_load
def test_a_full_pack_is_a_first_round_and_a_missing_ace_is_pointed_out(sit):
    player = sit().press("New game", "Your own table")
    text = "\n".join(" ".join(NAMES[card] for card in fan) for fan in START.position.fans)
    player.page.get_by_text("Paste text").click()
    player.page.get_by_label("The layout").fill(text.replace("AD ", ""))
    expect(player.idle().page.locator("#own-status")).to_have_attribute("data-fault", "")
    player.page.get_by_label("The layout").fill(text)
    expect(player.idle().press("Play").button("Redeal")).to_have_accessible_name("Redeal, 2 left")
    player.page.evaluate("localStorage.removeItem('lucie.draft')")


@pytest.mark.no_load
def test_a_short_phone_shows_the_fans_and_every_button_of_an_own_table(sit):
    player = sit(size=(375, 553)).press("New game", "Your own table")
    page = player.page
    for card in "JD", "KS", "2D", "9D":
        player.pause().page.locator(f"#own-pack [value='{card}']").tap()
    expect(player.idle().page.locator("#own-par")).to_be_in_viewport(ratio=1)
    assert page.locator("#own .body").bounding_box()["height"] >= 200
    assert page.locator("#own-pack [value='AC']").bounding_box()["width"] >= 39
    player.pause().page.locator("#own-fans [value='2D']").tap()
    expect(page.locator("#own-status")).to_contain_text("Insert before")
    expect(page.get_by_role("button", name="Insert before")).to_be_in_viewport(ratio=1)
    page.evaluate("localStorage.removeItem('lucie.draft')")


@pytest.mark.no_load
def test_new_game_offers_every_choice_with_eleven_controls(sit):
    player = sit(size=PHONE).press("New game")
    sheet = player.page.locator("#new .body")
    expect(sheet.locator("button, input, select, summary")).to_have_count(11)
    expect(player.button("Your own table")).to_be_in_viewport(ratio=1)
    sheet.get_by_label("Kind of deal").select_option("any")
    sheet.get_by_label("Game").select_option(label="Trefoil · Aces start at home")
    player.idle().page.get_by_role("combobox", name="Redeals").select_option("3")
    player.idle().pause().page.locator("#new-merci").select_option("true")
    expect(player.idle().button("Play")).to_contain_text("Shuffled")
    expect(player.press("Play").page.locator("#about small")).to_contain_text("merci")
    expect(player.button("Redeal")).to_have_accessible_name("Redeal, 3 left")
    expect(player.page.locator("#title")).to_have_text("Trefoil")
    expect(player.press("New game", "Puzzle").page.locator("#title")).to_contain_text("Puzzle")
