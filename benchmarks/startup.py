"""Start-up and bytes, beside a bare page that starts stock Pyodide, in the same run.

python -m benchmarks.startup ["slow 4G"] ["slow CPU"] [loopback], with RUNS=3 for medians of three.
"""

import os
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.browser import executable, idle
from lucie_site.files import write
from lucie_site.pins import PYODIDE, contents
from tests.support.host import Host, build

SLOW_4G = (1_600_000, 0.15)  # bits a second, and seconds before each answer
RUNS = int(os.environ.get("RUNS", "3"))
STOCK = b"""<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.times = { ready: performance.now() };
</script>"""
# Plays a move as soon as there is a table, and notes when each thing reaches the screen.
WATCH = """
const seen = {};
function note(name) {
  if (name in seen) return;
  seen[name] = null;
  requestAnimationFrame(() => setTimeout(() => {
    seen[name] = performance.now();
    if (name === "ready") window.times = seen;
  }));
}
let card, pile, before;
new MutationObserver(() => {
  if (!document.body?.dataset.deal) return;
  const moves = parseInt(document.getElementById("moves").textContent);
  if (!card) {
    card = document.querySelector(`[data-card="${moves === 0 ? "6D" : "TH"}"]`);
    [pile, before] = [card.dataset.pile, moves];
    for (const key of card.dataset.card)
      queueMicrotask(() => document.dispatchEvent(new KeyboardEvent("keydown", { key })));
  }
  note("table");
  if (card.dataset.pile !== pile) note("moved");
  if (moves !== before) note("ready");
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


@contextmanager
def throttled(context: BrowserContext, rate: int) -> Iterator[None]:
    """Chromium's own throttle spares workers, so stop its renderers for all but 1/rate of the time."""
    assert context.browser
    found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = [each["id"] for each in found["processInfo"] if each["type"] == "renderer"]
    done = threading.Event()

    def throttle() -> None:
        while rate > 1 and not done.is_set():
            for sign, share in ("SIGSTOP", rate - 1), ("SIGCONT", 1):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, signal.Signals[sign])
                time.sleep(0.002 * share)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(profile: Path, host: Host, rate: int, ours: bool) -> dict[str, float]:
    """One visit in a newly started browser, whose profile keeps what earlier visits left."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=executable(), args=["--disable-site-isolation-trials"]
        )
        page = context.pages[0]
        if ours:
            page.add_init_script(WATCH)
        time.sleep(1)  # the browser's own start is not the page's
        with throttled(context, rate):
            page.goto(host.url + "?deal=1")
            found = page.wait_for_function("() => window.times", polling=200, timeout=300_000)
        times: dict[str, float] = found.json_value()
        if ours:
            idle(page).wait_for_selector("body[data-offline]")
            time.sleep(1)  # for the snapshot to be written
        context.close()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, profile = Path(scratch), Path(scratch, "profile")
        write(folder / "stock", contents(PYODIDE) | {"index.html": STOCK})
        stock, lucie = Host(folder / "stock", True), Host(build(folder / "dist"), True)
        print("| where | what | ms | stock ms | ratio |\n|---|---|--:|--:|--:|")
        for where, link, rate in (
            ("slow 4G", SLOW_4G, 1),
            ("slow CPU", None, 4),
            ("loopback", None, 1),
        ):
            if sys.argv[1:] and where not in sys.argv[1:]:
                continue
            stock.link = lucie.link = link
            runs = []
            for _ in range(RUNS):
                lucie.sent.clear()
                run = {}
                for who, host in ("stock", stock), ("lucie", lucie):
                    shutil.rmtree(profile, ignore_errors=True)
                    for which in "first visit", "return visit":
                        run[who, which] = visit(profile, host, rate, who == "lucie")
                runs.append(run)
            for which, moment, what in (
                ("first visit", "table", "the right cards on screen"),
                ("first visit", "moved", "first move on the table"),
                ("first visit", "ready", "first move confirmed by the engine"),
                ("return visit", "table", "saved table on screen"),
                ("return visit", "moved", "first move on the table"),
                ("return visit", "ready", "first move confirmed by the engine"),
            ):
                ms = median(run["lucie", which][moment] for run in runs)
                base = median(run["stock", which]["ready"] for run in runs)
                row = f"| {where} | {which}, {what} | {ms:,.0f} | {base:,.0f} | {ms / base:.2f} |"
                print(row, flush=True)
        once = {name: size for name, size in lucie.sent if not name.startswith("runtime")}
        print(f"\nFirst visit, gzipped: {sum(size for _, size in lucie.sent) / 1000:,.0f} KB sent")
        print(
            f"Our own code and art, and the most an update takes: {sum(once.values()) / 1000:.0f} KB"
        )


if __name__ == "__main__":
    main()
