"""The screen for a game with a goal. A wrong move is answered with its reason, and taken back."""

from collections.abc import Callable

from lucie._page import advising, moving
from lucie._page.advising import coach_for, show_me
from lucie._page.dealing import deal
from lucie._page.learning import retry_after
from lucie._page.protocol import Action, Frame, Notice, Offer, View
from lucie._page.tab import Tab
from lucie._page.view import marks, notice, offer, slip_marks, table
from lucie._records import ladder
from lucie._records.formats import MOST_SLIPS
from lucie._records.record import Record
from lucie.coach.lessons import LESSONS
from lucie.coach.outlook import Goal, knots
from lucie.coach.reasons import reason
from lucie.coach.slips import Claim
from lucie.coach.words import count
from lucie.work import Work

Handler = Callable[[Tab, Action], None]


def restart(tab: Tab, action: Action) -> None:
    record = tab.record
    if record.finished and record.kind == "retry":
        retry_after(tab, record.about.partition(":")[0], record.first_move)
    elif record.finished:
        facts = {name: getattr(record, name) for name in ("kind", "about", "goal", "level")}
        deal(tab, record.rules, record.start, **facts)
    elif record.moved:
        moving.go_to(tab, tab.game.at(record.first_move))


def skip(tab: Tab, action: Action) -> None:
    if tab.record.kind == "retry":
        retry_after(tab, tab.record.about.partition(":")[0], tab.record.first_move + 1)


def study(tab: Tab) -> Work[None]:
    """Judge each move that has been made, and see whether the goal is reached."""
    (record, game), coach = tab.attempt, coach_for(tab)
    if record.finished:
        return
    first = game.positions[record.first_move]
    par = (yield from coach.outlook(first)).par
    if record.kind == "puzzle" and par < record.goal:  # a link may ask for anything
        tab.amend(record.id, goal=par)
    goal = Goal(tab.record.goal) if record.kind != "lesson" and record.goal else None
    for index in range(record.first_move + 1, game.cursor + 1):
        if claim := (yield from coach.claim(game, index, goal)):
            return _take_back(tab, index, claim)
    redealt = game.position.redeals < first.redeals
    if game.position.home >= tab.record.goal if record.goal else redealt:
        tab.amend(record.id, finished=True)
        tab.changed()


def view(tab: Tab) -> View:
    view, record = moving.playable_view(tab), tab.record
    if record.kind == "lesson" and record.about == "knots":
        view["marks"] += marks("knot", knots(tab.game.position))
    if 0 < record.goal < 52:  # in sight, whatever the notice says
        view["progress"] = f"{tab.game.position.home} home · Goal {record.goal}"
    if record.finished:
        view["targets"], view["taps"] = {}, {}
        view["buttons"] = {name: name == "restart" for name in view["buttons"]}
    view["notice"] = view["notice"] or (_praise(tab) if record.finished else _task(record))
    return view


def _take_back(tab: Tab, index: int, claim: Claim) -> None:
    wrong, game = tab.game.position, tab.game.at(index - 1).cut()
    moving.go_to(tab, game)
    tab.amend(tab.record.id, slips=(*(tab.record.slips or ()), index)[:MOST_SLIPS])
    shown = [Frame(table=table(wrong), kind="build")] * (claim.step.kind != "redeal")
    tab.exchange.reply["frames"] = [*shown, Frame(table=table(game.position), kind="back")]
    tab.say(reason(claim), *show_me(claim), tone="slip")
    tab.pointing.marks = [mark for mark in slip_marks(claim) if mark["kind"] != "lost"]
    tab.pointing.demonstration = game.position, claim.line


def _task(record: Record) -> Notice:
    if record.kind == "lesson" and record.about in LESSONS:
        return notice(LESSONS[record.about].says)
    goal = "Clear the table." if record.goal == 52 else f"Get {record.goal} home."
    if record.kind == "retry":
        goal = goal if record.goal else "Play on to the best place to redeal, and redeal there."
        return notice(f"You slipped here. {goal}", offer("Skip", {"do": "skip"}))
    own = "You slipped here in an earlier game. " * bool(record.about)
    return notice(own + goal, offer("Skip", {"do": "puzzle"}))


def _praise(tab: Tab) -> Notice:
    record = tab.record
    if record.kind == "lesson" and record.about in LESSONS:
        later = list(LESSONS)[list(LESSONS).index(record.about) + 1 :]
        offers = [offer("Next lesson", {"do": "lesson", "id": key}, True) for key in later[:1]]
        gentle = offer("Play a gentle deal", {"do": "new", "text": "gentle"}, True)
        offers = offers or [gentle, offer("Try a puzzle", {"do": "puzzle"})]
        return notice(LESSONS[record.about].moral, *offers, tone="praise")
    slips = f" after {count(len(record.slips), 'slip')}" if record.slips else ""
    if record.kind == "retry":
        done = f"{tab.game.position.home} home" if record.goal else "a good place to redeal"
        offers = [offer("Next slip", {"do": "skip"}, True), Offer(label="New game", opens="new")]
        return notice(f"Solved{slips}: {done}.", *offers, tone="praise")
    level = ladder.puzzle_level(tab.store)
    up = f" On to level {level}." * (0 < record.level < level)
    return notice(
        f"Solved{slips}.{up}", offer("Next puzzle", {"do": "puzzle"}, True), tone="praise"
    )


def _until_solved(handler: Handler) -> Handler:
    return lambda tab, action: None if tab.record.finished else handler(tab, action)


ACTIONS = {
    **{name: _until_solved(each) for name, each in (moving.ACTIONS | advising.ACTIONS).items()},
    "restart": restart,
    "skip": skip,
}
