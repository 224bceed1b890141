"""A seeded monkey in the real page. MONKEY_ACTIONS and MONKEY_SEED make it longer or different."""

import os
from random import Random

import pytest

from lucie.save import decode, game_of
from lucie.view import table
from tests.e2e.player import ASTRAY, PHONE, SIZES, Player, piles_of

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "250"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

# Keeps the engine's last word, and seeds the deals while leaving the ids of two tabs distinct.
SPY = """
window.Worker = class extends Worker {
    constructor(url) {
        super(url);
        this.addEventListener('message', ({data}) => {
            if (data.reply?.[0] === '{') window.view = JSON.parse(data.reply).view ?? window.view;
        });
    }
};
crypto.getRandomValues = (array) => array.fill(window.seed ?? 1).map((n, i) => i ? n : Math.random() * 2 ** 32);
"""
BUTTONS = ":is(button, [type=checkbox], [type=radio], [type=range], summary):not(#import):visible"
KEYS = [*"hhhn7qcdsa", "Control+z", "Control+y", "Escape", "Enter", "Tab"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]


class Monkey:
    def __init__(self, player, random):
        self.player, self.other, self.random = player, None, random

    def anywhere(self):
        size = self.player.page.viewport_size
        return [self.random.uniform(1, size[side] - 1) for side in ("width", "height")]

    def a_card(self):
        targets = self.player.page.evaluate("view.targets")
        movable = [name for name, piles in sorted(targets.items()) if piles]
        return movable and self.player.point(self.random.choice(movable))

    def tap_card(self):
        if point := self.a_card():
            self.player.tap_at(point)

    def tap_table(self):
        x, y = self.player.middle(self.player.page.locator("#table"))
        self.player.tap_at([x * self.random.uniform(0.1, 1.9), y * self.random.uniform(0.6, 1.4)])

    def drag(self):
        if point := self.a_card():
            self.player.down(point)
            self.player.move(self.anywhere())
            if self.random.random() < 0.3:
                self.random.choice([self.key, self.rotate])()
            self.player.up()

    def key(self):
        if not self.player.page.evaluate("document.activeElement.matches('a, #import')"):
            self.player.page.keyboard.press(self.random.choice(KEYS))

    def take_hint(self):
        hint = self.player.key("h").page.evaluate("view.hint")
        if hint and hint["card"]:
            self.player.page.keyboard.type(hint["card"])
        elif hint:
            self.player.page.locator("#actions [data-do=redeal]").dispatch_event("click")

    def button(self):
        dialogs = self.player.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.player.page
        within.locator(BUTTONS).evaluate_all(
            "(all, at) => all[Math.floor(at * all.length)].click()", self.random.random()
        )

    def leave_dialog(self):
        self.player.page.keyboard.press("Escape")

    def variant(self):
        if not self.player.page.locator("dialog[open]").count():
            self.player.page.locator("#variant").select_option(index=self.random.randrange(3))

    def rotate(self):
        self.player.resize(self.random.choice(SIZES[:4]))

    def switch_tab(self):
        self.player, self.other = self.other or self.player.new_tab(), self.player
        self.player.page.bring_to_front()

    def reload(self, close=False):
        """In mid-move or not, the game goes on from no earlier than the last one acknowledged."""
        page = self.player.page
        before = page.evaluate("view")
        ours = not before["review"] and stored_table(page, before["id"]) == before["table"]
        hasty = self.random.random() < 0.5
        if hasty:
            self.tap_card()
        if close:
            fresh = page.context.new_page()
            page.close()
            self.player = Player(fresh, self.player.url, True).open(before["address"])
        else:
            self.player.reload()
        if ours and before["can"]["restart"] and not page.is_closed() and not hasty:
            assert self.player.page.evaluate("view.table") == before["table"]
        if ours and before["can"]["restart"]:
            game = stored_game(self.player.page, before["id"])
            assert hasty or game.cursor == before["moves"]
            assert not game or before["table"] in [table(p) for p in game.positions]

    def close(self):
        self.reload(close=True)

    def act(self):
        weights = {
            self.tap_card: 14,
            self.tap_table: 8,
            self.drag: 8,
            self.key: 14,
            self.take_hint: 26,
            self.button: 16,
            self.leave_dialog: 10,
            self.variant: 0.3,
            self.rotate: 2,
            self.switch_tab: 1,
            self.reload: 0.8,
            self.close: 0.5,
        }
        self.player.page.evaluate("(n) => { window.seed = n }", self.random.getrandbits(32))
        action = self.random.choices(list(weights), list(weights.values()))[0]
        action()
        return action.__name__


def stored_game(page, game_id):
    text = page.evaluate("(id) => localStorage[`lucie.game.${id}`]", game_id)
    return text and game_of(decode(f"game.{game_id}", text))


def stored_table(page, game_id):
    game = stored_game(page, game_id)
    return game and table(game.position)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_monkey(sit, motion):
    share = 0.8 if motion == "reduce" else 0.2
    script = SPY + "navigator.share = async () => {};"
    monkey = Monkey(sit(size=PHONE, script=script, reduced_motion=motion), Random(f"{SEED}{motion}"))
    for count in range(round(ACTIONS * share)):
        before = monkey.player.page.evaluate("view")
        name = monkey.act()
        if motion != "reduce" and monkey.random.random() < 0.3:
            monkey.random.choice([monkey.key, monkey.tap_table])()  # before the cards have landed
        player, where = monkey.player.idle(), f"action {count}, {name}"
        view = player.page.evaluate("view")
        assert player.state == view["state"], where
        assert player.piles() == piles_of(view["table"]), where
        assert len(piles_of(view["table"])) == 52, where
        assert player.page.evaluate(ASTRAY) == [], where
        moved = view["id"] == before["id"] and view["moves"] != before["moves"]
        if moved and name not in ("switch_tab", "reload", "close") and not (view["review"] or before["review"]):
            assert stored_table(player.page, view["id"]) == view["table"], where
