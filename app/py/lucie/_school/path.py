"""Where the player stands on the path, and the one good thing to do next."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lucie._records import answers
from lucie._records.fields import LARGEST
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.chapters import CHAPTERS, DRILL_OF, OF_DEAL, WITH_PUZZLES, Chapter, chapter_of
from lucie._school.drills import DRILLS, Drill
from lucie._school.exercise import ChapterDeal, Desk, Lead
from lucie._school.material.chapter_deals import DEALS
from lucie._school.material.lessons import LESSONS
from lucie._school.series import lessons, questions, rule_puzzles
from lucie._school.standing import standing
from lucie.errors import BadInput, quoted
from lucie.language import plural, say
from lucie.work import Work

# The path of earlier releases was longer, and had other chapters. Nothing done on it is asked for
# again. These lessons finished their chapter's first step there.
FORMER_LESSONS = {"game": {"home", "building", "once"}}
# These chapters came later. A player who has mastered all the older ones is excused the first two.
EXCUSED, NEWEST = ("look", "try"), "merci"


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
    test: Lead | None
    # The player passed its test, or did its lessons, its first drill, all its puzzles and a deal.
    is_mastered: bool
    worked_on: int  # the stamp of the last move in it, lessons aside

    @property
    def required(self) -> list[Step]:
        return [step for step in self.steps if not step.is_extra]

    @property
    def done(self) -> bool:
        return self.is_mastered or all(step.done for step in self.required)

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
    played, by_chapter = [each for each in records(store) if each.moved <= until], defaultdict(list)
    for record in played:
        by_chapter[chapter_of(record)].append(record)
    seen = lessons.done(played)
    every = [_stage(store, each, by_chapter[each], seen, until) for each in CHAPTERS.values()]
    if all(each.is_mastered for each in every if each.chapter.key not in (*EXCUSED, NEWEST)):
        return [replace(s, is_mastered=True) if s.chapter.key in EXCUSED else s for s in every]
    return every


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


def lead_past_the_deal(store: Store, chapter: Chapter) -> Lead:
    """The way on after a chapter's deal is lost. The path comes back for that deal at its end."""
    lead, every = lead_on(store, chapter), list(CHAPTERS.values())
    stage = next_stage(store, every[(every.index(chapter) + 1) % len(every)])
    if not stage or stage.chapter == chapter or lead.to != ChapterDeal(chapter.key):
        return lead
    return stage.next_step.lead._replace(label=next_label(stage.chapter))


def next_label(chapter: Chapter) -> str:
    # Translators: {name} is the name of the chapter that comes next.
    return say("Next: {name}", name=chapter.name)


def prepare(desk: Desk, chapter: Chapter | None = None) -> Work[None]:
    """In idle time, look for the tables that the player is likely to ask for next."""
    stage = next_stage(desk.store, chapter)
    for step in stage.required if stage else ():
        if isinstance(task := step.lead.to, Task) and not step.done:
            if task.series == "drill":
                yield from questions.prepare(task.key, desk)
            elif task.series == "rule":
                yield from rule_puzzles.prepare(task.key, desk)


def is_ended_by(store: Store, record: Record) -> bool:
    """Whether this was the last thing that the path asked for."""
    if not (record.finished and chapter_of(record)):
        return False
    if not all(stage.done for stage in stages(store, record.moved)):
        return False
    return not all(stage.done for stage in stages(store, record.moved - 1))


def is_step_ended_by(store: Store, record: Record) -> bool:
    """Whether this is the one puzzle that its chapter asks for. Its series would go on to more."""
    chapter, task = chapter_of(record), record.task
    if not (chapter and chapter.needs_puzzle and task and task.series == "rule"):
        return False
    return list(rule_puzzles.passed(store.of_series("rule"), chapter.key)) == [record.id]


def deal_for(store: Store, chapter: str) -> int:
    """The chapter's deal that was left half played, or else one that has not been played."""
    if chapter not in DEALS:
        raise BadInput(say("There is no deal for the chapter {key}.", key=quoted(chapter)))
    deals = DEALS[chapter]
    played = [record for record in store.of_deals(deals) if record.moved]
    begun = [record.deal for record in played if record.resumable and chapter_of(record)]
    unplayed = [deal for deal in deals if all(record.deal != deal for record in played)]
    return (begun or unplayed or deals)[0]


def _stage(
    store: Store, chapter: Chapter, played: list[Record], seen: set[str], until: int
) -> Stage:
    """`played` is the work done in this chapter, and `seen` the lessons finished in any."""
    loose, main = answers.by_drill(played), DRILL_OF.get(chapter.key)

    def drill_step(drill: Drill) -> Step:
        task = Task("drill", drill.key)
        passed = questions.has_passed(drill.key, questions.given(store, loose, task, until))
        label = say("Questions") if drill == main else say("More questions")
        return Step(Lead(label, task), drill.title, passed, drill.key not in chapter.drills)

    see, *others = _lesson_step(chapter, seen), *_puzzle_and_deal_steps(chapter, played)
    first = [drill_step(main)] if main else []
    more = [drill_step(d) for d in DRILLS.values() if d.chapter == chapter.key and d != main]
    has_every_puzzle = rule_puzzles.reached(played, chapter.key) >= rule_puzzles.STEPS
    is_mastered = all(step.done for step in (see, *first, *others))
    is_mastered &= has_every_puzzle or chapter.key not in WITH_PUZZLES
    test = None
    if main:
        task = Task("drill", main.key, questions.TESTING)
        test = Lead(say("Test out, with {right} right in a row", right=main.test), task)
        is_mastered |= questions.has_tested_out(
            main.key, questions.given(store, loose, task, until)
        )
    steps = see, *first, *more, *others
    return Stage(chapter, steps, test, is_mastered, _worked_on(store, chapter, played))


def _lesson_step(chapter: Chapter, seen: set[str]) -> Step:
    unseen = [key for key in chapter.lessons if key not in seen]
    key = (unseen or chapter.lessons)[0]
    is_done = not unseen or FORMER_LESSONS.get(chapter.key, set(chapter.lessons)) <= seen
    return Step(Lead(say("Lesson"), Task("lesson", key)), LESSONS[key].title, is_done)


def _puzzle_and_deal_steps(chapter: Chapter, played: list[Record]) -> Iterator[Step]:
    if chapter.key in WITH_PUZZLES:
        reached, most = rule_puzzles.reached(played, chapter.key), rule_puzzles.STEPS
        use = Lead(say("Puzzle"), Task("rule", chapter.key))
        detail = plural("{done} of {n} puzzle", "{done} of {n} puzzles", most, done=reached)
        if chapter.needs_puzzle:
            yield Step(use, detail if reached else say("One puzzle"), reached > 0)
        else:
            yield Step(use, detail, reached >= most, is_extra=True)
    if chapter.key in DEALS:
        won = any(record.won and not record.task for record in played)
        win = Lead(say("A whole deal"), ChapterDeal(chapter.key))
        yield Step(win, say("With advice"), won, is_extra=not chapter.needs_deal)


def _worked_on(store: Store, chapter: Chapter, played: list[Record]) -> int:
    # An earlier release had the lessons alone, so they say nothing of the chapter in hand.
    stamps = [each.moved for each in played if not (each.task and each.task.series == "lesson")]
    for name, text in store.answers.items():
        if (folded := DRILLS.get(name.partition(":")[0])) and folded.chapter == chapter.key:
            stamps.append(answers.latest(text))
    return max(stamps, default=0)
