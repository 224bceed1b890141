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


def count(store: Store, last: Count | None) -> Work[Count]:
    while last is None or last.edition != store.edition:  # it may change during the count
        last = yield from _count(store)
    return last


def _count(store: Store) -> Work[Count]:
    edition = store.edition
    games = [record for record in (yield from store.read_all()) if not record.task]
    played = yield from ledger.judge_all(games)
    results = yield from ledger.results(played)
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
        days=statistics.dailies(played),
        unscored=any(map(needs_score, games)),
        unreadable=len(store.unreadable()),
    )
