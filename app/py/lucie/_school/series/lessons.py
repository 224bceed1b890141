"""Lessons: small tables that are played, not read."""

from collections.abc import Iterable
from dataclasses import replace

from lucie._records.attempt import Attempt, replayed
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.chapters import CHAPTERS, OF_LESSON
from lucie._school.exercise import NEW_GAME, Desk, Exercise, Lead, Prompt, fresh
from lucie._school.material.lessons import HOME, LESSONS, REPLACED, Cue, Lesson
from lucie.cards import BY_NAME
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import read_step
from lucie.words import dotted
from lucie.work import Work
from lucie.written.links import Link

BY_HAND = ("home",)  # it is about sending cards home. The others rely on auto-play.


def done(records: Iterable[Record]) -> set[str]:
    tasks = (record.task for record in records if record.finished)
    return {task.key for task in tasks if task and task.series == "lesson"}


def find(task: Task, desk: Desk) -> Work[Attempt]:
    yield from ()
    finished = done(desk.store.of_series("lesson"))
    first_unseen = next((key for key in OF_LESSON if key not in finished), "home")
    key = REPLACED.get(task.key, task.key) or first_unseen
    if key not in LESSONS:
        raise BadInput(say("There is no lesson {key}.", key=quoted(key)))
    return fresh(LESSONS[key].game(), Task("lesson", key, goal=52))


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    key = REPLACED.get(task.key, task.key)
    lesson = LESSONS.get(key)
    plain = Exercise(
        title=say("Lesson"),
        says=say("Send all the cards home."),
        praise=say("Every card is home."),
        lead=None,
        address=Link(lesson=key if lesson else "").query,
        shows_score=False,
        sound_play=True,
        auto_play=key not in BY_HAND,
    )
    if not lesson or lesson.fans != record.fans:  # it was stored by an earlier release
        return plain
    english = lesson.instruction(replayed(record, record.line or "").at(record.cursor))
    loop = () if record.cursor else tuple(BY_NAME[name] for name in lesson.loop.split())
    subtitle, lead = _place_of(key)
    return replace(
        plain,
        title=lesson.title,
        subtitle=subtitle,
        says=lesson.words(english),
        praise=lesson.moral,
        lead=lead,
        lights=lesson.cards_in(english),
        loop=loop,
        caption=say("Dotted lines show what each card needs.") if loop else "",
        prompts=tuple(_prompt(lesson, cue) for cue in lesson.cues),
        try_first=read_step(lesson.trap) if lesson.needs_try else None,
    )


def _place_of(key: str) -> tuple[str, Lead | None]:
    """A lesson's subtitle, and where it leads. The last of a chapter leaves that to the path."""
    if key not in OF_LESSON:
        return say("Lesson"), Lead(say("New game"), NEW_GAME)
    keys = OF_LESSON[key].lessons
    number = keys.index(key) + 1
    lead = Lead(say("Next lesson"), Task("lesson", keys[number])) if number < len(keys) else None
    place = list(CHAPTERS).index(OF_LESSON[key].key) + 1
    if len(keys) == 1:
        return say("Chapter {number} of {total}", number=place, total=len(CHAPTERS)), lead
    counted = say("Lesson {number} of {total}", number=number, total=len(keys))
    return dotted(say("Chapter {number}", number=place), counted), lead


def _prompt(lesson: Lesson, cue: Cue) -> Prompt:
    answer = None if cue.answer == HOME else BY_NAME[cue.answer]
    return Prompt(lesson.words(cue.english), lesson.cards_in(cue.english), answer)
