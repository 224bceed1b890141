"""Searches for deals and puzzles. They begin in idle time, and go on when one is asked for."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from lucie.work import Work

T = TypeVar("T")


class Finds(Generic[T]):
    """Each search has a key. The `search` that is passed in is used only if none has begun."""

    def __init__(self) -> None:
        self._begun: dict[Hashable, Work[T]] = {}
        self._found: dict[Hashable, T] = {}

    def advance(self, key: Hashable, search: Work[T]) -> Work[None]:
        """The search loses nothing if this is dropped."""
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
        return self._found.pop(key)
