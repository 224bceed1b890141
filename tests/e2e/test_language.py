"""The page in a made-up language. The engine's own words are tested in tests/page."""

import json

from tests.e2e.player import PHONE
from tests.support import made_up

# The engine in the browser speaks English, so give its words look-alike letters as they arrive.
DISGUISE_REPLIES = """
const parse = JSON.parse, UNREAD = %s;
const disguised = (text) => text.replace(/[a-z]/g, (c) => String.fromCodePoint(0x1d559 + c.charCodeAt(0)));
function disguise(part) {
    if (typeof part === 'string') return disguised(part);
    if (!part || typeof part !== 'object') return part;
    for (const key of Object.keys(part))
        if (!UNREAD.includes(key) && !(key === 'name' && 'value' in part)) part[key] = disguise(part[key]);
    return part;
}
JSON.parse = (text) => { const found = parse(text); return found?.write && 'busy' in found ? disguise(found) : found };
"""
# Hidden parts too, but not what is marked as the same in every language.
WORDS = """() => [...document.querySelectorAll(':not(script, style, noscript)')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text && !element.matches('b[translate=no]')).map((node) => node.data),
    ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
])"""
CHANGE = """(catalogue) => { self.catalogue = catalogue; dispatchEvent(new Event('catalogue')) }"""


def test_every_word_on_the_page_comes_from_the_catalogue(sit):
    script = DISGUISE_REPLIES % json.dumps(sorted(made_up.UNREAD))
    script += f"self.catalogue = {json.dumps(made_up.for_the_page())}"
    player = sit("?deal=96&redeals=0", PHONE, script=script)
    page, seen = player.page, set()

    def press(selector):
        page.locator(selector).first.dispatch_event("click")
        seen.update(player.idle().page.evaluate(WORDS))

    player.key("7")
    seen.update(page.evaluate(WORDS))
    player.key("Escape")
    while player.state == "playing":
        press("[data-do=hint]")
        press("[data-hint]" if page.locator("[data-hint]").count() else "[data-tappable]")
    for name in "new", "school", "game", "settings", "statistics", "share", "help", "own":
        press(f"[data-open={name}]")
        if name == "own":
            press("#own-pack button")
            press("#own-fans button")
        press(f"#{name} .head [data-close]")
    press(f"#result button:has-text('{'eview'.translate(made_up.THERE)}')")
    assert page.is_visible("#review")
    english = sorted(filter(made_up.english_words, seen))
    assert not english, "\n".join(english)
    assert page.get_attribute("html", "lang") == "el"

    page.evaluate(CHANGE, None)
    press("[data-open=help]")
    assert page.get_attribute("html", "lang") == "en"
    for dialog in "#help", "#settings":
        assert "⟦" not in page.inner_html(dialog)
    assert "Bring all 52 <b>home</b>, each suit" in page.inner_html("#help")


def test_a_failed_start_is_explained_from_the_catalogue(sit, host):
    script = f"self.catalogue = {json.dumps(made_up.for_the_page())}"
    player = sit(None, script=script, excused=["404"])
    for missing, name in ("main.js", []), (".wasm", ["gzipped", "pyodide", "asm", "wasm"]):
        host.faults = {missing: lambda data: None}
        said = player.open("?deal=1").page.inner_text("#failure")
        assert "could not be downloaded" in made_up.in_english(said)
        assert made_up.english_words(said) == name
