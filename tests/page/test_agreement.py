"""No two things on one screen disagree: there is one line, and one judge.

`AGREEMENT_GAMES=40` makes this the long proof: that many games of each rule set.
"""

import os
import re
from random import Random

import pytest

import lucie
from tests.support.page import open_tab

GAMES = int(os.environ.get("AGREEMENT_GAMES", "3"))
AIDS = ("showPar", "showChance", "showKnots", "catchSlips", "showSafe", "autoFree")
EVERY_AID = dict.fromkeys(AIDS, True)


def named(card):
    return lucie.words.label(lucie.cards.BY_NAME[card])


def is_scolded(tab):
    notice = tab.view["notice"]
    return bool(notice) and notice["tone"] == "slip"


def take_hint(tab):
    """Gives what Hint pointed at, having checked that its words, its arrow and Show me agree."""
    view = tab.do("hint")["view"]
    hint, text, offers = view["hint"], tab.notice, list(tab.offers)
    if hint and hint["card"]:
        assert named(hint["card"]) in text
        assert [arrow["start"] for arrow in view["arrows"]] in ([], [hint["card"]])
    if hint:
        assert (hint["card"] is None) == ("redeal" in text.lower()), text
    tab.do("dismiss")
    return hint, offers


def first_move_shown(tab):
    """The card that Show me moves first. A page lights the moving card before any other."""
    tab.accept("Show me")
    card = tab.marked("lit")[0]
    tab.do("dismiss")
    return card


def play(tab, random, care):
    """A whole game, by Hint with this chance and otherwise at random. Gives the moves scolded."""
    scolded, in_this_round = [], False
    while not tab.view["result"]:
        hint, offers = take_hint(tab)
        assert ("Back to the slip" in offers) == in_this_round
        safe, redeals = tab.marked("safe"), tab.view["redeals"]
        movers = tab.view["taps"]
        card = random.choice(movers) if movers and random.random() > care else hint["card"]
        tab.press(card) if card else tab.do("redeal")
        in_this_round = in_this_round and tab.view["redeals"] == redeals
        if is_scolded(tab):
            assert card != hint["card"] and card not in safe
            assert named(card) in tab.notice  # and not a card that an aid moved
            scolded.append(tab.view["moves"])
            in_this_round = True
        elif not (tab.view["result"] or in_this_round):
            assert "slip" not in tab.notice
    return scolded


def check_review(tab, scolded):
    result, last = tab.view["result"], tab.view["moves"]
    review = tab.do("review")["view"]["review"]
    slips = [index + 1 for index in review["slips"]]
    assert slips in (scolded, [*scolded, last])  # the result's sheet covers a last slip
    assert all(cost > 0 for cost in review["costs"])
    blamed = re.findall(r"move (\d+)", f"{result['verdict']} {result['takeaway']}")
    assert set(map(int, blamed)) == ({review["index"] + 1} if slips else set())
    for move in slips:
        view = tab.do("seek", index=move - 1)["view"]
        better = view["hint"]["card"]
        assert named(better) in view["notice"]["caption"]
        assert [arrow["start"] for arrow in view["arrows"]] in ([], [better])
        assert first_move_shown(tab) == take_hint(tab)[0]["card"] == better
    return result


@pytest.mark.parametrize("rules", ["", "&variant=trefoil&merci=1", "&variant=fan"])
def test_whole_games_with_every_aid_on(rules):
    random, slips = Random(rules), 0
    for _ in range(GAMES):
        tab = open_tab(f"?deal={random.randint(1, 10**6)}{rules}", **EVERY_AID)
        scolded = play(tab, random, care=0.4)
        check_review(tab, scolded)
        slips += len(scolded)
    assert slips


def test_hint_and_the_aids_make_no_slip_in_deal_20():
    tab = open_tab("?deal=20", **EVERY_AID)
    assert play(tab, Random(1), care=1) == []
    assert "slip at" not in check_review(tab, [])["verdict"]


def test_show_me_begins_with_the_better_move_in_deal_9():
    tab = open_tab("?deal=9").play("2C 9C 9D JS 8C 4D 8D 3D 4H 2S 9H R 9H 9D 8D 9S")
    assert tab.do("review")["view"]["review"]["slips"] == [1, 12]
    for index, better in (1, "JS"), (12, "9S"):
        assert tab.do("seek", index=index)["view"]["hint"]["card"] == better
        assert first_move_shown(tab) == better


def test_another_try_never_takes_back_a_free_build():
    tab = open_tab("?deal=21&moves=R")
    tab.do("learn")
    context, made = tab.door.tab.screen.context, 0
    while (step := lucie.coach.free_build(context.game.position)) and "Solved" not in tab.notice:
        tab.play(str(step))
        context, made = tab.door.tab.screen.context, made + 1
    assert made and not tab.record.slips
