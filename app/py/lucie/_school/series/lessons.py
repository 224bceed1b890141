"""Lessons: small tables that are played, not read."""

from collections.abc import Iterable

from lucie._records.attempt import Attempt
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.chapters import OF_LESSON
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.lessons import LESSONS
from lucie.coach.hint.outlook import knots
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.work import Work
from lucie.written.links import Link

KEYS = list(OF_LESSON)  # in the path's order
BY_HAND = ("home",)  # it is about sending cards home. The others rely on auto-play.
POINTS_AT = {"knots": knots}


def done(records: Iterable[Record]) -> set[str]:
    tasks = (record.task for record in records if record.finished)
    return {task.key for task in tasks if task and task.series == "lesson" and task.key in KEYS}


def find(task: Task, desk: Desk) -> Work[Attempt]:
    yield from ()
    finished = done(desk.store.of_series("lesson"))
    key = task.key or next((key for key in KEYS if key not in finished), KEYS[0])
    if key not in KEYS:
        raise BadInput(say("There is no lesson {key}.", key=quoted(key)))
    return fresh(LESSONS[key].game(), Task("lesson", key, goal=52))


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    key = task.key if task.key in KEYS else KEYS[0]
    lesson, number = LESSONS[key], KEYS.index(key) + 1
    lead = None
    if key != OF_LESSON[key].lessons[-1]:
        lead = Lead(say("Next lesson"), Task("lesson", KEYS[number]))
    return Exercise(
        title=lesson.title,
        subtitle=say("Lesson {number} of {total}", number=number, total=len(KEYS)),
        says=lesson.says,
        praise=lesson.moral,
        lead=lead,
        address=Link(lesson=key).query,
        lights=lesson.cards,
        shows_score=False,
        sound_play=True,
        auto_play=key not in BY_HAND,
        points_at=POINTS_AT.get(key),
    )
