"""A tab of the first release, for the engine that it had."""

import base64
import json
import random

from lucie.save import decode
from lucie.session import ERRANDS, Session

SETTINGS = {
    "tapToMove": True,
    "autoPlay": True,
    "askRedeal": False,
    "showPar": False,
    "showChance": False,
    "showKnots": False,
}
SEEDS = random.Random(1)


class Tab:
    def __init__(self, address="?deal=1", store=None, **settings):
        self.session, self.settings = Session(), SETTINGS | settings
        self.store = {} if store is None else store  # in the order of writing
        self.now, self.clock, self.view = 1_800_000_000, {"id": "", "ms": 0}, None
        self.do("open", text=address)

    def send(self, action):
        self.now += 1
        request = {
            "action": action,
            "settings": self.settings,
            "store": {k: self.store[k] for k in reversed(self.store) if k.startswith("game.")},
            "clock": self.clock,
            "now": self.now,
            "today": "2026-12-25",
            "seed": SEEDS.getrandbits(48),
        }
        if action["do"] in ERRANDS:
            request["everything"] = self.store
        reply = json.loads(self.session.handle(json.dumps(request)))
        for key, text in reply["write"].items():
            self.store.pop(key, None)
            if text is not None:
                self.store[key] = text
        self.view = reply.get("view", self.view)
        return reply

    def do(self, name, **details):
        """Act, and let the engine finish thinking. Gives all that it replied."""
        replies = self.send({"do": name, **details})
        while replies["more"]:
            replies |= self.send({"do": "think"})
        return replies

    @property
    def notice(self):
        return (self.view["notice"] or {"text": ""})["text"]

    @property
    def record(self):
        key = f"game.{self.view['id']}"
        return decode(key, self.store[key])

    def play(self, steps):
        """Steps in the notation. Each must be accepted."""
        for step in steps.split():
            before = self.view["moves"]
            if step == "R":
                self.do("redeal")
            elif step[-1] == "m":
                self.do("tap", card=step[:2])
            else:
                pile = "home" if step[-1] == "f" else self.view["targets"][step][-1]
                self.do("drop", card=step[:2], pile=pile)
            assert self.view["moves"] == before + 1, step
        return self

    def follow_hints(self):
        while hint := self.do("hint")["view"]["hint"]:
            self.do("tap", card=hint["card"]) if hint["card"] else self.do("redeal")
        return self

    def figures(self, variant="classic", merci=False, chosen=False):
        wanted = (variant, merci, chosen)
        found = self.do("stats")["stats"]["figures"]
        return next(
            dict(f["rows"]) for f in found if (f["variant"], f["merci"], f["chosen"]) == wanted
        )

    def load(self, data):
        return self.do("import", text=base64.b64encode(data).decode())["report"]
