"""Counts every stored game for Statistics, in idle time. A count holds until a result changes."""

from collections import defaultdict
from dataclasses import dataclass

from lucie._records import ledger, statistics
from lucie._records.ledger import Entry
from lucie._records.scoring import needs_score
from lucie._records.statistics import Totals
from lucie._records.store import Store
from lucie.rules import Rules
from lucie.work import Work

Group = tuple[Rules, bool]  # the rules, and whether the deals were winnable or daily ones


@dataclass(frozen=True)
class Count:
    edition: int  # the `Store.edition` that was counted
    games: list[Entry]  # every game that was moved in, the latest first
    totals: dict[Group, Totals]
    overall: Totals
    beside_par: tuple[int, int, int]
    days: dict[str, Entry]
    unscored: bool  # some games have not been scored yet
    unreadable: int


class Counter:
    """Keeps the last count, and makes another only when the store has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last: Count | None = None

    @property
    def is_fresh(self) -> bool:
        return self._last is not None and self._last.edition == self._store.edition

    def count(self) -> Work[Count]:
        while not (self._last and self.is_fresh):  # the store may change during the count
            self._last = yield from _count(self._store)
        return self._last


def _count(store: Store) -> Work[Count]:
    edition = store.edition
    games = [record for record in (yield from store.read_all()) if not record.task]
    played = yield from ledger.judge_all(games)
    results = yield from ledger.results(played, store.in_progress())
    groups: dict[Group, list[Entry]] = defaultdict(list)
    for entry in results:
        groups[entry.record.rules, entry.chosen].append(entry)
    totals = {}
    for group, entries in groups.items():
        yield
        totals[group] = statistics.totals(entries)
    yield
    overall = statistics.totals(results)
    yield
    return Count(
        edition=edition,
        games=played[::-1],
        totals=totals,
        overall=overall,
        beside_par=statistics.beside_par(results),
        days=statistics.dailies(played, store.in_progress()),
        unscored=any(map(needs_score, games)),
        unreadable=len(store.unreadable()),
    )
