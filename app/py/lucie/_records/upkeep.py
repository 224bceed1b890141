"""Looking after the store: taking in what the page saved by itself, making room, and Reset."""

from collections.abc import Iterable

from lucie._records.fields import LARGEST
from lucie._records.record import Record
from lucie._records.store import RECENT, Store
from lucie.work import Work

KEEP_MOVES = 1000  # the latest games keep their moves; older ones keep only their results
KEEP_MOVES_WHEN_FULL = RECENT


def recover(store: Store, keys: Iterable[str]) -> None:
    """Take in the time played, which a closing tab leaves as `clock.<id>`: it gets no reply."""
    for key in [key for key in keys if key.startswith("clock.")]:
        text, stored = store.texts.get(key, ""), store.find(key.removeprefix("clock."))
        if stored and text.isdecimal() and len(text) < 16:
            store.put(timed(stored, int(text)))
        store.texts.write(key, None)


def timed(record: Record, ms: int) -> Record:
    running = record.moved and not record.finished
    return record._replace(ms=min(LARGEST, max(ms, record.ms))) if running else record


def without_moves(record: Record) -> Record:
    """Drops the moves to save room, unless the game can still be played or is an exercise."""
    spared = record.resumable or record.task
    return record if spared else record._replace(line=None, cursor=0, marks=None)


def tidy(store: Store, keep: int = KEEP_MOVES) -> Work[None]:
    for count, game_id in enumerate([*store.game_ids()][keep:]):
        if (record := store.find(game_id)) and record.line is not None:
            store.put(without_moves(record))
        if count % 50 == 0:
            yield


def reset(store: Store, table: str) -> Work[None]:
    """Forget every result, and all help.

    The game in progress stays, and so does anything unreadable. So does the game on the `table`,
    if it is unfinished.
    """
    records, going_on = (yield from store.read_all()), store.in_progress()
    for record in records:
        if record.finished or (record.id != table and record != going_on):
            store.remove(record.id)
        elif not record.moved:
            store.put(record._replace(helped=0))
