"""Games outlive a cleared storage, a new app and a moved site. The screen and the battery last."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.games import NEARLY_WON, after, win
from tests.e2e.offline import COPIED, NO_ENGINE, offline_ready, until
from tests.e2e.player import PHONE
from tests.e2e.test_hosting import COME_BACK, posing_as
from tests.support.host import Host
from tests.support.tables import FIXTURES

KEPT = """Object.fromEntries(Object.entries(localStorage)
    .filter(([key]) => !/^lucie.(table|copied|clock)/.test(key)))"""
OLD_GAMES = f"""if (origin !== 'null' && location.search === '?old')
    Object.assign(localStorage, {(FIXTURES / "storage-3.json").read_text()})"""


def neighbour(player):
    """Another page on the same host."""
    page = player.new_page()
    page.goto(player.url + "icons/icon.svg")
    return page


def wait_for_copy(player):
    is_whole = f"Object.entries({KEPT}).every(([key, text]) => copy[key.slice(6)] === text)"
    until(player, f"{COPIED}.then((copy) => {is_whole})")


def test_everything_comes_back_after_another_page_clears_storage(sit):
    # More keys than the copy handles at a time, and all written before there was a copy.
    many = "for (let n = 0; n < 450; n++) localStorage[`lucie.other.${n}`] = n"
    player = sit("?old", script=f"{OLD_GAMES}; if (location.search === '?old') {many}")
    player.type_deal("13").tap("JD").choose("Four-colour")
    figures, piles, other = player.figures(), player.piles(), neighbour(player)
    wait_for_copy(player)
    kept = player.page.evaluate(KEPT)

    other.evaluate("localStorage.clear()")  # while the game is open
    other.wait_for_function("() => localStorage['lucie.copied']")
    assert player.idle().page.evaluate(KEPT).keys() == kept.keys()
    assert (player.figures(), player.piles()) == (figures, piles)

    # And in the same instant as a move, before any event can tell the page.
    player.page.evaluate("""() => { localStorage.clear();
        for (const key of 'td') document.dispatchEvent(new KeyboardEvent('keydown', {key})) }""")
    assert (player.idle().moves, player.figures()) == (2, figures)

    wait_for_copy(player)
    player.page.close()
    other.evaluate("localStorage.clear()")  # between visits
    player = player.new_tab()
    assert (player.deal, player.moves, player.figures()) == (13, 2, figures)
    assert player.page.evaluate(KEPT).keys() == kept.keys()
    expect(player.body).to_contain_class("four-colour")


def test_what_reset_erased_does_not_come_back(sit):
    player = sit("?old", PHONE, script=OLD_GAMES)
    wait_for_copy(player)
    with player.page.expect_download():
        player.press("Statistics", "Reset", "Export first")
    outcome = player.page.locator("#reset #report")
    expect(outcome).to_contain_text("Exported as")
    expect(outcome).to_be_in_viewport(ratio=1)
    player.press("Reset")
    expect(player.page.locator("#statistics #report")).to_contain_text("were reset")
    kept = player.page.evaluate(KEPT)
    player.page.evaluate("localStorage.clear()")
    assert player.open("").figures()["played"] == "0"
    assert player.page.evaluate(KEPT).keys() == kept.keys()


def test_the_copy_opens_its_database_again(sit):
    spy = """const {transaction} = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
            window.connection ??= this;
            return transaction.apply(this, args);
        }"""
    player = sit(script=spy).tap("6D")
    player.page.evaluate("connection.close()")
    wait_for_copy(player.tap("TH"))
    # This closes it from the browser's side, and takes the database with it.
    wipe = {"origin": player.page.evaluate("origin"), "storageTypes": "indexeddb"}
    player.devtools.send("Storage.clearDataForOrigin", wipe)
    until(player.tap("8C"), "indexedDB.databases().then((all) => all.length)")
    until(player, f"{COPIED}.then((copy) => Object.values(copy).join().includes('8C'))")


def test_a_database_that_never_answers_does_not_stop_the_game(sit):
    player = sit(script="indexedDB.open = () => ({})").tap("6D")
    player.reload().assert_shows(after("6D"))


def test_an_empty_installed_app_offers_to_bring_games_over_as_text(sit):
    no_clipboard = "navigator.clipboard.writeText = () => Promise.reject()"
    tab = sit(script=no_clipboard).tap("6D", "TH").press("Statistics", "Copy")
    expect(tab.page.locator("#report")).to_contain_text("has not been copied")
    tab.press("Copy this text")
    expect(tab.page.locator("#report")).to_contain_text("is copied")
    text = tab.page.evaluate("navigator.clipboard.readText()")

    app = sit("", PHONE, script=posing_as(standalone=True)).press("Bring them over")
    box, outcome = app.page.get_by_role("textbox"), app.page.locator("#paste #report")
    for pasted, said in (text[:-20], "missing or changed"), (f"> {text}", "Imported 1 game."):
        box.fill(pasted)
        expect(app.page.locator("#warning")).to_be_visible()  # a failed paste leaves the offer
        app.press("Import")
        expect(outcome).to_contain_text(said)
    app.press("Close").assert_shows(after("6D TH"))
    expect(app.page.locator("#warning")).to_be_hidden()
    expect(app.reload().page.locator("#warning")).to_be_hidden()
    app.press("Statistics", "Copy")
    expect(app.page.locator("#report")).to_contain_text("is copied")


def test_go_there_does_not_strand_games_that_were_never_exported(sit, host, tmp_path):
    (tmp_path / "index.html").write_text("<title>New home</title>")
    new = Host(tmp_path)
    player = offline_ready(sit(excused=[new.origin, "ERR_FAILED", "404"]).tap("6D"))
    host.moved_to = new.url
    player.page.evaluate(COME_BACK)
    player.press("Go there")
    expect(player.page.get_by_role("alertdialog")).to_contain_text("never been exported")
    player.pause().button("Go there now").click()
    expect(player.page).to_have_title("New home")
    player.open("").assert_shows(after("6D"))  # the old address still has them
    with player.page.expect_download() as download:
        player.press("Go there", "Export")
    assert len(json.loads(download.value.path().read_text())["games"]) == 1
    new.stop()


@pytest.mark.parametrize(("browser_word", "is_told"), [("Firefox/140", True), ("Chrome/1", False)])
def test_firefox_says_that_the_single_files_games_belong_to_its_path(
    sit, host, dist, tmp_path, browser_word, is_told
):
    player = sit(None, script=posing_as(userAgent=browser_word) + NO_ENGINE)
    player.page.goto(shutil.copy(dist / "lucie.html", tmp_path / "lucie.html").as_uri())
    kept = player.page.locator("#kept")
    expect(kept).to_contain_text("games", ignore_case=True)
    assert ("moved or renamed" in kept.text_content()) == is_told


def test_the_screen_stays_on_for_a_game_and_the_audio_rests(sit):
    spies = """window.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push({released: false, async release() { this.released = true }});
            return locks.at(-1);
        };
        window.AudioContext = class extends AudioContext {
            constructor() { super(); window.audio = this }
        }"""
    player = sit("", settings={"sound": True}, script=f"{NEARLY_WON};{spies}")
    held = "locks.filter((lock) => !lock.released).length"
    until(player, f"{held} === 1")
    player.page.evaluate("locks[0].release()")  # as the browser does while the page is hidden
    player.page.evaluate(COME_BACK)
    until(player, f"{held} === 1")
    until(win(player), f"{held} === 0 && window.audio?.currentTime > 0")
    until(player, "audio.state === 'suspended'")
    until(player.key("n"), f"{held} === 1 && audio.state === 'running'")
