"""The path, the drills, strength, results and Today, as the page gives them."""

import pytest

from lucie._school.chapters import CHAPTERS
from lucie._school.drills import DRILLS
from lucie.coach.pupils.players import choices
from lucie.shuffle import draws
from lucie.solver import solve
from lucie.work import finish
from tests.support.drills import answer
from tests.support.page import WINS_13, Browser, open_tab
from tests.support.pupils import played, store_of

DAY = 24 * 3600


def heading(tab):
    return tab.view["notice"]["heading"]


def chapters(tab):
    return tab.do("school")["school"]["chapters"]


def chapter(tab, key):
    return chapters(tab)[list(CHAPTERS).index(key)]


def step(tab, key, label):
    """A chapter's button in Learn, whether the chapter needs that step or not."""
    shown = chapter(tab, key)
    return next(each for each in shown["steps"] + shown["extras"] if each["label"] == label)


def states(tab):
    return [chapter["state"] for chapter in chapters(tab)]


def go_on(tab):
    return tab.take(next(offer for offer in tab.offers.values() if offer.get("primary")))


def play_as(pupil, tab):
    """From a fresh table, with nothing but that pupil's rules."""
    luck = draws(1)
    while not (tab.view["result"] or tab.record.finished):
        builds = choices(pupil, tab.door.tab.context.game.position, luck)
        tab.step(str(builds[next(luck) % len(builds)]) if builds else "R")
    return tab


def a_player_of(pupil, games):
    store = store_of(played(pupil, deal) for deal in range(1, games + 1))
    return Browser(store.texts).open("")


def next_day(tab, day):
    tab.browser.today, tab.browser.now = day, tab.browser.now + DAY
    return tab.reload()


def test_the_path_goes_on_from_the_chapter_just_done():
    tab = open_tab()
    tab.take(chapter(tab, "parent")["test"])
    for _ in range(DRILLS["which-first"].test - 1):
        go_on(answer(tab))
    assert "Next: Try, and come back" in answer(tab).offers
    assert states(tab).index("next") == 5


def test_any_chapter_can_be_tested_out_of_but_not_after_a_wrong_answer():
    tab = open_tab()
    tab.take(chapter(tab, "stuck")["test"])
    go_on(answer(tab))
    assert heading(answer(tab, rightly=False)) == "Not so, and that ends the test."
    assert go_on(tab)["view"]["title"] == "Stuck cards"
    tests = {number: each["test"] for number, each in enumerate(chapters(tab)) if each["test"]}
    for number, test in tests.items():
        tab.take(test)
        for _ in range(DRILLS[tab.record.task.key].test - 1):
            go_on(answer(tab))
        assert states(tab)[number] != "done"
        assert states(answer(tab))[number] == "done"
        assert bool(tab.view["result"]) == (number == len(CHAPTERS) - 1)


def test_the_first_wrong_move_is_a_puzzles_result():
    tab = open_tab()
    tab.take(step(tab, "free", "Puzzle"))
    game = tab.door.tab.context.game
    par = finish(solve(game.position)).par
    while not tab.record.slips:
        position = tab.door.tab.context.game.position
        steps = [each for each in position.steps() if each.kind == "build"]
        tab.step(str(min(steps, key=lambda each: finish(solve(position.after(each))).par)))
    assert (heading(tab), tab.view["subtitle"]) == (
        "Missed, and taken back.",
        "Puzzle 1 · missed",
    )
    tab.do("restart")
    assert play_as("free", tab).notice.startswith("Solved after 1 slip. To count,")
    tab.do("restart")
    assert play_as("free", tab).record.home == par
    assert tab.accept("Try another")["view"]["subtitle"] == "Puzzle 1"


def test_the_puzzle_before_opens_with_its_solution_and_counts_no_more():
    tab = open_tab()
    first = tab.do("exercise", series="puzzle")["view"]["table"]
    assert "Last solution" not in tab.offers
    tab.accept("Skip")
    assert tab.accept("Last solution")["view"]["table"] == first
    assert not any(tab.read()[-1]["table"]["fans"])
    tab.do("dismiss")
    assert tab.solve_unaided().progress()["level"] == "1"


def test_strength_names_the_rule_with_a_slip_and_its_drill():
    assert open_tab().stats()["progress"]["strength"]["figure"] == ""
    tab = a_player_of("free", 20)
    strength = tab.stats()["progress"]["strength"]
    assert strength["figure"] in ("1 deal in 10", "1 deal in 11", "1 deal in 12", "1 deal in 13")
    assert "do not cover a card that can itself move now" in strength["diagnosis"]
    assert states(tab).index("next") == 4
    slip, drill = strength["offers"]
    assert tab.take(slip)["view"]["notice"]["tone"] == "slip"
    assert tab.stats()["progress"]["strength"] == strength
    assert tab.take(drill)["view"]["title"] == "Which must move first?"


def test_strength_notices_a_cure():
    pupils = ["lone"] * 15 + ["free"] * 5
    tab = Browser(store_of(played(pupil, deal) for deal, pupil in enumerate(pupils, 1)).texts).open(
        ""
    )
    diagnosis = tab.stats()["progress"]["strength"]["diagnosis"]
    assert diagnosis.startswith(
        "Well done: no slip against the rule “Free builds first” in your last 12 rounds. "
        "The rule to work on: do not"
    )


@pytest.mark.parametrize(
    ("pupil", "grade"), [("careless", "Gentle"), ("parent", "Fair"), ("fork", "Hard")]
)
def test_play_deals_what_suits_the_player(pupil, grade):
    store = store_of((played(pupil, deal) for deal in range(1, 16)), by_link=True)
    tab = Browser(store.texts).open("?deal=99")
    assert tab.do("menu")["menu"]["kind"] == grade.lower()
    assert tab.do("new", text="play")["view"]["title"] == f"{grade} deal"


def test_any_deal_becomes_what_play_gives_for_one_who_keeps_choosing_it():
    tab, mains = open_tab(), []
    for kind in "any", "any", "any", "winnable":
        tab.do("new", text=kind)
        mains.append(tab.play("R").do("menu")["menu"]["kind"])
    assert mains == ["gentle", "gentle", "any", "gentle"]


def test_every_game_pays():
    tab = play_as("fork", open_tab("?deal=617"))
    result = tab.view["result"]
    assert (result["title"], result["mood"]) == ("Perfectly played", "success")
    assert {each["text"] for each in result["rounds"]} == {"the most possible"}
    result = tab.deal(617).play("R 6C R").follow_hints().view["result"]
    assert (result["mood"], result["rounds"][1]["text"]) == ("plain", "50 were possible")
    assert tab.deal("?fans=JHKSQS.JSQH.KH").follow_hints().view["result"]["mood"] == "success"
    assert tab.deal(13).play(WINS_13).view["result"]["title"] == "Bravo, your first win!"
    assert tab.deal(1).follow_hints().view["result"]["title"] == "Bravo, you won!"
    assert tab.progress()["all-won"] == "2"


def test_a_link_or_a_game_in_progress_opens_straight_on_its_table():
    tab = next_day(open_tab("?deal=13").play(WINS_13).deal(1).play("7D"), "2026-12-26")
    assert (tab.view["moves"], tab.view["notice"]) == (1, None)
    assert not tab.go("?deal=5").notice


def test_a_long_search_shows_its_progress_and_holds_up_nothing(monkeypatch):
    monkeypatch.setattr("lucie.coach.pupils.offered.is_offered", lambda *_: True)  # to be long
    tab = open_tab()
    tab.browser.luck.seed(0)
    tab.send({"do": "new", "text": "hard", "variant": "fan", "redeals": 3, "merci": True})
    for _ in range(60):
        tab.send({"do": "think"})
    assert (tab.notice, tab.view["waiting"]) == ("Looking for a hard deal…", True)
    assert tab.view["progress"].endswith(" tried")
    replies = tab.send({"do": "hint"})
    tab.send({"do": "stats"})
    for _ in range(10):
        replies |= tab.send({"do": "think"})
    assert (tab.view["hint"]["card"], replies["stats"]["total"], replies["busy"]) == ("7D", 0, True)
    assert not tab.do("cancel")["view"]["waiting"]


def test_a_deal_that_is_found_after_the_player_has_played_on_waits_for_them():
    tab = open_tab()
    tab.browser.luck.seed(1)
    assert tab.send({"do": "new", "text": "hard"})["view"]["waiting"]
    view = tab.play("6D").view
    assert (view["deal"], view["moves"], tab.notice) == (1, 1, "Your new deal is ready.")
    assert tab.send(tab.offers["Play it"]["action"])["view"]["title"] == "Hard deal"


def test_this_game_deals_the_number_in_its_field_under_the_new_rules():
    tab = open_tab()
    number = tab.do("new", text="gentle")["view"]["deal"]
    view = tab.do("this-game", text=str(number), variant="trefoil", merci=False)["view"]
    assert (view["deal"], view["title"]) == (number, "Trefoil")


def test_the_games_are_counted_ahead_and_a_move_does_not_undo_that():
    tab = open_tab("?deal=13").play(WINS_13).deal(1).play("7D")
    tab.think(tab.send({"do": "think"}), until="more")
    assert tab.play("6D").door.tab.context.counter.is_fresh
    assert tab.counts() == [1, 1, 0]
    assert tab.deal(2).play("R").counts() == [2, 1, 0]
