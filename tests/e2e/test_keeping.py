"""Never lose a game or a record."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from tests.e2e.games import LAST_MOVE, NEARLY_WON, START, after, win
from tests.e2e.offline import COPIED
from tests.e2e.player import LIVELY, PHONE, Player
from tests.support.tables import FIXTURES

STORED = "({...localStorage})"


def record(player):
    figures = player.figures()
    return int(figures["played"]), int(figures["won"])


def test_one_press_brings_a_game_back(sit):
    player = sit().tap("6D", "TH")
    for mistake in (
        lambda: player.press("Restart"),
        lambda: player.press("New game", "Play"),
        lambda: player.change_rules("The Fan"),
        lambda: player.open("?deal=99"),
    ):
        mistake()
        assert player.idle().moves == 0
        player.press("Back to your game").assert_shows(after("6D TH"))
        player.press("Undo").assert_shows(after("6D"))
        player.press("Redo")
    assert record(player) == (0, 0)


def test_back_reload_and_a_killed_tab_keep_undo_and_redo(sit):
    player = sit().tap("6D", "TH").press("Undo")
    for dialog in "Help", "Settings":
        player.press(dialog).page.go_back()
        expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.reload().assert_shows(after("6D"))
    player.press("Redo").tap("8C")
    for address in "", "?deal=1":
        page, player = player.page, player.new_tab(address)
        page.close()
        player.assert_shows(after("6D TH 8C"))
    player.press("Undo", "Undo", "Undo").assert_shows(START.position)


def test_a_win_left_in_mid_air_is_a_win_once(sit):
    player = win(sit("", PHONE, script=NEARLY_WON, **LIVELY))
    assert player.body.get_attribute("data-busy") is not None
    player.reload().resize(PHONE[::-1])
    expect(player.page.get_by_role("heading", name="Bravo")).to_be_visible()
    assert record(player) == (1, 1)
    assert player.press("Undo").tap(LAST_MOVE).state == "won"
    for _ in range(10):
        player.button("Restart").dispatch_event("click")
        player.page.keyboard.press("Control+y")
    assert record(player.idle()) == (1, 1)


def test_looking_at_a_deal_counts_as_nothing(sit):
    player = sit().key("n").key("n")
    assert record(player) == (0, 0)


def test_the_timer_runs_only_in_play_and_in_view(sit, host):
    player = sit(None)
    clock, timer = player.page.clock, player.page.get_by_role("timer")
    clock.install()

    def seconds():
        minutes, seconds = timer.inner_text().split(":")
        return 60 * int(minutes) + int(seconds)

    def hide(hidden):
        player.page.evaluate(
            """(value) => { Object.defineProperty(document, 'hidden', {value, configurable: true});
            document.dispatchEvent(new Event('visibilitychange')) }""",
            hidden,
        )

    player.open("?deal=1")
    clock.run_for(100_000)
    assert seconds() == 0
    player.tap("6D")
    clock.run_for(100_000)
    assert 99 <= seconds() < 160
    hide(True)
    clock.run_for(300_000)
    hide(False)
    clock.fast_forward(3_600_000)  # asleep, with no word to the page
    clock.set_system_time("2031-01-01")
    clock.run_for(1000)
    assert 100 <= seconds() < 160
    player.press("Help")
    clock.run_for(300_000)
    player.press("Close")
    clock.run_for(100_000)
    player.reload()
    assert 200 <= seconds() < 260


def test_two_tabs_follow_each_other_on_one_game_and_keep_two_games(sit):
    first = sit().tap("6D")
    second = first.new_tab().tap("8C")
    expect(first.page.locator("#moves")).to_have_text("2 moves")
    first.tap("TH").assert_shows(after("6D 8C TH"))
    second.type_deal("13").tap("JD")
    assert record(first.idle()) == record(second) == (1, 0)
    first.reload().assert_shows(after("6D 8C TH"))
    assert second.reload().deal == 13


def test_a_game_whose_tab_was_closed_is_offered_opened_and_at_last_put_aside(sit):
    first = sit().tap("6D", "TH", "8C")
    link = first.new_tab("?deal=617")
    first.page.close()
    expect(link.button("Back to your game")).to_be_visible()
    bare = link.new_tab()
    bare.assert_shows(after("6D TH 8C"))
    assert (bare.page.url, record(bare)) == (bare.url, (0, 0))
    assert record(link.type_deal("13").tap("JD")) == (1, 0)
    expect(bare.button("Back to your game")).to_be_visible()


def test_the_bare_address_stays_bare_and_a_new_visit_opens_the_game_in_progress(sit):
    player = sit("").type_deal("1").tap("6D").type_deal("13")
    assert (player.page.url, player.reload().deal) == (player.url, 13)
    player.open("").assert_shows(after("6D"))
    assert player.open("?deal=13").press("Back to your game").page.url == player.url


def test_a_reload_keeps_the_place_in_a_review(sit):
    player = sit().tap("6D", "TH", "8C").key("n").press("Statistics", "Review")
    player.page.get_by_role("slider").fill("1")
    player.idle().reload()
    expect(player.page.locator("#review")).to_be_visible()
    player.assert_shows(after("6D"))


def test_no_move_is_lost_when_the_browser_is_killed(
    browser_type, browser_type_launch_args, host, tmp_path
):
    def start():
        context = browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args)
        return Player(context.new_page, host.url, touch=False).open("?deal=13")

    player = start().key(*"JDTD5D3D9STCTH")
    player.page.evaluate(COPIED)  # a read is answered only after the writes asked for before it
    devtools = player.page.context.browser.new_browser_cdp_session()
    for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]:
        os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
    player = start()
    assert player.moves == 7
    player.page.context.close()


def test_an_import_that_does_not_fit_is_refused_whole(sit):
    fill = "for (let n = 2 ** 22; n >= 512; n /= 2) try { localStorage.x = (localStorage.x ?? '') + 'x'.repeat(n) } catch {}"
    player = sit().tap("6D").press("Statistics")
    player.page.evaluate(f"() => {{ {fill} }}")
    before = player.page.evaluate("Object.keys(localStorage).sort()")
    player.page.locator("#import-file").set_input_files(FIXTURES / "export-1.json")
    expect(player.page.locator("#report")).to_contain_text("no room for 4 games")
    expect(player.page.locator("#report")).to_be_in_viewport()
    assert player.reload().page.evaluate("Object.keys(localStorage).sort()") == before


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
            "blocks storage",
        ),
        (
            "for (let n = 2 ** 22; n >= 1; n /= 2) try { localStorage.x = (localStorage.x ?? '') + 'x'.repeat(n) } catch {}",
            "Storage is full",
        ),
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_so(sit, script, message):
    player = sit(script=script).tap("6D", "TH")
    expect(player.page.locator("#warning")).to_contain_text(message)
    player.key("n").press("Back to your game", "Undo").assert_shows(after("6D"))
    with player.page.expect_download() as download:
        player.press("Statistics", "Export")
    assert len(json.loads(download.value.path().read_text())["games"]) == 1


def test_damaged_and_newer_data_is_never_overwritten(sit):
    player = sit().tap("6D").choose("Four-colour")
    stored = player.page.evaluate(STORED)
    key = next(key for key in stored if "game." in key)
    spoiled = {key: stored[key].replace("[3,", "[5,"), "lucie.settings": "{oops"}
    player.page.evaluate("(values) => Object.assign(localStorage, values)", spoiled)
    player.reload()
    expect(player.notice).to_contain_text("newer version")
    expect(player.page.locator("#warning")).to_contain_text("could not be read")
    player.tap("7D").choose("Sounds").key("n")
    assert set(spoiled.values()) <= set(player.page.evaluate(STORED).values())
    with player.page.expect_download() as download:
        player.press("Statistics", "Export")
    assert set(json.loads(download.value.path().read_text())["unreadable"].values()) == set(
        spoiled.values()
    )


def test_moving_to_a_new_phone(sit, tmp_path):
    fixture = (FIXTURES / "storage-1.json").read_text()
    old = sit(
        "",
        script=f"origin === 'null' || localStorage.length || Object.assign(localStorage, {fixture})",
    )
    old.assert_shows(after("6D TH"))
    with old.page.expect_download() as download:
        old.press("Statistics", "Reset", "Export first")
    figures = old.press("Cancel", "Close").figures()

    new = sit("?deal=7", PHONE).press("Statistics")
    report, file = new.page.locator("#report"), tmp_path / "backup.json"
    good = download.value.path().read_text().replace("\n", "\r\n").encode("utf-8-sig")
    for data, said in [
        (good[:900], "cut off"),
        (b'{"a":' * 200_000, "damaged"),
        (b" " * 21_000_000, "over 20 MB"),
        (good, "Imported 4 games."),
        (good, "Imported nothing new."),
    ]:
        file.write_bytes(data)
        new.page.locator("#import-file").set_input_files(file)
        expect(report).to_contain_text(said)
        if said == "Imported 4 games.":
            expect(new.body).not_to_contain_class("four-colour")
            expect(new.press("Use its settings").body).to_contain_class("four-colour")
    expect(new.page.locator("#past li")).to_have_count(3)
    assert new.press("Close").figures() == figures
    new.press("Redo").assert_shows(after("6D TH 8C", auto_play=False))
    new.press("Statistics", "Review")
    expect(new.page.locator("#review")).to_be_visible()
    new.press("Close review", "Statistics", "Reset", "Reset")
    expect(new.page.locator("#past li")).to_have_count(0)
