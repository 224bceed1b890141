"""Seeing the cards, by measuring the page."""

import pytest
from playwright.sync_api import expect

from lucie._school.drills import DRILLS
from tests.e2e.player import BY_HAND, DESKTOP, NO_LUCK, PHONE, SIZES, SMALLEST

pytestmark = pytest.mark.no_load

# Everything wrong with what is on screen, in words.
FAULTS = """(inset) => {
    const faults = [], root = document.documentElement, box = (e) => e.getBoundingClientRect();
    const within = (b) => b.left >= inset.left - 0.5 && b.right <= innerWidth - inset.right + 0.5
        && b.top >= inset.top - 0.5 && b.bottom <= innerHeight - inset.bottom + 0.5;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
    for (const e of [root, ...all('header, .bar, #standing, #notice, #result, .story, button')])
        if (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)
            faults.push(`${e.id || e.className || e.textContent.slice(0, 20)} overflows`);
    for (const line of about.querySelectorAll('b, small')) {
        const range = new Range(), room = box(about);
        if (!(line.firstChild instanceof Text)) continue;
        range.selectNodeContents(line.firstChild);
        if ([...range.getClientRects()].some((b) => b.right > room.right + 1 || b.top < room.top - 2 || b.bottom > room.bottom + 2))
            faults.push(`${line.textContent} is cut off`);
    }
    if (all('.speech:not([data-empty])').length > 1) faults.push('two notices are stacked');
    for (const sign of all('#home-sign')) {
        const b = box(sign), piles = all('[data-foundation]').map(box);
        if (b.left < 2 || b.right > innerWidth - 2 || piles.some((p) => b.left < p.right + 3 && b.right > p.left - 3 && b.top < p.bottom && b.bottom > p.top))
            faults.push('the sign beside home has no room');
    }
    const sheet = !result.hidden, least = innerHeight < 384 ? 24 : 43.9;
    for (const e of all('button, input, select')) {
        const b = box(e), name = e.ariaLabel || e.id || e.textContent;
        if (!within(b) || Math.min(b.width, b.height) < least) faults.push(`${name} is small or out of view`);
        if (sheet && e.matches('.flank')) continue;
        for (const u of [0.1, 0.5, 0.9])
            if (!e.contains(document.elementFromPoint(b.x + u * b.width, b.y + b.height / 2))) faults.push(`${name} is covered`);
    }
    for (const e of all('#notice p, #warning p, #standing, #result p, #result li'))
        if (parseFloat(getComputedStyle(e).fontSize) < 14) faults.push(`${e.textContent} is set small`);
    if (sheet || table.classList.contains('won')) return [...new Set(faults)];
    const ink = new OffscreenCanvas(1, 1).getContext('2d'), area = box(table);
    for (const card of document.querySelectorAll('[data-card]:not([aria-hidden])')) {
        const name = card.dataset.card, b = box(card);
        if (!within(b) || b.top < area.top - 1 || b.bottom > area.bottom + 1) faults.push(`${name} is off the table`);
        if (card.matches('[data-closed]:not(:has(.run))')) continue;
        const rank = card.querySelector('.run > *') ?? card.querySelector('.rank'), range = new Range(), r = box(rank);
        range.selectNodeContents(rank);
        ink.font = `700 ${getComputedStyle(rank).fontSize} Bitter`;
        const tall = ink.measureText('8').actualBoundingBoxAscent, text = box(range);
        const glyph = {x: text.x, width: text.width, y: r.y + (r.height - tall) / 2, height: tall};
        for (const part of [glyph, box(card.querySelector('.suit'))]) {
            if (part.height < (innerHeight < 384 ? 6.5 : 9)) faults.push(`${name} is ${part.height} px`);
            for (const [u, v] of [[0.15, 0.1], [0.85, 0.1], [0.15, 0.9], [0.85, 0.9]])
                if (document.elementFromPoint(part.x + u * part.width, part.y + v * part.height) !== card)
                    faults.push(`${name} is hidden`);
        }
    }
    return [...new Set(faults)];
}"""
# Words in an element that are broken across lines, stick out of their control, or touch the next one's.
BAD_WORDS = r"""(selector) => {
    const faults = [], within = document.querySelector(selector), range = new Range();
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const e = text.parentElement;
        if (!e.checkVisibility({visibilityProperty: true}) || e.closest('.unseen, select, textarea, svg, .card')) continue;
        const room = (e.closest('button:not(.flank), label, summary, .select, .body') ?? within).getBoundingClientRect();
        const spare = e.closest('.bar') && !e.matches('#redeals') ? 1 : -1;
        for (const {0: word, index} of text.data.matchAll(/[\p{L}\d]+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const parts = [...range.getClientRects()].filter((b) => b.width);
            if (parts.some((b) => b.top > parts[0].top + 2)) faults.push(`${word} is broken`);
            if (parts.some((b) => b.left < room.left + spare || b.right > room.right - spare)) faults.push(`${word} has no room`);
        }
    }
    for (const e of within.querySelectorAll('.body, label, .select'))
        if (e.scrollWidth > e.clientWidth + 1) faults.push(`${e.textContent.trim().slice(0, 20)} overflows`);
    for (const list of within.querySelectorAll('select'))
        if (list.checkVisibility() && list.previousElementSibling.textContent !== list.selectedOptions[0].text) faults.push(`${list.id} hides its choice`);
    return faults;
}"""
LOST_REPLAY = (
    "?deal=287126683&moves=AHf.ASf.2Hf.R.ACf.QS.8C.7S.2Cf.3Cf.4Cf.5Cf.6Cf.7Cf.8Cf.9Cf.R.2Sf.TCf"
)
FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)
OPEN_EVERY_FOLD = """() => {
    for (const fold of document.querySelectorAll('dialog[open] details')) Object.assign(fold, {name: '', open: true});
}"""
FLAT = {"top": 0, "left": 0, "right": 0, "bottom": 0}


@pytest.fixture(params=["down", "sideways"])
def spread(request):
    return {**BY_HAND, "spread": request.param}


def faults(player, inset=FLAT):
    player.page.evaluate("document.fonts.ready")
    player.frames()
    found = player.page.evaluate(FAULTS, inset)
    return found + player.page.evaluate(BAD_WORDS, "body")


def faults_at_every_size(player, translated=True):
    """In English and in German, which is the longest; and in French where room is short.

    The page is see-through meanwhile, as painting it takes a third of the time.
    """
    before, found = tuple(player.page.viewport_size.values()), {}
    sweeps = {"de": SIZES, "fr": SMALLEST} if translated else {}
    for language, sizes in (sweeps | {"en": SIZES}).items():
        player.speak(language).page.evaluate("document.documentElement.style.opacity = 0")
        found |= {(language, size): faults(player.resize(size)) for size in sizes}
    player.resize(before).page.evaluate("document.documentElement.style.opacity = ''")
    return [f"{where}: {wrong}" for where, wrong in found.items() if wrong]


def screens(player):
    """The longest words, and the most buttons, of each state."""
    yield "first"
    player.type_deal("?deal=1437589377&merci=1&variant=trefoil").key("h", "h")
    yield "hint"
    player.type_deal("?deal=1").tap("TH").press("Try").tap("7D").press("Come back")
    yield "lines tried"
    player.type_deal("?deal=617").press("Redeal").tap("6C").press("Redeal").follow_hints()
    yield "result"
    player.press("Close, to see")
    yield "table after the result"
    player.type_deal("?deal=96&moves=5S")
    yield "replay"
    player.press("Next slip")
    yield "slip"
    player.press("Show me", "Pause")
    yield "a line that plays"
    player.press("Close review").type_deal(LOST_REPLAY)
    yield "verdict of a replay"
    player.press("Learn from its slips")
    yield "another try"
    player.type_deal("?lesson=stuck")
    yield "lesson"
    player.press("New game", "Chapters").page.get_by_text("Think at a fork").click()
    player.pause().page.locator(
        "#chapters [open] button", has_text=DRILLS["best-choice"].title
    ).click()
    player.idle()
    yield "question"
    player.tap(player.page.locator("[data-lit]").first.get_attribute("data-card"))
    yield "answer"


@pytest.mark.long
@pytest.mark.parametrize(
    "settings",
    [{}, {"spread": "sideways", "leftHanded": True, "showPar": True, "showChance": True}],
)
def test_every_screen_fits_at_every_size(sit, settings):
    player = sit("?deal=2147483647&variant=fan&merci=1", PHONE, BY_HAND | settings, NO_LUCK)
    wrong = [
        f"{name} {each}"
        for name in screens(player)
        for each in faults_at_every_size(player, translated=not settings)
    ]
    assert not wrong, "\n".join(wrong)


BOXES = """() => [...document.querySelectorAll('[data-card]')].map((card) => card.dataset.card
    + Object.values(card.getBoundingClientRect().toJSON()).map(Math.round)).sort()"""


def test_nothing_that_is_said_moves_a_card(sit):
    def boxes():
        return {size: player.resize(size).page.evaluate(BOXES) for size in SIZES[::-1]}

    player = sit("?deal=96", PHONE)
    in_play = boxes()
    player.choose("Show the most possible").press("Redeal")
    player.page.evaluate("document.querySelector('#warning').hidden = false")
    assert boxes() == in_play
    player.page.evaluate("document.querySelector('#warning').hidden = true")
    assert player.resize((390, 664)).card("5S").bounding_box()["width"] >= 52
    assert player.type_deal("?deal=96&moves=5S").press("Next slip") and boxes() == in_play
    assert player.press("Why?") and boxes() == in_play
    ended = player.press("Close review").type_deal("?deal=96&redeals=0").follow_hints() and boxes()
    assert player.press("Close, to see") and boxes() == ended


def test_today_fits_at_every_size(sit, host):
    player = sit("?deal=617", PHONE).press("Redeal").tap("6C").press("Redeal")
    player.follow_hints().page.clock.set_system_time(
        player.page.evaluate("Date.now() / 1000 + 86400")
    )
    expect(player.reload().page.locator("#offers button")).to_have_count(3)
    assert faults_at_every_size(player) == []


@pytest.mark.long
def test_the_longest_titles_are_never_cut_off(sit):
    player = sit("?deal=2147483647&variant=classic&merci=1&redeals=3", PHONE, script=NO_LUCK)
    for go, title in [
        (("New game", "Daily"), "Daily"),
        (("New game", "Play"), "Gentle deal"),
        (("New game", "Puzzle"), "Puzzle"),
    ]:
        player.change_rules("La Belle Lucie").press(*go)
        assert faults_at_every_size(player) == [], title
        shown = player.resize(SIZES[0]).page.locator("#title").evaluate("(e) => e.firstChild.data")
        assert shown.startswith(title)
        player.resize(PHONE)


def test_no_word_in_a_dialog_is_broken_or_cut_off(sit):
    player = sit("?deal=617", SIZES[0]).press("Redeal").tap("6C").press("Redeal").follow_hints()
    page, found = player.page, {}

    def look(*where):
        player.idle().page.evaluate("document.fonts.ready")
        found[where] = page.evaluate(BAD_WORDS, "dialog[open]")

    for language in "de", "fr", "en":
        player.speak(language)
        for dialog in "new", "school", "settings", "statistics", "game":
            page.locator(f"[data-open={dialog}]").first.dispatch_event("click")
            expect(page.locator(f"#{dialog}:not([data-waiting])")).to_be_visible()
            page.evaluate(OPEN_EVERY_FOLD)
            look(language, dialog)
            if dialog == "new":
                for name, longest in ("kind", "any"), ("merci", "any"), ("variant", "fan"):
                    page.select_option(f"#new-{name}", longest)
                    look(language, dialog, name)
            player.key("Escape")
    assert {where: wrong for where, wrong in found.items() if wrong} == {}


def test_a_chapter_that_is_opened_comes_into_view(sit):
    page = sit(size=SIZES[0]).press("New game", "Chapters").page
    for chapter in page.locator("#chapters details").all()[3::3]:
        chapter.locator("summary").evaluate("(e) => e.scrollIntoView()")
        chapter.locator("summary").dispatch_event("click")
        expect(chapter.locator("button").first).to_be_in_viewport(ratio=0.9)
        expect(chapter.locator("summary")).to_be_in_viewport(ratio=0.9)


def test_a_warning_and_a_notice_take_turns(sit):
    player = sit(size=PHONE, script=FULL_STORAGE).tap("7D")
    warning = player.page.locator("#warning")
    expect(warning).to_be_visible()
    expect(player.press("Hint").notice).to_be_visible()
    expect(warning).to_be_hidden()
    expect(player.press("Undo", "Redo") and warning).to_be_visible()


def test_why_covers_no_card(sit):
    player = sit(size=PHONE, settings=BY_HAND)
    for size in SIZES[0], (667, 310):
        player.resize(size).down(player.pause().point("KS"))
        expect(player.page.locator("#why")).to_contain_text("K♠")
        player.up()
        assert faults(player) == [], size


def test_clear_of_notches(sit, spread):
    player, found = sit(size=PHONE, settings=spread), []
    for size, inset in [
        (PHONE, FLAT | {"top": 47, "bottom": 34}),
        (PHONE[::-1], FLAT | {"left": 47, "right": 47, "bottom": 21}),
    ]:
        player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": inset})
        found += faults(player.resize(size), inset=inset)
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert found == []


def test_a_fan_of_fifteen_stays_in_its_space_and_says_what_it_holds(sit, spread):
    others = [rank + suit for suit in "CDS" for rank in "A23456789TJQK"]
    fans = ["".join(others[2:][i::17]) for i in range(17)]
    fans.insert(7, "".join(others[:2]) + "KHQHJHTH9H8H7H6H5H4H3H2HAH")
    player = sit(f"?fans={'.'.join(fans)}", PHONE, spread)
    assert faults_at_every_size(player, translated=False) == []
    expect(player.resize(SIZES[0]).page.locator(".run")).to_have_text("K–2")


def test_a_long_fan_uses_free_room_before_it_closes_up(sit, spread):
    player = sit("?fans=5HJHKCQCJCTC9C.KHQH.TH9H.8H7H.6H", (390, 720), spread)
    expect(player.page.locator("[data-closed]")).to_have_count(
        0 if spread["spread"] == "down" else 4
    )
    assert faults(player) == []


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
    style = (
        "(e) => [getComputedStyle(e).outlineStyle, getComputedStyle(e).boxShadow.includes('3.5px')]"
    )
    looks = [
        player.page.locator(s).evaluate(style)
        for s in ("[data-hint]", "[data-goal]", "[data-card=JD]")
    ]
    assert len(set(map(tuple, looks))) == 3


def test_the_buttons_of_play_are_under_one_thumb(sit):
    player = sit(size=PHONE, settings=BY_HAND)
    for name in "Undo", "Redo", "Hint", "Redeal", "New game":
        assert player.middle(player.button(name))[1] > 0.85 * PHONE[1]
    assert player.middle(player.button("Restart"))[1] < 0.15 * PHONE[1]


def test_the_theme_follows_the_system_unless_one_is_chosen(sit):
    def is_dark(scheme):
        player.page.emulate_media(color_scheme=scheme)
        player.frames()
        colour = player.page.locator("#notice").evaluate(
            "(e) => getComputedStyle(e).backgroundColor"
        )
        return int(colour[4:].split(",")[0]) < 50

    player = sit()
    assert (is_dark("light"), is_dark("dark")) == (False, True)
    assert player.choose("Dark") and is_dark("light")
    assert player.choose("Light") and not is_dark("dark")


def test_cards_survive_translation_and_a_forced_dark_mode(sit):
    player = sit(settings={"fourColour": True, "theme": "light"}, color_scheme="dark").press("Hint")
    translated = "(e) => e.translate"
    assert player.notice.evaluate(translated)
    for each in player.card("KH").locator(".rank"), player.notice.locator(".named").first:
        assert not each.evaluate(translated)
    diamond = player.notice.locator("[data-suit=D]").first
    expect(diamond).to_have_css(
        "color", player.card("7D").evaluate("(e) => getComputedStyle(e).color")
    )
    before = player.card("6H").screenshot()
    player.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    darkened = player.card("6H").screenshot()
    player.devtools.send("Emulation.setAutoDarkModeOverride", {})
    assert darkened == before


def test_a_wide_screen_has_real_fans_unless_the_player_has_chosen(sit):
    def is_sideways():
        return player.point("4S")[0] > player.point("JD")[0] + 20

    player = sit()
    assert is_sideways()
    assert player.resize(PHONE) and not is_sideways()
    assert player.resize(DESKTOP).choose("Fans downward") and not is_sideways()


def test_a_move_leaves_every_other_card_still(sit, size):
    player = sit(size=size, settings=BY_HAND)
    before = player.page.evaluate(BOXES)
    moved = set(player.tap("TH", "7D").page.evaluate(BOXES)) - set(before)
    assert {box[:2] for box in moved} == {"TH", "7D"}


def test_a_small_table_is_large_and_centred(sit):
    def width():
        return player.card("KS").evaluate("(card) => card.offsetWidth")

    player = sit(size=PHONE, settings=BY_HAND)
    for size in (390, 664), DESKTOP:
        player.resize(size).type_deal("1")
        in_a_full_deal = width()
        player.type_deal("?fans=JSKSQS.JHKHQH.JDKDQD")
        assert width() > 1.15 * in_a_full_deal
        table = player.page.locator("#table")
        assert player.middle(player.card("KH"))[0] == pytest.approx(
            player.middle(table)[0], abs=width() / 4
        )


def test_the_large_index_is_larger_and_still_fits(sit):
    def index():
        return player.card("KS").locator(".rank").bounding_box()["height"]

    player = sit(size=(390, 664))
    usual = index()
    assert player.choose("Large index") and index() > 1.1 * usual
    for size in (320, 568), (667, 310), DESKTOP:
        assert faults(player.resize(size)) == [], size


@pytest.mark.parametrize("address", ["?fans=JHKSQS.JSQH.KH", "?deal=1437589377"])
def test_the_result_is_clear_of_a_won_games_fan(sit, address):
    player = sit(address, PHONE).follow_hints()
    covered = """() => [...table.querySelectorAll('.card')].filter((card) => {
        const [a, b] = [card, result].map((e) => e.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).length"""
    assert player.state == "won"
    found = {size: (player.resize(size).page.evaluate(covered), faults(player)) for size in SIZES}
    assert {size: wrong for size, wrong in found.items() if wrong != (0, [])} == {}
    expect(player.page.locator("#result .primary")).to_have_count(1)
