"""Where the player stands on the path, and the one good thing to do next."""

from collections import defaultdict
from dataclasses import dataclass

from lucie._records import answers
from lucie._records.fields import LARGEST
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.chapters import CHAPTERS, DRILL_OF, OF_DEAL, Chapter, chapter_of
from lucie._school.drills import DRILLS
from lucie._school.exercise import ChapterDeal, Desk, Lead
from lucie._school.material.chapter_deals import DEALS
from lucie._school.material.lessons import LESSONS
from lucie._school.series import lessons, questions, rule_puzzles
from lucie._school.standing import standing
from lucie.coach.method.builds import RULES
from lucie.language import plural, say
from lucie.work import Work


@dataclass(frozen=True)
class Step:
    lead: Lead
    detail: str
    done: bool
    is_extra: bool = False  # the chapter can be finished without it


@dataclass(frozen=True)
class Stage:
    """A chapter, and how far the player has come in it."""

    chapter: Chapter
    steps: tuple[Step, ...]
    test: Step
    worked_on: int  # the stamp of the last move in it, lessons aside

    @property
    def required(self) -> list[Step]:
        return [step for step in self.steps if not step.is_extra]

    @property
    def done(self) -> bool:
        return self.test.done or all(step.done for step in self.required)

    @property
    def share(self) -> float:
        """How much of the chapter is done, from 0 to 1."""
        return 1 if self.done else sum(step.done for step in self.required) / len(self.required)

    @property
    def next_step(self) -> Step:
        return next((step for step in self.required if not step.done), self.steps[0])


def milestones(store: Store) -> list[Record]:
    """The lessons, the puzzles of a rule and the chapters' deals. These are never folded."""
    return [*store.of_series("lesson"), *store.of_series("rule"), *store.of_deals(OF_DEAL)]


def records(store: Store) -> list[Record]:
    """Everything that has been played on the path, except for drill answers that are folded."""
    found = [*milestones(store), *store.of_series("drill")]
    return [each for each in found if each.moved and chapter_of(each)]


def stages(store: Store, until: int = LARGEST) -> list[Stage]:
    """Each chapter as it stands, or as it stood at the stamp `until`."""
    by_chapter = defaultdict(list)
    for record in records(store):
        if record.moved <= until:
            by_chapter[chapter_of(record)].append(record)
    return [_stage(store, chapter, by_chapter[chapter], until) for chapter in CHAPTERS.values()]


def next_stage(store: Store, present: Chapter | None = None) -> Stage | None:
    """The chapter to work on now, or None when every chapter is done.

    It is the first unfinished chapter, counting from `present` or else from the chapter last
    worked on. For a player who has begun none, it counts from the rule that they most need.
    """
    every, keys = stages(store), list(CHAPTERS)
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
        return Lead(say("A puzzle"), Task("puzzle"))
    lead = stage.next_step.lead
    if stage.chapter == chapter:
        return lead
    return lead._replace(label=next_label(stage.chapter))


def next_label(chapter: Chapter) -> str:
    # Translators: {name} is the name of the chapter that comes next.
    return say("Next: {name}", name=chapter.name)


def prepare(desk: Desk, chapter: Chapter | None = None) -> Work[None]:
    """In idle time, look for the tables that the player is likely to ask for next."""
    if stage := next_stage(desk.store, chapter):
        yield from questions.prepare(DRILL_OF[stage.chapter.key].key, desk)
        if stage.chapter.key in RULES:
            yield from rule_puzzles.prepare(stage.chapter.key, desk)


def is_ended_by(store: Store, record: Record) -> bool:
    """Whether this was the last thing that the path asked for."""
    if not (record.finished and chapter_of(record)):
        return False
    if not all(stage.done for stage in stages(store, record.moved)):
        return False
    return not all(stage.done for stage in stages(store, record.moved - 1))


def deal_for(store: Store, chapter: str) -> int:
    """The chapter's deal that was left half played, or else one that has not been played."""
    deals = DEALS[chapter]
    played = [record for record in store.of_deals(deals) if record.moved]
    begun = [record.deal for record in played if record.resumable and chapter_of(record)]
    unplayed = [deal for deal in deals if all(record.deal != deal for record in played)]
    return (begun or unplayed or deals)[0]


def _stage(store: Store, chapter: Chapter, played: list[Record], until: int) -> Stage:
    loose = answers.by_drill(played)

    def has_passed(key: str) -> bool:
        return questions.has_passed(key, questions.given(store, loose, Task("drill", key), until))

    seen = lessons.done(played)
    unseen = [key for key in chapter.lessons if key not in seen]
    lesson = (unseen or chapter.lessons)[0]
    # Translators: "it" is the chapter's rule, here and in the three steps that follow.
    see = Lead(say("See it"), Task("lesson", lesson))
    steps = [Step(see, LESSONS[lesson].title, not unseen)]

    drill = DRILL_OF[chapter.key]
    steps.append(
        Step(Lead(say("Drill it"), Task("drill", drill.key)), drill.title, has_passed(drill.key))
    )

    if chapter.key in RULES:
        reached, most = rule_puzzles.reached(played, chapter.key), rule_puzzles.STEPS
        use = Lead(say("Use it"), Task("rule", chapter.key))
        detail = plural("{done} of {n} puzzle", "{done} of {n} puzzles", most, done=reached)
        steps.append(Step(use, detail, reached >= most))

    won = any(record.won and not record.task for record in played)
    steps.append(Step(Lead(say("Win with it"), ChapterDeal(chapter.key)), say("A whole deal"), won))

    for extra in DRILLS.values():
        if extra.chapter == chapter.key and extra != drill:
            more = Lead(say("Extra drill"), Task("drill", extra.key))
            steps.append(Step(more, extra.title, has_passed(extra.key), is_extra=True))

    test = Task("drill", drill.key, questions.TESTING)
    detail = plural("{n} right in a row", "{n} right in a row", drill.test)
    tested_out = questions.has_tested_out(drill.key, questions.given(store, loose, test, until))
    test_out = Step(Lead(say("Test out"), test), detail, tested_out)
    # An earlier release had the lessons alone, so they say nothing of the chapter in hand.
    work = [record for record in played if not (record.task and record.task.series == "lesson")]
    stamps = [each.moved for each in work]
    for name, text in store.answers.items():
        if (folded := DRILLS.get(name.partition(":")[0])) and folded.chapter == chapter.key:
            stamps.append(answers.latest(text))
    return Stage(chapter, tuple(steps), test_out, max(stamps, default=0))
