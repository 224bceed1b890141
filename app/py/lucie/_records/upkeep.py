"""Looking after the store: taking in what the page saved by itself, and Reset."""

from collections.abc import Iterable

from lucie._records import answers, tally
from lucie._records.fields import LARGEST
from lucie._records.record import Record
from lucie._records.store import Store
from lucie.work import Work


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


def reset(store: Store, table: str) -> Work[None]:
    """Forget every result, and all help.

    The game in progress stays, and so does anything unreadable. So does the game on the `table`,
    if it is unfinished.
    """
    records, going_on = (yield from store.read_loose()), store.in_progress()
    volumes = [name for name, volume in store.archive.volumes.items() if not volume.is_unreadable]
    store.write(dict.fromkeys([*volumes, tally.KEY, *([answers.KEY] if store.answers else [])]))
    for record in records:
        if record.finished or (record.id != table and record != going_on):
            store.remove(record.id)
        elif not record.moved:
            store.put(record._replace(helped=0))
