"""The numbers in Statistics, from the ledger's entries. Totals carry on from earlier totals."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from lucie._records.ledger import Entry, merit

CHARTED = 60  # games
FIRST_DAY = date(1970, 1, 1)

# How a puzzle went: solved cleanly, with one slip or with help, with more slips, or skipped.
CLEAN, SOLVED, FUMBLED, SKIPPED = "c", "s", "f", "k"


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    clean: int = 0
    streak: int = 0
    best_streak: int = 0
    rounds: int = 0
    rounds_at_par: int = 0
    home: int = 0  # cards, in all of the games together
    best_ms: int | None = None  # these two are for clean wins
    fewest_moves: int | None = None
    homes: Sequence[int] = ()  # in the latest games, oldest first
    # The games for which it is known what par play does, the player's wins in them, and par play's.
    beside_par: Sequence[int] = (0, 0, 0)

    @property
    def at_par(self) -> float | None:
        return self.rounds_at_par / self.rounds if self.rounds else None

    @property
    def mean_home(self) -> float | None:
        return self.home / self.played if self.played else None


NO_GAMES = Totals()


def totals(results: Sequence[Entry], before: Totals = NO_GAMES) -> Totals:
    records = [entry.record for entry in results]
    clean = [entry.record for entry in results if entry.clean_win]
    at_par = [at_par for record in records for _, _, at_par in record.rounds]
    known = [record for record in records if record.par_wins is not None]
    beside_par = len(known), sum(r.won for r in known), sum(bool(r.par_wins) for r in known)
    streak, best_streak = before.streak, before.best_streak
    for record in records:
        streak = streak + 1 if record.won else 0
        best_streak = max(best_streak, streak)
    return Totals(
        played=before.played + len(records),
        won=before.won + sum(record.won for record in records),
        clean=before.clean + len(clean),
        streak=streak,
        best_streak=best_streak,
        rounds=before.rounds + len(at_par),
        rounds_at_par=before.rounds_at_par + sum(at_par),
        home=before.home + sum(record.home for record in records),
        best_ms=_least(before.best_ms, *(record.ms for record in clean)),
        fewest_moves=_least(before.fewest_moves, *(record.moves for record in clean)),
        homes=[*before.homes, *(record.home for record in records)][-CHARTED:],
        beside_par=[a + b for a, b in zip(before.beside_par, beside_par, strict=True)],
    )


def dailies(played: Sequence[Entry]) -> dict[str, Entry]:
    """What stands for each day: a win, or else the last attempt if it is unfinished, or the best.

    The attempts must be in the order in which they were played.
    """
    days = [entry for entry in played if entry.day and entry.rated]
    last = {entry.day: entry for entry in days}

    def rank(entry: Entry) -> tuple[bool, bool, tuple[int, bool, bool]]:
        return entry.record.won, entry.record.resumable and entry is last[entry.day], merit(entry)

    return {entry.day: entry for entry in sorted(days, key=rank)}


def is_in_streak(entry: Entry) -> bool:
    """Whether this is a daily deal that was won by the end of the day after its date."""
    record = entry.record
    return bool(entry.day) and entry.rated and record.won and (record.day_after or not record.late)


def streak_days(played: Iterable[Entry]) -> int:
    """The days that count towards a streak, as a number in which each such day's bit is set."""
    return sum(1 << bit for bit in {_bit(entry.day) for entry in played if is_in_streak(entry)})


def streak_up_to(days: int, day: str, offset: int = 0) -> int:
    """The length of the run of `streak_days` that ends on this date, or so many days after it."""
    end = max(0, _bit(day) + offset + 1)
    return end - (~days & ((1 << end) - 1)).bit_length()


def day_streaks(days: int, today: str) -> tuple[int, int]:
    """The present and the best run of `streak_days`. Today breaks no run until it is over."""
    present = max(streak_up_to(days, today, offset) for offset in (-1, 0, 1))
    return present, max(map(len, filter(None, f"{days:b}".split("0"))), default=0)


def puzzle_word(entry: Entry) -> str:
    """A puzzle's level and how it went, then a space, such as "3c ". It is "" if it does not count.

    What counts is a first attempt at a puzzle that the game itself has made or checked.
    """
    record, task = entry.record, entry.record.task
    if not (task and record.settled) or entry.practice:
        return ""
    if not (task.level or task.slip or (task.key and not record.by_link)):
        return ""
    slips = len(record.slips or ())
    how = FUMBLED if slips > 1 else SOLVED if slips or entry.helped else CLEAN
    return f"{task.level}{how if record.finished else SKIPPED} "


def _bit(day: str) -> int:
    return max(0, (date.fromisoformat(day) - FIRST_DAY).days)


def _least(*numbers: int | None) -> int | None:
    return min((number for number in numbers if number is not None), default=None)
