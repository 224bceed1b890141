"""Addresses, as they arrive from mail and chat programs."""

import pytest

from tests.support.page import WINS_13, Browser, open_tab

TREFOIL = "?deal=617&variant=trefoil"
PLAIN = """
    ?Deal=617 ?deal=%20617 ?deal=%23617 ?deal=#617 ?deal=%20%23617 ?deal=00617 ?617 #deal=617
    ?deal=617. ?deal=617) ?deal=617” ?deal=617» ?deal=617_ ?deal=617& ?deal=617%0A ?deal=ms617
    ?utm_source=x&deal=617#y ?deal=617?utm_source=x ?deal=617&merci=0 ?deal%3D617
    ?deal=617%F0%9F%98%80 ?deal=617%E2%80%8B ?game=617 ?dea=617 ?seed=5&deal=617
"""
SEPARATORS = "&amp; &amp;amp; &#x26; &#38; &amp%3B ; %26 %2526 #& ? \\u0026"


@pytest.mark.parametrize(
    ("address", "canonical"),
    [
        *((address, "?deal=617") for address in PLAIN.split()),
        *((TREFOIL.replace("&", separator), TREFOIL) for separator in SEPARATORS.split()),
        ("?deal%3D617%26variant%3Dtrefoil", TREFOIL),
        ("?deal=617&variant=Trefoil”", TREFOIL),
        ("?deal=617&amp;mercy=1.", "?deal=617&merci=1"),
        ("?variant=The+Fan&deal=617", "?deal=617&variant=fan"),
        ("?deal=617&redeals=3", "?deal=617&redeals=3"),
        ("?deal=617&redeal=3", "?deal=617&redeals=3"),
        ("?deal=617&variant=trefoil%20good%20luck", TREFOIL),
        ("?deal=617&redeals=2", "?deal=617"),
        ("?fans=js10s.KSQS", "?fans=JSTS.KSQS"),
    ],
)
def test_links_as_people_send_them(address, canonical):
    tab = open_tab("?deal=5&variant=fan&merci=1").play("AHm")
    assert tab.go("https://example.com/lucie/" + address).view["address"] == canonical


@pytest.mark.parametrize(
    ("address", "named"),
    [
        *((f"?deal={deal}", deal) for deal in ("abc", "0", "-5", "1.5", "2147483648")),
        ("?deal=" + "7" * 5000, "too long"),
        ("?deal=2&variant=spider", "spider"),
        ("?deal=2&variant=fan-merci", "fan-merci"),
        ("?deal=2&vari", "cut off"),
        ("?deal=2&merci=maybe", "maybe"),
        ("?deal=2&redeals=4", "from 0 to 3"),
        ("?moves=R", "no deal number"),
        ("?deal=2&moves=" + "R." * 2001, "2,000 steps"),
        ("?fans=KS.QSKS", "Fan 2: KS is doubled"),
        ("?fans=" + "KS." * 30_000, "over 64 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_named_and_the_saved_game_goes_on(address, named):
    before = open_tab().play("6D")
    after = before.go(address)
    assert named in after.notice
    assert after.view["table"] == before.view["table"]


@pytest.mark.parametrize("text", [" #617", "N° 617", "Deal 617", "ms617"])
def test_the_deal_box_takes_a_number_under_the_rules_in_use(text):
    assert open_tab("?deal=1&variant=trefoil").deal(text).view["address"] == TREFOIL


def test_the_deal_box_takes_a_link():
    pasted = "Paste this into Lucie’s deal box: ?deal=7&merci=1"
    assert open_tab(TREFOIL).deal(pasted).view["address"] == "?deal=7&merci=1"


def test_the_deal_that_the_page_drew_is_played_from_where_it_lies():
    tab = Browser().open("?deal=800277966", {"deal": 800277966})
    assert [frame["kind"] for frame in tab.opened["frames"]] == ["home"] * 3


def test_a_replay_leaves_the_readers_game_and_statistics_alone():
    sender, own = open_tab("?deal=13").play(WINS_13), open_tab().play("6D")
    reader = own.go(sender.shares()["Send a replay"]["address"])
    assert reader.view["table"] == sender.view["table"]
    assert reader.notice.startswith("This is a replay.")
    assert ("Send my result" not in reader.shares(), reader.counts()) == (True, [0, 0, 0])
    assert reader.do("close")["view"]["table"] == own.view["table"]


def test_a_try_from_a_replay_is_labelled_and_is_not_the_plain_deal():
    tab = open_tab("?deal=13&moves=JD.TD")
    view = tab.do("try")["view"]
    assert (view["title"], view["moves"]) == ("Practice", 2)
    tab = tab.reload()
    assert tab.view["moves"] == 2
    assert tab.go("?deal=13").view["moves"] == 0


@pytest.mark.parametrize(
    ("moves", "named"),
    [("7D.AHf.KS.R", "Step 3, “KS”, is not a legal"), ("7D.AHf.2", "Step 3, “2”, is cut off")],
)
def test_a_broken_replay_shows_the_steps_before_the_fault(moves, named):
    tab = open_tab(f"?deal=1&moves={moves}")
    assert named in tab.notice
    assert tab.view["table"]["home"][2] == ["AH"]


def test_another_programs_deal_number_is_named_and_leads_to_an_own_table():
    for tab in open_tab().deal("#123456"), open_tab("?deal=12345678901234567890"):
        assert ("PySolFC" in tab.notice, tab.offers["Your own table"]["opens"]) == (True, "own")


def test_a_lesson_has_a_link_that_opens_it_unplayed():
    tab = open_tab()
    lesson = tab.do("exercise", series="lesson")["view"]
    friend = open_tab(tab.shares()["Send this exercise"]["address"])
    assert (friend.view["title"], friend.view["table"]) == (lesson["title"], lesson["table"])
    assert open_tab("?fans=KH8H3H.QH7HAH.JH6H2H.TH9H4H.5H").view["table"] == lesson["table"]


def test_a_deal_that_is_no_number_is_quoted():
    assert open_tab("?deal=%3Cimg%20src=x%3E").notice.startswith("“<img src=x>” is not a deal")
