"""Keeps the store small and quick, however long the player has played.

A loose record has a key of its own. Folding moves old ones out of their keys: games and puzzles go
whole into the volumes of `archive.py`, and drill answers into the short texts of `answers.py`.
Moves are dropped only when the browser has no room left.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from lucie._records import answers, misses, tally
from lucie._records.archive import volume_of
from lucie._records.ledger import worth_keeping
from lucie._records.record import Record, play_order
from lucie._records.store import GAME, Store
from lucie.work import Work, in_batches

LATEST = 20  # questions, and also other records, that always stay loose
LATEST_PUZZLES = 3  # they stay loose too, since the next puzzle depends on them
WORTH_FOLDING = 10  # records. Fewer wait for company.
VOLUME = 200  # records, or a few more


def fold(store: Store, needed: Collection[str]) -> Work[None]:
    """Fold every old record, except those whose ids are `needed` loose."""
    records = yield from store.read_loose()
    questions = [each for each in records if each.task and each.task.series == "drill"]
    old = [each for each in questions[LATEST:] if each.id not in needed]
    if len(old) >= WORTH_FOLDING:
        yield from _fold_answers(store, old)

    others = [each for each in records if not (each.task and each.task.series == "drill")]
    kept = {*needed, *_still_in_use(store, others)}
    old = sorted((each for each in others[LATEST:] if each.id not in kept), key=play_order)
    if len(old) < WORTH_FOLDING:
        return
    horizon = max(others[LATEST].touched, old[-1].moved)
    if (yield from tally.move_horizon(store, horizon)):
        for start in range(0, len(old), VOLUME):
            yield from _fold_records(store, old[start : start + VOLUME])


def size(store: Store) -> int:
    """In characters, as a browser counts them."""
    return sum(len("lucie.") + len(key) + len(text) for key, text in store.texts.items())


def drop_moves(store: Store, wanted_size: int) -> Work[None]:
    """The oldest finished games and puzzles give up their moves, until the store is this small."""
    for name in store.archive.oldest_first():
        if size(store) <= wanted_size:
            return
        yield from _read(store, name)
        records = _records_in(store, [name])
        if (stripped := [*map(_without_moves, records)]) != records:
            store.write({name: None} | volume_of(stripped))


def _still_in_use(store: Store, records: Sequence[Record]) -> Iterable[str]:
    """The latest games, exercises made from their slips, and puzzles that may come back."""
    recent = {record.id for record in store.recent()}
    puzzles = [each for each in records if each.task and each.task.series == "puzzle"]
    yield from recent
    yield from (each.id for each in islice((p for p in puzzles if p.settled), LATEST_PUZZLES))
    yield from (each.id for each in puzzles if each.resumable)
    yield from (record.id for record, _ in misses.deciding(puzzles).values())
    yield from (r.id for r in records if r.task and r.task.slip and r.task.slip.game in recent)


def _fold_answers(store: Store, questions: Sequence[Record]) -> Work[None]:
    for batch in in_batches(questions[::-1]):
        unchanged = [each for each in batch if store.is_loose(each)]
        more = answers.by_drill(unchanged)
        store.write(store.texts_for_answers(more) | {GAME + each.id: None for each in unchanged})
        yield


def _fold_records(store: Store, records: Sequence[Record]) -> Work[None]:
    """The new volume replaces any that is not full, and any that has an older form of a record."""
    archive = store.archive
    outdated = {name for each in records for name in archive.holding(each.id)}
    outdated = {
        n for n in outdated if any(r.id in archive.volumes[n].contents.summaries for r in records)
    }
    for name in archive.oldest_first()[-1:]:
        if 0 < len(archive.volumes[name].contents.summaries) < VOLUME:
            outdated.add(name)
    for name in outdated:
        yield from _read(store, name)
    # From here on nothing pauses, so nothing can change between the reading and the writing.
    unchanged = [each for each in records if store.is_loose(each)]
    together = {each.id: each for each in _records_in(store, outdated)}
    together |= {each.id: each for each in unchanged if worth_keeping(each)}
    ordered = sorted(together.values(), key=play_order)
    changes: dict[str, str | None] = dict.fromkeys(outdated)
    count = max(1, len(ordered) // VOLUME)
    for part in range(count if ordered else 0):
        changes |= volume_of(
            ordered[len(ordered) * part // count : len(ordered) * (part + 1) // count]
        )
    store.write(changes | {GAME + each.id: None for each in unchanged})
    yield


def _read(store: Store, name: str) -> Work[None]:
    """Decode a volume's records a few at a time, so that no move waits for all of them."""
    for batch in in_batches(
        store.archive.volumes[name].contents.summaries if name in store.archive.volumes else ()
    ):
        for game_id in batch:
            store.find(game_id)
        yield


def _records_in(store: Store, names: Iterable[str]) -> list[Record]:
    return [
        record
        for name in names
        if name in store.archive.volumes
        for record in store.folded_in(name)
    ]


def _without_moves(record: Record) -> Record:
    return record if record.resumable else record._replace(line=None, cursor=0)
