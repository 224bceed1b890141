"""The running totals behind Statistics, Today and the puzzle level.

Counting twenty years of records would take seconds. So the totals up to one stamp, the horizon, are
stored, and only the later records are added to them. The stored tally is just a short cut. It
carries a checksum of the records that it counted, and is made again from them if that differs.
"""

import json
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from lucie._records import ledger, statistics
from lucie._records.archive import checksum_of
from lucie._records.fields import LARGEST
from lucie._records.ledger import Entry
from lucie._records.record import Record
from lucie._records.statistics import NO_GAMES, Totals
from lucie._records.store import Store
from lucie.rules import Rules, rules_for
from lucie.work import Work, finish, in_batches

KEY = "tally"
VERSION = 5  # raise it when the way of counting changes, and every stored tally is made again

Group = tuple[Rules, bool]  # the rules, and whether the deals were winnable or daily ones


class Tally(NamedTuple):
    totals: Mapping[Group, Totals]
    overall: Totals = NO_GAMES
    games: int = 0  # in which a move was made, whether or not they are in a win rate
    streak_days: int = 0  # see `statistics.streak_days`.
    puzzles: str = ""  # a word for each puzzle that counts. See `statistics.puzzle_word`.
    horizon: int = 0
    checksum: int = 0


NOTHING = Tally({})


def stored(store: Store) -> Tally:
    """The stored tally, unchecked. The page checks it soon after any change, in idle time."""
    return _decode(store.texts.get(KEY, ""))


def since(store: Store, records: Iterable[Record]) -> list[Entry]:
    """Those of the records that the stored tally has not counted, judged and in order."""
    horizon = stored(store).horizon
    return [e for e in finish(_judged(store, records, horizon)) if e.record.moved > horizon]


def whole(store: Store) -> Work[Tally]:
    """The totals of every record. If the stored tally is out of date, it is made again first."""
    before = yield from _checked(store)
    later = yield from _judged(store, (yield from store.read_loose()), before.horizon)
    return (yield from _added(before, later, LARGEST, store.in_progress()))


def move_horizon(store: Store, horizon: int) -> Work[bool]:
    """Add the records up to this stamp to the stored tally. It fails if they change meanwhile."""
    edition, before = store.edition, (yield from _checked(store))
    later = yield from _judged(store, (yield from store.read_loose()), before.horizon)
    return (yield from _store(store, before, later, max(horizon, before.horizon), edition))


def _checked(store: Store) -> Work[Tally]:
    while True:
        tally, edition = stored(store), store.edition
        horizon = max([tally.horizon, *(volume.last for volume in store.archive.volumes.values())])
        if (tally.horizon, tally.checksum) == (horizon, (yield from _checksum(store, horizon))):
            return tally
        records = yield from store.read_all()
        played = yield from ledger.judge_all(each for each in records if _matters(each))
        yield from _store(store, NOTHING, played, horizon, edition)


def _store(
    store: Store, before: Tally, later: Sequence[Entry], horizon: int, edition: int
) -> Work[bool]:
    tally = yield from _added(before, later, horizon, store.in_progress())
    tally = tally._replace(checksum=(yield from _checksum(store, horizon)))
    if store.edition == edition:
        store.texts.write(KEY, _encode(tally))
    return store.edition == edition


def _checksum(store: Store, horizon: int) -> Work[int]:
    """The checksum of the records up to the horizon, and of later attempts at their cards.

    Those attempts can change what the earlier ones count as. The checksum is a sum, so it stays
    the same when a record moves into a volume.
    """
    found, going_on = (
        sum(each.checksum for each in store.archive.volumes.values()),
        store.in_progress(),
    )
    for batch in in_batches((yield from store.read_loose()) if horizon else ()):
        for record in batch:
            if record.is_counted and (
                record.moved <= horizon
                or store.archive.text_of(record.id)
                or any(0 < each.moved <= horizon for each in store.same_cards(record))
            ):
                found += crc32(record.id.encode()) if record == going_on else checksum_of(record)
        yield
    return found


def _matters(record: Record) -> bool:
    return not record.task or record.task.series == "puzzle"


def _judged(store: Store, records: Iterable[Record], horizon: int) -> Work[list[Entry]]:
    """The records after the horizon, together with every other attempt at their cards."""
    later = {each.cards: each for each in records if each.moved > horizon and _matters(each)}
    related = []
    for batch in in_batches(later.values()):
        related += [each for one in batch for each in store.same_cards(one) if _matters(each)]
        yield
    return (yield from ledger.judge_all(related))


def _added(
    before: Tally, played: Sequence[Entry], horizon: int, in_progress: Record | None
) -> Work[Tally]:
    """Carry a tally on to a later horizon. A daily's attempts may lie on both sides of either."""

    def between(entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if before.horizon < entry.record.moved <= horizon]

    later, results = between(played), between((yield from ledger.results(played, in_progress)))
    games = [entry for entry in later if not entry.record.task]
    groups: dict[Group, list[Entry]] = defaultdict(list)
    for entry in results:
        groups[entry.record.rules, entry.chosen].append(entry)
    totals = dict(before.totals)
    for group, entries in groups.items():
        totals[group] = statistics.totals(entries, totals.get(group, NO_GAMES))
        yield
    return Tally(
        totals,
        overall=statistics.totals(results, before.overall),
        games=before.games + len(games),
        streak_days=before.streak_days | statistics.streak_days(games),
        puzzles=before.puzzles + "".join(map(statistics.puzzle_word, later)),
        horizon=horizon,
    )


def _encode(tally: Tally) -> str:
    groups = [
        [rules.variant, rules.merci, rules.redeals, chosen, totals]
        for (rules, chosen), totals in tally.totals.items()
    ]
    named = tally._asdict() | {"totals": groups, "streak_days": f"{tally.streak_days:x}"}
    text = json.dumps(named, separators=(",", ":"))
    return f"{_seal(text)}\n{text}"


@lru_cache(maxsize=1)
def _decode(sealed: str) -> Tally:
    seal, _, text = sealed.partition("\n")
    if not text.isascii() or seal != _seal(text):
        return NOTHING
    named = json.loads(text)
    totals = {(rules_for(*row[:3]), row[3]): Totals(*row[4]) for row in named["totals"]}
    named |= {"overall": Totals(*named["overall"]), "streak_days": int(named["streak_days"], 16)}
    return Tally(**named | {"totals": totals})


def _seal(text: str) -> str:
    return f"{VERSION} {crc32(text.encode())}"
