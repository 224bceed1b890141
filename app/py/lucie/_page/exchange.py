"""One request from the page, with the reply that is being put together for it."""

from lucie._page.protocol import Reply, Request


class Exchange:
    def __init__(self, request: Request) -> None:
        self.action, self.settings = request["action"], request["settings"]
        self.now, self.today, self.clock = request["now"], request["today"], request["clock"]
        self.seed = request["seed"]
        self.reply = Reply(write={}, more=False, busy=False)
        self.redraw = False  # whether the reply needs a view
        self._ids = 0

    def new_id(self) -> str:
        self._ids += 1
        return f"{(self.seed + self._ids * 0x9E3779B97F4B) % 2**48:012x}"
