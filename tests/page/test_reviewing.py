"""Review, and another try at a slip."""

from random import Random

import pytest

import lucie
from tests.support.page import WINS_13, open_tab
from tests.support.tables import EVERY_GAME


@pytest.mark.parametrize(
    ("address", "pinned", "reason"),
    [
        (
            "?deal=800277966&moves=ADf.ASf.2Sf.3D",
            "4D",
            "Too soon: the 4♦ had to move before the 3♦ covered it. That cost 9 cards.",
        ),
        ("?deal=96&moves=5S", "6S", "That cost 2 cards."),
    ],
)
def test_a_slip_is_explained_marked_and_shown(address, pinned, reason):
    tab = open_tab(address)
    table = tab.do("slip")["view"]["table"]
    assert reason in tab.notice
    assert (tab.marked("slip"), len(tab.view["marks"])) == ([address[-2:]], 1)
    assert len(tab.view["arrows"]) == 1
    assert tab.accept("Show me")["view"]["notice"]["pager"]["plays"]
    parent = lucie.cards.NAMES[lucie.cards.parent(lucie.cards.BY_NAME[pinned])]
    assert [{"start": pinned, "end": parent, "kind": "move"}] in [
        page["arrows"] for page in tab.read()
    ]
    assert tab.do("dismiss")["view"]["table"] == table


@pytest.mark.parametrize(
    "address", ["?deal=36&moves=2C", "?deal=332&variant=trefoil&moves=2Hf.3Hf.2Df.6C.4Hf.TC"]
)
def test_a_slip_made_beside_a_ready_card(address):
    tab = open_tab(address)
    tab.do("slip")
    assert tab.notice.startswith("Too soon")
    before = tab.view["table"]
    assert tab.view["hint"]["card"]
    tab.accept("Show me")
    assert tab.notice.startswith("Send the")
    assert tab.read()[1]["table"]["home"] != before["home"]


@pytest.mark.parametrize("rules", EVERY_GAME[:5], ids=str)
def test_every_slip_of_a_random_game_can_be_shown_and_solved(rules):
    random, solved = Random(str(rules)), 0
    for deal in range(1, 9):
        game = lucie.Game.start(rules, deal, auto_play=False)
        while steps := list(game.position.steps()):
            game = game.play(random.choice(steps[:-1] * 5 + steps), auto_play=False)
        tab = open_tab(lucie.link(game), autoPlay=deal % 2 == 0)
        slips = tab.view["review"]["slips"]
        for index in slips:
            assert tab.do("slip")["view"]["review"]["index"] == index
            table = tab.view["table"]
            for label in "Why?", "Show me":
                tab.accept(label)
                tab.read()
                assert tab.do("dismiss")["view"]["table"] == table
        tab.do("learn")
        for _ in slips:
            while not tab.notice.startswith("Solved"):
                card = tab.hinted_move()["card"]
                tab.press(card) if card else tab.do("redeal")
            assert tab.notice.startswith("Solved with help.")
            tab.accept("Next slip")
            solved += 1
        assert tab.notice in ("That was the last slip.", "This game has no slips.")
    assert solved > 3


def test_another_try_has_a_goal_and_takes_back_a_wrong_move():
    tab = open_tab("?deal=800277966&moves=ADf.ASf.2Sf.3D")
    table = tab.accept("Learn from its slips")["view"]["table"]
    assert tab.notice == "Get 19 cards home."
    tab.accept("What went wrong?")
    assert tab.notice == "The replay moves the 3♦ here. A free build was waiting. Make those first."
    tab.step("3D")
    assert (tab.notice.split(".")[0], tab.view["table"]) == (
        "Too soon: the 4♦ had to move before the 3♦ covered it",
        table,
    )
    assert tab.view["progress"] == "3 home · Goal 19"
    assert tab.reload().follow_hints().notice == "Solved after 1 slip. That is 19 home."


def test_the_redeal_that_lost_a_winnable_deal_is_blamed():
    result = open_tab("?deal=287126683").play("R QS 8C 7S R").view["result"]
    assert (
        result["verdict"]
        == "Good play would have won this deal, but the early redeal at move 5 lost it."
    )
    assert "wise" not in "".join(each["text"] for each in result["rounds"])


def test_the_chart_shows_what_an_early_redeal_cost_and_the_slip_is_numbered():
    view = open_tab("?deal=800277966&moves=ADf.ASf.2Sf.R").do("slip")["view"]
    assert (view["review"]["costs"], view["progress"]) == ([16], "Move 1 · Slip 1 of 1")


def test_a_game_played_by_hint_is_neither_called_perfect_nor_soured():
    result = open_tab().follow_hints().view["result"]
    assert (result["title"], result["verdict"]) == (
        "Bravo, your first win!",
        "Every card found its way home.",
    )
    assert "help" not in result["summary"]


def test_a_later_win_by_hint_names_its_help():
    tab = open_tab("?deal=13").play(WINS_13).deal(1).follow_hints()
    assert tab.view["result"]["summary"].endswith("with help")


def test_a_loss_offers_another_try_and_share():
    tab = open_tab("?deal=287126683")
    start = tab.view["table"]
    tab.play("R QS 8C 7S R")
    assert list(tab.offers) == ["Review", "Try this deal again", "Share", "New game"]
    assert tab.accept("Try this deal again")["view"]["table"] == start


def test_the_result_and_the_review_agree():
    random = Random(2)
    for deal in 863, *range(1, 12):
        tab = open_tab(f"?deal={deal}&variant=trefoil")
        while not tab.view["result"]:
            taps = list(tab.view["taps"])
            tab.do("tap", card=random.choice(taps)) if taps else tab.do("redeal")
        verdict, has_a_lesson = tab.view["result"]["verdict"], bool(tab.view["result"]["takeaway"])
        slips = tab.do("review")["view"]["review"]["slips"]
        tab.do("seek", index=2000)
        assert verdict in tab.notice
        assert has_a_lesson == bool(slips)
        assert not (slips and "Perfect" in verdict)


def test_the_review_of_an_unfinished_game_spoils_no_shuffle_and_play_resumes():
    tab = open_tab().play("7D 6D")
    tab.do("review", index=2)
    assert tab.notice == "No slips."
    table = tab.do("undo")["view"]["table"]
    view = tab.do("try")["view"]
    assert (view["table"], view["review"], view["buttons"]["redo"]) == (table, None, True)
