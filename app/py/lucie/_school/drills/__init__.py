"""Drills: quick questions about real tables.

Each drill is a file that defines `DRILL`, and a line in `FILES` below. docs/school.md shows how to
add one. Start with `drill.py`, which says what a drill is, and then `move_or_leave.py`, the
shortest drill. `tables.py` finds the tables to ask about, `passing.py` says when a drill is passed,
and `chain.py` follows a chain of cards as a pupil does.
"""

from importlib import import_module

from lucie._school.drills.drill import Drill, Question
from lucie._school.drills.tables import table_for

__all__ = ["DRILLS", "Drill", "Question", "table_for"]

FILES = (
    "can_move",
    "next_card",
    "move_or_leave",
    "free_builds",
    "which_first",
    "safe_or_wait",
    "best_choice",
    "which_rule",
    "any_more",
    "which_merci",
)


def _by_key() -> dict[str, Drill]:
    drills: dict[str, Drill] = {}
    for file in FILES:
        drill: Drill = import_module(f"{__name__}.{file}").DRILL
        if drill.key in drills:
            raise ValueError(f"The drill in {file}.py needs a key of its own, not {drill.key!r}.")
        drills[drill.key] = drill
    return drills


DRILLS = _by_key()
