"""What New game offers."""

from dataclasses import replace
from itertools import islice

from lucie._page import deals, exercises, jobs, titles, today
from lucie._page.context import Context
from lucie._page.outcome import Doing, Job, Outcome, Rank, Slot
from lucie._page.panels.school import puzzle_offer
from lucie._page.protocol import Action, DealKind, Menu, Offer, Variant
from lucie._records.preferred import preferred_rules
from lucie._school import path
from lucie._school.series import puzzles
from lucie._school.suited import suited_grade, suited_kind
from lucie.coach.pupils.offered import is_offered, offered_kind
from lucie.language import later, say
from lucie.rules import MOST_REDEALS, VARIANTS, Rules
from lucie.words import dotted, rules_title, short_date
from lucie.words.grades import GRADE_WORDS

UNFINISHED = 3  # games that are offered; Statistics lists them all
AHEAD = 3000  # slices of idle time, at most, spent on each search that may be wanted
ABOUT = {
    "classic": later("The classic"),
    "trefoil": later("Aces start at home"),
    # Translators: a King may move to the place that an emptied fan has left.
    "fan": later("Kings fill empty places"),
}


def menu(context: Context, action: Action) -> Outcome:
    rules = deals.rules_in(action, preferred_rules(context.store))
    offered = Menu(
        variant=rules.variant,
        merci=rules.merci,
        redeals=rules.redeals,
        variants=[
            Variant(variant=name, title=say(each.title), about=_about(name))
            for name, each in VARIANTS.items()
        ],
        most_redeals=MOST_REDEALS,
        deals=_kinds(rules),
        kind=suited_kind(context.store, rules),
        today=_today(context, rules),
        resume=_unfinished(context),
    )
    return Outcome(panels={"menu": offered}, jobs=[look_ahead(context, rules)])


def look_ahead(context: Context, rules: Rules) -> Job:
    """Finds what New game offers under these rules, before it is asked for."""

    def doing() -> Doing:
        likeliest = suited_grade(context.store), context.record.grade, "daily"
        for kind in filter(None, (*likeliest, "winnable", *GRADE_WORDS)):
            search = deals.finding(context, rules, offered_kind(rules, kind), context.today)
            yield from islice(context.finds.advance(*search), AHEAD)
        return (yield from jobs.silently(path.prepare(context.desk), puzzles.prepare(context.desk)))

    return Job(doing(), Rank.IDLE, Slot.LOOK_AHEAD)


def _about(variant: str) -> str:
    return say(ABOUT[variant]) if variant in ABOUT else ""


def _kinds(rules: Rules) -> list[DealKind]:
    """From the easiest to the hardest. A grade that is not offered says why."""
    graded = []
    for grade, words in GRADE_WORDS.items():
        offered = is_offered(rules, grade)
        label = dotted(
            say(words.deal), say(words.needs) if offered else say("Too rare by these rules")
        )
        graded.append(
            DealKind(kind=grade, label=label, promise=say(words.promise), offered=offered)
        )
    winnable = dotted(say("Winnable deal"), say("Gentle, Fair or Hard"))
    shuffled = dotted(say("Any deal"), say("May be impossible"))
    return [
        *graded,
        DealKind(
            kind="winnable", label=winnable, promise=say("A deal that can be won"), offered=True
        ),
        DealKind(
            kind="any", label=shuffled, promise=say("Shuffled, for better or worse"), offered=True
        ),
    ]


def _today(context: Context, rules: Rules) -> list[Offer]:
    """Today's steps, and a puzzle. The dailies are those of these rules."""
    found, offers = today.plan(context), []
    played = [r for r in context.store.of_day(context.today) if r.rules == rules and r.moved]
    for step in found.steps:
        if step is found.daily:
            finished = next((record for record in played if record.finished), None)
            state = say("Begun") if played and not finished else step.detail
            detail = dotted(short_date(context.today), titles.rules_labels(rules), state)
            step = replace(step, detail=detail, done_by=finished)
        elif step is found.learning and step.done_by:
            step = replace(step, detail=say("Done today. Next: {name}", name=step.detail))
        offers.append(today.step_offer(context, step, rules))
    return [*offers, puzzle_offer(context.store)]


def _unfinished(context: Context) -> list[Offer]:
    challenge = exercises.challenge_left(context)
    games = [challenge] if challenge and not challenge.moved else []
    games += [record for record in context.store.recent() if record.resumable]
    others = (record for record in games if record.id != context.record.id)
    originals = (record for record in others if not context.entry(record).is_copy)
    return [
        Offer(
            label=say("Resume your table")
            if record.fans
            else say("Resume deal {deal}", deal=record.deal),
            detail=dotted(
                rules_title(record.rules),
                titles.game_title(context.entry(record)),
                say("{n} home", n=record.home),
            ),
            action={"do": "resume", "id": record.id},
        )
        for record in islice(originals, UNFINISHED)
    ]


ACTIONS = {"menu": menu}
