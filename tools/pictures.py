"""Redraws the committed pictures: the icons, the link preview and the README's screenshot.

Run it after `python build.py`, with the Python of `.venv`: python -m tools.pictures
"""

import base64

from playwright.sync_api import Browser

from benchmarks import ROOT
from benchmarks.browser import chromium, idle
from tests.support.host import Host

ICONS = {"icon-192": 192, "icon-512": 512, "apple-touch-icon": 180}
SLIP = "?deal=800277966&moves=ADf.ASf.2Sf.3D"


def table(browser: Browser, url: str, width: int, height: int, keys: str, dark: bool) -> bytes:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=2,
        color_scheme="dark" if dark else "light",
    )
    page.goto(url)
    for key in keys:
        idle(page).keyboard.press(key)
    if "moves=" in url:
        idle(page).get_by_role("button", name="Next slip").click()
    page.locator("#toast").evaluate("(toast) => toast.remove()")
    return idle(page).screenshot(animations="disabled")


def main() -> None:
    url = Host(ROOT / "dist").url
    with chromium() as browser:
        page = browser.new_page()
        icon = (ROOT / "app/icons/icon.svg").read_text(encoding="utf-8")
        for name, size in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<body style='margin:0;line-height:0'>{icon}")
            page.screenshot(path=ROOT / f"app/icons/{name}.png")
        wide = table(browser, f"{url}?deal=1", 1200, 630, "7dh", dark=False)
        tall = table(browser, url + SLIP, 390, 844, "", dark=True)
        for path, width, shots in (
            ("app/preview.jpg", 1200, [wide]),
            ("docs/screenshot.jpg", 1507, [wide, tall]),
        ):
            images = (base64.b64encode(shot).decode() for shot in shots)
            tags = "".join(f"<img height=630 src='data:image/png;base64,{i}'>" for i in images)
            page.set_viewport_size({"width": width, "height": 630})
            page.set_content(f"<body style='margin:0;display:flex;gap:16px'>{tags}")
            page.screenshot(path=ROOT / path, quality=88)


if __name__ == "__main__":
    main()
