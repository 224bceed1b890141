"""Games from a layout."""

import base64

import lucie
from lucie._page import tab as tab_module
from tests.support.page import Browser, open_tab

LAYOUT = "JS QH\nKH\nJH KS QS\nQC KC"


def test_an_own_table_plays_like_any_game_and_is_in_no_win_rate():
    tab = open_tab()
    view = tab.do("own", text=LAYOUT, redeals=1)["view"]
    assert view["address"] == "?fans=JSQH.KH.JHKSQS.QCKC&redeals=1"
    tab.do("par")
    assert tab.notice == "At best, 50 of the 52 cards can be home this round. Hint leads there."
    tab = tab.play("QH").reload().follow_hints()
    other = Browser(seed=2).open(tab.shares()["Send a replay"]["address"])
    assert other.view["table"] == tab.view["table"]
    other.load(tab.export())
    assert other.stats()["total"] == 1
    assert {row["rows"][0]["value"] for row in other.stats()["figures"]} == {"0"}


def test_a_draft_is_drawn_as_far_as_it_can_be_read():
    tab = open_tab()
    draft = tab.do("draft", text="JS QH\nKH 1X")["draft"]
    assert (draft["fans"], draft["fault"][:26]) == ([["JS", "QH"]], "Line 2: “1X” is not a card")
    draft = tab.do("draft", file=base64.b64encode(LAYOUT.encode("utf-16")).decode())["draft"]
    assert (draft["text"], draft["fault"]) == (LAYOUT, "")
    assert draft["remark"] == "8 cards in 4 fans. The other 44 are home."


def test_a_missing_card_is_no_fault_while_cards_are_being_tapped_in():
    tab = open_tab()
    draft = tab.do("draft", text="JS QH", entered="tapped")["draft"]
    assert (draft["playable"], draft["fault"], draft["remark"]) == (False, "", "2 cards in 1 fan.")
    assert tab.do("draft", text="JS QH", entered="tapped", starting=True)["draft"]["fault"]
    assert tab.do("draft", text="JS QH", entered="typed")["draft"]["fault"]


def test_a_file_that_cannot_be_read_never_replaces_what_was_entered():
    tab, file = open_tab(), base64.b64encode(b"JS 1X").decode()
    assert tab.do("draft", text="", file=file)["draft"]["text"] == "JS 1X"
    draft = tab.do("draft", text="KS", file=file)["draft"]
    assert (draft["text"], draft["fault"][:25]) == (None, "That file was not opened.")


def test_a_shared_position_gives_away_no_shuffle():
    for deal in 1, 617:
        tab = open_tab(f"?deal={deal}&merci=1")
        shares = tab.shares()
        friend = open_tab(shares["Send this position"]["address"])
        for name in "table", "redeals", "merci":
            assert friend.view[name] == tab.view[name]
        fans = lucie.from_layout(shares["Copy the layout"]["text"]).position.fans
        assert fans == lucie.deal(deal).position.fans
        assert friend.play("R").view["table"] != tab.play("R").view["table"]


def test_a_table_too_tangled_for_the_solver_can_still_be_played(monkeypatch):
    monkeypatch.setattr(tab_module, "BUDGET", 3)
    tab = open_tab("?deal=1&variant=fan")
    for verb in "par", "hint":
        tab.do(verb)
        assert tab.notice.startswith("Unknown")
    assert tab.play("7D").view["state"] == "playing"


def test_a_full_pack_is_a_first_round_and_a_near_one_is_questioned():
    tab, pack = open_tab(), str(lucie.Game.start(lucie.rules_for(), 1, auto_play=False))
    assert not tab.do("draft", text=pack)["draft"]["warns"]
    assert tab.do("own", text=pack)["view"]["redeals"] == 2
    assert tab.do("own", text=LAYOUT)["view"]["redeals"] == 0
    assert "A♥" in tab.do("draft", text=pack.replace("AH", ""))["draft"]["remark"]
    shifted = pack.replace("4S\n2D", "4S 2D\n")
    assert "17 fans of three" in tab.do("draft", text=shifted)["draft"]["remark"]


def test_a_trefoil_table_with_a_skipped_card_is_questioned_under_any_rules():
    tab = open_tab()
    pack = str(lucie.Game.start(lucie.rules_for("trefoil"), 1, auto_play=False))

    def remark(text, variant):
        draft = tab.do("draft", text=text, variant=variant, merci=False, entered="tapped")["draft"]
        return draft["remark"] if draft["warns"] else ""

    assert remark(pack, "trefoil") == ""
    assert "choose Trefoil" in remark(pack, "classic")
    assert "16 fans of three" in remark(pack.replace("\n", " ", 1), "trefoil")
    for variant in "trefoil", "classic":
        assert "taken to be home in a last round: 2♥" in remark(pack.replace("2H", ""), variant)
        assert "“Insert before”" in remark(pack.replace("9H", ""), variant)
