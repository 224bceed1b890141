"""What a newcomer is told: the words of art, the sign at home, and the label on a run."""

import pytest
from playwright.sync_api import expect

from lucie.language import ENGLISH
from tests.e2e.player import BY_HAND, PHONE

pytestmark = pytest.mark.no_load

CHANGE = "(catalogue) => { self.catalogue = catalogue; dispatchEvent(new Event('catalogue')) }"


def test_a_word_is_explained_and_the_tap_that_closes_it_does_nothing_else(sit):
    player = sit(size=PHONE).tap("KS")
    movable = player.point("TH")
    explanation = player.page.get_by_role("dialog", name="Fan")
    player.pause().notice.get_by_role("link", name="fan").tap()
    expect(explanation).to_contain_text("front card")
    expect(explanation.locator(".card")).to_have_count(3)
    expect(explanation).to_be_in_viewport(ratio=1)
    player.pause().tap_at(movable)
    expect(explanation).to_be_hidden()
    assert player.idle().moves == 0
    assert player.tap("TH").moves == 1


def test_a_word_is_reached_by_keyboard(sit):
    player = sit().tap("7D")
    word = player.page.get_by_role("link", name="Round")
    word.focus()
    expect(player.key("Enter").page.get_by_role("dialog", name="Round")).to_be_visible()
    expect(player.key("Escape") and word).to_be_focused()


def test_the_forms_of_a_word_come_from_the_catalogue(sit):
    player = sit()
    forms = {"forms of a word\x04fan, fans": "éventail, buried"}
    player.page.evaluate(CHANGE, ENGLISH | {"language": "fr", "messages": forms})
    expect(player.idle().tap("KS").notice.locator("[data-term=fan]")).to_have_text(["buried"])
    player.page.evaluate(CHANGE, None)  # the next test may take this page over


def test_home_is_named_and_a_closed_up_run_is_explained(sit):
    others = [rank + suit for suit in "CDS" for rank in "A23456789TJQK"]
    fans = ["".join(others[2:][i::17]) for i in range(17)]
    fans.insert(7, "".join(others[:2]) + "KHQHJHTH9H8H7H6H5H4H3H2HAH")
    player = sit(size=(320, 568))
    expect(player.page.locator("#home-sign")).to_be_in_viewport(ratio=1)
    player = sit(f"?fans={'.'.join(fans)}", (320, 568), BY_HAND)
    player.page.locator(".card:has(.run)").dispatch_event("pointerdown", {"button": 2})
    expect(player.page.locator("#toast")).to_contain_text("every card from K down to 2")
