"""Someone at the real page, with a mouse or with real touch events."""

import re

from lucie._page.view import table
from lucie.cards import NAMES

DESKTOP, PHONE = (1366, 768), (390, 844)
SIZES = [(320, 568), (390, 664), (667, 310), (360, 560), PHONE, (568, 260), (568, 320), (640, 280)]
SIZES += [(844, 330), (844, 390), (768, 1024), DESKTOP, (2560, 1440)]
SMALLEST = [(320, 568), (360, 560), (568, 260), (640, 280)]  # every other has more room than one
DEFAULTS = dict.fromkeys(["tapToMove", "autoPlay", "askRedeal", "showTimer"], True) | {
    "language": "auto",
    "spread": "auto",
    "felt": "green",
    "deck": "classic",
    "speed": "usual",
    "theme": "system",
}
BY_HAND = {"autoPlay": False, "askRedeal": False}
LIVELY = {"reduced_motion": "no-preference"}
# So that a drill sets the same table each time.
NO_LUCK = "crypto.getRandomValues = (numbers) => numbers.fill(7)"

IDLE = """() => new Promise((done, fail) => {
    const timer = setTimeout(() => fail(new Error('still busy')), 90000);
    const look = () => document.body.hasAttribute('data-busy') || done(watcher.disconnect(), clearTimeout(timer));
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, {attributes: true});
    look();
})"""

PILES = """() => Object.fromEntries([...document.querySelectorAll('[data-card]')].map(
    ({dataset: d}) => [d.card, `${d.pile} ${d.depth}`]))"""

# The middle of the part of a card that shows.
POINT = """(name) => {
    const card = document.querySelector(`[data-card="${name}"]`), box = card.getBoundingClientRect();
    const shows = ([x, y]) => document.elementFromPoint(x, y) === card;
    const points = [];
    for (let y = box.top + 1; y < box.bottom; y += 1.5)
        points.push([box.left + box.width * (card.closest('.sideways') ? 0.2 : 0.5), y]);
    const showing = points.filter(shows);
    return showing[showing.length >> 1];
}"""

# Cards that are not drawn in line with their pile, in order, and on the table.
ASTRAY = """() => {
    const all = [...document.querySelectorAll('[data-card]')], area = table.getBoundingClientRect();
    const sideways = table.classList.contains('sideways');
    const strip = table.classList.contains('bold') ? 0.6 : 0.5; // a large index needs more of its card
    const middle = (e) => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] };
    const unseen = [...table.querySelectorAll('.outline[hidden]')];
    for (const outline of unseen) outline.hidden = false;
    const astray = all.filter((card) => {
        const [x, y] = middle(card), {pile, depth} = card.dataset, w = card.offsetWidth;
        if (x < area.left || x > area.right || y < area.top || y > area.bottom) return true;
        if (card.matches('.held, .pressed, .down') || card.style.zIndex > 99) return true;
        if (table.classList.contains('won')) return pile !== 'home';
        if (card.matches('[data-raised], [data-raised] + *')) return false;
        const below = card.previousElementSibling, first = depth === '0', [bx, by] = middle(below);
        const [along, across] = sideways ? [x - bx, y - by] : [y - by, x - bx];
        if (pile === 'home') return Math.hypot(along, across) > 1;
        if (first) return along > w / 3 || Math.abs(across) > w / 3; // a long fan may start early
        return along < 0 || along > strip * w || Math.abs(across) > w / 8 || +card.style.zIndex <= below.style.zIndex;
    });
    for (const outline of unseen) outline.hidden = true;
    return astray.map((card) => card.dataset.card);
}"""

START_OVER = """([address, settings]) => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    about.click();
    for (const input of document.querySelectorAll('#settings input')) {
        const given = settings[input.name];
        const wanted = [true, input.value].includes(given);
        if (input.checked !== wanted) input.click();
    }
    deal.value = address;
    deal.form.requestSubmit();
}"""
FORGET_OTHER_GAMES = """() => {
    for (const key of Object.keys(localStorage))
        if (key.includes('game.') && !key.endsWith(history.state.id)) localStorage.removeItem(key);
    dispatchEvent(new StorageEvent('storage'));
}"""


def piles_of(drawn):
    found = {c: f"home {d}" for pile in drawn["home"] for d, c in enumerate(pile)}
    return found | {c: f"{i} {d}" for i, fan in enumerate(drawn["fans"]) for d, c in enumerate(fan)}


class Player:
    def __init__(self, new_page, url, touch):
        self.new_page, self.url, self.touch = new_page, url, touch
        self.page = page = new_page()
        self.taps = 0
        self.body = page.locator("body")
        self.notice = page.locator("#notice p")
        self.devtools = page.context.new_cdp_session(page)

    def open(self, address):
        if address is None:
            return self
        self.page.goto(address if ":/" in address else self.url + address)
        return self.idle()

    def reload(self):
        self.page.reload()
        return self.idle()

    def start_over(self, address, settings):
        """As if this address had been opened with these settings and nothing stored."""
        for each in "?deal=2", address:  # by way of another deal, so that this one begins afresh
            self.page.evaluate(START_OVER, [each, DEFAULTS | settings])
            self.idle().page.evaluate(FORGET_OTHER_GAMES)
        self.idle().pause()

    @property
    def address(self):
        """The query of a link to the table, which the address bar has only after a link."""
        kept = self.idle().page.evaluate("JSON.parse(localStorage['lucie.table'])")
        return kept["last"]["view"]["address"]

    def new_tab(self, address=""):
        return Player(self.new_page, self.url, self.touch).open(address)

    def idle(self):
        self.page.evaluate(IDLE)
        return self

    def pause(self):
        """Press somewhere idle, so that the next press is not taken for half of a double one."""
        self.page.evaluate("document.body.dispatchEvent(new PointerEvent('pointerup'))")
        return self

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.frames()
        return self.idle()

    def frames(self):
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    @property
    def state(self):
        return self.body.get_attribute("data-state")

    @property
    def deal(self):
        return int(self.body.get_attribute("data-deal"))

    @property
    def moves(self):
        return int(self.page.inner_text("#moves").split()[0])

    def piles(self):
        return self.page.evaluate(PILES)

    def assert_shows(self, position):
        self.idle()
        assert self.piles() == piles_of(table(position))
        assert self.page.evaluate(ASTRAY) == []

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def point(self, name):
        return self.page.evaluate(POINT, name)

    def middle(self, locator):
        return locator.evaluate(
            "(e) => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] }"
        )

    def button(self, name):
        open_dialogs = self.page.locator("dialog[open]")
        within = open_dialogs.last if open_dialogs.count() else self.page
        return within.get_by_role("button", name=re.compile(f"^{name}")).last

    def press(self, *names):
        for name in names:
            self.pause().button(name).tap() if self.touch else self.pause().button(name).click()
            self.idle()
        return self

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.idle()

    def choose(self, setting):
        self.press("Settings").pause().page.get_by_label(setting).first.click()
        return self.press("Close")

    def speak(self, language):
        """Change the language until the settings next change, without opening them."""
        self.page.evaluate("(language) => languages.follow({language})", language)
        assert self.idle().page.get_attribute("html", "lang") == language
        return self

    def type_deal(self, text):
        self.press("This game").page.get_by_label("Deal number").fill(text)
        return self.key("Enter")

    def change_rules(self, *labels):
        sheet = self.press("This game").page.locator("#game")
        for label in labels:
            sheet.get_by_label(label).dispatch_event("click")
        return self.press("Deal")

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, point):
        if self.touch:
            self.fingers("touchStart", point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def move(self, point):
        self.fingers("touchMove", point) if self.touch else self.page.mouse.move(*point)

    def up(self):
        self.fingers("touchEnd") if self.touch else self.page.mouse.up()

    def tap_at(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def tap(self, *names):
        for name in names:
            x, y = self.pause().point(name)
            self.taps += 1  # nobody taps twice on the very same pixel
            self.tap_at((x + 3 * (self.taps % 2), y))
            self.idle()
        return self

    def carry(self, name, to):
        self.down(self.pause().point(name))
        self.move(to)

    def drag(self, name, to):
        self.carry(name, to)
        self.up()
        return self.idle()

    def make(self, step, position, by="tap"):
        """One step of the notation, from this position."""
        name = NAMES[step.card]
        if step.kind == "redeal":
            self.press("Redeal")
        elif by == "keys":
            self.key(*name * (2 if step.kind == "merci" else 1))
        elif step.kind == "merci":
            self.tap(name, name)
        elif by == "tap" and position.ready(step.card) == (step.kind == "home"):
            self.tap(name)
        elif step.kind == "home":
            self.drag(name, self.middle(self.page.locator(".outline").nth(step.card % 4)))
        elif step.card >= 48:
            gap = self.page.locator(".outline").nth(4 + position.targets(step.card)[-1])
            self.drag(name, self.middle(gap))
        else:
            self.drag(name, self.point(NAMES[step.card + 4]))

    def follow_hints(self):
        hint = self.page.locator("[data-hint]")
        nudge = self.page.get_by_role("button", name="Show the move")
        while self.key("h") and (not nudge.count() or self.key("h")) and hint.count():
            name = hint.get_attribute("data-card")
            self.key(*name) if name else self.press("Redeal")
            if self.page.locator("[data-raised]").count():
                self.key(*name)
        return self

    def figures(self):
        figures = self.press("Statistics").page.locator("#figures [data-figure]")
        found = dict(
            figures.evaluate_all("(all) => all.map((e) => [e.dataset.figure, e.textContent])")
        )
        self.press("Close")
        return found
