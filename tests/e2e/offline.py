"""Waiting for what the page keeps for later visits."""

from playwright.sync_api import expect

NO_ENGINE = "window.Worker = class extends EventTarget { postMessage() {} }"
# The second copy of the store, as the texts by their keys.
COPIED = """new Promise((done) => { indexedDB.open('lucie-copy').onsuccess = ({target: {result}}) => {
    result.transaction('entries').objectStore('entries').getAll().onsuccess =
        ({target}) => done(Object.fromEntries(target.result.map(({key, text}) => [key, text])));
    result.close();
}})"""
SNAPSHOT = """async () => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        const key = (await cache.keys()).find(({url}) => url.includes('snapshot'));
        if (key) return window.snapshot = {cache, key};
    }
}"""


def offline_ready(player):
    expect(player.body).to_have_attribute("data-offline", "ready")
    until(player, f"({SNAPSHOT})().then(Boolean)")
    return player


def until(player, promise):
    player.page.evaluate(
        f"""async () => {{
            for (const end = Date.now() + 60000; !(await {promise}); await new Promise(requestAnimationFrame))
                if (Date.now() > end) throw new Error('timed out');
        }}"""
    )
