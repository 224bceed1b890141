"""The page in other languages. The engine's own words are tested in tests/page."""

import json

from playwright.sync_api import expect

from tests.e2e.offline import offline_ready
from tests.e2e.player import PHONE
from tests.support import made_up

# Hidden parts too, but not what is marked as the same in every language.
WORDS = """() => [...document.querySelectorAll(':not(script, style, noscript)')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text && !element.matches('b[translate=no]')).map((node) => node.data),
    ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
])"""
CHANGE = """(catalogue) => { self.catalogue = catalogue; dispatchEvent(new Event('catalogue')) }"""


def test_every_word_on_the_page_comes_from_the_catalogue(sit):
    script = f"self.catalogue = {json.dumps(made_up.catalogue())}"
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
    script = f"self.catalogue = {json.dumps(made_up.catalogue())}"
    player = sit(None, script=script, excused=["404"])
    for missing, name in ("main.js", []), (".wasm", ["gzipped", "pyodide", "asm", "wasm"]):
        host.faults = {missing: lambda data: None}
        said = player.open("?deal=1").page.inner_text("#failure")
        assert "could not be downloaded" in made_up.in_english(said)
        assert made_up.english_words(said) == name


CANADIAN = "Object.defineProperty(navigator, 'languages', {value: ['cy', 'fr-CA', 'en']})"
# Whether the page is ever to be seen in English.
WATCH = """new MutationObserver(() => { const root = document.documentElement;
    if (document.querySelector('#actions') && root.lang === 'en' && root.style.opacity !== '0') self.flashed = true;
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def test_the_browsers_language_is_followed_until_another_is_chosen(sit, host):
    player = sit(script=f"{CANADIAN};{WATCH}", excused=["404", "integrity", "ERR_FAILED"])
    page, root = offline_ready(player).page, player.page.locator("html")
    queen = page.locator("[data-card=QS] .rank")
    assert (root.get_attribute("lang"), queen.inner_text()) == ("fr", "D")
    assert not page.evaluate("self.flashed")
    page.keyboard.type("7k")  # sept de carreau
    assert player.idle().page.get_attribute("[data-card='7D']", "data-depth") == "3"
    page.keyboard.type("dp")  # the Dame de pique, which cannot move
    expect(player.notice).to_contain_text("D♠")
    french = player.notice.inner_text()

    page.click("[data-open=settings]")
    host.faults = {"de.json": lambda data: None}
    page.check("[name=language][value=de]")
    expect(page.locator("#language-status")).to_contain_text("Deutsch")
    assert root.get_attribute("lang") == "fr"
    page.check("[name=language][value=en]")
    expect(player.notice).to_contain_text("Q♠")
    assert (root.get_attribute("lang"), queen.inner_text()) == ("en", "Q")
    page.check("[name=language][value=auto]")
    expect(player.notice).to_have_text(french)
    page.check("[name=englishIndices]")
    expect(player.notice).to_have_text(french.replace("D♠", "Q♠").replace("R♠", "K♠"))

    host.stop()
    player.reload()
    assert (root.get_attribute("lang"), queen.inner_text()) == ("fr", "Q")
    assert page.get_attribute("[data-card='7D']", "data-depth") == "3"


def test_the_single_file_holds_every_language_and_its_tabs_agree(sit, host, dist):
    address = f"{(dist / 'lucie.html').as_uri()}?deal=1"
    host.stop()
    first = sit(address).tap("7D")
    second = first.new_tab(address)
    second.page.click("[data-open=settings]")
    for language, letter, undo in ("fr", "V", "Annuler"), ("de", "B", "Zurück"):
        second.page.check(f"[name=language][value={language}]")
        expect(first.page.locator("[data-card=JS] .rank")).to_have_text(letter)
        expect(first.button(undo)).to_be_enabled()
