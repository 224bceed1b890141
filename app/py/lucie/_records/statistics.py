"""The numbers in Statistics, from the ledger's entries."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from lucie._records.ledger import Entry, merit
from lucie._records.record import Record

CHARTED = 60  # games


class Totals(NamedTuple):
    played: int
    won: int
    clean: int
    streak: int
    best_streak: int
    at_par: float | None  # the share of rounds
    mean_home: float | None
    best_ms: int | None  # these two are for clean wins
    fewest_moves: int | None
    homes: list[int]  # in the latest games, oldest first


def totals(results: Sequence[Entry]) -> Totals:
    records = [entry.record for entry in results]
    clean = [entry.record for entry in results if entry.clean_win]
    streaks = [len([*run]) if won else 0 for won, run in groupby(r.won for r in records)] or [0]
    return Totals(
        played=len(records),
        won=sum(record.won for record in records),
        clean=len(clean),
        streak=streaks[-1],
        best_streak=max(streaks),
        at_par=_at_par(results),
        mean_home=_mean([record.home for record in records]),
        best_ms=min((record.ms for record in clean), default=None),
        fewest_moves=min((record.moves for record in clean), default=None),
        homes=[record.home for record in records[-CHARTED:]],
    )


def beside_par(results: Sequence[Entry]) -> tuple[int, int, int]:
    """The games for which it is known what par play does, the player's wins, and par play's."""
    known = [entry.record for entry in results if entry.record.par_wins is not None]
    return len(known), sum(r.won for r in known), sum(bool(r.par_wins) for r in known)


def dailies(played: Sequence[Entry], in_progress: Record | None = None) -> dict[str, Entry]:
    """What stands for each day: a win, or else the game in progress, or else the best attempt."""
    days = [entry for entry in played if entry.day and entry.rated]
    going_on = in_progress and in_progress.id
    days.sort(key=lambda entry: (entry.record.won, entry.record.id == going_on, merit(entry)))
    return {entry.day: entry for entry in days}


def day_streaks(days: dict[str, Entry], today: str) -> tuple[int, int]:
    """The present and the best run of days won on time. Today breaks no run until it is over."""
    runs: dict[date, int] = {}
    for day in sorted(day for day, e in days.items() if e.record.won and not e.record.late):
        won = date.fromisoformat(day)
        runs[won] = runs.get(date.fromordinal(max(1, won.toordinal() - 1)), 0) + 1
    near = [date.fromisoformat(today) + timedelta(offset) for offset in (-1, 0, 1)]
    return max(runs.get(day, 0) for day in near), max(runs.values(), default=0)


def _at_par(results: Sequence[Entry]) -> float | None:
    return _mean([at_par for entry in results for _, _, at_par in entry.record.rounds])


def _mean(numbers: Sequence[float]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None
