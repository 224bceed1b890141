"""The page in play: how soon a tap shows, memory over many games, and twenty years of play."""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.browser import chromium, idle
from lucie._records.folding import size
from tests.support.host import Host, build
from tests.support.lifetime import real_games, store_after

VISITS = 5
# Forgets the deal that the last visit put on the table.
ONLY_THESE_GAMES = """(keys) => {
  for (const key of Object.keys(localStorage))
    if (key.includes(".game.") && !keys.includes(key)) localStorage.removeItem(key);
}"""
HELPERS = """
const key = (key, ctrlKey) => document.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey }));
const until = (test) => new Promise((done) => {
  const watcher = new MutationObserver(() => test() && (watcher.disconnect(), done()));
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
});
const quiet = () => until(() => !document.body.hasAttribute("data-busy"));
const timed = async (act, test) => {
  const start = performance.now(), done = until(test);
  act();
  await done;
  return performance.now() - start;
};
window.openStatistics = () =>
  timed(() => document.querySelector("[data-open=statistics]").click(), () => past.children.length);
window.openToday = () =>
  timed(() => document.querySelector("[data-open=new]").click(), () => document.querySelector("#new [data-list=today]").children.length);
window.wholeGame = async () => {
  key("n");
  for (let hint = true; hint; ) {
    key("h");
    await quiet();
    hint = document.querySelector("[data-hint]");
    hint?.dataset.card ? [...hint.dataset.card].map((k) => key(k)) : hint?.click();
  }
};
until(() => document.body?.dataset.state === "playing").then(() => { window.started = performance.now() });
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (...args) {
  window.lastAsked = performance.now();
  postMessage.apply(this, args);
};
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
  .observe({ type: "longtask" });
const framesUntilChange = (read, before = read(), frames = 0) => new Promise(function look(done) {
  requestAnimationFrame(() => (++frames, read() === before) ? look(done) : done(frames));
});
addEventListener("pointerup", () => {
  const card = document.querySelector("[data-card='6D']");
  const reads = [() => card.getBoundingClientRect().y, () => card.style.transform];
  window.tapped = Promise.all(reads.map((read) => framesUntilChange(read)));
}, true);
"""


def open_page(browser: Browser, url: str, store: dict[str, str], lively: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": 390, "height": 844},
        reduced_motion="no-preference" if lively else "reduce",
    )
    page.add_init_script(HELPERS)
    page.goto(url + "?deal=1")
    idle(page).wait_for_selector("body[data-offline]")
    page.evaluate("(store) => Object.assign(localStorage, store)", store)
    page.reload()
    return idle(page)


def pause(page: Page) -> Page:
    """Until the engine has had no idle work for a second."""
    page.wait_for_function("() => performance.now() - lastAsked > 1000", timeout=300_000)
    return page


def taps(browser: Browser, url: str) -> None:
    page = open_page(browser, url, {}, lively=True)
    for rate in 1, 4:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
        page.evaluate("longTasks.length = 0")
        frames = []
        for _ in range(20):
            page.click("[data-card='6D']")
            frames.append(page.evaluate("tapped"))
            idle(page).keyboard.press("Control+z")
            idle(page)
        page.evaluate("wholeGame()")
        long = [round(ms) for ms in page.evaluate("longTasks")]
        for name, counts in zip(("moves", "sets off"), zip(*frames, strict=True), strict=True):
            print(
                f"CPU 1/{rate}: a tapped card {name} in frame {median(counts):g}, worst {max(counts)}"
            )
        print(f"CPU 1/{rate}: long tasks in those taps and a whole game, in ms: {long or 'none'}")
        page.goto(url + "?deal=1")
        idle(page)


def memory(browser: Browser, url: str) -> None:
    page = open_page(browser, url, {})
    devtools, worker = page.context.new_cdp_session(page), page.workers[0]
    for games in range(1, 201):
        page.evaluate("wholeGame()")
        if games in (20, 100, 200):
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = devtools.send("Memory.getDOMCounters")["nodes"]
            python = worker.evaluate("pyodide._module.HEAP8.length") / 1e6
            print(f"After {games} games: page {heap:.1f} MB, {nodes} nodes, Python {python:.1f} MB")


def lifetime(browser: Browser, url: str) -> None:
    """Each visit is to the bare address with no game in progress, so it opens on Today."""
    now = int(time.time()) - 24 * 3600
    yesterday = time.strftime("%Y-%m-%d", time.localtime(now))
    games = real_games(150, won=True)  # more than a volume holds, so no repeat helps it compress
    spans = {"10 days": 10, "2 years": 730, "20 years": 7305}
    stores = {name: store_after(days, yesterday, now, games) for name, days in spans.items()}
    texts = {
        name: {f"lucie.{k}": v for k, v in each.texts.items()} for name, each in stores.items()
    }
    pages = {name: open_page(browser, url, each) for name, each in texts.items()}
    found: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in pages}

    def visit(page: Page, store: dict[str, str]) -> float:
        pause(page).evaluate(ONLY_THESE_GAMES, [key for key in store if ".game." in key])
        page.goto(url)
        page.wait_for_function("() => window.started")
        assert "Today" in page.inner_text("#notice")
        return float(page.evaluate("started"))

    for _ in range(VISITS):  # in turn, so that a busy moment falls on all alike
        for name, page in pages.items():
            times = found[name]
            times["start"].append(visit(page, texts[name]))
            times["Today at once"].append(page.evaluate("openToday()"))
            times["start"].append(visit(page, texts[name]))
            times["Statistics at once"].append(page.evaluate("openStatistics()"))
            times["start"].append(visit(page, texts[name]))
            times["Statistics"].append(pause(page).evaluate("openStatistics()"))
    columns = list(found["10 days"])
    print("\n| play | characters |", " | ".join(f"{each} ms | ratio" for each in columns), "|")
    print("|--:" * 10 + "|")
    for name, times in found.items():
        pairs = ((median(times[each]), median(found["10 days"][each])) for each in columns)
        figures = " | ".join(f"{a:,.0f} | {a / b:.2f}" for a, b in pairs)
        print(f"| {name} | {size(stores[name]):,} | {figures} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        host = Host(build(Path(folder, "dist")))
        for measure in taps, memory, lifetime:
            if sys.argv[1:] and measure.__name__ not in sys.argv[1:]:
                continue
            with chromium() as browser:
                measure(browser, host.url)


if __name__ == "__main__":
    main()
