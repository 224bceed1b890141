"""The day's few minutes: the daily deal, a step on the path, and a slip of the player's own."""

from dataclasses import dataclass
from itertools import islice, takewhile

from lucie._records import statistics, tally
from lucie._records.marks import slip_moves
from lucie._records.record import Record, SlipAt, Task
from lucie._records.store import RECENT, Store
from lucie._school import path
from lucie._school.exercise import Lead
from lucie._school.path import Step
from lucie._school.series import questions, retries
from lucie.language import plural, say


@dataclass(frozen=True)
class Today:
    daily: Step
    learning: Step
    slip: Step | None  # there is none unless one is due, or was tried today

    @property
    def steps(self) -> list[Step]:
        return [step for step in (self.daily, self.learning, self.slip) if step]


def today(store: Store, day: str, midnight: int) -> Today:
    """The day's steps. `midnight` is the time at which the day began, where the player is."""
    played = any(record.finished and record.moved for record in store.of_day(day))
    daily = Step(Lead(say("Daily"), "daily"), _streak(day_streak(store, day)), played)
    return Today(daily, _learning(store, midnight), _slip(store, midnight))


def day_streak(store: Store, day: str) -> int:
    before = tally.stored(store)
    later = takewhile(lambda record: record.moved > before.horizon, store.played())
    on_time = before.on_time | statistics.days_on_time(tally.since(store, later))
    return statistics.day_streaks(on_time, day)[0]


def _streak(days: int) -> str:
    if not days:
        # Translators: everyone gets the same daily deal.
        return say("Same for all")
    if days == 1:
        return say("1 day so far")
    return plural("{n} day in a row", "{n} days in a row", days)


def _learning(store: Store, midnight: int) -> Step:
    """The step Learn. One lesson, puzzle or chapter's deal does it, and so do six questions."""
    records = [*path.records(store), *store.of_series("puzzle")]
    finished = [record for record in records if record.finished and record.date >= midnight]
    answers = sum(1 for record in finished if record.task and record.task.series == "drill")
    done = answers >= questions.TEST or len(finished) > answers
    if stage := path.next_stage(store):
        step = stage.next_step
        return Step(Lead(say("Learn"), step.lead.to), stage.chapter.name, done)
    return Step(Lead(say("Puzzle"), Task("puzzle")), say("At your level"), done)


def _slip(store: Store, midnight: int) -> Step | None:
    """The step Your slip. A slip is due from the next day until it is solved cleanly or skipped."""
    mended: set[SlipAt | None] = set()
    for record in store.of_series("retry"):
        assert record.task and record.task.slip
        source = store.find(record.task.slip.game)
        if record.finished and record.date >= midnight and source and source.date < midnight:
            return _retry(record.task.slip, done=True)
        if record.task.skipped or (record.finished and not record.slips):
            mended.add(record.task.slip)
    for record in islice(store.played(), RECENT):
        if record.finished and record.line and record.date < midnight:
            for move in _costly_slips(record):
                if (slip := SlipAt(record.id, move)) not in mended:
                    return _retry(slip, done=False)
    return None


def _costly_slips(record: Record) -> list[int]:
    """The moves whose slips cost cards. For a game that has no marks, that is all of its slips."""
    if record.marks is None:
        return list(record.slips or ())
    return slip_moves(record.marks)


def _retry(slip: SlipAt, done: bool) -> Step:
    lead = Lead(say("Your slip"), retries.after(slip.game, slip.move - 1))
    return Step(lead, say("Try it again"), done)
