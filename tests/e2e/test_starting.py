"""Starting, failing to start, going offline, updating, and the single file."""

import gzip
import json
import shutil

import pytest
from playwright.sync_api import expect

import lucie
from benchmarks.browser import executable
from lucie._page.view import table
from tests.e2e.games import NO_SERVICE_WORKER, START, after
from tests.e2e.offline import NO_ENGINE, offline_ready, until
from tests.e2e.player import PHONE, piles_of
from tests.support.host import build, copy_of_sources
from tests.support.tables import cases

# After a reload, the engine starts only at `release()`. A host cannot hold back what is cached.
SLOW_RELOAD = """if (performance.getEntriesByType('navigation')[0]?.type === 'reload') {
    const released = new Promise((done) => { window.release = done });
    const {postMessage} = Worker.prototype;
    Worker.prototype.postMessage = function (...args) { released.then(() => postMessage.apply(this, args)) };
}"""
# The same for every visit, once the test has set `localStorage.hold`.
HELD_AFTER = "if (localStorage.hold) {" + SLOW_RELOAD.split("{", 1)[1]


def test_a_first_visit_shows_its_cards_and_takes_a_tap_and_is_light(sit, host):
    player, release = sit(None, PHONE), host.hold(".wasm")
    player.page.goto(host.url + "?deal=800277966")
    until(player, "document.querySelector('progress').value > 0")
    assert (player.state, player.piles()["AD"][:4] != "home") == ("loading", True)
    box = player.card("4C").bounding_box()
    player.button("How to play").tap()
    expect(player.page.locator("#help .card").first).to_be_visible()
    player.button("Close").tap()
    player.pause().tap_at(player.point("3C"))
    assert player.piles() == piles_of(table(lucie.deal(800277966).play("3C").position))
    release.set()
    player.assert_shows(lucie.deal(800277966).play("3C").position)
    assert (player.body.get_attribute("data-start"), player.card("4C").bounding_box()) == (
        "wheel",
        box,
    )
    expect(player.page.locator("#warning")).to_be_hidden()

    offline_ready(player)
    names = [name for name, _ in host.sent]
    sizes = {name: len(gzip.compress((host.folder / name).read_bytes(), 6)) for name in names}
    assert sum(size for _, size in host.sent) < 5_000_000  # this host compresses nothing
    assert sum(sizes[name] for name in names) <= 4_500_000
    assert sum(size for name, size in sizes.items() if "runtime" not in name) <= 600_000
    assert not any("micropip" in name or name.endswith(".map") for name in names)


def test_the_first_look_is_the_engines_deal_or_nothing(sit, host):
    player, release = sit(None, script=f"if (location.search) {NO_ENGINE}"), host.hold(".wasm")
    # Where the cards lie is read from the page. Painting them is most of the cost of 30 loads.
    host.faults["style.css"] = lambda data: data + b".card * { display: none !important }"

    def drawn(address):
        player.page.goto(host.url + address)
        return player.piles() if player.page.locator("[data-pile]").count() else None

    for row in cases("deals"):
        dealt = lucie.game.first_position(lucie.rules_for(row["variant"]), int(row["deal"]))
        assert drawn(f"?deal={row['deal']}&variant={row['variant']}") == piles_of(table(dealt))
    for address in (
        "?deal=0",
        "?deal=2147483648",
        "?deal=1&variant=x",
        "?deal=1&moves=7D",
        "#deal=1",
    ):
        assert drawn(address) is None
    player.page.goto("about:blank")
    assert drawn("")
    deal = player.deal
    release.set()
    player.assert_shows(lucie.deal(deal).position)
    expect(player.page.locator("#title")).to_have_text("Gentle deal")


def test_a_damaged_copy_of_the_table_is_passed_over(sit):
    player = sit().tap("6D")
    for spoil in "'{'", "'null'", "text.replace('6D', 'KS')", 'text.replace(/"id":"/, \'$&0\')':
        text = player.page.evaluate("localStorage['lucie.table']")
        player.page.evaluate(f"(text) => {{ localStorage['lucie.table'] = {spoil} }}", text)
        player.reload().assert_shows(after("6D"))


def test_moves_on_the_saved_table_show_at_once_and_never_jump_back(sit):
    player = sit(script=SLOW_RELOAD, settings={"askRedeal": False}).tap("6D")
    toast = player.page.locator("#toast")
    player.page.reload()
    expect(player.card("6D")).to_have_attribute("data-pile", "5")
    for name in "Hint", "Redeal":  # the next move takes these back
        player.pause().button(name).click()
        expect(toast).to_contain_text(f"{name} must wait")
    player.pause().tap_at(player.point("TH"))
    player.pause().tap_at(player.point("4S"))
    expect(toast).to_have_text("That card cannot move yet.")
    player.page.keyboard.type("8c")
    player.page.keyboard.press("Control+z")
    assert player.piles() == piles_of(table(after("6D TH")))
    player.carry("8C", player.point("9C"))
    player.up()
    assert (player.state, player.piles()) == ("loading", piles_of(table(after("6D TH 8C"))))
    player.pause().button("Hint").click()
    player.page.evaluate("""() => {
        window.jumps = [];
        new MutationObserver((changes) => jumps.push(...changes.map((each) => each.oldValue)))
            .observe(table, {subtree: true, attributeFilter: ['data-pile'], attributeOldValue: true});
        release();
    }""")
    player.assert_shows(after("6D TH 8C"))
    assert (player.moves, player.page.evaluate("jumps")) == (3, [])
    expect(player.page.locator("[data-hint]")).to_have_count(1)
    player.press("Undo").assert_shows(after("6D TH"))


@pytest.mark.parametrize("address", ["", "?deal=1"])  # in deal 1, no card goes home by itself
def test_early_moves_outlast_a_reload_of_a_first_visit(sit, host, address):
    player, release = sit(None, PHONE, script=NO_SERVICE_WORKER), host.hold(".wasm")
    player.page.goto(host.url + address)
    game = lucie.deal(player.deal)
    step = next(game.position.steps())
    player.tap_at(player.point(str(step)))
    player.page.reload()
    assert player.piles() == piles_of(table(game.play(step).position))
    release.set()
    player.assert_shows(game.play(step).position)
    assert player.page.evaluate("localStorage['lucie.early']") is None


def test_the_bare_address_shows_the_game_moved_in_last_before_the_engine_starts(sit):
    player = sit(script=HELD_AFTER).tap("6D").open("?deal=2")
    player.page.evaluate("localStorage.hold = 1")
    player.page.goto(player.url)
    assert player.piles() == piles_of(table(after("6D")))
    player.page.keyboard.type("th")
    player.page.goto(player.url + "?deal=13")
    player.page.keyboard.type("jdtd")
    player.page.goto(player.url)
    moved_last = lucie.deal(13).play("JD").play("TD").position
    assert player.piles() == piles_of(table(moved_last))
    player.page.evaluate("release()")
    player.assert_shows(moved_last)
    assert (player.page.url, player.moves) == (player.url, 2)
    player.type_deal("1").assert_shows(after("6D TH"))


def test_the_next_deal_can_be_played_at_once_on_the_day_after_a_win(sit):
    player = sit("?fans=JHKSQS.JSQH.KH", script=HELD_AFTER).follow_hints()
    until(player, "JSON.parse(localStorage['lucie.table']).bare?.opening.deal")
    player.page.evaluate("localStorage.hold = 1")
    player.page.add_init_script("{ const {now} = Date; Date.now = () => now() + 864e5 }")
    player.page.goto(player.url)
    game = lucie.deal(player.deal)
    if step := next((each for each in game.position.steps() if each.kind == "build"), None):
        player.page.keyboard.type(str(step))
        game = game.play(step)
    assert (player.state, player.piles()) == ("loading", piles_of(table(game.position)))
    player.page.evaluate("release()")
    player.assert_shows(game.position)


def test_the_merci_waits_and_the_engine_has_the_last_word(sit):
    player = sit("?deal=1&merci=1&redeals=0", script=SLOW_RELOAD).tap("6D")
    key = player.page.evaluate("`lucie.game.${history.state.id}`")
    older = player.page.evaluate("(key) => localStorage[key]", key)
    player.tap("TH").page.reload()
    player.page.keyboard.type("ksks")
    expect(player.page.locator("#toast")).to_contain_text("The merci must wait")
    player.page.keyboard.type("8c")
    assert player.piles() == piles_of(table(after("6D TH 8C")))
    other = player.new_tab(None)
    other.page.goto(player.url + "icons/icon.svg")  # another tab takes the 10♥ back
    other.page.evaluate("([key, text]) => { localStorage[key] = text }", [key, older])
    player.page.evaluate("release()")
    player.assert_shows(after("6D"))
    expect(player.page.locator("#token")).to_have_attribute("data-merci", "ready")


def test_a_failed_start_says_why_and_can_be_tried_again(sit, host):
    def missing(data):
        return None

    def cut_short(data):
        return data[: len(data) // 2]

    player = sit(None, excused=["404", "Unexpected", "Invalid", "issing", "Unterminated"])
    for name, fault, cause in [
        ("style.css", missing, "stylesheet could not be downloaded"),
        ("style.css", cut_short, "stylesheet could not be downloaded"),
        ("main.js", missing, "scripts could not be downloaded"),
        ("main.js", cut_short, "scripts could not be downloaded"),
        ("worker.js", cut_short, "engine’s script could not be downloaded"),
        (".wasm", missing, "pyodide.asm.wasm could not be downloaded (HTTP 404)"),
        (".wasm", lambda data: data[:1000], "pyodide.asm.wasm could not be downloaded whole"),
        (".wasm", lambda data: bytes(len(data)), "pyodide.asm.wasm could not be downloaded whole"),
        ("nothing", missing, None),
    ]:
        host.faults = {name: fault}
        if player.page.url == "about:blank":
            player.open("?deal=1")
        else:
            with player.page.expect_navigation():
                player.button("Try again").click()
        if cause:
            expect(player.page.locator("#failure")).to_contain_text(cause)
            assert player.state == "error"
    expect(player.body).to_have_attribute("data-state", "playing")
    player.tap("6D").assert_shows(after("6D"))


def test_a_stall_is_named_and_taken_back_if_it_ends(sit, host):
    player, release = sit(None), host.hold(".wasm")
    player.page.clock.install()
    player.page.goto(host.url + "?deal=1")
    until(player, "document.querySelector('progress').value > 0.1")
    while player.state == "loading":
        player.page.clock.run_for(21_000)
    expect(player.page.locator("#failure")).to_contain_text("download has stalled")
    release.set()
    expect(player.body).to_have_attribute("data-state", "playing")
    player.idle().page.workers[0].evaluate("self.onmessage = null")
    player.page.keyboard.type("6d")
    player.page.clock.run_for(21_000)
    expect(player.page.locator("#failure")).to_contain_text("It is not answering")
    with player.page.expect_navigation():
        player.button("Try again").click()
    player.idle().tap("6D").assert_shows(after("6D"))


def test_micropip_installs_the_engine_if_the_plain_import_fails(sit, host):
    host.faults = {"worker.js": lambda data: data.replace(b"sys.path.append", b"sys.path.oops")}
    player = sit(script=NO_SERVICE_WORKER)
    assert player.body.get_attribute("data-start") == "micropip"
    assert player.follow_hints().state == "won"


@pytest.mark.parametrize("edition", ["index.html", "lucie.html"])
def test_pyodide_is_told_that_an_ipad_is_one(sit, edition):
    ipad = """for (const [name, value] of [['platform', 'MacIntel'], ['maxTouchPoints', 5]])
        Object.defineProperty(navigator, name, {value})"""
    worker = sit(f"{edition}?deal=1", script=ipad).tap("6D").page.workers[0]
    assert worker.evaluate("[navigator.platform, navigator.maxTouchPoints]") == ["MacIntel", 5]


def test_a_damaged_or_stale_snapshot_falls_back_to_the_ordinary_start(sit, host):
    player, deals = sit("", excused=["snapshot"]), set()
    for _ in range(2):
        offline_ready(player).reload()
        assert player.body.get_attribute("data-start") == "snapshot"
        deals.add(player.key("n").deal)
    assert len(deals) == 2
    for at, signed in (5_000_000, False), (20, True):  # its memory; the id of its build
        offline_ready(player).page.evaluate(
            """async ([at, signed]) => {
                const {cache, key} = snapshot, old = await cache.match(key);
                const bytes = new Uint8Array(await old.arrayBuffer());
                bytes[at] ^= 1;
                const words = new Int32Array(bytes.buffer);
                const sum = words.reduce((sum, word) => (Math.imul(sum, 31) + word) | 0, words.length);
                const headers = new Headers(old.headers);
                if (signed) headers.set('Digest', sum);
                await cache.put(key, new Response(bytes, {headers}));
            }""",
            [at, signed],
        )
        assert player.reload().body.get_attribute("data-start") == "wheel"
        assert player.state == "playing"


def test_everything_works_with_the_server_stopped(sit, host):
    host.redirects = True
    player = offline_ready(sit(excused=["ERR_"]).tap("6D"))
    expect(player.press("Settings").page.locator("#offline")).to_have_text("Ready for offline use.")
    host.stop()
    player.reload().assert_shows(after("6D"))
    assert player.open("index.html?deal=7").deal == 7
    assert player.open("?deal=8&variant=trefoil").deal == 8
    for variant in "The Fan", "La Belle Lucie", "Trefoil":
        player.change_rules(variant)
        expect(player.press("Hint").page.locator("[data-hint]")).to_have_count(1)
    expect(player.press("Help").page.locator("#help .card").first).to_be_visible()
    player.page.get_by_role("link", name="Download").click()
    expect(player.page.locator("#download-status")).to_contain_text("only when you are online")


def test_nothing_is_kept_unchecked(sit, host):
    player = sit(None)
    for spoil in lambda data: b"<html>Log in</html>", lambda data: data[:500]:
        host.faults.clear()
        release = host.hold("service-worker.js")
        player.open("?deal=1")
        host.faults["main.js"] = spoil
        release.set()
        expect(player.page.locator("#offline")).to_contain_text("has not kept")
    host.faults.clear()
    offline_ready(player.reload())
    host.stop()
    player.reload().tap("6D").assert_shows(after("6D"))


def test_try_again_repairs_what_was_kept_even_if_no_module_runs(sit, host):
    player = offline_ready(sit(excused=["MIME"]).tap("6D"))
    player.page.evaluate("""async () => {
        const url = document.querySelector('script[type=module]').src;
        for (const name of await caches.keys()) await (await caches.open(name)).put(url, new Response('<'));
    }""")
    player.reload()
    with player.page.expect_navigation():
        player.button("Try again").click()
    player.assert_shows(after("6D"))


def test_a_cache_that_rejects_gives_way_to_the_network(sit, host):
    refuse = b"caches.match = () => Promise.reject(new Error('no'));\n"
    host.faults = {"service-worker.js": lambda data: refuse + data}
    offline_ready(sit().tap("6D")).reload().assert_shows(after("6D"))


def test_it_can_be_installed(browser_type, host, dist):
    """In a whole browser: a headless shell installs nothing, and so finds no fault."""
    with browser_type.launch(executable_path=executable(), channel="chromium") as browser:
        page = browser.new_page(locale="en-US")
        page.add_init_script(NO_ENGINE)
        page.goto(host.url + "?deal=1")
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    icons = json.loads((dist / "manifest.webmanifest").read_text())["icons"]
    for name in "icons/apple-touch-icon.png", "preview.jpg", *(icon["src"] for icon in icons):
        assert (dist / name).stat().st_size > 0


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    source = copy_of_sources(tmp_path_factory.mktemp("source"))
    for name, line in [
        ("app/py/lucie/__init__.py", "EDITION = 'next'"),
        ("app/js/main.js", "window.edition = 'next';"),
    ]:
        with (source / name).open("a") as file:
            print(line, file=file)
    manifest = source / "app/manifest.webmanifest"
    manifest.write_bytes(manifest.read_bytes().replace(b'"Lucie"', b'"Lucy"'))
    return build(source / "dist", source)


def test_an_update_never_mixes_interrupts_or_half_arrives(sit, host, next_version):
    def versions():
        in_python = "pyodide.runPython('import lucie; vars(lucie).get(\"EDITION\")')"
        return player.page.workers[0].evaluate(in_python), player.page.evaluate("window.edition")

    def update():
        return player.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing ?? registration.waiting ?? registration.active;
            while (!['activated', 'redundant'].includes(worker.state))
                await new Promise((done) => worker.addEventListener('statechange', done));
            return worker.state;
        }""")

    player = offline_ready(sit(excused=["404"]).tap("6D", "TH"))
    host.folder, host.faults = next_version, {"main.js": lambda data: None}
    assert update() == "redundant"
    player.reload()
    assert versions() == (None, None)

    offline_ready(player)
    host.faults.clear()
    host.sent.clear()
    assert update() == "activated" or update() == "activated"  # it may join one that failed
    assert not any(name.startswith("runtime") for name, _ in host.sent)
    expect(player.tap("8C").button("Reload")).to_be_visible()
    assert versions() == (None, None)
    host.stop()
    expect(player.press("Later").page.locator("#warning")).to_be_hidden()
    with player.page.expect_navigation():
        player.press("Settings").pause().button("Reload").click()
    player.assert_shows(after("6D TH 8C"))
    assert "Lucy" in player.page.evaluate("fetch('manifest.webmanifest').then((r) => r.text())")
    assert versions() == ("next", "next")


def test_the_single_file_plays_from_disk(sit, host, dist, tmp_path):
    file = shutil.copy(dist / "lucie.html", tmp_path / "My games.html")
    assert file.stat().st_size <= 10_000_000
    script = "navigator.share = async (data) => { window.shared = data }"
    player = sit(None, script=script)
    player.page.context.set_offline(True)
    player.open(f"{file.as_uri()}?deal=1").assert_shows(START.position)
    expect(
        player.press("Share", "Send this deal", "Hint").page.locator("[data-hint]")
    ).to_have_count(1)
    shared = player.page.evaluate("shared.text")
    assert "file:" not in shared
    player.tap("7D").reload().assert_shows(after("7D"))
    friend = sit("?deal=9&variant=fan")
    friend.type_deal(shared).assert_shows(START.position)


def test_the_hosted_page_opened_from_disk_points_to_the_single_file(sit, dist):
    player = sit(f"{(dist / 'index.html').as_uri()}?deal=7", excused=["CORS", "ERR_FAILED"])
    player.page.get_by_role("link", name="lucie.html").click()
    expect(player.body).to_have_attribute("data-deal", "7")
