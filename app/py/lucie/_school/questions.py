"""A drill's questions, one table each: ten to a set, or a short run that tests out of a chapter."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from lucie._records.attempt import Attempt
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school import words
from lucie._school.drills import DRILLS, table_for
from lucie._school.exercise import Desk, Exercise, Lead, fresh
from lucie._school.material.puzzles import RULES
from lucie.errors import BadInput, quoted
from lucie.game import Game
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
        raise BadInput(words.NO_SUCH_DRILL.format(key=quoted(task.key)))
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
        verdict=words.WRONG if record.slips else words.RIGHT,
        lead=Lead("Next", task),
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
    question = replace(question, subtitle=words.IN_A_SET.format(number=number, of=SET, right=right))
    if number < SET:
        return question
    if right >= PASS:
        verdict = words.SET_PASSED.format(right=right, of=SET)
        return replace(question, verdict=words.together(question.verdict, verdict), lead=None)
    verdict = words.SET_FAILED.format(right=right, of=SET, needed=PASS)
    lead = Lead("Another ten", task)
    return replace(question, verdict=words.together(question.verdict, verdict), lead=lead)


def _in_a_test(question: Exercise, record: Record, task: Task, number: int) -> Exercise:
    question = replace(question, subtitle=words.IN_A_TEST.format(number=number, of=TEST))
    if record.slips:
        return replace(question, verdict=words.TEST_FAILED, lead=None)
    if number == TEST:
        return replace(question, verdict=words.TEST_PASSED.format(right=TEST), lead=None)
    return question
