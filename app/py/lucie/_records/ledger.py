"""What the records count as. Every rule of "Counting games" in docs/formats.md is here, once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from lucie._records.record import CHOSEN, Record


class Entry(NamedTuple):
    """A record, judged beside every other attempt at its cards."""

    record: Record
    practice: bool
    helped: bool  # before its last move
    chosen: bool  # a winnable or daily deal, however this attempt came to it
    day: str
    grade: str

    @property
    def has_result(self) -> bool:
        return self.record.moved > 0 and not self.record.in_play

    @property
    def rated(self) -> bool:
        """Whether it belongs in a win rate, once it has a result."""
        return not (self.practice or self.record.fans or self.record.has_goal)

    @property
    def clean_win(self) -> bool:
        return self.record.won and not self.helped


def judge(record: Record, same_cards: Iterable[Record]) -> Entry:
    others = [other for other in same_cards if other.id != record.id]
    same_rules = [record, *(other for other in others if other.rules == record.rules)]

    def came_first(stamp: int) -> bool:
        return stamp > 0 and (stamp <= record.moved or not record.moved)

    def won_first(other: Record) -> bool:
        sooner = (other.moved, other.id) < (record.moved, record.id) or not record.moved
        return other.won and other.moved > 0 and not other.has_goal and sooner

    return Entry(
        record,
        practice=record.kind in ("replay", "tryout", "practice")
        or (not record.has_goal and any(map(won_first, same_rules[1:]))),
        helped=any(came_first(each.helped) for each in (record, *others))
        or any(came_first(other.redealt) for other in others if other.family != record.family),
        chosen=any(each.kind in CHOSEN for each in same_rules),
        day=max(each.day for each in same_rules),
        grade=max(each.grade for each in same_rules),
    )


def entries(records: Iterable[Record]) -> list[Entry]:
    """Every attempt in which a move was made, in the order they were played."""
    by_cards = defaultdict(list)
    for record in records:
        by_cards[record.cards].append(record)
    judged = [judge(r, group) for group in by_cards.values() for r in group if r.moved]
    return sorted(judged, key=_order)


def results(played: Iterable[Entry]) -> list[Entry]:
    """What the win rates count: one result for each attempt, and one for each daily deal."""
    rivals: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in played:
        if entry.rated:
            rivals[(entry.day, entry.record.rules) if entry.day else entry.record.family].append(
                entry
            )
    best = (max(_decided(group), key=merit, default=None) for group in rivals.values())
    return sorted(filter(None, best), key=_order)


def merit(entry: Entry) -> tuple[int, bool, bool]:
    return entry.record.home, not entry.record.late, not entry.helped


def worth_keeping(record: Record) -> bool:
    """A deal that was only looked at counts as nothing, but may say something of later attempts.

    A slip that came back as a puzzle is kept even if it was skipped, so that it comes only once.
    """
    own_slip = record.kind == "puzzle" and record.about
    return bool(record.moved or record.helped or record.kind in CHOSEN or own_slip)


def _decided(group: list[Entry]) -> list[Entry]:
    """A copy that was left is no loss while another copy of that attempt is in play."""
    going_on = {entry.record.family for entry in group if entry.record.in_play}
    return [e for e in group if e.record.finished or e.record.family not in going_on]


def _order(entry: Entry) -> tuple[int, str]:
    return entry.record.moved, entry.record.id
