"""Seeing the cards, by measuring the page."""

import json

import pytest

from lucie.cards import NAMES
from tests.e2e.player import BY_HAND, PHONE, SIZES
from tests.e2e.test_starting import NO_SERVICE_WORKER

pytestmark = pytest.mark.no_load

# Everything wrong with what is on screen, in words.
FAULTS = """([inset, closed]) => {
    const faults = [], root = document.documentElement, box = (e) => e.getBoundingClientRect();
    const within = (b) => b.left >= inset.left - 0.5 && b.right <= innerWidth - inset.right + 0.5
        && b.top >= inset.top - 0.5 && b.bottom <= innerHeight - inset.bottom + 0.5;
    for (const e of [root, ...document.querySelectorAll('.dock')])
        if (e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight) faults.push(`${e.id} scrolls`);
    for (const e of document.querySelectorAll('button, input, select')) {
        if (!e.checkVisibility()) continue;
        const b = box(e), name = e.ariaLabel || e.id || e.textContent;
        if (!within(b) || Math.min(b.width, b.height) < 43.9) faults.push(`${name} is small or out of view`);
        if (!e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + b.height / 2))) faults.push(`${name} is covered`);
    }
    if (table.classList.contains('won')) return faults;
    const ink = new OffscreenCanvas(1, 1).getContext('2d'), area = box(table);
    for (const card of document.querySelectorAll('[data-card]:not([aria-hidden])')) {
        const name = card.dataset.card, b = box(card);
        if (!within(b) || b.top < area.top - 1 || b.bottom > area.bottom + 1) faults.push(`${name} is off the table`);
        if (closed.includes(name)) continue;
        const rank = card.querySelector('.rank'), range = new Range(), r = box(rank);
        range.selectNodeContents(rank);
        ink.font = `700 ${getComputedStyle(rank).fontSize} Bitter`;
        const tall = ink.measureText('8').actualBoundingBoxAscent, text = box(range);
        const glyph = {x: text.x, width: text.width, y: r.y + (r.height - tall) / 2, height: tall};
        for (const part of [glyph, box(card.querySelector('.suit'))]) {
            if (part.height < (document.body.matches('.docked') ? 6.5 : 9)) faults.push(`${name} is ${part.height} px`);
            for (const [u, v] of [[0.15, 0.1], [0.85, 0.1], [0.15, 0.9], [0.85, 0.9]])
                if (document.elementFromPoint(part.x + u * part.width, part.y + v * part.height) !== card)
                    faults.push(`${name} is hidden`);
        }
    }
    return [...new Set(faults)];
}"""
FLAT = {"top": 0, "left": 0, "right": 0, "bottom": 0}


@pytest.fixture(params=["down", "sideways"])
def spread(request):
    return {**BY_HAND, "spread": request.param}


def faults(player, closed=(), inset=FLAT):
    player.page.evaluate("document.fonts.ready")
    return player.page.evaluate(FAULTS, [inset, closed])


def test_every_screen_fits_at_every_size(sit, spread):
    player, found = sit("?deal=2147483647&variant=fan&merci=1", PHONE, spread), {}
    for screen in (
        lambda: None,
        lambda: (
            player.type_deal("?deal=617").press("Redeal").tap("6C").press("Redeal").follow_hints()
        ),
        lambda: player.press("Review", "Next slip"),
    ):
        screen()
        closed = player.page.evaluate("JSON.parse(localStorage['lucie.table']).view.closed")
        for size in SIZES:
            found[player.moves, size] = faults(player.resize(size), closed)
    assert {where: what for where, what in found.items() if what} == {}


def test_cards_are_large_on_a_phone(sit):
    assert sit(size=PHONE).card("6H").bounding_box()["width"] >= 52


def test_clear_of_notches(sit, spread):
    player = sit(size=PHONE, settings=spread)
    for size, inset in [
        (PHONE, FLAT | {"top": 47, "bottom": 34}),
        (PHONE[::-1], FLAT | {"left": 47, "right": 47, "bottom": 21}),
    ]:
        player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": inset})
        assert faults(player.resize(size), inset=inset) == []


def test_a_fan_of_fifteen_stays_in_its_space_and_readable(sit, host):
    """No deal that we know builds one, so it is drawn from the table kept for a return visit."""
    player = sit(size=PHONE, script=NO_SERVICE_WORKER)
    kept = json.loads(player.page.evaluate("localStorage['lucie.table']"))
    run = [name for name in NAMES[::-1] if name[1] == "H"]
    others = [name for name in NAMES if name[1] != "H"]
    fans = [others[i::17] for i in range(2, 17)] + [others[17::17], others[18::17]]
    kept["view"]["table"] = {"home": [[]] * 4, "fans": [fans[0], others[:2] + run, *fans[1:]]}
    kept["view"]["closed"] = run[1:-1]
    player.page.add_init_script(f"localStorage['lucie.table'] = {json.dumps(json.dumps(kept))}")
    release = host.hold(".wasm")
    for spread in "down", "sideways":
        settings = json.dumps({"version": 1, "spread": spread})
        player.page.evaluate("(text) => { localStorage['lucie.settings'] = text }", settings)
        player.page.reload()
        player.page.wait_for_selector('[data-card=AH][data-depth="14"]')
        assert player.page.locator(".sideways").count() == (spread == "sideways")
        for size in SIZES:
            player.page.set_viewport_size({"width": size[0], "height": size[1]})
            player.frames()
            assert faults(player, run[1:-1]) == [], (spread, size)
    release.set()


def test_suits_and_highlights_differ_without_colour(sit):
    player = sit(size=SIZES[0]).press("Hint")
    overlaps = player.page.evaluate("""() => {
        const size = document.querySelector('.card .suit').getBoundingClientRect().width;
        const shapes = [...'CDHS'].map((suit) => {
            const ink = new OffscreenCanvas(16, 16).getContext('2d');
            ink.scale(size / 100, size / 100);
            ink.fill(new Path2D(document.querySelector(`#suit-${suit} path`).getAttribute('d')));
            return [...ink.getImageData(0, 0, 16, 16).data].filter((_, i) => i % 4 === 3);
        });
        const sum = (pick, a, b) => a.reduce((total, v, i) => total + pick(v, b[i]), 0);
        return shapes.flatMap((a, i) => shapes.slice(i + 1).map((b) => sum(Math.min, a, b) / sum(Math.max, a, b)));
    }""")
    assert max(overlaps) < 0.8
    style = "(e) => [getComputedStyle(e).outlineStyle, getComputedStyle(e).boxShadow.includes('0px 4px')]"
    looks = [
        player.page.locator(s).evaluate(style)
        for s in ("[data-hint]", "[data-goal]", "[data-card=JD]")
    ]
    assert len(set(map(tuple, looks))) == 3


def test_the_buttons_of_play_are_under_one_thumb(sit):
    player = sit(size=PHONE, settings=BY_HAND)
    for name in "Undo", "Redo", "Hint", "Redeal", "Auto", "Restart", "New game":
        assert player.middle(player.button(name))[1] > 0.85 * PHONE[1]


def test_a_dark_theme_is_honoured(sit):
    player, red = sit(), []
    for scheme in "light", "dark":
        player.page.emulate_media(color_scheme=scheme)
        colour = player.page.locator("header").evaluate(
            "(e) => getComputedStyle(e).backgroundColor"
        )
        red.append(int(colour[4:].split(",")[0]))
    assert red[0] > 200 > 50 > red[1]
