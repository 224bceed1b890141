"""What the page does by itself: scoring games, counting them, and making room in the store."""

from lucie._page import jobs
from lucie._page.context import BUDGET, Context
from lucie._page.outcome import Doing, Job, Outcome, Rank, Slot
from lucie._page.protocol import Action
from lucie._records import folding, tries
from lucie._records.record import Record
from lucie._records.scoring import is_unscored, needs_score, scored
from lucie._records.store import Store
from lucie._school import path, standing
from lucie.coach.review.analysis import Reviewer
from lucie.work import Work

ROOM_TO_PLAY = 100_000  # characters that are freed when storage is full


def scoring(context: Context, record: Record) -> list[Job]:
    """Works out a game's rounds and slips, whatever comes onto the table meanwhile."""

    def doing(coach: Reviewer) -> Doing:
        return Outcome(records=(yield from scored(context.store, record.id, coach)))

    return [jobs.study(doing(context.coach))] if is_unscored(record) else []


def score_all(context: Context) -> Doing:
    """A tab may have closed before it had scored its game, or an import may bring unscored ones."""
    for record in (yield from context.store.read_loose()):
        if needs_score(record):
            coach = Reviewer(budget=BUDGET)
            yield Outcome(records=(yield from scored(context.store, record.id, coach)))
    return Outcome()


def idle_work(context: Context) -> Job:
    def doing() -> Doing:
        yield Outcome(writes=tries.leftovers(context.store))
        yield from score_all(context)
        return (yield from jobs.silently(_fold(context)))

    return Job(doing(), Rank.IDLE)


def counting(context: Context) -> Job:
    """The games are counted beforehand, so that Statistics finds its figures ready."""

    def doing() -> Doing:
        yield from context.counter.count()
        return Outcome(writes=standing.history_to_store(context.store))

    return Job(doing(), Rank.IDLE, Slot.COUNT)


def make_room(context: Context, action: Action) -> Outcome:
    """Storage is full. If folding frees too little, the oldest games give up their moves."""
    wanted = folding.size(context.store) - ROOM_TO_PLAY
    return jobs.errand(jobs.silently(_fold(context), folding.drop_moves(context.store, wanted)))


def needed_loose(store: Store) -> set[str]:
    """The records that the school reads each time, and that must therefore not be folded."""
    return {record.id for record in (*path.milestones(store), *standing.counted_games(store))}


def _fold(context: Context) -> Work[None]:
    yield from context.store.read_loose()
    yield from folding.fold(context.store, {context.record.id, *needed_loose(context.store)})


def nothing(context: Context, action: Action) -> Outcome:
    """The request itself has brought the news."""
    return Outcome()


ACTIONS = {"tidy": make_room, "sync": nothing, "tick": nothing, "think": nothing}
