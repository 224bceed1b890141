"""How far the player has come in lessons and puzzles."""

from collections.abc import Iterator

from lucie._records.record import Record
from lucie._records.store import Store
from lucie.coach.puzzles import LEVELS

RUNGS = 2  # clean solutions that lead to the next level
OWN_SLIP_EVERY = 3  # puzzles
SLIP_RETURNS_AFTER = 2 * 24 * 3600  # seconds
GAMES_SEARCHED = 200  # for slips that are due


def lessons_done(store: Store) -> set[str]:
    return {record.about for record in store.of_kind("lesson") if record.finished}


def puzzles_played(store: Store, leaving: str = "") -> list[Record]:
    """With the one that is about to be given up, if `leaving` is its id."""
    found = (r for r in store.of_kind("puzzle") if r.moved and (r.id == leaving or not r.in_play))
    return sorted(found, key=lambda record: (record.moved, record.id))


def solved_cleanly(puzzle: Record) -> bool:
    return puzzle.finished and not puzzle.slips and not 0 < puzzle.helped <= puzzle.moved


def puzzle_level(store: Store, leaving: str = "") -> int:
    """A clean solution is a rung up. Giving up, or several slips, is a rung down."""
    rung = 0
    for puzzle in puzzles_played(store, leaving):
        level = rung // RUNGS + 1
        if solved_cleanly(puzzle) and puzzle.level >= level:
            rung = min(max(rung, RUNGS * (puzzle.level - 1)) + 1, RUNGS * len(LEVELS) - 1)
        elif 0 < puzzle.level <= level and (not puzzle.finished or len(puzzle.slips or ()) > 1):
            rung = max(0, rung - 1)
    return rung // RUNGS + 1


def slips_due(store: Store, now: int) -> Iterator[tuple[Record, int]]:
    """The player's own slips, by game and move, if it is the turn of one to be a puzzle."""
    puzzles = sorted(store.of_kind("puzzle"), key=lambda record: record.touched)
    if any(puzzle.about for puzzle in puzzles[1 - OWN_SLIP_EVERY :]):
        return
    seen = {puzzle.about for puzzle in puzzles}
    for record in store.recent(GAMES_SEARCHED):
        if record.line and not record.has_goal and now - record.date >= SLIP_RETURNS_AFTER:
            yield from ((record, m) for m in record.slips or () if f"{record.id}:{m}" not in seen)
