"""A whole game, a reload, offline play and the single file, in Firefox and WebKit by WebDriver."""

import glob
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from lucie._page.view import table
from lucie.cards import NAMES, parent
from lucie.game import Game
from lucie.rules import read_step
from tests.e2e.player import ASTRAY, PILES, POINT, piles_of
from tests.support.host import Host
from tests.support.tables import cases, link, rules_of

ROW = next(r for r in cases("games") if "m " in r["steps"] and r["home"] == "52")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Player:
    def __init__(self, driver):
        self.driver = driver

    def run(self, function, *args):
        return self.driver.execute_script(f"return ({function})(...arguments)", *args)

    def wait(self, selector="body:not([data-busy])"):
        WebDriverWait(self.driver, 120, 0.03).until(
            lambda d: d.find_elements("css selector", selector)
        )

    def open(self, url):
        self.driver.get(url)
        self.wait()
        assert self.run("() => document.body.dataset.state") != "error", self.text("#failure")

    def reload(self):
        """As a player does. Firefox's driver would force it past the service worker."""
        self.run("() => { document.body.dataset.busy = ''; setTimeout(() => location.reload()) }")
        self.wait()

    def text(self, selector):
        return self.driver.find_element("css selector", selector).text

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()
        self.wait()

    def carry(self, *cards):
        """A tap on one card, or a drag from one to another."""
        chain = ActionChains(self.driver, duration=30)
        pointer = chain.w3c_actions.pointer_action
        first, *rest = [map(round, self.run(POINT, NAMES[card])) for card in cards]
        pointer.move_to_location(*first).pointer_down()
        for point in rest:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        chain.perform()
        self.wait()

    def assert_shows(self, position):
        assert self.run(PILES) == piles_of(table(position))
        assert self.run(ASTRAY) == []

    def picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder, f"{self.driver.name}-{name}.png"))


@pytest.fixture(params=[firefox, webkit])
def player(request):
    driver = request.param()
    print(driver.name, driver.capabilities["browserVersion"])
    yield Player(driver)
    driver.quit()


def test_a_whole_game_a_reload_and_offline(player, dist):
    host = Host(dist)
    player.open(host.url + link(ROW))
    player.click("[data-open=settings]")
    for name in "autoPlay", "askRedeal":
        player.click(f"[name={name}]")
    player.picture("settings")
    player.click("#settings [data-close]")
    game = Game.start(rules_of(ROW), int(ROW["deal"]), auto_play=False)
    for number, step in enumerate(map(read_step, ROW["steps"].split())):
        if number == 30:
            player.wait("body[data-offline]")
            host.stop()
        if number in (15, 30):
            player.reload()
            player.picture(number)
        if step.kind == "redeal":
            player.click("[data-do=redeal]")
        elif step.kind == "build":
            player.carry(step.card, parent(step.card))
        else:
            for _ in range(2 if step.kind == "merci" else 1):
                player.carry(step.card)
        game = game.play(step, auto_play=False)
        player.assert_shows(game.position)
    assert "Bravo" in player.text("#result")
    player.picture("won")
    player.open(host.url + "index.html?deal=7")
    player.click("[data-do=hint]")
    player.wait("[data-hint]")
    player.picture("hint")


def test_the_single_file(player, dist):
    player.open(f"{(dist / 'lucie.html').as_uri()}?deal=1")
    player.carry(read_step("7D").card)
    player.reload()
    assert player.run(PILES)["2H"] == "home 1"
    player.click("[data-do=hint]")
    player.wait("[data-hint]")
    player.click("[data-open=settings]")
    player.click("[name=language][value=de]")
    player.wait("html[lang=de] body:not([data-busy])")
    player.click("#settings [data-close]")
    assert player.text("[data-card=JS] .rank") == "B"
    assert "Warum?" in player.text("#notice")
    player.picture("german")
