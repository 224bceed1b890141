"""What Statistics reads: the totals, the latest games, and a month of daily deals."""

from itertools import islice

from lucie._records import ledger, tally
from lucie._records.ledger import Entry
from lucie._records.store import Store
from lucie._records.tally import Tally
from lucie.work import Work


class Counter:
    """Keeps the last count, and makes another only when the store has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last, self._edition = tally.NOTHING, -1

    @property
    def is_fresh(self) -> bool:
        return self._edition == self._store.edition

    def count(self) -> Work[Tally]:
        while not self.is_fresh:  # the store may change during the count
            edition = self._store.edition
            self._last, self._edition = (yield from tally.whole(self._store)), edition
        return self._last


def latest_games(store: Store, how_many: int, hidden: str) -> Work[list[Entry]]:
    """All but the game with the id `hidden`. The archive is read only if so many are wanted."""
    recent = (ledger.judge(r, store.same_cards(r)) for r in store.recent() if r.id != hidden)
    found = [*islice((entry for entry in recent if not entry.is_copy), how_many)]
    if len(found) == how_many:
        return found
    games = [record for record in (yield from store.read_all()) if not record.task]
    played = yield from ledger.judge_all(games)
    return [entry for entry in reversed(played) if entry.record.id != hidden][:how_many]


def dailies_of(store: Store, month: str) -> list[Entry]:
    """The attempts at the daily deals of a month, such as "2026-12"."""
    days = (f"{month}-{number:02}" for number in range(1, 32))
    dailies = {record.cards: record for each in days for record in store.of_day(each)}
    return ledger.entries(each for one in dailies.values() for each in store.same_cards(one))
