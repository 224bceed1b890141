"""A seeded monkey in the real page. MONKEY_ACTIONS and MONKEY_SEED make it longer or different."""

import json
import os
from random import Random

import pytest

from lucie._page.view import table
from lucie._records.attempt import game_of
from lucie._records.formats import decode
from tests.e2e.player import ASTRAY, IDLE, PHONE, PILES, SIZES, piles_of

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "120"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

# Keeps the engine's last word, and seeds the deals while leaving the ids of two tabs distinct.
SPY = """
window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener('message', ({data}) => {
            if (data.reply?.[0] === '{') window.view = JSON.parse(data.reply).view ?? window.view;
        });
    }
};
crypto.getRandomValues = (array) => array.fill(window.seed ?? 1).map((n, i) => i ? n : Math.random() * 2 ** 32);
"""
LOOK = f"""async (seed) => {{
    await ({IDLE})();
    window.seed = seed;
    const saved = localStorage['lucie.game.' + view.id];
    return JSON.stringify([view, document.body.dataset.state, ({PILES})(), ({ASTRAY})(), saved]);
}}"""
BUTTONS = ":is(button, [type=checkbox], [type=radio], [type=range], summary):not(#import, #own-open):visible"
KEYS = [*"hhhn7qcdsa", "Control+z", "Control+y", "Escape", "Enter", "Tab"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]


class Monkey:
    def __init__(self, player, random):
        self.player, self.other, self.random = player, None, random
        self.look()

    def look(self):
        """Once the page is at rest: all that is checked, in one trip, since there are many."""
        self.view, *seen = json.loads(self.player.page.evaluate(LOOK, self.random.getrandbits(32)))
        return seen

    def anywhere(self):
        size = self.player.page.viewport_size
        return [self.random.uniform(1, size[side] - 1) for side in ("width", "height")]

    def a_card(self):
        movable = [name for name, piles in sorted(self.view["targets"].items()) if piles]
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
        if not self.player.page.evaluate("document.activeElement.matches('a, #import, #own-open')"):
            self.player.page.keyboard.press(self.random.choice(KEYS))

    def take_hint(self):
        self.player.page.keyboard.press("h")
        hint = self.player.page.evaluate(f"({IDLE})().then(() => view.hint)")
        if hint and hint["card"]:
            is_top = any(fan[-1:] == [hint["card"]] for fan in self.view["table"]["fans"])
            self.player.page.keyboard.type(hint["card"] * (1 if is_top else 2))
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
        if (
            self.view["review"]
            or self.player.page.locator("dialog[open], html:not([lang=en])").count()
        ):
            return
        self.player.change_rules(self.random.choice(["La Belle Lucie", "Trefoil", "The Fan"]))

    def rotate(self):
        self.player.resize(self.random.choice(SIZES[:3]))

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
            fresh = self.player.new_tab(None)
            page.close()
            self.player = fresh.open(before["address"])
        else:
            self.player.reload()
        if ours and before["buttons"]["restart"] and not page.is_closed() and not hasty:
            assert self.player.page.evaluate("view.table") == before["table"]
        if ours and before["buttons"]["restart"]:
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
            self.rotate: 1,
            self.switch_tab: 1,
            self.reload: 0.5,
            self.close: 0.3,
        }
        action = self.random.choices(list(weights), list(weights.values()))[0]
        action()
        return action.__name__


def stored_game(page, game_id):
    text = page.evaluate("(id) => localStorage[`lucie.game.${id}`]", game_id)
    return text and game_of(decode(game_id, text))


def stored_table(page, game_id):
    game = stored_game(page, game_id)
    return game and table(game.position)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_monkey(sit, motion):
    share = 0.9 if motion == "reduce" else 0.1
    script = SPY + "navigator.share = async () => {};"
    monkey = Monkey(
        sit(size=PHONE, script=script, reduced_motion=motion), Random(f"{SEED}{motion}")
    )
    for count in range(round(ACTIONS * share)):
        before, name = monkey.view, monkey.act()
        if motion != "reduce" and monkey.random.random() < 0.3:
            monkey.random.choice([monkey.key, monkey.tap_table])()  # before the cards have landed
        state, piles, astray, saved = monkey.look()
        view, where = monkey.view, f"action {count}, {name}"
        assert (state, len(piles), astray) == (view["state"], 52, []), where
        assert piles == piles_of(view["table"]), where
        moved = view["id"] == before["id"] and view["moves"] != before["moves"]
        elsewhere = name in ("switch_tab", "reload", "close") or view["review"] or before["review"]
        if moved and not elsewhere:
            assert table(game_of(decode("a", saved)).position) == view["table"], where
