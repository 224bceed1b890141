"""The path as a pupil takes it: the welcome, the lessons, and the coach of a chapter's deal."""

import re

import pytest

from lucie._page.screens.parts.guided_trying import worth_trying
from lucie._school.chapters import CHAPTERS, OF_LESSON
from lucie._school.material.lessons import HOME, LESSONS
from lucie.cards import NAMES
from lucie.coach.method.builds import fork, kinds
from lucie.coach.method.merci import is_time
from lucie.coach.pupils.players import choices
from lucie.solver import solve
from lucie.work import finish
from tests.page.test_school import chapter, chapters, go_on, heading, states, step
from tests.support.drills import answer
from tests.support.page import Browser, open_tab

RULES_KNOWN = {
    "game": "lone",
    "try": "parent",
    "redeal": "stuck",
    "fork": "stuck",
    "merci": "stuck",
}


def welcome():
    return Browser().open("", {"deal": 6132931})


def position(tab):
    return tab.door.tab.context.game.position


def play_best(tab):
    """Solve a small table with no help from the page."""
    while not tab.record.finished:
        best = finish(solve(position(tab)))
        tab.play(str([*position(tab).sweep()[0], *best.endings[best.heights], "R"][0]))


def take_lesson(tab):
    """Do just what the notices ask, which includes falling into a trap while trying."""
    lesson = LESSONS[tab.record.task.key]
    for cue in lesson.cues:
        assert tab.notice == lesson.words(cue.english)
        tab.do("next") if cue.answer == HOME else tab.do("tap", card=cue.answer)
    assert (tab.view["title"], tab.view["notice"]["text"]) == (lesson.title, lesson.says)
    if lesson.needs_try:
        tab.do("try")
        assert tab.marked("lit") == [lesson.trap[:2]]
        tab.step(lesson.trap)
        while "Press Come back" not in tab.notice:
            tab.play(str(choices("parent", position(tab))[0]))
        tab.do("come-back")
    if lesson is LESSONS["stop"]:
        tab.do("redeal")
    play_best(tab)
    assert (tab.view["state"], tab.notice, tab.record.slips) == ("won", lesson.moral, None)


def play_as_taught(tab, key):
    """Play a chapter's deal by its rules and the coach's word. Gives every notice that is shown."""
    rules, said = RULES_KNOWN.get(key, key), []

    def make(move):
        said.append(tab.notice)
        tab.play(str(move))

    def try_each():
        said.append(tab.notice)
        tab.do("try")
        for number, first in enumerate(worth_trying(position(tab))):
            if number:
                tab.do("come-back")
            make(first)
            while not (tab.view["result"] or "This try ends" in tab.notice):
                make(choices(rules, position(tab))[0])
            if tab.view["result"]:
                return
        said.append(tab.notice)
        if "My best try" in tab.offers:
            tab.accept("My best try")
        tab.accept("Keep this")

    while not tab.view["result"]:
        assert len(said) < 150
        is_fork = rules == "stuck" and key != "stuck" and fork(position(tab))
        if "Time to redeal" in tab.notice:
            make("R")
        elif "Press Try" in tab.notice or is_fork or is_time(position(tab)):
            try_each()
        else:
            make(choices(rules, position(tab))[0])
    return [each for each in said if each]


def take_step(tab, key):
    """Do whatever is on the table."""
    task = tab.record.task
    if task is None:
        play_as_taught(tab, key)
        assert tab.view["state"] == "won"
    elif task.series == "lesson":
        take_lesson(tab)
    elif task.series == "drill":
        answer(tab)
    else:
        play_best(tab)


def test_the_one_main_button_leads_along_the_whole_path():
    tab, seen = welcome(), []
    for number, key in enumerate(CHAPTERS):
        assert states(tab) == ["done"] * number + ["next"] + ["later"] * (9 - number)
        while chapter(tab, key)["state"] != "done":
            assert len(seen) < 80
            go_on(tab)
            seen.append(tab.record.task)
            take_step(tab, key)
    assert [task.key for task in seen if task and task.series == "lesson"] == list(OF_LESSON)
    assert [task.key for task in seen if task and task.series == "rule"] == ["parent"]
    assert seen[3] is None  # the opening is three lessons and a game
    result = tab.view["result"]
    assert (result["title"], result["mood"]) == ("The method is yours", "occasion")
    assert result["verdict"].splitlines()[::4] == ["1. Lone cards stay", "5. Think at a fork"]
    assert go_on(tab)["view"]["title"] == "Hard deal"
    assert not tab.view["rules"]["merci"]  # the last chapter has not changed the rules
    assert (tab.counts(), tab.counts(chosen=True)) == ([0, 0, 0], [2, 2, 0])

    other = Browser(seed=2).open("")
    assert other.load(tab.export()).startswith("Imported 2 games, 15 lessons, 1 puzzle and")
    assert chapters(other) == chapters(tab)


def test_the_welcome_shows_a_first_move_and_still_offers_to_teach_after_it():
    tab, both = welcome(), ["Just play", "Learn in three minutes"]
    ((card, target),) = ((each["start"], each["end"]) for each in tab.view["arrows"])
    assert (heading(tab), list(tab.offers)) == ("Bienvenue!", both)
    assert target in tab.view["table"]["fans"][tab.view["targets"][card][0]]
    assert list(tab.play(card).offers) == both
    for _ in range(3):
        go_on(tab)
        take_lesson(tab)
    go_on(tab)
    assert tab.notice.startswith("Now a whole game, and one that cannot go wrong.")
    assert tab.marked("lit") == [NAMES[each.card] for each in worth_trying(position(tab))]


def test_a_newcomer_who_would_rather_just_play_is_not_asked_again():
    tab = welcome()
    card = tab.view["arrows"][0]["start"]
    tab.accept("Just play")
    assert not tab.play(card).offers


def test_a_challenge_waits_for_a_newcomer_who_learns_first():
    tab = open_tab("?deal=13&beat=3.52")
    challenge = tab.view["id"]
    for _ in range(4):
        go_on(tab)
        assert "Back to the challenge" in tab.offers
        take_step(tab, "game")
    assert tab.do("menu")["menu"]["resume"][0]["action"]["id"] == challenge
    tab = tab.reload()
    assert tab.accept("Back to the challenge")["view"]["id"] == challenge
    assert tab.notice.startswith("Your friend won this deal.")


def test_a_wrong_answer_to_a_prompt_shows_the_right_one_and_a_move_ends_the_prompts():
    tab = open_tab("?lesson=stuck")
    asked = tab.notice
    tab.do("tap", card="KH")
    assert (heading(tab), tab.notice, tab.marked("first")) == ("Not that card.", asked, ["JS"])
    assert tab.play("9S").notice == "That build cost nothing. Now clear the table."


def test_hint_answers_a_prompt_before_it_shows_the_move():
    tab = open_tab("?lesson=next")
    tab.do("hint")
    assert tab.notice == "Tap any pile at home."
    tab.do("next")
    tab.do("hint")
    assert (tab.notice, tab.marked("first")) == ("Tap the Q♥.", ["QH"])
    tab.do("tap", card="QH")
    assert tab.notice.startswith("Yes. The Q♥ lies under the Q♦")
    assert open_tab("?lesson=next").hinted_move()["card"] == "QD"


@pytest.mark.parametrize("key", [key for key, lesson in LESSONS.items() if lesson.trap])
def test_a_lessons_trap_is_not_allowed_to_stand(key):
    tab, lesson = open_tab(f"?lesson={key}"), LESSONS[key]
    tab.step(lesson.trap)
    assert tab.view["moves"] == 0
    if lesson.needs_try:
        assert tab.notice.startswith("Press Try first")
    else:  # the trap of `stop` keeps par
        assert tab.view["notice"]["tone"] == ("plain" if key == "stop" else "slip")
    assert tab.follow_hints().notice == lesson.moral


def test_a_wrong_move_stands_while_trying_and_is_a_slip_only_if_it_is_kept():
    tab = open_tab("?fans=KSTSJH.JC9HQH.THQCQS.KCKHJS&goal=52")
    tab.do("try")
    tab = tab.play("JH").reload()
    assert (
        tab.notice == "This try ends with 44 cards home. Press Come back, and try another choice."
    )
    assert (tab.view["moves"], tab.record.slips, tab.view["buttons"]["come-back"]) == (
        1,
        None,
        True,
    )
    tab.do("come-back")
    assert (tab.notice, list(tab.offers)) == ("You tried J♥→Q♥ (44 home).", ["Stop"])
    tab.play("JH").do("stop-trying")
    assert (tab.view["moves"], tab.record.slips) == (0, (1,))


def test_a_puzzle_that_is_solved_by_trying_counts():
    tab = open_tab()
    tab.take(step(tab, "parent", "Puzzle"))
    tab.do("try")
    play_best(tab)
    assert step(tab, "parent", "Puzzle")["done"]
    assert not [key for key in tab.store if key.startswith("tries.")]


@pytest.mark.parametrize("address", ["?lesson=lifts", "?fans=QCQD9C.KDJDKC.TC8CJC&merci=1"])
def test_a_line_can_be_tried_across_a_lift(address):
    tab = open_tab(address)
    tab.do("try")
    assert tab.play("8Cm").notice.startswith("This try ends with 45 cards home.")
    tab = tab.reload()
    tab.do("come-back")
    assert tab.notice.startswith("You tried 8♣ lifted (45 home).")
    assert (tab.view["merci"], tab.view["moves"]) == ("ready", 0)
    play_best(tab)
    assert (tab.view["state"], tab.record.helped) == ("won", 0)


def test_hint_nudges_first_in_an_exercise():
    tab = open_tab("?lesson=lone")
    assert tab.do("hint")["view"]["hint"] is None
    assert tab.accept("Show the move")["view"]["hint"]["card"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("lone", "but it is alone"),
        ("free", "Free builds come first."),
        ("parent", "can move too"),
        ("try", "choices. Press Try."),
        ("stuck", "is stuck. So the"),
        ("fork", "This is a fork."),
        ("redeal", "Time to redeal."),
        ("merci", "Nothing else helps now."),
    ],
)
def test_a_chapters_deal_is_won_as_taught_and_its_coach_speaks(key, words):
    tab = open_tab()
    tab.take(step(tab, key, "A whole deal"))
    said = play_as_taught(tab, key)
    assert "What you have learnt is sure to win this deal." in said[0]
    assert (tab.view["state"], tab.record.helped) == ("won", 0)
    times = sum(words in each for each in said)
    assert times == 1 or (key in ("try", "fork", "redeal") and times in (2, 3))
    assert not any("goes against" in each for each in said)


def test_the_coach_names_a_rule_that_a_move_has_broken():
    tab = open_tab()
    tab.take(step(tab, "free", "A whole deal"))
    while "Free builds come first." not in tab.notice:
        tab.play(str(next(iter(choices("free", position(tab))), "R")))
    risky = next(each for each, kind in kinds(position(tab)).items() if kind == "risky")
    assert (
        tab.play(str(risky)).notice
        == "That goes against what you have learnt. Make the free builds first."
    )
    assert tab.accept("Undo")["view"]["notice"]["text"].startswith("Free builds come first.")


def test_the_coach_says_at_once_that_breaking_a_rule_has_cost_the_win():
    tab = open_tab()
    tab.take(step(tab, "free", "A whole deal"))
    assert tab.play("TD").notice == (
        "The sure win slipped away when the 10♦ covered the J♦. Make the free builds first."
    )
    for move in "JS", "5C":
        assert "Back to the slip" in tab.play(move).offers
    tab.accept("Back to the slip")
    assert tab.follow_hints().view["state"] == "won"


def lose_the_win(tab, is_done):
    """Always take the build that leaves the fewest cards within reach. Gives every notice."""
    said = []
    while not is_done():
        table = position(tab)
        builds = sorted(kinds(table), key=lambda each: finish(solve(table.after(each))).par)
        said.append(tab.play(str(builds[0]) if builds else "R").notice)
    return said


@pytest.mark.parametrize("is_trying", [False, True])
def test_the_coach_warns_of_a_lost_win_and_leads_back_to_it(is_trying):
    tab = open_tab()
    tab.take(step(tab, "try", "A whole deal"))
    if is_trying:
        tab.do("try")
    said = lose_the_win(tab, lambda: "Back to the slip" in tab.offers)
    assert re.fullmatch(r"The sure win slipped away when the \S+ covered the \S+", said[-1])
    assert not any("Keep the best" in each or "Time to redeal" in each for each in said)
    tab.accept("Back to the slip")
    assert tab.notice.startswith("The win is still on from here.")
    assert tab.follow_hints().view["state"] == "won"


def test_hint_suggests_try_in_the_chapter_on_trying():
    tab = open_tab()
    tab.take(step(tab, "try", "A whole deal"))
    while "Press Try" not in tab.notice:
        tab.play(str(next(iter(choices("parent", position(tab))), "R")))
    tab.do("hint")
    assert (tab.notice.endswith("Press Try."), tab.record.helped) == (True, 0)
    assert tab.accept("Show the move")["view"]["hint"]


def test_a_lost_deal_still_leads_on_and_the_school_has_no_reminder_to_export():
    tab = open_tab()
    for key in "home", "building", "redeal":
        tab.do("exercise", series="lesson", text=key)
        take_lesson(tab)
    assert not tab.do("safety", text="other")["safety"]["reminder"]
    go_on(tab)
    assert not tab.do("safety", text="other")["safety"]["reminder"]
    tab.play("R R")
    lose_the_win(tab, lambda: tab.view["result"])
    assert tab.view["state"] != "won"
    onward = tab.view["result"]["offers"][-1]
    assert onward["label"] == "Next: Look for the next cards"
    assert tab.take(onward)["view"]["subtitle"] == "Chapter 2 · Lesson 1 of 2"
    assert tab.deal(7).do("safety", text="other")["safety"]["reminder"]


@pytest.mark.parametrize(
    ("key", "moves"), [("lone", "QS"), ("first", "JH"), ("stop", "R"), ("lowest", "9Sm")]
)
def test_an_instruction_goes_once_it_has_been_followed(key, moves):
    tab = open_tab(f"?lesson={key}").play(moves)
    assert (tab.notice, "Undo" in tab.offers) == ("Now clear the table.", False)


def test_the_stuck_lesson_draws_its_loop():
    tab = open_tab("?lesson=stuck")
    for cue in LESSONS["stuck"].cues:
        tab.do("tap", card=cue.answer)
    drawn = [each["start"] + each["end"] for each in tab.view["arrows"] if each["kind"] == "waits"]
    assert drawn == ["TSJS", "TDJD"]


def test_the_chapters_say_how_often_they_win():
    worth = dict(zip(CHAPTERS, (each["worth"] for each in chapters(open_tab())), strict=True))
    assert [worth[key] for key in ("game", "free", "try", "fork", "merci")] == [
        "",
        "Wins 1 in 11",
        "Wins 1 in 6",
        "Wins 1 in 5",
        "Wins 4 in 10",
    ]


def test_the_fan_offers_its_lesson_until_it_has_been_played():
    tab = open_tab().play("7D")
    game = tab.do("new", text="winnable", variant="fan")["view"]["id"]
    assert tab.notice.endswith("You can add redeals in New game.")
    lesson = tab.offers["Learn The Fan"]["action"]
    assert [each["action"] for each in tab.do("school")["school"]["others"]] == [lesson]
    tab.accept("Learn The Fan")
    take_lesson(tab)
    assert tab.do("school")["school"]["others"][0]["done"]
    assert go_on(tab)["view"]["id"] == game
    assert "Learn The Fan" not in tab.offers


def test_the_first_chapter_ends_by_saying_how_many_are_left():
    tab = open_tab()
    tab.take(step(tab, "game", "A whole deal"))
    play_as_taught(tab, "game")
    assert "Nine more short chapters" in tab.view["result"]["takeaway"]
    assert len(CHAPTERS) == 10


def test_the_reminder_to_export_waits_for_the_end_of_a_challenge():
    tab = open_tab().play("7D").deal(96).play("5S").deal(13).play("JD")
    tab.deal("?deal=617&beat=20.52")
    assert not tab.do("safety", text="other")["safety"]["reminder"]
    assert tab.deal(7).do("safety", text="other")["safety"]["reminder"]


def test_a_winnable_deal_with_no_redeal_does_not_speak_of_rounds():
    tab = open_tab().play("7D")
    tab.do("new", text="winnable", redeals=0)
    assert tab.notice == "This deal can be won, with no redeal."
