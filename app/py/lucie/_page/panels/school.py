"""The path and the player's strength, put into words."""

from itertools import pairwise

from lucie._page import jobs, titles
from lucie._page.context import Context
from lucie._page.outcome import Job, Outcome, Rank, Slot
from lucie._page.protocol import Action, Chapter, Offer, School, Strength
from lucie._page.view import asking_for, leading, offer, step_offer
from lucie._records.record import Task
from lucie._records.resume import puzzle_before
from lucie._records.store import Store
from lucie._school import path
from lucie._school.chapters import CHAPTERS, DRILL_OF
from lucie._school.material.puzzles import LEVELS
from lucie._school.series import puzzles, questions
from lucie._school.standing import Standing, history, standing
from lucie.coach.pupils.players import PUPILS, win_rates
from lucie.coach.review.corrections import takeaway
from lucie.language import plural, say
from lucie.words import together

CHARTED = ("careless", "free", "stuck", "fork")  # the pupils whose win rates the chart names


def open_school(context: Context, action: Action) -> Outcome:
    look_ahead = jobs.silently(path.prepare(context.desk), puzzles.prepare(context.desk))
    job = Job(look_ahead, Rank.IDLE, Slot.LOOK_AHEAD)
    return Outcome(panels={"school": school(context)}, jobs=[job])


def school(context: Context) -> School:
    store = context.store
    stages, following = path.stages(store), path.next_stage(store)
    done = sum(stage.done for stage in stages)
    ahead = say("Five rules take you from one win in fifty to nearly one in five.")
    summary = titles.chapters_done(done) if done else ahead
    offers = [puzzle_offer(store)]
    if puzzle_before(store, context.record):
        offers.append(
            Offer(
                label=say("Last puzzle"), detail=say("With its solution"), action={"do": "previous"}
            )
        )
    return School(
        summary=summary if following else titles.after_the_path(),
        next=path.next_label(following.chapter) if following else say("The method is yours"),
        chapters=[_chapter(stage, stage == following) for stage in stages],
        puzzles=offers,
        levels=[offer(str(level), asking_for(Task("puzzle", level=level))) for level in LEVELS],
    )


def puzzle_offer(store: Store) -> Offer:
    detail = (
        say("Go on with yours")
        if puzzles.begun(store)
        else say("Level {n}", n=puzzles.level(store))
    )
    return Offer(label=say("Puzzle"), detail=detail, action=asking_for(Task("puzzle")))


def strength(store: Store) -> Strength:
    rates, found = win_rates(), standing(store)
    shown = Strength(
        lead=say("After three or four games without help, your strength is shown here."),
        figure="",
        certainty="",
        history=[],
        levels={say("1 in {n}", n=_one_in(rates[pupil])): rates[pupil] for pupil in CHARTED},
        diagnosis="",
        offers=[],
    )
    if found is None:
        return shown
    shown["lead"], shown["history"] = (
        say("On random deals, you play like someone who wins"),
        history(store),
    )
    shown["figure"] = say("1 deal in {deals}", deals=_one_in(found.win_rate))
    shown["certainty"] = _certainty(found)
    cured = (
        say("You have learnt the rule “{name}”.", name=CHAPTERS[found.cured].name)
        if found.cured
        else ""
    )
    fault = (
        takeaway(found.next_rule)
        if found.next_rule
        else say("Your recent games break no rule often.")
    )
    shown["diagnosis"] = together(cured, fault)
    if slip := found.example:
        review = Action(do="review", id=slip.game, index=slip.move - 1)
        shown["offers"].append(offer(say("See your slip"), review))
    if found.next_rule:
        drill = asking_for(Task("drill", DRILL_OF[found.next_rule].key))
        shown["offers"].append(offer(say("Drill it"), drill, primary=True))
    return shown


def _certainty(found: Standing) -> str:
    low, high = _one_in(found.low), _one_in(found.high)
    evidence = plural(
        "You got the most possible from {at_par} of your last {n} round.",
        "You got the most possible from {at_par} of your last {n} rounds.",
        found.rounds,
        at_par=found.at_par,
    )
    interval = (
        say("It is probably between 1 in {low} and 1 in {high}.", low=low, high=high)
        if low != high
        else ""
    )
    why_low = say("Even good play loses most random deals. Winnable deals are won far more often.")
    return together(interval, why_low, evidence)


def _chapter(stage: path.Stage, is_next: bool) -> Chapter:
    steps = [step_offer(step, is_next and step is stage.next_step) for step in stage.steps]
    return Chapter(
        name=stage.chapter.name,
        sentence=stage.chapter.sentence,
        worth=_worth(stage.chapter.key),
        state="done" if stage.done else "next" if is_next else "later",
        share=stage.share,
        steps=steps,
        test=leading(
            stage.test.lead._replace(
                label=say("Test out, with {right} right in a row", right=questions.TEST)
            )
        ),
    )


def _worth(chapter: str) -> str:
    deals = {pupil: _one_in(rate) for pupil, rate in win_rates().items()}
    for before, pupil in pairwise(PUPILS):
        if pupil == chapter:
            return say(
                "1 deal in {before} → 1 in {after}", before=deals[before], after=deals[pupil]
            )
    if chapter == "game":
        return say("Wins 1 deal in {deals}", deals=deals["careless"])
    return say("With the merci, nearly 1 in 2")


def _one_in(rate: float) -> int:
    """A win rate as one deal in so many, no more exactly than it is known."""
    deals = 1 / rate
    return round(deals) if deals < 20 else 5 * round(deals / 5)


ACTIONS = {"school": open_school}
