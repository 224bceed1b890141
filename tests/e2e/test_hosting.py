"""Hosts that change files, fail or move, and browsers that are old or forgetful."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from lucie_site.bundle import BROWSERS
from tests.e2e.games import after
from tests.e2e.offline import NO_ENGINE, offline_ready, until
from tests.e2e.player import PHONE
from tests.support.host import PATH, ROOT, Host

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def posing_as(**values):
    return f"""for (const [name, value] of Object.entries({json.dumps(values)}))
        Object.defineProperty(navigator, name, {{value}});"""


def exported_games(player):
    with player.page.expect_download() as download:
        player.pause().page.locator("#warning").get_by_role("button", name="Export").click()
    player.press("Close")
    return json.loads(download.value.path().read_text())["games"]


def test_git_line_ends_and_missing_extras_do_not_stop_offline_play(sit, host, dist, tmp_path):
    ours, served = shutil.copytree(dist, tmp_path / "ours"), tmp_path / "served"
    git = ["git", "-c", "core.autocrlf=true", "-c", "user.name=a", "-c", "user.email=a@example.com"]
    for command in ["init"], ["add", "."], ["commit", "-m", "site"], ["clone", ".", served]:
        subprocess.run([*git, *command], cwd=ours, check=True, capture_output=True)
    assert b"\r\n" in (served / "index.html").read_bytes()
    shutil.rmtree(served / "icons")
    host.folder = served
    player = offline_ready(sit(excused=["404", "ERR_", "icon"]).tap("6D"))
    host.stop()
    player.reload().assert_shows(after("6D"))
    assert "Mozilla" in player.page.evaluate("fetch('licences.txt').then((r) => r.text())")


def test_while_the_address_answers_404_the_game_plays_from_its_copy(sit, host, tmp_path):
    player = offline_ready(sit(excused=["404"]).tap("6D"))
    host.folder = tmp_path
    player.reload().tap("TH")
    expect(player.body).to_have_attribute("data-address", "unchanged")
    with player.page.expect_navigation():
        player.page.locator("#failure button").dispatch_event("click")  # Try again
    player.assert_shows(after("6D TH"))
    expect(player.page.locator("#warning")).to_be_hidden()


def test_a_player_is_told_where_the_site_has_gone_and_can_export_first(sit, host, tmp_path):
    (tmp_path / "index.html").write_text("<title>New home</title>")
    new = Host(tmp_path)
    player = offline_ready(sit(size=PHONE, excused=[new.origin, "ERR_FAILED", "404"]).tap("6D"))
    note = player.page.locator("#warning")

    def told(words):
        player.page.evaluate(COME_BACK)
        expect(note).to_contain_text(words)

    refresh = b'<META content="0; URL=../games/" HTTP-EQUIV="Refresh">'
    host.faults = {"index.html": lambda data: refresh}
    told(f"moved to {host.origin.removeprefix('http://')}/some/games/, with your games")
    host.faults = {"index.html": lambda data: b"<title>Back soon</title>"}
    told("Another page now has this address")
    host.faults, host.redirects = {}, True
    player.page.evaluate(COME_BACK)
    expect(note).to_be_hidden()

    host.moved_to = new.url
    player.reload().assert_shows(after("6D"))
    expect(note).to_contain_text("seems to have moved")
    new.is_open = True
    told(f"moved to {new.origin.removeprefix('http://')}{PATH}. Export")
    assert len(exported_games(player)) == 1
    player.pause().button("Go there").click()
    expect(player.page).to_have_title("New home")
    assert player.page.url == new.url + "?deal=1"
    new.stop()


def test_the_worker_makes_way_for_another_project(sit, host, tmp_path):
    player = offline_ready(sit(excused=["404"]).tap("6D"))
    (tmp_path / "index.html").write_text("<title>Other</title>")
    host.folder = tmp_path
    expect(player.reload().page.locator("#warning")).to_contain_text("Another page")
    until(player, "caches.keys().then((names) => !names.some((name) => name.includes('app-')))")
    assert len(exported_games(player)) == 1
    player.page.reload()
    assert player.page.title() == "Other"


def test_a_browser_that_may_erase_games_says_so_when_there_are_a_few(sit):
    refuses = "navigator.storage.persist = async () => { window.asked = true; return false };"
    player = sit(size=PHONE, script=refuses + posing_as(standalone=False)).tap("6D")
    note = player.page.locator("#warning")
    assert player.page.evaluate("window.asked") is None
    player.type_deal("?deal=96&redeals=0").follow_hints()
    assert (player.page.evaluate("window.asked"), note.is_hidden()) == (True, True)
    player.type_deal("?deal=13&redeals=0").follow_hints()
    expect(note).to_be_hidden()  # the result has the room
    player.type_deal("?deal=7&redeals=0")
    expect(note).to_contain_text("Export them, and import them into a Home Screen app")
    assert sum(game["moves"] > 0 for game in exported_games(player)) == 3
    player.type_deal("?deal=6&redeals=0")
    expect(note).to_be_hidden()
    expect(player.follow_hints().reload().page.locator("#warning")).to_be_hidden()


@pytest.mark.parametrize(
    ("standalone", "touches", "words", "can_download"),
    [
        (True, 0, "Dock app", True),
        (False, 0, "Add to Dock", True),
        (True, 5, "Home Screen app", False),
        (False, 5, "Add to Home Screen", True),
    ],
    ids=["Mac app", "Mac tab", "iPad app", "iPad tab"],
)
def test_each_apple_device_gets_its_own_words(sit, standalone, touches, words, can_download):
    script = posing_as(standalone=standalone, platform="MacIntel", maxTouchPoints=touches)
    player = sit(None, script=script + NO_ENGINE)
    player.page.goto(player.url + "?deal=1")
    expect(player.page.locator("#kept")).to_contain_text(words)
    player.button("Help").click()
    assert player.page.get_by_role("link", name="Download").count() == can_download


@pytest.mark.parametrize(
    "script",
    ["CSS.supports = (style) => !style.includes(':has')", "delete window.DecompressionStream"],
    ids=["Firefox 120", "Safari 16.3"],
)
def test_an_old_browser_is_told_what_is_needed_and_may_try(sit, script):
    player = sit(script=script)
    failure = player.page.locator("#failure")
    assert player.state == "error"
    expect(failure).to_contain_text("too old")
    for name, version in BROWSERS.items():
        expect(failure).to_contain_text(version)
        assert f"| {version} |" in (ROOT / "docs/hosting.md").read_text("utf-8"), name
    player.button("Try anyway").click()
    expect(player.body).to_have_attribute("data-state", "playing")
    expect(failure).to_be_hidden()
