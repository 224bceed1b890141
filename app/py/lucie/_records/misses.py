"""Which ideas the player has missed in a puzzle, and has not made good since.

A puzzle's task holds its theme as its key. A puzzle that brings a missed idea back has the key
"again-" and then the theme.
"""

from collections.abc import Iterable

from lucie._records import ledger
from lucie._records.record import Record, Task

AGAIN = "again-"


def theme(task: Task) -> str:
    """It is "" for a puzzle of an earlier release, or one made from the player's own slip."""
    return task.key.removeprefix(AGAIN)


def is_comeback(task: Task) -> bool:
    return task.key.startswith(AGAIN)


def deciding(puzzles: Iterable[Record]) -> dict[str, tuple[Record, bool]]:
    """For each theme, the last puzzle that missed it or made it good, and whether it missed.

    A slip, any help, or giving up after a move is a miss. Only a comeback with none of those makes
    a miss good, because solving another table straight afterwards shows little.
    """
    found = {}
    for entry in ledger.first_attempts(puzzles):
        record, task = entry.record, entry.record.task
        is_missed = bool(record.slips) or entry.helped or not record.finished
        if task and task.key and (is_missed or is_comeback(task)):
            found[theme(task)] = record, is_missed
    return found
