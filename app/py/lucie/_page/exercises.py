"""Choosing an exercise, and the way back from one."""

from dataclasses import replace

from lucie._page import deals, words
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Action
from lucie._page.screens import advice
from lucie._page.screens.exercise import Exercising
from lucie._page.tab import Tab
from lucie._page.view import offer
from lucie._records.record import SlipAt, Task
from lucie._records.resume import game_before_exercises, puzzle_before
from lucie._school.exercise import NoneLeft, fresh
from lucie._school.series import SERIES, retries
from lucie.errors import BadInput


def set_exercise(tab: Tab, task: Task) -> Outcome:
    def doing() -> Doing:
        try:
            found = yield from SERIES[task.series].find(task, tab.desk)
        except NoneLeft as end:
            return _at_the_end(tab, task, str(end))
        return deals.take_up(tab, found) if found.record.id else deals.go_to(tab, found)

    return deals.search(words.LOOKING_FOR_EXERCISE, doing())


def exercise(tab: Tab, action: Action) -> Outcome:
    slip = SlipAt(action["id"], action.get("index", 0)) if "id" in action else None
    task = Task(action["series"], action.get("text", ""), action.get("level", 0), slip=slip)
    return set_exercise(tab, task)


def learn(tab: Tab, action: Action) -> Outcome:
    source = tab.screen.shown.record
    return replace(set_exercise(tab, retries.after(source.id, 0)), helped=source)


def skip(tab: Tab, action: Action) -> Outcome:
    screen = tab.screen
    if not (isinstance(screen, Exercising) and screen.exercise.skip):
        return Outcome()
    skipped = screen.record._replace(task=screen.task._replace(skipped=not screen.record.finished))
    return replace(set_exercise(tab, screen.exercise.skip), records=[skipped])


def previous(tab: Tab, action: Action) -> Outcome:
    """Its solution is shown, so this attempt is one with help."""
    record = puzzle_before(tab.store, tab.screen.record)
    if not (record and record.task):
        raise BadInput(words.NO_PUZZLE_YET)
    start = tab.store.load(record.id).game.restart().cut()
    outcome = deals.begin(tab, fresh(start, record.task._replace(skipped=False)))

    def solution() -> Doing:
        on = [offer("Next puzzle", {"do": "skip"})]
        return (yield from advice.show_me(tab.screen.attempt, tab.screen.coach, start.position, on))

    return replace(advice.answer(solution()), screen=outcome.screen)


def back(tab: Tab, action: Action) -> Outcome:
    if not tab.screen.record.task:
        return Outcome()
    if game := game_before_exercises(tab.store, tab.now):
        return deals.resume(tab, {"do": "resume", "id": game.id})
    return deals.begin_unasked(tab)


def _at_the_end(tab: Tab, task: Task, text: str) -> Outcome:
    source = tab.store.find(task.slip.game) if task.slip else None
    offers = []
    if source and source.watched:
        offers.append(offer("Back to the replay", {"do": "review", "id": source.id}))
    return replace(back(tab, {"do": "back"}), note=Note(text, offers))


ACTIONS = {
    "lesson": lambda tab, action: set_exercise(tab, Task("lesson", action.get("id", ""))),
    "puzzle": lambda tab, action: set_exercise(tab, Task("puzzle", level=action.get("level", 0))),
    "exercise": exercise,
    "learn": learn,
    "previous": previous,
    "skip": skip,
    "back": back,
}
