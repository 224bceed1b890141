"""The five series of exercises: lessons, drill questions, two kinds of puzzle, and retried slips.

A series is a module with two functions. `find` gives the table for a task, and `exercise` says
what that table asks of the player. Start with `lessons.py`, which is the shortest.
"""

from typing import Protocol

from lucie._records.attempt import Attempt
from lucie._records.record import Record, Task
from lucie._records.store import Store
from lucie._school.exercise import Desk, Exercise
from lucie._school.series import lessons, puzzles, questions, retries, rule_puzzles
from lucie.work import Work


class Series(Protocol):
    def find(self, task: Task, desk: Desk) -> Work[Attempt]:
        """A stored attempt, or a fresh one with no id. It may raise `NoneLeft`."""

    def exercise(self, record: Record, task: Task, store: Store) -> Exercise: ...


SERIES: dict[str, Series] = {
    "lesson": lessons,
    "puzzle": puzzles,
    "retry": retries,
    "drill": questions,
    "rule": rule_puzzles,
}


def exercise_of(record: Record, store: Store) -> Exercise:
    assert record.task
    return SERIES[record.task.series].exercise(record, record.task, store)
