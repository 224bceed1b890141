"""Today as one run: the card that offers its steps, the way from each to the next, and its end.

Each of Today's buttons has `today` in its action. Pressing one joins the run for that date. Only
then does an exercise lead on to the next step, so a player who is following the path stays on it.
"""

from dataclasses import replace
from typing import NamedTuple

from lucie._page import deals
from lucie._page.context import Context
from lucie._page.outcome import Note, Outcome
from lucie._page.protocol import Action, Offer
from lucie._page.view import leading, offer, with_rules
from lucie._records.resume import is_old_news
from lucie._school import dailies
from lucie._school.today import Day, Step, Today, today
from lucie.language import plural, say
from lucie.rules import Rules
from lucie.words import together

KEY = "today"  # in storage: the last date on which the player joined the run
MOST_OFFERS = 3  # that a notice has room for


class Onward(NamedTuple):
    """Where the run goes from a step that has just been done."""

    button: Offer
    progress: str  # "Today · 2 of 3 done"
    is_end: bool = False
    streak: str = ""  # a sentence, at the end of the run


def day_of(context: Context) -> Day:
    return Day(context.today, context.midnight, context.now)


def plan(context: Context) -> Today:
    return today(context.store, day_of(context))


def joining(context: Context, outcome: Outcome) -> Outcome:
    """Adds that the player is now on today's run."""
    return replace(outcome, writes={**outcome.writes, KEY: context.today})


def step_offer(context: Context, step: Step, rules: Rules | None = None) -> Offer:
    """A step's button. A daily that has been played opens as it stands, and is not dealt again."""
    action = leading(step.lead)["action"]
    if step.daily:
        action["day"] = step.daily
        action = with_rules(action, rules) if rules else action
        attempt = dailies.attempt_of(context.store, step.daily, rules)
        if step.done_by and attempt and attempt.line is not None:
            action = Action(do="resume", id=attempt.id)
    action["today"] = True
    return Offer(label=step.lead.label, detail=step.detail, action=action, done=bool(step.done_by))


def card(context: Context) -> Note:
    """The notice that lists the steps."""
    found = plan(context)
    steps = found.steps
    if len(steps) > MOST_OFFERS:
        steps.remove(next((step for step in steps if step.done_by), steps[-1]))
    offers: list[Offer] = [
        {**step_offer(context, step), "primary": step is found.next_step} for step in steps
    ]
    if found.next_step is None:
        text = together(_streak(found), say("There is more tomorrow."))
        return Note(text, offers, heading=say("Today is done"))
    text = say("A little each day, if you like.")
    if found.next_step is found.yesterday:
        text = say("Win yesterday’s daily to keep your streak.")
    return Note(text, offers, heading=say("Today"))


def new_day(context: Context) -> Note | None:
    """The card, for a tab that was open when the date changed. A newcomer is not shown it.

    It takes the place of a game's result, since a phone has no room for both.
    The card would hide an exercise's question, so it waits until that has been left for hours.
    """
    store, record = context.store, context.record
    if record.task and not record.moved and not is_old_news(record, context.now):
        return None
    has_played = any(each and each.moved for each in map(store.find, store.ids()))
    return replace(card(context), answers="sync") if has_played else None


def onward(context: Context) -> Onward | None:
    """None unless the game or exercise on the table has just done one of today's steps."""
    record, day = context.record, day_of(context)
    is_on_the_run = context.store.texts.get(KEY, "") == day.date
    if not (record.finished and day.has(record) and (is_on_the_run or record.day)):
        return None
    found = plan(context)
    done = [step for step in found.steps if step.done_by]
    if not any(_is_done_by(step, context) for step in done):
        return None
    if (following := found.next_step) is None:
        button = offer(say("Done for today"), {"do": "end-day"}, primary=True)
        return Onward(button, say("Today is done"), is_end=True, streak=_streak(found))
    # Translators: {name} is the name of the chapter, or of the step of Today, that comes next.
    label = say("Next: {name}", name=following.lead.label)
    button = offer(label, step_offer(context, following)["action"], primary=True)
    return Onward(button, say("Today · {done} of {all} done", done=len(done), all=len(found.steps)))


def end_day(context: Context, action: Action) -> Outcome:
    """Leave the last exercise, for the game in progress or else a new deal, and say goodbye."""
    game = context.store.in_progress()
    outcome = deals.take_up(context.store.load(game.id)) if game else deals.begin_unasked(context)
    return replace(outcome, note=card(context))


def _is_done_by(step: Step, context: Context) -> bool:
    record = context.record
    return step.daily == record.day if step.daily else step.done_by == record


def _streak(found: Today) -> str:
    days = found.streak
    return plural("Your streak is {n} day.", "Your streak is {n} days.", days) if days else ""


ACTIONS = {"end-day": end_day}
