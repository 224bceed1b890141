"""Searches for deals and tables. They begin in idle time, and go on when one is asked for."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any, TypeVar

from lucie.work import Work

T = TypeVar("T")


class Finds:
    """Keeps searches by key. If a key's search has begun, it goes on in place of a new one."""

    def __init__(self) -> None:
        self._begun: dict[Hashable, Work[Any]] = {}
        self._found: dict[Hashable, Any] = {}
        self.tried: Counter[Hashable] = Counter()  # deals, by the searches that count them

    def counting(self, key: Hashable, deals: Iterator[int]) -> Iterator[int]:
        for number, deal in enumerate(deals, 1):
            self.tried[key] = number
            yield deal

    def advance(self, key: Hashable, search: Work[Any]) -> Work[None]:
        """Run a search to its end, and keep its result. A dropped search can resume."""
        while key not in self._found:
            search = self._begun.pop(key, search)
            try:
                next(search)
            except StopIteration as stop:
                self._found[key] = stop.value
            else:
                self._begun[key] = search
                yield

    def take(self, key: Hashable, search: Work[T]) -> Work[T]:
        yield from self.advance(key, search)
        found: T = self._found.pop(key)
        return found
