"""A grade that is too rare under some rules is not searched for, by any route."""

import pytest

from lucie._school import suited
from tests.support.page import open_tab

FAN = {"variant": "fan", "redeals": 3}


@pytest.mark.parametrize(
    ("rules", "refused"),
    [({}, []), (FAN, ["hard"]), ({"variant": "classic", "redeals": 0}, ["gentle"])],
)
def test_the_chooser_says_which_grade_is_too_rare(rules, refused):
    menu = open_tab().do("menu", **rules)["menu"]
    assert [each["kind"] for each in menu["deals"] if not each["offered"]] == refused
    assert [each["kind"] for each in menu["deals"] if "Too rare" in each["label"]] == refused
    assert menu["kind"] == ("fair" if refused == ["gentle"] else "gentle")


def test_play_gives_a_strong_player_a_fair_deal_where_hard_is_too_rare(monkeypatch):
    monkeypatch.setattr(suited, "suited_grade", lambda store: "hard")
    tab = open_tab()
    assert tab.do("menu", **FAN)["menu"]["kind"] == "fair"
    assert tab.do("new", text="play", **FAN)["view"]["title"] == "Fair deal"


def test_a_hard_deal_taken_to_rules_that_have_none_becomes_fair_and_says_why():
    tab = open_tab()
    assert tab.do("new", text="hard")["view"]["title"] == "Hard deal"
    assert tab.do("rules", **FAN)["view"]["title"] == "Fair deal"
    assert tab.notice == "Hard deals are too rare by these rules, so this is a fair one."
