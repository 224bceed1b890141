"""The page in play: how soon a tap shows, memory over many games, and a store of 10,000 games."""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.browser import chromium, idle
from lucie._records.attempt import Attempt
from lucie._records.formats import encode
from lucie._records.record import blank_record
from lucie._records.upkeep import KEEP_MOVES, without_moves
from lucie.rules import rules_for
from tests.support.host import Host, build
from tests.support.tables import played_by_hint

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
window.move = async () => {
  const ms = await timed(() => [..."6d"].map((k) => key(k)), () => moves.textContent[0] === "1");
  key("z", true);
  await quiet();
  return ms;
};
window.openStatistics = () =>
  timed(() => document.querySelector("[data-open=statistics]").click(), () => past.children.length);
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


def stored_games(count: int, one_deal: bool = False) -> dict[str, str]:
    """Twenty real games, played by Hint, over and over."""
    games = [played_by_hint(rules_for(), deal) for deal in range(2_000_000_000, 2_000_000_020)]
    played = [Attempt.of(blank_record("", g.rules, g.deal), g).record for g in games]
    rounds, found = ((12, 14, False), (25, 25, True), (31, 33, False)), {}
    for i in range(count):
        time = 1_700_000_000 + i
        record = played[0 if one_deal else i % 20]._replace(
            finished=True, rounds=rounds, slips=(3, 20)
        )
        record = record._replace(par_wins=False, marks="002599-F3f 999999+ 013579-P20p")
        record = record._replace(ms=300_000, touched=time, moved=time, redealt=time, date=time)
        if i < count - KEEP_MOVES:
            record = without_moves(record)._replace(deal=1_000_000_000 + i)
        found[f"lucie.game.{i:012x}"] = encode(record)
    return found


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


def scale(browser: Browser, url: str) -> None:
    stores = {f"{count:,}": stored_games(count) for count in (100, 1000, 10_000)}
    stores["1,000 at one deal"] = stored_games(1000, one_deal=True)
    pages = {name: open_page(browser, url, store) for name, store in stores.items()}
    found: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in pages}
    for _ in range(5):  # in turn, so that a busy moment falls on all alike
        for name, page in pages.items():
            page.reload()
            found[name]["start"].append(idle(page).evaluate("started"))
            found[name]["Statistics at once"].append(page.evaluate("openStatistics()"))
            pause(page).reload()
            pause(idle(page))
            found[name]["move"] += [page.evaluate("move()") for _ in range(30)]
            found[name]["Statistics"].append(pause(page).evaluate("openStatistics()"))
    columns = "start", "move", "Statistics", "Statistics at once"
    print("\n| games | characters |", " | ".join(f"{each} ms | ratio" for each in columns), "|")
    print("|--:" * 10 + "|")
    for name, times in found.items():
        size = sum(len(key) + len(text) for key, text in stores[name].items())
        pairs = ((median(times[each]), median(found["100"][each])) for each in columns)
        print(
            f"| {name} | {size:,} |", " | ".join(f"{a:,.0f} | {a / b:.2f}" for a, b in pairs), "|"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        host = Host(build(Path(folder, "dist")))
        for measure in taps, memory, scale:
            if sys.argv[1:] and measure.__name__ not in sys.argv[1:]:
                continue
            with chromium() as browser:
                measure(browser, host.url)


if __name__ == "__main__":
    main()
