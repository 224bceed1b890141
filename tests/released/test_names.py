"""Programs written against a release keep working."""

import json
from functools import reduce
from importlib import import_module

import pytest

from tests.released.tab import Tab
from tests.support.names import arguments
from tests.support.tables import FIXTURES, cases, link

RELEASED = json.loads((FIXTURES / "names-1.json").read_text())


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_takes_its_released_arguments(module):
    for name, was in RELEASED[module].items():
        thing = reduce(getattr, name.split("."), import_module(module))
        if was is not None:
            now = arguments(thing)
            assert [each.rstrip("=") for each in now[: len(was)]] == [w.rstrip("=") for w in was], (
                name
            )
            assert {each for each in now if each[-1] != "="} <= set(was), name
        if was and hasattr(thing, "_fields"):  # callers unpack these
            assert len(thing._fields) == len(was), name


def test_the_first_releases_session_still_plays_counts_and_exports():
    row = cases("games")[0]
    tab = Tab(link(row), autoPlay=False).play(row["steps"])
    assert (tab.view["state"], tab.figures()["Clean wins"]) == ("won", "1")
    assert Tab().load(tab.do("export")["file"].encode()) == "Imported 1 game."


def test_the_first_releases_session_still_reviews():
    tab = Tab("?deal=617").play("R 6C R")
    tab.do("review")
    assert "Better:" in tab.do("slip")["view"]["review"]["text"]
    tab.do("new", text="daily")
    assert (tab.view["deal"], tab.follow_hints().view["state"]) == (1437589377, "won")
