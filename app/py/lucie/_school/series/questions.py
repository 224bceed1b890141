"""A drill's questions, one table each: ten to a set, or a short run that tests out of a chapter."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from lucie._records.attempt import Attempt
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


def answers(records: Iterable[Record], task: Task) -> list[bool]:
    """Whether each question of this drill was answered rightly, in order."""
    answered = [record for record in records if record.finished and record.task == task]
    answered.sort(key=lambda record: (record.moved, record.id))
    return [not record.slips for record in answered]


def best_set(given: list[bool]) -> int:
    """The most right answers in any whole set."""
    starts = range(0, len(given) - SET + 1, SET)
    return max((sum(given[start : start + SET]) for start in starts), default=0)


def runs(given: list[bool]) -> list[int]:
    """After each answer, how many in a row are right. A run begins again once it has passed."""
    found = [0]
    for is_right in given:
        found.append(found[-1] % TEST + 1 if is_right else 0)
    return found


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
    before = answers(others, task)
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
        return _in_a_test(question, record, task, runs(before)[-1] % TEST + 1)
    return _in_a_set(question, record, task, before[len(before) // SET * SET :])


def _in_a_set(question: Exercise, record: Record, task: Task, before: list[bool]) -> Exercise:
    number, right = len(before) + 1, sum(before + answers([record], task))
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
