"""A reason is asked for, drawn on the table, and read a page at a time."""

import pytest
from playwright.sync_api import expect

from tests.e2e.player import DESKTOP, PHONE

pytestmark = pytest.mark.no_load

# Paints the arrows alone, and counts their pixels: in all, and over any rank or suit.
INK = """async () => {
    const area = arrows.getBoundingClientRect(), {width, height} = area, picture = new Image();
    const copy = arrows.cloneNode(true);
    for (const [name, value] of Object.entries({width, height, fill: 'none'})) copy.setAttribute(name, value);
    picture.src = 'data:image/svg+xml,' + encodeURIComponent(new XMLSerializer().serializeToString(copy));
    await picture.decode();
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    const ink = (...box) => canvas.getImageData(...box).data.filter((v, i) => i % 4 === 3 && v > 128).length;
    const middles = [...table.querySelectorAll('.rank, .suit')].map((part) => {
        const b = part.getBoundingClientRect(), side = 0.6 * Math.min(b.width, b.height);
        return ink(b.x + (b.width - side) / 2 - area.x, b.y + (b.height - side) / 2 - area.y, side, side);
    });
    return [ink(0, 0, width, height), Math.max(...middles)];
}"""


def test_a_held_card_offers_why_and_the_reason_has_pages(sit):
    player = sit(size=PHONE)
    player.down(player.point("4S"))
    expect(player.button("Why")).to_be_visible()
    player.up()
    first = player.press("Why").notice.inner_text()
    pager = player.page.locator("#pager")
    expect(pager).to_contain_text("1 of")
    assert player.press("Next").notice.inner_text() != first
    assert player.press("Back").notice.inner_text() == first
    for _ in range(int(pager.locator("small").inner_text().split()[-1]) - 1):
        player.press("Next")
    player.press("Done")
    expect(pager).to_be_hidden()
    expect(player.page.locator("#arrows path")).to_have_count(0)
    assert player.moves == 0


def test_why_by_right_click_and_by_keyboard(sit):
    player = sit()
    pager = player.page.locator("#pager")
    player.page.mouse.click(*player.point("4S"), button="right")
    expect(pager).to_contain_text("1 of")
    player.key("Escape").card("4S").focus()
    expect(pager).to_be_hidden()
    expect(player.key("w").key("ArrowRight").page.locator("#pager")).to_contain_text("2 of")
    expect(player.key("ArrowLeft").page.locator("#pager")).to_contain_text("1 of")
    expect(player.key("Escape").page.locator(":focus")).to_have_attribute("data-card", "4S")


@pytest.mark.parametrize("deck", ["classic", "bold"])
def test_arrows_hide_no_index(sit, deck):
    player = sit(settings={"deck": deck})
    player.card("4S").focus()
    player.key("w")
    for size in DESKTOP, (320, 568), (667, 310):
        in_all, on_an_index = player.resize(size).page.evaluate(INK)
        assert in_all > 100 and on_an_index == 0, size


def test_a_chain_is_numbered_and_waiting_is_drawn_unlike_moving(sit):
    player = sit(size=PHONE).tap("7D").tap("6D").press("Hint")
    shaft = player.page.locator("#arrows [data-kind]").last
    expect(shaft).to_have_attribute("data-kind", "move")
    expect(shaft).to_have_css("stroke-dasharray", "none")
    player.press("Why").press("Next").press("Next")
    expect(shaft).to_have_attribute("data-kind", "waits")
    expect(shaft).not_to_have_css("stroke-dasharray", "none")
    for number, card in enumerate(["3C", "8S", "6C"], 1):
        expect(player.card(card)).to_have_attribute("data-sign", str(number))


def test_the_method_has_two_aids(sit):
    player = sit().tap("7D")
    safe = player.page.locator("[data-safe]")
    expect(safe).to_have_count(0)
    expect(
        player.choose("Mark the safe builds").page.locator("[data-safe]").first
    ).to_have_attribute("data-sign", "✓")
    by_hand = player.piles()
    assert player.press("Undo").choose("Make the free builds").tap("7D").piles() != by_hand
    assert player.press("Undo").moves == 0
