"""Where the player stands on the path, and the one good thing to do next."""

from collections import defaultdict
from dataclasses import dataclass

from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school import lessons, questions, rule_puzzles, words
from lucie._school.chapters import CHAPTERS, DRILL_OF, OF_DEAL, Chapter, chapter_of
from lucie._school.exercise import ChapterDeal, Desk, Lead
from lucie._school.material.chapter_deals import DEALS
from lucie._school.standing import standing
from lucie.coach.method.builds import RULES
from lucie.work import Work


@dataclass(frozen=True)
class Step:
    lead: Lead
    detail: str
    done: bool


@dataclass(frozen=True)
class Stage:
    """A chapter, and how far the player has come in it."""

    chapter: Chapter
    steps: tuple[Step, ...]
    test: Step
    worked_on: int  # the stamp of the last move in it, lessons aside

    @property
    def done(self) -> bool:
        return self.test.done or all(step.done for step in self.steps)

    @property
    def next_step(self) -> Step:
        return next((step for step in self.steps if not step.done), self.steps[0])


def records(store: Store) -> list[Record]:
    """Everything that has been played on the path."""
    found = [record for series in ("lesson", "drill", "rule") for record in store.of_series(series)]
    return [each for each in found + store.of_deals(OF_DEAL) if each.moved and chapter_of(each)]


def stages(played: list[Record]) -> list[Stage]:
    by_chapter = defaultdict(list)
    for record in played:
        by_chapter[chapter_of(record)].append(record)
    return [_stage(chapter, by_chapter[chapter]) for chapter in CHAPTERS.values()]


def next_stage(store: Store, present: Chapter | None = None) -> Stage | None:
    """This chapter, or the one last worked on, until it is done. None at the end of the path.

    The path goes on from there. Before any has been worked on, it begins at the diagnosis.
    """
    every, keys = stages(records(store)), list(CHAPTERS)
    latest = max(every, key=lambda stage: stage.worked_on)
    if present is None and latest.worked_on:
        present = latest.chapter
    first = 0
    if present:
        first = keys.index(present.key)
    elif found := standing(store):
        first = keys.index(found.next_rule or keys[-1])
    return next((stage for stage in every[first:] + every[:first] if not stage.done), None)


def lead_on(store: Store, chapter: Chapter | None) -> Lead:
    stage = next_stage(store, chapter)
    if stage is None:
        return Lead("A puzzle", Task("puzzle"))
    lead = stage.next_step.lead
    if stage.chapter == chapter:
        return lead
    return lead._replace(label=words.NEXT_CHAPTER.format(name=stage.chapter.name))


def prepare(desk: Desk, chapter: Chapter | None = None) -> Work[None]:
    """What is likely to be asked for next, in idle time."""
    if stage := next_stage(desk.store, chapter):
        yield from questions.prepare(DRILL_OF[stage.chapter.key].key, desk)
        if stage.chapter.key in RULES:
            yield from rule_puzzles.prepare(stage.chapter.key, desk)


def is_ended_by(store: Store, record: Record) -> bool:
    """Whether this was the last thing that the path asked for."""
    if not (record.finished and chapter_of(record)):
        return False
    before = [each for each in records(store) if each.moved < record.moved]
    if not all(stage.done for stage in stages([*before, record])):
        return False
    return not all(stage.done for stage in stages(before))


def deal_for(store: Store, chapter: str) -> int:
    """One that was begun, or else one that has not been played."""
    deals = DEALS[chapter]
    played = [record for record in store.of_deals(deals) if record.moved]
    begun = [record.deal for record in played if record.resumable and chapter_of(record)]
    unplayed = [deal for deal in deals if all(record.deal != deal for record in played)]
    return (begun or unplayed or deals)[0]


def _stage(chapter: Chapter, played: list[Record]) -> Stage:
    seen = lessons.done(played)
    unseen = [key for key in chapter.lessons if key not in seen]
    lesson = (unseen or chapter.lessons)[0]
    see = Lead("See it", Task("lesson", lesson))
    steps = [Step(see, lessons.EVERY_LESSON[lesson].title, not unseen)]

    drill = DRILL_OF[chapter.key]
    practice, test = Task("drill", drill.key), Task("drill", drill.key, questions.TESTING)
    best = questions.best_set(questions.answers(played, practice))
    steps.append(Step(Lead("Drill it", practice), drill.title, best >= questions.PASS))

    if chapter.key in RULES:
        reached, most = rule_puzzles.reached(played, chapter.key), rule_puzzles.STEPS
        use = Lead("Use it", Task("rule", chapter.key))
        steps.append(Step(use, f"{reached} of {most} puzzles", reached >= most))

    won = any(record.won and not record.task for record in played)
    steps.append(Step(Lead("Win with it", ChapterDeal(chapter.key)), "A whole deal", won))

    tested_out = questions.TEST in questions.runs(questions.answers(played, test))
    test_out = Step(Lead("Test out", test), f"{questions.TEST} right in a row", tested_out)
    # An earlier release had the lessons alone, so they say nothing of the chapter in hand.
    work = [record for record in played if not (record.task and record.task.series == "lesson")]
    return Stage(chapter, tuple(steps), test_out, max((each.moved for each in work), default=0))
