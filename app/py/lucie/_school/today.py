"""Today's steps: the daily deal, some learning, and a second try at a mistake.

Which steps there are, and which are done, follows from the stored records and the date.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from lucie._records import misses, statistics
from lucie._records.answers import mark_of
from lucie._records.marks import slip_moves
from lucie._records.record import Record, SlipAt, Task, play_order
from lucie._records.store import RECENT, Store
from lucie._school import dailies, path
from lucie._school.drills import DRILLS
from lucie._school.exercise import Lead
from lucie._school.series import mixed, puzzles, retries
from lucie.language import say

DAY = 24 * 3600  # seconds


class Day(NamedTuple):
    """The present day, where the player is."""

    date: str  # 2026-12-25
    midnight: int  # the time at which it began
    now: int

    @property
    def yesterday(self) -> str:
        return str(date.fromisoformat(self.date) - timedelta(1))

    def has(self, record: Record) -> bool:
        """Whether the last move was made on this day. A wrong clock may have dated it later."""
        return self.midnight <= record.date <= max(self.now, self.midnight + DAY - 1)

    def finished(self, records: Iterable[Record]) -> list[Record]:
        """Those of the records that were finished on this day, the earliest first."""
        return sorted((r for r in records if r.finished and self.has(r)), key=play_order)


@dataclass(frozen=True)
class Step:
    lead: Lead
    detail: str
    done_by: Record | None  # the game or exercise that completed it
    daily: str = ""  # the date of its daily deal, if it is one


@dataclass(frozen=True)
class Today:
    yesterday: Step | None  # yesterday's daily, if the streak depends on it
    daily: Step
    learning: Step
    second_try: Step | None  # there is none unless one is due, or was made today
    streak: int

    @property
    def steps(self) -> list[Step]:
        every = self.yesterday, self.daily, self.learning, self.second_try
        return [step for step in every if step]

    @property
    def next_step(self) -> Step | None:
        return next((step for step in self.steps if not step.done_by), None)


def today(store: Store, day: Day) -> Today:
    won = dailies.streak_days(store)
    streak = statistics.day_streaks(won, day.date)[0]
    played = next((each for each in store.of_day(day.date) if each.finished and each.moved), None)
    # Translators: everyone gets the same daily deal.
    detail = dailies.streak_words(streak) or say("Same for all")
    daily = Step(Lead(say("Daily"), "daily"), detail, played, day.date)
    yesterday = _yesterday(store, day, won)
    return Today(yesterday, daily, _learning(store, day), _second_try(store, day), streak)


def _yesterday(store: Store, day: Day, won: int) -> Step | None:
    """A streak that ran until two days ago is kept by winning yesterday's daily today."""
    if not statistics.streak_up_to(won, day.date, -2):
        return None
    played = next(reversed(day.finished(store.of_day(day.yesterday))), None)
    if statistics.streak_up_to(won, day.yesterday) and not played:
        return None
    # Translators: why the player should play yesterday's daily deal.
    detail = say("For the streak")
    # Translators: a button that deals yesterday's daily deal.
    return Step(Lead(say("Yesterday"), "daily"), detail, played, day.yesterday)


def _learning(store: Store, day: Day) -> Step:
    """The next step of the path, or five mixed questions once the path is finished."""
    done_by = next(_enough_learning(store, day), None)
    if stage := path.next_stage(store):
        return Step(Lead(say("Learn"), stage.next_step.lead.to), stage.chapter.name, done_by)
    return Step(Lead(say("Learn"), mixed.MIXED), say("Five questions"), done_by)


def _enough_learning(store: Store, day: Day) -> Iterator[Record]:
    """Each of the day's records after which the player had learnt enough for one day."""
    answers: dict[str, str] = defaultdict(str)  # RIGHT or WRONG for each of the day's, by drill
    records = {each.id: each for each in (*path.records(store), *store.of_series("drill"))}
    for record in day.finished(records.values()):
        series, key = record.task[:2] if record.task else ("", "")
        if mixed.is_mixed(record.task):
            is_enough = mixed.done_well(store, day.midnight, record.date)
        elif series == "drill":
            answers[key] += mark_of(record)
            is_enough = key in DRILLS and DRILLS[key].pass_mark.is_met_by(answers[key])
        elif series == "rule":
            is_enough = not record.helped
        else:  # a lesson, or a chapter's deal
            is_enough = series == "lesson" or record.won
        if is_enough:
            yield record


def _second_try(store: Store, day: Day) -> Step | None:
    """A slip or a missed puzzle. If both are due, it is the kind that has waited longer."""
    comebacks = [r for r in store.of_series("puzzle") if r.task and misses.is_comeback(r.task)]
    if solved := day.finished(comebacks):
        return _missed_puzzle(Task("puzzle"), solved[0])
    slip = _slip(store, day)
    if (slip and slip.done_by) or not (missed := puzzles.missed_idea(store, day.midnight)):
        return slip

    def last_tried(records: Iterable[Record]) -> int:
        return max((record.moved for record in records if not day.has(record)), default=0)

    if slip and last_tried(store.of_series("retry")) < last_tried(comebacks):
        return slip
    return _missed_puzzle(missed, None)


def _missed_puzzle(task: Task, done_by: Record | None) -> Step:
    # Translators: a button for a puzzle with the same idea as one that the player missed.
    return Step(Lead(say("Missed puzzle"), task), say("A new table"), done_by)


def _slip(store: Store, day: Day) -> Step | None:
    """A slip that cost cards is due on every later day, until it is mended or skipped."""
    tries = store.of_series("retry")
    for record in day.finished(tries):
        assert record.task and record.task.slip
        source = store.find(record.task.slip.game)
        if source and not day.has(source):
            return _retry(record.task.slip, record)
    over = {each.task.slip for each in tries if each.task and retries.ends_its_slip(each, store)}
    for record in islice(store.played(), RECENT):
        if record.finished and record.line and not day.has(record):
            for move in _costly_slips(record):
                if (slip := SlipAt(record.id, move)) not in over:
                    return _retry(slip, None)
    return None


def _costly_slips(record: Record) -> list[int]:
    """The moves whose slips cost cards. For a game that has no marks, that is all of its slips."""
    if record.marks is None:
        return list(record.slips or ())
    return slip_moves(record)


def _retry(slip: SlipAt, done_by: Record | None) -> Step:
    lead = Lead(say("Your slip"), retries.after(slip.game, slip.move - 1))
    return Step(lead, say("Try it again"), done_by)
