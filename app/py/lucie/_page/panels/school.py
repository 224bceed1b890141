"""The path, put into words."""

from lucie._page import jobs, titles
from lucie._page.context import Context
from lucie._page.outcome import Job, Outcome, Rank, Slot
from lucie._page.panels.strength import one_in
from lucie._page.protocol import Action, Chapter, Offer, School
from lucie._page.view import asking_for, leading, offer, step_offer
from lucie._records.record import Task
from lucie._records.resume import puzzle_before
from lucie._records.store import Store
from lucie._school import path
from lucie._school.material.puzzle_levels import LEVELS
from lucie._school.series import lessons, puzzles
from lucie.coach.pupils.players import win_rates
from lucie.language import say
from lucie.words import dotted

# The first chapter has no figure, since that of careless play would only discourage.
# The chapter `stuck` has no figure: its pupil does not try lines, and so wins less than `tries`.
PUPIL_OF = {
    "lone": "lone",
    "free": "free",
    "parent": "parent",
    "try": "tries",
    "fork": "fork",
    "merci": "lifts",
}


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
    offers, reached = [puzzle_offer(store)], puzzles.level(store)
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
        others=[_fan_lesson(store)],
        puzzles=offers,
        levels=[
            offer(str(level), asking_for(Task("puzzle", level=level)), primary=level == reached)
            for level in LEVELS
        ],
    )


def _fan_lesson(store: Store) -> Offer:
    return Offer(
        label=say("The Fan"),
        detail=say("A lesson in the game where Kings fill empty places"),
        action=asking_for(Task("lesson", "fan")),
        done="fan" in lessons.done(store.of_series("lesson")),
    )


def puzzle_offer(store: Store) -> Offer:
    played = puzzles.ladder(store)
    detail = dotted(say("Level {n}", n=played.level()), puzzles.best_run(played))
    if puzzles.begun(store):
        detail = dotted(say("Go on with yours"), detail)
    return Offer(label=say("Puzzle"), detail=detail, action=asking_for(Task("puzzle")))


def _chapter(stage: path.Stage, is_next: bool) -> Chapter:
    return Chapter(
        name=stage.chapter.name,
        sentence=stage.chapter.sentence,
        worth=_worth(stage.chapter.key),
        state="done" if stage.done else "next" if is_next else "later",
        share=stage.share,
        steps=[step_offer(step, is_next and step is stage.next_step) for step in stage.required],
        extras=[step_offer(step) for step in stage.steps if step.is_extra],
        test=leading(stage.test) if stage.test else None,
    )


def _worth(chapter: str) -> str:
    """How often a player wins who knows this chapter, if a pupil measures that."""
    if chapter not in PUPIL_OF:
        return ""
    rate = win_rates()[PUPIL_OF[chapter]]
    if chapter == "merci":
        return say("Wins {n} in 10", n=round(10 * rate))
    return say("Wins 1 in {deals}", deals=one_in(rate))


ACTIONS = {"school": open_school}
