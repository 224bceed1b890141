"""Every reader gives a result or a clear error, whatever it is fed. Anything else raises here."""

import json
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie._page.protocol import Verb
from lucie._records.formats import encode
from lucie.cards import NAMES, PACK, rank, suit
from lucie.errors import BadInput
from lucie.rules import laid, rules_for
from lucie.written import Reading, text_of
from tests.support.page import Browser, open_tab
from tests.support.tables import FIXTURES

EXPORTS = [(FIXTURES / f"export-{version}.json").read_text() for version in (1, 2)]
SAVE = encode(open_tab().play("6D R").record)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)
many = settings(max_examples=150)


@st.composite
def mangled(draw, *texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        scrap = draw(st.text(max_size=3) | st.sampled_from([*'"[]{},.&=%# 019R', "null"]))
        text = text[:at] + scrap + text[at + draw(st.integers(0, 4)) :]
    return text


def assert_playable(tab):
    table = tab.view["table"]
    assert sorted(card for pile in table["fans"] + table["home"] for card in pile) == sorted(NAMES)


@many
@given(
    mangled(
        "?deal=1&variant=classic&merci=1&moves=7D.AHf.2Hf.R.R",
        "?fans=JSQH.KH.JHKSQS&redeals=1&goal=52&level=2",
        "?deal=1437589377&daily=2026-12-25&beat=3.15.52",
    )
    | st.text()
)
def test_links(text):
    assert_playable(open_tab(text).deal(text))


@many
@given(mangled("Title\nTH QS JH\nKS, JS / Q♥ KH", '[["KS","QS"]]').map(str.encode) | st.binary())
def test_layouts(data):
    with suppress(BadInput):
        rules = rules_for("fan")
        position = laid(rules, Reading().add_text(text_of(data)).checked(rules))
        on_table = [card for card in PACK if rank(card) >= position.heights[suit(card)]]
        assert sorted(card for fan in position.fans for card in fan) == on_table


@st.composite
def changed_save(draw):
    row = json.loads(SAVE)
    plausible = st.sampled_from([52, [[1, 2, True]] * 5, "retry", "lesson", "KSQS", "a:9"])
    row[draw(st.integers(0, len(row) - 1))] = draw(VALUES | plausible)
    return json.dumps(row, separators=(",", ":"))


@settings(max_examples=400)
@given(mangled(SAVE) | changed_save())
def test_saves(text):
    tab = Browser({"game.a": text}).open("")
    for action in "stats", "export", "menu", "shares", "undo", "review":
        tab.do(action)
    assert_playable(tab)


@st.composite
def changed_export(draw):
    file = json.loads(draw(st.sampled_from(EXPORTS)))
    part = draw(st.sampled_from([file, *file["games"]]))
    part[draw(st.sampled_from(sorted(part)))] = draw(VALUES)
    return json.dumps(file).encode()


@many
@given(mangled(*EXPORTS).map(str.encode) | changed_export() | st.binary())
def test_imports(data):
    tab = open_tab()
    before = dict(tab.store)
    assert tab.load(data).startswith("Imported") or tab.store == before
    assert tab.stats()["total"] <= 4


STARTS = [
    "?deal=1",
    "?deal=3&variant=fan",
    "?deal=36&moves=2C",
    "?deal=5&merci=1&redeals=0",
    "?fans=JSQH.KH.JHKSQS.9CKC.TCQCJC&redeals=1",
    "?lesson=once",
]
NEED_DETAILS = {"open", "resume", "deal", "own", "import", "imported", "no-room", "new"}
NEED_DETAILS |= {"take-settings", "exercise", "chapter-deal", "answer"}


@pytest.mark.long
@settings(max_examples=120)
@given(st.sampled_from(STARTS), st.booleans(), st.randoms(use_true_random=False))
def test_any_run_of_actions_keeps_a_store_that_loads(address, auto_play, random):
    tab = open_tab(address, autoPlay=auto_play, catchSlips=random.random() < 0.3)
    verbs = sorted(set(get_args(Verb)) - NEED_DETAILS) + ["tap"] * 40 + ["offer"] * 10
    for verb in random.choices(verbs, k=50):
        offers = [label for label, offer in tab.offers.items() if "action" in offer]
        if verb != "offer":
            tab.do(verb, card=random.choice(list(tab.view["taps"]) or NAMES))
        elif offers:
            tab.accept(random.choice(offers))
        assert_playable(tab)
    assert json.loads(tab.export())["unreadable"] == {}
    assert_playable(tab.reload())
