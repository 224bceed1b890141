"""Photographs every screen at three sizes, light and dark, and lays them out on one sheet.

Run it after `python build.py`: python -m tools.contact_sheet sheet.png [--only review won]
"""

import argparse
import base64
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from playwright.sync_api import Page

from benchmarks import ROOT
from benchmarks.browser import chromium, idle
from tests.support.host import Host
from tests.support.pupils import past_games

SIZES = ["390x664", "667x310", "1366x768"]
THEMES: list[Literal["light", "dark"]] = ["light", "dark"]
ROW = 664  # px: a taller picture is scaled down to this
NEARLY_WON = "?fans=JHKSQS.JSQH.KH"
STYLE = """
body { width: max-content; margin: 16px; background: #777; color: white; font: 20px sans-serif }
div { display: flex; gap: 16px; align-items: start }
p { margin: 12px 0 4px }
"""


def press(page: Page, *names: str) -> None:
    """Without a pointer, so that quick presses are not taken for double ones."""
    for name in names:
        dialog = page.locator("dialog[open]")
        within = dialog if dialog.count() else page.locator("body")
        within.get_by_role("button", name=name).last.dispatch_event("click")
        idle(page)


def follow_hints(page: Page) -> None:
    hint = page.locator("[data-hint]")
    while not page.locator("#result").is_visible():
        press(page, "Hint")
        if not hint.count():
            return
        hint.dispatch_event("click")
        idle(page)


def screens(page: Page, url: str) -> Iterator[str]:
    """Goes to each screen in turn, and names it."""
    page.goto(url)
    yield "welcome"
    go_to(page, "?deal=1&merci=1").keyboard.type("7d6dth")
    yield "table"
    press(idle(page), "Hint")
    yield "hint"
    go_to(page, "?deal=1").locator("[data-card='4S']").click(button="right")
    yield "why"
    for name in "This game", "New game", "Settings", "Help", "Share":
        press(page, name)
        yield name.lower().replace(" ", "-")
        if name == "Help":
            page.locator("#method").evaluate("(part) => part.scrollIntoView()")
            yield "method"
        press(page, "Close")
    go_to(page, "?deal=617&redeals=1")
    press(page, "Redeal")
    page.keyboard.type("6c")
    follow_hints(idle(page))
    yield "lost"
    press(page, "Review")
    yield "review"
    press(page, "Close review")
    follow_hints(go_to(page, NEARLY_WON))
    yield "won"
    yield from school(page, url)
    press(page, "New game", "Your own table")
    for key in page.locator("#own-pack button").all()[::5]:
        key.dispatch_event("click")
    yield "own"


def school(page: Page, url: str) -> Iterator[str]:
    """As a player of some twenty games meets it."""
    press(page, "Help", "Learn by playing")
    yield "chapters"
    press(page, "Lesson")
    yield "lesson"
    # Not `localStorage.clear()`, after which the page would restore them from its second copy.
    page.evaluate("for (const key in localStorage) if (/game/.test(key)) delete localStorage[key]")
    page.evaluate("(games) => Object.assign(localStorage, games)", past_games())
    page.goto(url)
    yield "today"
    press(idle(page), "Statistics")
    page.wait_for_selector("#progress .strength", timeout=120_000)
    yield "statistics"
    press(page, "Questions")
    yield "question"
    page.locator("#offers button, #table [data-lit]").first.dispatch_event("click")
    yield "answer"


def go_to(page: Page, link: str) -> Page:
    press(page, "This game")
    page.get_by_label("Deal number").fill(link)
    page.keyboard.press("Enter")
    return idle(page)


def photograph(page: Page, size: str, theme: Literal["light", "dark"]) -> str:
    width, height = map(int, size.split("x"))
    idle(page).set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=theme)
    picture = base64.b64encode(idle(page).screenshot()).decode()
    return f"<img height={min(height, ROW)} src='data:image/png;base64,{picture}'>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", nargs="+", metavar="SCREEN")
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--themes", nargs="+", default=THEMES, choices=THEMES)
    args = parser.parse_args()
    with chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", service_workers="block")
        rows = []
        for name in screens(page, Host(ROOT / "dist").url):
            if not args.only or name in args.only:
                row = [photograph(page, s, theme) for theme in args.themes for s in args.sizes]
                rows.append(f"<p>{name}</p><div>{''.join(row)}</div>")
            if args.only and len(rows) == len(args.only):
                break
        sheet = browser.new_page()
        sheet.set_content(f"<style>{STYLE}</style>{''.join(rows)}")
        sheet.locator("body").screenshot(path=args.out)


if __name__ == "__main__":
    main()
