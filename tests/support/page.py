"""A browser without the browser: tabs that send the engine just what `client.js` sends."""

import base64
import json
import random

from lucie._page import Door
from lucie._records.formats import decode

SETTINGS = {
    "tapToMove": True,
    "autoPlay": True,
    "askRedeal": False,
    "nudgeFirst": False,
    "showPar": False,
    "showChance": False,
    "showKnots": False,
    "catchSlips": False,
    "showSafe": False,
    "autoFree": False,
}
WINS_13 = "JD TD 5D 3D 9S TC TH 9C 9H 8C 6H 5H"


class Browser:
    """One device: its storage, its clock and its open tabs."""

    def __init__(self, store=None, seed=1):
        self.store, self.tabs, self.luck = dict(store or {}), [], random.Random(seed)
        self.now, self.today, self.room = 1_798_200_000, "2026-12-25", float("inf")
        self.midnights = {}  # each day begins with its first request

    def open(self, address="?deal=1", opening=None, **settings):
        return Tab(self, address, opening or {}, SETTINGS | settings)

    def sync(self):
        """Tell each tab what the others wrote, as storage events do."""
        for _ in range(10):
            stale = [tab for tab in self.tabs if tab.believed != self.store]
            if not stale:
                return
            for tab in stale:
                tab.think(tab.send({"do": "sync"}))
        raise AssertionError("The tabs never stop writing.")


def open_tab(address="?deal=1", **settings):
    return Browser().open(address, **settings)


class Tab:
    def __init__(self, browser, address, opening, settings):
        self.browser, self.settings, self.store = browser, settings, browser.store
        self.door, self.believed, self.view, self.ms = Door(), {}, None, 0
        self.report = None  # of the last import
        browser.tabs.append(self)
        self.opened = self.do("open", text=address, **opening)

    def send(self, action, **more):
        """One request. It carries only what the engine has not yet seen of the store."""
        browser, store = self.browser, self.store
        browser.now += 1
        keys = store.keys() | self.believed.keys()
        request = {
            "action": action,
            "settings": self.settings,
            "changes": {
                k: store.get(k) for k in sorted(keys) if store.get(k) != self.believed.get(k)
            },
            "clock": {"id": self.view["id"] if self.view else "", "ms": self.ms},
            "now": browser.now,
            "today": browser.today,
            "midnight": browser.midnights.setdefault(browser.today, browser.now),
            "seed": browser.luck.getrandbits(48),
        }
        reply = json.loads(self.door.handle(json.dumps(request | more)))
        for key, text in reply["write"].items():
            store.pop(key, None) if text is None else store.update({key: text})
        self.believed = dict(store)
        if "view" in reply:
            self.view, self.ms = reply["view"], reply["view"]["ms"]
            self.location = reply["location"]
            assert "Something went wrong" not in self.notice, self.notice
        if trial := reply.get("trial"):
            after = {k: text for k, text in (store | trial["write"]).items() if text is not None}
            if fits := sum(map(len, after.values())) <= browser.room:
                store.clear()
                store.update(after)
            return reply | self.send(trial["fitted" if fits else "refused"])
        return reply

    def think(self, replies, until="busy"):
        while replies[until]:
            replies |= self.send({"do": "think"})
        return replies

    def do(self, verb, **details):
        """Act, and wait until the engine is no longer busy. Gives all that it replied."""
        replies = self.think(self.send({"do": verb, **details}))
        self.browser.sync()
        return replies

    def close(self):
        self.browser.tabs.remove(self)
        if self.view["running"]:
            self.store[f"clock.{self.view['id']}"] = str(self.ms)

    def reload(self):
        place = {"place": self.view["review"]} if self.view["review"] else {}
        return self.go(self.location, id=self.view["id"], **place)

    def go(self, address, **opening):
        """Follow a link in this tab."""
        self.close()
        return self.browser.open(address, opening, **self.settings)

    @property
    def notice(self):
        notice = self.view["notice"] or {"text": ""}
        return " ".join(filter(None, (notice["text"], notice.get("caption"))))

    @property
    def offers(self):
        holders = filter(None, (self.report, self.view["result"], self.view["notice"]))
        return {offer["label"]: offer for holder in holders for offer in holder["offers"]}

    def accept(self, label):
        return self.take(self.offers[label])

    def back_to_your_game(self):
        return self.take({"action": self.view["your_game"]})["view"]

    def read(self):
        """Turn every page of the reason that is open. Gives the view of each."""
        pages = [self.view]
        while (pager := self.view["notice"]["pager"])["at"] < pager["of"]:
            pages.append(self.do("page", index=pager["at"])["view"])
        return pages

    def marked(self, kind):
        return [mark["card"] for mark in self.view["marks"] if mark["kind"] == kind]

    @property
    def record(self):
        return decode(self.view["id"], self.store[f"game.{self.view['id']}"])

    def step(self, step):
        if step == "R":
            return self.do("redeal-anyway")
        if step[-1] == "m":
            self.do("tap", card=step[:2])
            return self.do("tap", card=step[:2])
        pile = "home" if step[-1] == "f" else self.view["targets"][step][-1]
        return self.do("drop", card=step[:2], pile=pile)

    def press(self, card):
        """Play a card. If it is buried, that takes a second press, which spends the merci."""
        replies = self.do("press", card=card)
        return self.do("press", card=card) if self.marked("raised") else replies

    def play(self, steps):
        """Steps in the notation. Each must be accepted."""
        for step in steps.split():
            before = self.view["moves"]
            self.step(step)
            assert self.view["moves"] == before + 1, step
        return self

    def deal(self, text):
        self.do("deal", text=str(text))
        return self

    def hinted_move(self):
        """The move that Hint shows, after its nudge if it gives one."""
        self.do("hint")
        if "Show the move" in self.offers or self.notice.startswith("Tap "):
            self.do("hint")
        return self.view["hint"]

    def follow_hints(self):
        while hint := self.hinted_move():
            self.press(hint["card"]) if hint["card"] else self.do("redeal")
        return self

    def solve_unaided(self):
        """By the hints that another player gets for the same link."""
        helper = open_tab(self.view["address"])
        while hint := helper.hinted_move():
            for each in helper, self:
                each.press(hint["card"])
        assert self.notice.startswith("Solved.")
        return self

    def progress(self):
        """A figure is left out while it has nothing to say."""
        shown = {row["name"]: row["value"] for row in self.stats()["progress"]["rows"]}
        return {"puzzles": "0", "level": "1"} | shown

    def stats(self):
        return self.do("stats", index=1000)["stats"]

    def figures(self, rules="La Belle Lucie", chosen=False, stats=None):
        wanted = (rules, "Winnable and daily" if chosen else "Ordinary deals")
        every = (stats or self.stats())["figures"]
        found = next(f for f in every if (f["rules"], f["deals"]) == wanted)
        return {row["name"]: row["value"] for row in found["rows"]}

    def counts(self, **which):
        """Games played, clean wins, and wins with help."""
        figures = self.figures(**which)
        return [
            int(figures.get(name, "0").replace(",", "")) for name in ("played", "clean", "helped")
        ]

    def shares(self):
        return {share["label"]: share for share in self.do("shares")["shares"]}

    def export(self):
        return self.do("export")["file"].encode()

    def load(self, data):
        self.report = self.do("import", file=base64.b64encode(data).decode())["report"]
        return self.report["text"]

    def take(self, offer):
        """An offer from a panel."""
        action = dict(offer["action"])
        return self.do(action.pop("do"), **action)
