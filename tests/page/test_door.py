"""What the door promises of screens and jobs."""

import dataclasses
import json
import re
from pathlib import Path

import pytest

from lucie import _page
from lucie._records import folding
from tests.support.page import Browser, open_tab
from tests.support.tables import FIXTURES


def test_a_screen_cannot_change_its_context():
    with pytest.raises(dataclasses.FrozenInstanceError):
        open_tab().door.tab.screen.context.note = None


def test_only_the_tab_writes_to_the_store():
    writes = re.compile(r"store\.(put|remove|texts\.write)\(")
    files = Path(_page.__file__).parent.rglob("*.py")
    assert [file.name for file in files if writes.search(file.read_text("utf-8"))] == ["tab.py"]


def test_opening_statistics_does_not_cancel_the_tidying(monkeypatch):
    tidied = []

    def fold(store, needed):
        yield
        tidied.append(True)

    monkeypatch.setattr(folding, "fold", fold)
    stored = json.loads((FIXTURES / "storage-1.json").read_text("utf-8"))  # it scored no games
    tab = Browser({key.removeprefix("lucie."): text for key, text in stored.items()}).open("")
    tab.think(tab.do("stats"), until="more")
    assert tidied


def test_this_game_deals_another_number_or_the_same_one_under_other_rules():
    tab = open_tab("?deal=9").play("2C")
    assert tab.do("this-game", text="9")["view"]["moves"] == 1
    view = tab.do("this-game", text="9", variant="fan", merci=False, redeals=None)["view"]
    assert (view["address"], view["title"], view["subtitle"]) == (
        "?deal=9&variant=fan",
        "The Fan",
        "N° 9",
    )
    assert tab.do("this-game", text="10")["view"]["address"] == "?deal=10&variant=fan"
