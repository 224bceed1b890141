"""The stored games: finding one, and writing one without treading on another tab's."""

from collections.abc import Iterator
from contextlib import suppress

from lucie.errors import BadInput
from lucie.protocol import Store
from lucie.save import PREFIX, Record, decode, encode, game_of
from lucie.work import Work

KEEP_MOVES = 1000  # the latest games keep their moves; older ones keep only their results


class Shelf:
    """The part of the store that came with one request, and the changes to send back."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.write: dict[str, str | None] = {}

    def keys(self) -> list[str]:
        return [key for key in self.store if key.startswith(PREFIX)]

    def get(self, key: str) -> Record:
        if key not in self.store:
            raise BadInput("It is no longer stored.")
        return decode(key, self.store[key])

    def records(self) -> Iterator[Record]:
        for key in list(self.keys()):
            with suppress(BadInput):
                yield self.get(key)

    def put(self, record: Record) -> None:
        self.write[record.key] = self.store[record.key] = encode(record)

    def remove(self, key: str) -> None:
        self.store.pop(key, None)
        self.write[key] = None

    def holds(self, record: Record) -> bool:
        """Whether the stored copy is at the same move, so that no other tab has played on."""
        with suppress(BadInput):
            stored = self.get(record.key)
            return (stored.line, stored.cursor) == (record.line, record.cursor)
        return False


def read_all(store: Store, replay: bool = False) -> Work[tuple[list[Record], Store]]:
    """Every game that was played, oldest first, and whatever could not be read."""
    records, unreadable = [], {}
    for count, (key, text) in enumerate(store.items()):
        if key.startswith(PREFIX):
            try:
                record = decode(key, text)
                if replay and record.line is not None:
                    game_of(record)
                    yield
                records.append(record)
            except BadInput:
                unreadable[key] = text
        elif key.startswith("unreadable."):
            unreadable[key] = text
        if not count % 100:
            yield
    return sorted((r for r in records if r.played), key=lambda r: (r.played, r.id)), unreadable


def lightened(records: list[Record]) -> list[Record]:
    """These records, oldest first, with the old ones giving up their moves."""
    old = max(0, len(records) - KEEP_MOVES)
    return [r._replace(line=None, cursor=0) for r in records[:old]] + records[old:]
