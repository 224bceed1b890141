"""What the records count as. The rules are those of "Counting games" in docs/formats.md."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from datetime import date
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from lucie._records.record import Record, play_order
from lucie.work import Work, finish, in_batches


class Entry(NamedTuple):
    """A record, judged beside every other attempt at its cards."""

    record: Record
    practice: bool  # an earlier attempt has won the deal, or settled the exercise
    helped: bool  # there was help with these cards before this attempt's last move
    chosen: bool  # a winnable or daily deal, however this attempt came to it
    day: str
    grade: str
    is_copy: bool  # of another attempt, so it counts as nothing. See `_copies`.

    @property
    def rated(self) -> bool:
        """Whether it belongs in a win rate, once it has a result."""
        return not (self.practice or self.record.fans or self.record.task)

    @property
    def clean_win(self) -> bool:
        return self.record.won and not self.helped


def judge(record: Record, same_cards: Iterable[Record]) -> Entry:
    others = [other for other in same_cards if other.id != record.id]
    return _judge_together([record, *others])[0]


def entries(records: Iterable[Record]) -> list[Entry]:
    """Every attempt in which a move was made, in the order they were played."""
    return finish(judge_all(records))


def judge_all(records: Iterable[Record]) -> Work[list[Entry]]:
    """What `entries` gives, as work that pauses now and then."""
    by_cards, judged = defaultdict(list), []
    for batch in in_batches(records):
        for record in batch:
            by_cards[record.cards].append(record)
        yield
    for groups in in_batches(by_cards.values()):
        found = (entry for group in groups for entry in _judge_together(group))
        judged += [entry for entry in found if entry.record.moved and not entry.is_copy]
        yield
    return sorted(judged, key=lambda entry: play_order(entry.record))


def results(played: Iterable[Entry], in_progress: Record | None) -> Work[list[Entry]]:
    """What the win rates count: one result for each attempt, and one for each daily deal."""
    groups: dict[Hashable, list[Entry]] = defaultdict(list)
    going_on = in_progress.family if in_progress else None
    decided = (e for e in played if e.rated and (e.record.finished or e.record.family != going_on))
    for batch in in_batches(decided):
        for entry in batch:
            key = (entry.day, entry.record.rules) if entry.day else entry.record.family
            groups[key].append(entry)
        yield
    best = []
    for some in in_batches(groups.values()):
        best += [max(group, key=merit) for group in some]
        yield
    return sorted(best, key=lambda entry: play_order(entry.record))


def first_attempts(exercises: Iterable[Record]) -> list[Entry]:
    """An exercise counts once. One that was left for something else has no result yet."""
    return [entry for entry in entries(exercises) if entry.record.settled and not entry.practice]


def merit(entry: Entry) -> tuple[int, bool, bool]:
    return entry.record.home, not entry.record.late, not entry.helped


def is_too_late(day: str, today: str) -> bool:
    """A daily must be won by the end of the next day."""
    return (date.fromisoformat(today) - date.fromisoformat(day)).days > 1


def begins_late(day: str, today: str, attempts: Iterable[Record]) -> bool:
    """Whether a new attempt at a daily is late: none was begun on its day, or time has run out."""
    begun_on_time = today <= day or any(each.day == day and not each.late for each in attempts)
    return is_too_late(day, today) or not begun_on_time


def worth_keeping(record: Record) -> bool:
    """A deal that was only looked at counts as nothing, but may say something of later attempts.

    An exercise that was skipped is kept, so that its solution can be seen. So is a slip that came
    back as a puzzle, so that it comes only once.
    """
    from_slip = record.task and record.task.slip and record.fans
    noted = record.helped or record.chosen or record.rival or record.shared
    skipped = record.task and record.task.skipped
    return bool(record.moved or noted or skipped or from_slip)


def _judge_together(same_cards: Sequence[Record]) -> list[Entry]:
    """An entry for each attempt at one deal. The time taken grows only as fast as a sort's."""
    if len(same_cards) == 1:  # as nearly always
        (only,) = same_cards
        helped = _came_first(only.helped, only)
        return [Entry(only, only.practice, helped, only.chosen, only.day, only.grade, False)]
    copies = _copies(same_cards)
    first_help = min((each.helped for each in same_cards if each.helped), default=0)
    originals = [each for each in same_cards if each.id not in copies]
    redeals = sorted((each.redealt, each.family) for each in originals if each.redealt)
    deciders: dict[Hashable, Record] = {}
    known: dict[Hashable, tuple[bool, str, str]] = {}
    for each in sorted(same_cards, key=play_order):
        if each.moved and each.id not in copies and (each.settled if each.task else each.won):
            deciders.setdefault(_contest(each), each)
        chosen, day, grade = known.get(each.rules, (False, "", ""))
        known[each.rules] = chosen or each.chosen, max(day, each.day), max(grade, each.grade)

    def entry(record: Record) -> Entry:
        decider = deciders.get(_contest(record), record)
        decided = decider is not record and (
            not record.moved or play_order(decider) < play_order(record)
        )
        shuffle_seen = next((stamp for stamp, family in redeals if family != record.family), 0)
        helped = _came_first(first_help, record) or _came_first(shuffle_seen, record)
        practice = record.practice or decided
        return Entry(record, practice, helped, *known[record.rules], record.id in copies)

    return [entry(record) for record in same_cards]


def _copies(same_cards: Sequence[Record]) -> set[str]:
    """The ids of the records that only repeat another attempt.

    A tab of the release that stored format 2 cannot read later formats. Whenever a newer tab
    rewrote its game, it stored that game again under a new id. Such copies share a stamp with each
    other. A single copy is known by being in format 2, while the game went on in a later format.
    """
    last_move = attrgetter("moved", "date")
    attempts, found = defaultdict(list), set()
    for each in sorted((each for each in same_cards if each.moved), key=play_order):
        attempts[each.rules, each.task, each.practice, each.restart_of].append(each)
    for alike in attempts.values():
        stamps = Counter(map(last_move, alike))
        for each, later in pairwise(alike):
            is_odd = stamps[last_move(each)] > 1 or each.from_format_2 != later.from_format_2
            if last_move(each) == last_move(later) or (is_odd and not each.settled):
                found.add(each.id)
    return found


def _contest(record: Record) -> Hashable:
    """Equal for attempts at the same thing, given the same cards."""
    if record.task:
        return record.rules, record.task.series, record.task.first_move
    return record.rules


def _came_first(stamp: int, record: Record) -> bool:
    return stamp > 0 and (stamp <= record.moved or not record.moved)
