"""What the browser benchmarks share."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from check import CHROMIUMS


def executable(*preferred: str) -> str | None:
    """A Chromium that is installed, or None for Playwright's own."""
    return next(filter(None, map(shutil.which, [*preferred, *CHROMIUMS])), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable(), args=["--accept-lang=en-US"])


def idle(page: Page) -> Page:
    page.wait_for_selector("body:not([data-busy])", state="attached", timeout=300_000)
    return page
