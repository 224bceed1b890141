"""The path and the player's strength, put into words."""

from itertools import pairwise

from lucie._page import words
from lucie._page.outcome import Doing, Job, Outcome, Rank
from lucie._page.protocol import Action, Chapter, Offer, School, Strength
from lucie._page.tab import Tab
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

CHARTED = ("careless", "free", "stuck", "fork")  # the pupils whose win rates the chart names


def open_school(tab: Tab, action: Action) -> Outcome:
    def look_ahead() -> Doing:
        yield from path.prepare(tab.desk)
        yield from puzzles.prepare(tab.desk)
        return Outcome()

    return Outcome(
        panels={"school": school(tab)}, jobs=[Job("look ahead", Rank.IDLE, look_ahead())]
    )


def school(tab: Tab) -> School:
    store = tab.store
    stages, following = path.stages(path.records(store)), path.next_stage(store)
    done = sum(stage.done for stage in stages)
    summary = words.CHAPTERS_DONE.format(done=done, of=len(stages)) if done else words.PATH_AHEAD
    detail = "Go on with yours" if puzzles.begun(store) else f"Level {puzzles.level(store)}"
    offers = [Offer(label="Puzzle", detail=detail, action={"do": "puzzle"})]
    if puzzle_before(store, tab.screen.record):
        offers.append(
            Offer(label="Last puzzle", detail="With its solution", action={"do": "previous"})
        )
    return School(
        summary=summary if following else words.AFTER_THE_PATH,
        next=path.next_label(following.chapter) if following else words.PATH_ENDED,
        chapters=[_chapter(stage, stage == following) for stage in stages],
        puzzles=offers,
        levels=[offer(str(level), {"do": "puzzle", "level": level}) for level in LEVELS],
    )


def strength(store: Store) -> Strength:
    rates, found = win_rates(), standing(store)
    shown = Strength(
        lead=words.NO_STRENGTH_YET,
        figure="",
        certainty="",
        history=[],
        levels={f"1 in {words.one_in(rates[pupil])}": rates[pupil] for pupil in CHARTED},
        diagnosis="",
        offers=[],
    )
    if found is None:
        return shown
    shown["lead"], shown["history"] = words.PLAY_LIKE, history(store)
    shown["figure"] = words.ONE_IN.format(deals=words.one_in(found.win_rate))
    shown["certainty"] = _certainty(found)
    cured = words.CURED.format(name=CHAPTERS[found.cured].name) if found.cured else ""
    fault = takeaway(found.next_rule) if found.next_rule else words.NO_FAULT
    shown["diagnosis"] = words.together(cured, fault)
    if slip := found.example:
        review = Action(do="review", id=slip.game, index=slip.move - 1)
        shown["offers"].append(offer("See your slip", review))
    if found.next_rule:
        drill = asking_for(Task("drill", DRILL_OF[found.next_rule].key))
        shown["offers"].append(offer("Drill it", drill, primary=True))
    return shown


def _certainty(found: Standing) -> str:
    low, high = words.one_in(found.low), words.one_in(found.high)
    evidence = words.EVIDENCE.format(at_par=found.at_par, rounds=found.rounds)
    interval = words.CERTAINTY.format(low=low, high=high) if low != high else ""
    return words.together(words.OF_ANY_DEALS, interval, evidence)


def _chapter(stage: path.Stage, is_next: bool) -> Chapter:
    steps = [step_offer(step, is_next and step is stage.next_step) for step in stage.steps]
    return Chapter(
        name=stage.chapter.name,
        sentence=stage.chapter.sentence,
        worth=_worth(stage.chapter.key),
        state="done" if stage.done else "next" if is_next else "later",
        share=stage.share,
        steps=steps,
        test=leading(stage.test.lead._replace(label=words.TEST_OUT.format(right=questions.TEST))),
    )


def _worth(chapter: str) -> str:
    deals = {pupil: words.one_in(rate) for pupil, rate in win_rates().items()}
    for before, pupil in pairwise(PUPILS):
        if pupil == chapter:
            return words.WORTH.format(before=deals[before], after=deals[pupil])
    if chapter == "game":
        return words.WORTH_OF_PLAYING.format(deals=deals["careless"])
    return words.WORTH_OF_MERCI


ACTIONS = {"school": open_school}
