"""Counts the games for Statistics, in idle time. A count holds until a result changes."""

from lucie._records import tally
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
