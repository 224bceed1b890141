"""The coach's method, as the page gives it: hints, reasons, reviews and aids."""

import pytest

import lucie
from lucie.cards import NAMES
from lucie.coach import Coach
from lucie.work import finish
from tests.support.page import open_tab

SLIP = "?deal=800277966"  # where 3D is one


def home(view):
    return sum(map(len, view["table"]["home"]))


def test_a_fork_marks_its_choices_and_asked_again_compares_them():
    tab = open_tab("?deal=1")
    view = tab.do("hint")["view"]
    assert sorted(tab.marked("choice")) == ["6D", "7D", "8C", "9C", "TH"]
    assert (view["hint"]["card"] in ("6D", "7D"), list(tab.offers)) == (
        True,
        ["Why?", "Play each out"],
    )
    assert tab.do("hint")["view"]["notice"]["pager"]["at"] == 1
    said = " ".join(page["notice"]["text"] for page in tab.read())
    assert all(number in said for number in ("44", "17", "11"))
    assert tab.do("dismiss")["view"] == view


def test_each_choice_of_a_fork_can_be_played_out_to_its_count():
    tab = open_tab("?deal=1")
    table = tab.do("hint")["view"]["table"]
    tab.accept("Play each out")
    gets, ends = {}, {}
    for _ in range(5):
        card = tab.view["arrows"][0]["start"]
        tab.accept("Play it out")
        last = tab.read()[-1]
        gets[card], ends[card] = home(last), last["notice"]["text"]
        assert tab.accept("Next choice")["view"]["table"] == table
    assert [*gets.items()] == [("7D", 44), ("6D", 44), ("8C", 17), ("TH", 11), ("9C", 11)]
    assert ends["6D"] == "This choice gets 44 home, and no other does better."
    assert ends["8C"] == "This choice gets only 17 home. Starting with the 7♦ gets 44."
    assert (tab.notice[:14], tab.record.moved) == ("Choice 1 of 5:", 0)


def test_a_long_chain_is_one_page_of_numbered_cards_that_wait():
    tab = open_tab("?deal=1").play("7D 6D")
    assert tab.do("hint")["view"]["arrows"] == [{"start": "2C", "end": "3C", "kind": "move"}]
    tab.accept("Why?")
    chain = tab.read()[2]
    assert (chain["hint"], chain["marks"]) == (None, [])
    assert chain["numbered"] == ["3C", "8S", "6C"]
    assert {arrow["kind"] for arrow in chain["arrows"]} == {"waits"}
    assert chain["notice"]["caption"].startswith("(1) 3♣, (2) 8♠")


def test_a_run_is_not_closed_up_over_a_card_that_a_page_is_about():
    tab = open_tab("?fans=8HKSQSJSTS9S8S.KHQHJHTH9H6S7S")
    assert tab.view["runs"][0]["cards"] == ["KS", "QS", "JS", "TS", "9S", "8S"]
    runs = tab.do("why", card="JS")["view"]["runs"]
    assert "JS" in tab.marked("lit")
    assert [run["cards"] for run in runs[:2]] == [["KS", "QS", "JS"], ["TS", "9S", "8S"]]


def test_a_nudge_has_a_button_for_the_move_and_that_has_one_for_the_reason():
    tab = open_tab(SLIP, nudgeFirst=True)
    assert (tab.do("hint")["view"]["hint"], tab.notice[:38]) == (
        None,
        "Dig for the A♥. There is a free build.",
    )
    view = tab.accept("Show the move")["view"]
    assert view["arrows"][0]["start"] == view["hint"]["card"]
    assert tab.accept("Why?")["view"]["back"] == {"do": "dismiss"}


def test_a_spent_round_says_so_however_many_builds_are_left():
    tab = open_tab("?deal=6").play("9D")
    assert (tab.do("hint")["view"]["hint"]["card"], len(tab.view["taps"])) == (None, 6)
    tab.accept("Why?")
    assert len(tab.read()) == 5


@pytest.mark.parametrize("link", ["?deal=2", "?deal=2&variant=fan", "?deal=5&merci=1&redeals=0"])
def test_any_card_can_be_asked_about_and_that_is_help(link):
    tab = open_tab(link)
    before = tab.view
    for card in NAMES[::3]:
        tab.do("why", card=card)
        for page in tab.read():
            lying = {each for fan in page["table"]["fans"] for each in fan}
            assert {
                each for arrow in page["arrows"] for each in (arrow["start"], arrow["end"])
            } <= lying
        assert tab.do("dismiss")["view"]["table"] == before["table"]
    assert (tab.record.helped > 0, tab.record.moved) == (True, 0)


def test_a_tap_on_a_table_that_is_only_being_shown_plays_nothing():
    tab = open_tab(SLIP)
    before = tab.view
    tab.do("show")
    shown = tab.do("page", index=1)
    assert (shown["frames"][-1]["table"], shown["view"]["taps"]) == (shown["view"]["table"], [])
    assert tab.do("tap", card="3D")["view"]["table"] == before["table"]


def test_a_review_opens_at_the_main_slip_with_its_rule_and_the_move_to_make():
    tab = open_tab(SLIP).play("3D R")
    view = tab.do("review")["view"]
    assert (view["review"]["index"], tab.notice[:9]) == (0, "Too soon:")
    assert tab.notice.endswith("That cost 9 cards. Better: move the 3♣.")
    tab.accept("Why?")
    assert tab.read()[-2]["notice"]["text"] == "A free build was waiting. Make those first."
    assert open_tab(SLIP, catchSlips=True).play(view["hint"]["card"]).notice == ""


def test_a_review_credits_a_fork_got_right():
    tab = open_tab("?deal=1").play("7D")
    assert tab.do("review")["view"]["review"]["credits"] == [0]
    assert tab.notice.startswith("The right choice at a fork")


def test_another_try_gives_nothing_away_until_it_is_asked():
    tab = open_tab(SLIP).play("3D")
    view = tab.do("learn")["view"]
    assert (tab.notice, view["marks"], view["arrows"]) == ("Get 19 cards home.", [], [])
    tab.accept("What went wrong?")
    assert (tab.notice[:22], tab.marked("first")) == ("You moved the 3♦ here.", ["4D"])


def test_the_reason_for_a_wrong_move_stays_in_sight_until_it_is_used():
    tab = open_tab(SLIP).play("3D")
    tab.do("learn")
    tab.step("3D")
    while "4D" not in (card := tab.hinted_move()["card"]):
        tab.do("dismiss")
        assert "Too soon" in tab.notice
        tab.do("press", card=card)
    tab.do("press", card="4D")
    assert tab.notice == "Get 19 cards home."


def test_show_me_goes_on_from_the_moves_that_have_been_made():
    tab = open_tab(SLIP).play("3D")
    tab.do("learn")
    table = tab.play("QS").view["table"]
    assert tab.accept("Show me")["view"]["table"] == table


def test_hint_says_once_why_a_game_is_lost_and_then_names_the_rule():
    tab = open_tab("?deal=800277966&redeals=0")
    card = tab.do("hint")["view"]["hint"]["card"]
    assert tab.notice.startswith("This game cannot be won")
    notice = tab.play(card).do("hint")["view"]["notice"]
    assert (notice["heading"], notice["text"][:12]) == ("No win now.", "To reach the")


def test_a_loss_without_slips_says_so_once_and_names_its_help():
    tab = open_tab("?deal=905").follow_hints()
    assert tab.view["result"]["summary"].endswith("with help")
    tab.do("review")
    tab.do("seek", index=999)
    assert tab.notice.count("No slips") == 1


def test_an_unlucky_guess_at_a_redeal_is_not_blamed_for_a_loss():
    moves = (
        "AHf.QC.7H.9C.3D.JC.2C.8C.5H.TD.TH.8D.4S.9H.R.ACf.ASf.2Cf.2Hf.2Sf.3Sf.4D.JD.9S.8S.ADf.2Df."
        "3Df.4Df.5Df.9D.4C.9H.JC.TC.7S.6Df.QS.4H.6S.9C.R.3Cf.3Hf.4Sf.9C.9S.7Df.7S.TD.4Cf.QC.JC.QS."
        "9D.QH.5Sf.7H.8C.8Dm.8Df.9Df.TDf.JDf.6Sf.7Sf.8Sf.9Sf.TSf.5Cf.6Cf.JSf.QDf.QSf.KSf"
    )
    verdict = lucie.review_game(lucie.from_link(f"?deal=15&merci=1&moves={moves}")).verdict
    assert verdict.startswith("Good play loses this deal too")


def test_another_try_where_hint_stops_short_has_a_goal_that_show_me_reaches():
    tab = open_tab("?deal=21&moves=R")
    outlook = finish(Coach().outlook(lucie.deal(21).position))
    assert outlook.stops_short
    tab.do("learn")
    assert f"Get {outlook.aim.home} cards home." in tab.notice
    tab.accept("What went wrong?")
    tab.accept("Show me")
    *moves, end = tab.read()
    tab.do("dismiss")
    for page in moves:
        if page["arrows"] and not tab.notice.startswith("Solved"):
            tab.play(page["arrows"][0]["start"])
    assert tab.view["table"] == end["table"]
    assert tab.notice == f"Solved with help. That is {outlook.aim.home} home."


def test_the_safe_builds_are_marked_and_that_is_help():
    tab = open_tab(SLIP, showSafe=True)
    builds = lucie.explain(lucie.deal(800277966)).builds
    safe = [str(build.step) for build in builds if build.kind in ("free", "stuck")]
    assert (sorted(tab.marked("safe")), tab.record.helped > 0) == (sorted(safe), True)
    assert safe


@pytest.mark.parametrize("deal", range(1, 13))
def test_free_builds_are_made_with_the_move_that_opens_them_and_never_cost_par(deal):
    tab = open_tab(f"?deal={deal}", autoFree=True)
    while (hint := tab.do("hint")["view"]["hint"]) and hint["card"]:
        assert lucie.explain(tab.door.tab.screen.context.game).hint.rule != "free"
        before = tab.view["table"]
        after = tab.press(hint["card"])["view"]["table"]
        assert (tab.do("undo")["view"]["table"], tab.do("redo")["view"]["table"]) == (before, after)
    assert home(tab.reload().view) == lucie.par(lucie.deal(deal))


@pytest.mark.parametrize("rules", ["&variant=fan", "&merci=1&redeals=0"])
def test_free_builds_are_left_to_the_player_where_one_could_cost_par(rules):
    assert (
        open_tab(SLIP + rules, autoFree=True).view["table"] == open_tab(SLIP + rules).view["table"]
    )


@pytest.mark.parametrize("aid", ["showPar", "catchSlips"])
@pytest.mark.parametrize(
    ("link", "message"),
    [("&redeals=1", "Time to redeal"), ("&merci=1", "The merci is ready")],
)
def test_no_aid_hides_another_message(aid, link, message):
    fans = {"&redeals=1": "9SJS.KSQSQH.KH.JHTS", "&merci=1": "9SJS.KSQSQH.KH.JHTS.QCKC"}[link]
    tab = open_tab(f"?fans={fans}{link}", **{aid: True}).play("TS")
    while message not in tab.notice:
        tab.do("press", card=tab.view["taps"][0])
    assert aid == "catchSlips" or tab.notice.startswith("A slip has cost cards")
