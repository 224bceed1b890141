"""Putting an exercise on the table, and the way back from one."""

from dataclasses import replace

from lucie._page import deals, jobs
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, Reason
from lucie._page.protocol import Action, Offer
from lucie._page.view import asking_for, offer
from lucie._records.record import Record, SlipAt, Task
from lucie._records.resume import game_before_exercises, puzzle_before
from lucie._school.chapters import chapter_of
from lucie._school.exercise import NoneLeft, fresh
from lucie._school.series import SERIES, retries
from lucie.coach.hint.playback import show_me
from lucie.errors import BadInput
from lucie.language import say


def set_exercise(context: Context, task: Task) -> Outcome:
    moved = context.record.moved

    def doing() -> Doing:
        try:
            found = yield from SERIES[task.series].find(task, context.desk)
        except NoneLeft as end:
            return _at_the_end(context, task, str(end))
        if context.record.moved != moved:  # the player has played on, so the table stays
            start = offer(say("Start it"), asking_for(task))
            return Outcome(note=Note(say("Your exercise is waiting."), [start]))
        return deals.take_up(found) if found.record.id else deals.go_to(context, found)

    return jobs.search(say("Setting the table…"), doing())


def exercise(context: Context, action: Action) -> Outcome:
    slip = SlipAt(action["id"], action.get("index", 0)) if "id" in action else None
    task = Task(action["series"], action.get("text", ""), action.get("level", 0), slip=slip)
    return set_exercise(context, task)


def learn(context: Context, action: Action) -> Outcome:
    source = context.shown.record
    return replace(set_exercise(context, retries.after(source.id, 0)), helped=source)


def previous(context: Context, action: Action) -> Outcome:
    """The puzzle before this one. Its solution is shown, so this attempt is one with help."""
    record = puzzle_before(context.store, context.record)
    if not (record and record.task):
        raise BadInput(say("There is no earlier puzzle."))
    start = context.store.load(record.id).game.restart().cut()
    outcome = deals.begin(context, fresh(start, record.task._replace(skipped=False)))

    def solution() -> Doing:
        coach = context.coach if start.position.redeals else context.par_coach  # it may stop short
        pages = yield from show_me(coach, start.position)
        reason = Reason(
            start.position, pages, [offer(say("Next puzzle"), {"do": "skip"})], plays=True
        )
        return Outcome(note=Note(reason=reason, page=0), helped=context.record)

    return replace(jobs.answer(solution()), game=outcome.game)


def back(context: Context, action: Action) -> Outcome:
    if not context.record.task:
        return Outcome()
    if game := game_before_exercises(context.store, context.now):
        return deals.take_up(context.store.load(game.id))
    return deals.begin_unasked(context)


def challenge_left(context: Context) -> Record | None:
    """A friend's challenge that the player has left for the school, and for nothing else."""
    games = filter(None, map(context.store.find, context.store.game_ids()))
    last = next((each for each in games if not (each.watched or chapter_of(each))), None)
    return last if last and last.rival and not last.finished and last.line is not None else None


def back_to_challenge(context: Context) -> list[Offer]:
    """The button for that challenge, unless "Back to your game" already leads to it."""
    game = challenge_left(context)
    action = Action(do="resume", id=game.id) if game else None
    is_wanted = action and action != context.way_to_your_game
    return [offer(say("Back to the challenge"), action)] if action and is_wanted else []


def _at_the_end(context: Context, task: Task, text: str) -> Outcome:
    source = context.store.find(task.slip.game) if task.slip else None
    offers = []
    if source and source.watched:
        offers.append(offer(say("Back to the replay"), {"do": "review", "id": source.id}))
    return replace(back(context, {"do": "back"}), note=Note(text, offers))


ACTIONS = {"exercise": exercise, "learn": learn, "previous": previous, "back": back}
