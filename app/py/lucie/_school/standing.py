"""Where the player stands, from the marks of their recent games. It is quick: nothing is solved."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from lucie._records import ledger
from lucie._records.marks import read_marks
from lucie._records.record import Record, SlipAt
from lucie._records.store import Store
from lucie.coach.pupils.marks import Mark
from lucie.coach.pupils.strength import RECENT, last_cured, strength_of

FEWEST = 8  # rounds, or about three games, before anything is said
POINTS = 20  # in the history, at most


@dataclass(frozen=True)
class Standing:
    rounds: int
    at_par: int  # how many of them
    win_rate: float  # what such play wins of ordinary classic deals, from 0 to 1
    low: float  # a 90% interval for that
    high: float
    like: str  # the nearest pupil
    # The chapter to work on: the first rule that is still broken, or else "redeal" if cards are
    # still left behind at redeals.
    next_rule: str | None
    example: SlipAt | None  # the latest slip of that kind, in a game that still has its moves
    cured: str | None  # a rule that was broken until lately


class _Marked(NamedTuple):
    record: Record
    marks: list[Mark]


def standing(store: Store) -> Standing | None:
    """The player's strength and diagnosis, or None until enough rounds have been played."""
    rounds = [(game.record, mark) for game in _games(store) for mark in game.marks][-RECENT:]
    if len(rounds) < FEWEST:
        return None
    marks = [mark for _, mark in rounds]
    found = strength_of(marks)
    fault = found.next_rule or ("redeal" if found.redeals_early else None)
    examples = (
        SlipAt(record.id, move)
        for record, mark in reversed(rounds)
        for charged, move in mark.slips
        if charged == fault and record.line and move <= record.moves
    )
    figures = found.rounds, found.at_par, found.win_rate, found.low, found.high
    return Standing(*figures, found.like, fault, next(examples, None), last_cured(marks))


def history(store: Store) -> list[float]:
    """The `win_rate` as it stood after each of some evenly spaced games, the latest last."""
    games = _games(store)
    marks = [mark for game in games for mark in game.marks]
    ends = [end for end in accumulate(len(game.marks) for game in games) if end >= FEWEST]
    count = min(POINTS, len(ends))
    chosen = [ends[len(ends) * point // count - 1] for point in range(1, count + 1)]
    return [strength_of(marks[:end][-RECENT:]).win_rate for end in chosen]


def _games(store: Store) -> list[_Marked]:
    """The games that count, the oldest first. Of two copies of one attempt, the later is used."""
    counted = {
        entry.record.family: _Marked(entry.record, read_marks(entry.record.marks))
        for entry in ledger.entries(store.recent())
        if entry.record.marks and entry.rated and not entry.helped
    }
    return list(counted.values())
