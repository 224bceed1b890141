"""A drill's questions, one table each: ten to a set, or a short run that tests out of a chapter."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lucie._records import answers
from lucie._records.answers import RIGHT, WRONG, Answers
from lucie._records.attempt import Attempt
from lucie._records.fields import LARGEST
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.drills import DRILLS, table_for
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.puzzles import RULES
from lucie.errors import BadInput, quoted
from lucie.game import Game
from lucie.language import plural, say
from lucie.words import together
from lucie.work import Work
from lucie.written.links import Link

SET, PASS = 10, 8
TEST = 6  # right answers in a row. Guessing gives them one time in 64.
TESTING = 1  # the level of a question in such a run


def given(store: Store, loose: Mapping[str, Answers], task: Task, until: int = LARGEST) -> str:
    """RIGHT or WRONG for each answer to this drill up to a stamp, whether it is folded or loose."""
    name = answers.name_of(task)
    return answers.in_order(store.answers.get(name, ""), loose.get(name, {}), until)


def has_passed(marks: str) -> bool:
    """Whether any whole set had enough right answers."""
    starts = range(0, len(marks) - SET + 1, SET)
    return any(marks.count(RIGHT, start, start + SET) >= PASS for start in starts)


def has_tested_out(marks: str) -> bool:
    return RIGHT * TEST in marks


def find(task: Task, desk: Desk) -> Work[Attempt]:
    if task.key not in DRILLS:
        raise BadInput(say("There is no drill {key}.", key=quoted(task.key)))
    layout = yield from desk.finds.take(task.key, table_for(DRILLS[task.key], desk.seed))
    return fresh(Game.start(RULES, layout), task)


def prepare(key: str, desk: Desk) -> Work[None]:
    return desk.finds.advance(key, table_for(DRILLS[key], desk.seed))


def exercise(record: Record, task: Task, store: Store) -> Exercise:
    drill = DRILLS.get(task.key) or next(iter(DRILLS.values()))
    others = (each for each in store.of_series("drill") if each.id != record.id)
    before = given(store, answers.by_drill(others), task)
    question = Exercise(
        title=drill.title,
        says="",
        praise="",
        # Translators: the answer was right, or wrong.
        verdict=say("Not so.") if record.slips else say("Right."),
        lead=Lead(say("Next"), task),
        address=Link(record.rules, record.start, practice=True).query,
        ask=drill.ask,
        shows_score=False,
        prepare=partial(prepare, drill.key),
    )
    if task.level == TESTING:
        return _in_a_test(question, record, task, len(before.rpartition(WRONG)[2]) % TEST + 1)
    return _in_a_set(question, record, task, before[len(before) // SET * SET :])


def _in_a_set(question: Exercise, record: Record, task: Task, before: str) -> Exercise:
    number, right = len(before) + 1, before.count(RIGHT) + (record.finished and not record.slips)
    # Translators: question {number} of a set of {of}, with {n} right answers so far.
    subtitle = plural(
        "{number} of {of} · {n} right", "{number} of {of} · {n} right", right, number=number, of=SET
    )
    question = replace(question, subtitle=subtitle)
    if number < SET:
        return question
    if right >= PASS:
        verdict = say("{right} of {of}: the drill is done.", right=right, of=SET)
        return replace(question, verdict=together(question.verdict, verdict), lead=None)
    # Translators: the player got {right} answers right, but needs {needed} to pass.
    verdict = say("{right} of {of}, and it takes {needed}.", right=right, of=SET, needed=PASS)
    # Translators: ten more questions.
    lead = Lead(say("Another ten"), task)
    return replace(question, verdict=together(question.verdict, verdict), lead=lead)


def _in_a_test(question: Exercise, record: Record, task: Task, number: int) -> Exercise:
    question = replace(question, subtitle=say("Test · {number} of {of}", number=number, of=TEST))
    if record.slips:
        return replace(question, verdict=say("Not so, and that ends the test."), lead=None)
    if number == TEST:
        # Translators: {right} counts right answers.
        verdict = say("{right} in a row: this chapter is done.", right=TEST)
        return replace(question, verdict=verdict, lead=None)
    return question
