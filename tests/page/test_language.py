"""The engine in a made-up language: it plays just as in English, and says no English word."""

import json
import random
import re

import pytest

from lucie import language
from tests.support import made_up
from tests.support.page import SETTINGS, WINS_13, Browser

GOOD_LINKS = (
    "", "?deal=9&merci=1&redeals=0", "?deal=5&variant=fan", "?deal=7&variant=trefoil",
    "?deal=13&beat=20.52", "?lesson=merci", "?fans=JSQH.KH.JHKSQS&goal=52&level=1",
)  # fmt: skip
# Bad input is quoted back to the player, so none of it has a small letter.
BAD_LINKS = (
    "?deal=X", "?deal=0", "?deal=3&moves=2C.XX", "?deal=3&moves=KS", "?deal=1&variant=X",
    "?deal=1&redeals=9", "?fans=KH.KH", "?fans=QH", "?lesson=9", "?deal=1&daily=X",
)  # fmt: skip
LINK_WORDS = re.compile(r"\b(redeals|classic, trefoil, fan)\b")  # the same in every language
LAYOUTS = "", "JS QH\nKH\nJH KS QS", "KH KH", "KH 1X", "QH", "AS 2S 3S"
VERBS = "undo redo redeal redeal-anyway restart par review slip try close dismiss merci auto back"


def offers(part):
    """Every button in a reply that sends an action."""
    if isinstance(part, dict) and "label" in part and part.get("action"):
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from offers(each)


def texts(part):
    """Everything in a reply that a player may read."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for each in part:
            yield from texts(each)
    elif isinstance(part, dict):
        yield from part.get("levels", []) if "history" in part else []  # named by their keys
        unread = made_up.UNREAD | ({"name"} if "value" in part else set())  # a figure's key
        yield from texts([value for key, value in part.items() if key not in unread])


def read_pages(tab):
    if (tab.view["notice"] or {}).get("pager"):
        yield from tab.read()


def wander(tab, luck, steps):
    """Play, ask, and press whatever is offered, choosing by place and never by label."""
    for _ in range(steps):
        view, chance = tab.view, luck.random()
        cards = [card for fan in view["table"]["fans"] for card in fan] or ["AS"]
        offered = [*offers([view["notice"], view["result"]])]
        if (hint := view["hint"]) and chance < 0.7:
            yield tab.press(hint["card"]) if hint["card"] else tab.do("redeal")
        elif offered and luck.random() < 0.4:
            yield tab.take(luck.choice(offered))
        elif view["taps"] and chance < 0.35:
            yield tab.do("tap", card=luck.choice(sorted(view["taps"])))
        elif chance < 0.55:
            yield tab.do("hint")
        elif chance < 0.75:
            yield tab.do(luck.choice(["tap", "why", "press"]), card=luck.choice(cards))
        else:
            yield tab.do(luck.choice(VERBS.split()))
        yield from read_pages(tab)


def panels(tab):
    for verb in "menu", "school", "shares", "stats":
        yield tab.do(verb)


def games():
    for seed, link in enumerate(GOOD_LINKS):
        aids = dict.fromkeys(SETTINGS, True) if seed % 2 else {}
        tab = Browser(seed=seed).open(link, **aids)
        yield tab.opened
        yield from wander(tab, random.Random(seed), 30)
        yield from panels(tab)


def results_and_reviews():
    browser = Browser()
    tab = browser.open("?deal=13")
    for step in WINS_13.split():
        yield tab.step(step)
    yield from panels(tab)
    yield tab.do("new", text="daily")
    for link in "?deal=96", "?deal=617&redeals=1":
        yield tab.do("deal", text=link)
        while tab.view["state"] == "playing":  # carelessly, so that there are slips
            taps = sorted(tab.view["taps"])
            yield tab.do("tap", card=taps[0]) if taps else tab.do("redeal-anyway")
        for verb in "review", "slip", "undo", "slip", "close", "learn", "hint", "back":
            yield tab.do(verb)
            yield from read_pages(tab)
    browser.today = "2026-12-26"
    yield from panels(tab)
    saved = tab.export()
    yield tab.do("reset")
    for data in saved, saved, saved[:99], b"", b"[]":
        yield tab.load(data)


def school():
    tab = Browser().open()
    listing = tab.do("school")["school"]
    for seed, step in enumerate(offers([listing["chapters"], listing["puzzles"]])):
        if step["action"]["do"] == "exercise":  # a chapter's whole deal is slow to find
            yield tab.take(step)
            yield from wander(tab, random.Random(seed), 4)
    yield from panels(tab)


def bad_input():
    tab = Browser().open()
    for link in BAD_LINKS:
        yield Browser().open(link).opened
        yield tab.do("deal", text=link)
    yield tab.do("deal", text="X")
    for text in LAYOUTS:
        for entered in "typed", "tapped":
            draft = {"entered": entered, "starting": True, "variant": "classic", "merci": False}
            yield tab.do("draft", text=text, **draft)
        yield tab.do("own", text=text, variant="classic", merci=False)


@pytest.mark.parametrize("walk", [games, results_and_reviews, school, bad_input])
def test_another_language_changes_every_word_and_nothing_else(walk):
    english = [*walk()]
    with made_up.speaking(made_up.catalogue()):
        foreign = [*walk()]
    said = {LINK_WORDS.sub("", text) if walk is bad_input else text for text in texts(foreign)}
    missed = sorted(filter(made_up.english_words, said))
    assert not missed, "\n".join(missed)
    for ours, theirs in zip(english, foreign, strict=True):
        assert json.loads(made_up.in_english(json.dumps(theirs, ensure_ascii=False))) == ours
        if isinstance(ours, dict):  # what is saved is the same in every language
            assert theirs.get("write") == ours.get("write")


def test_every_figure_has_the_languages_own_marks():
    with made_up.speaking(language.ENGLISH | {"number": "1 234,5 %"}):
        said = " ".join(texts([*results_and_reviews()]))
    assert re.search(r"\d,\d\b", said) and re.search(r"\d %", said)
    assert re.findall(r".{,20}(?:\d\.\d|\d%)", said) == []


def in_a_review():
    tab = Browser().open("?deal=96&redeals=0")
    while tab.view["state"] == "playing":
        tab.do("tap", card=min(tab.view["taps"]))
    yield tab
    for verb in "review", "page", "close", "learn", "hint":
        tab.do(verb)
        yield tab


def with_a_notice():
    tab = Browser().open("?deal=1", **dict.fromkeys(SETTINGS, True))
    for verb, details in (
        ("hint", {}),
        ("hint", {}),
        ("why", {"card": "JD"}),
        ("deal", {"text": "0"}),
    ):
        tab.do(verb, **details)
        yield tab


def in_the_school():
    tab = Browser().open()
    for step in offers(tab.do("school")["school"]["chapters"][:2]):
        if step["action"]["do"] == "exercise":
            tab.take(step)
            yield tab


@pytest.mark.parametrize("walk", [in_a_review, with_a_notice, in_the_school])
def test_the_language_changes_under_whatever_is_on_show(walk):
    with made_up.speaking(None):
        for tab in walk():
            english = tab.view
            reply = tab.send({"do": "language"}, catalogue=made_up.catalogue())
            assert not [*filter(made_up.english_words, texts([tab.view, reply["bare_picture"]]))]
            assert (
                json.loads(made_up.in_english(json.dumps(tab.view, ensure_ascii=False))) == english
            )
            assert tab.send({"do": "language"}, catalogue=None)["view"] == english
