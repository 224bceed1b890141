"""The work in hand, run a few slices at a time, the most pressing job first."""

import traceback
from collections.abc import Callable

from lucie._page.outcome import Doing, Job, Note, Outcome, Patience, Rank, Slot, alert
from lucie._page.view import offer
from lucie.errors import BadInput
from lucie.language import say
from lucie.solver import Unknown
from lucie.work import Work

SLICES = 5  # run per request, so a move waits for at most this many


def answer(doing: Doing) -> Outcome:
    """Work on a question that the player has asked about the table."""
    return Outcome(jobs=[Job(doing, Rank.AWAITED, Slot.ANSWER, Note(say("Thinking…")))])


def search(waiting: str, doing: Doing, progress: Callable[[], str] | None = None) -> Outcome:
    """A search for the next game. Only Cancel, or the choice of another game, stops it."""
    note = Note(waiting, [offer(say("Cancel"), {"do": "cancel"})])
    job = Job(doing, Rank.AWAITED, Slot.SEARCH, note, progress, patience=Patience(100, Rank.SLOW))
    return Outcome(jobs=[job])


def study(doing: Doing, slot: Slot | None = None) -> Job:
    """Work that the player has not asked for, but will soon see the result of."""
    return Job(doing, Rank.STUDY, slot, patience=Patience(500, Rank.IDLE))


def errand(doing: Doing, slot: Slot | None = None) -> Outcome:
    """Work for a panel, which is told if it fails, so that it never waits for ever."""
    job = Job(doing, Rank.ERRAND, slot, failed=lambda why: Outcome(panels={"failure": why}))
    return Outcome(jobs=[job])


def silently(*works: Work[object]) -> Doing:
    """Work that has nothing to show when it ends."""
    for work in works:
        yield from work
    return Outcome()


class Jobs:
    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def add(self, job: Job) -> None:
        self.stop(job.slot)
        self._jobs.append(job)

    def stop(self, slot: Slot | None) -> None:
        self._jobs = [job for job in self._jobs if not slot or job.slot != slot]

    def has(self, slot: Slot) -> bool:
        return any(job.slot == slot for job in self._jobs)

    @property
    def rank(self) -> Rank | None:
        """That of the most pressing job."""
        return min((job.rank for job in self._jobs), default=None)

    @property
    def awaited(self) -> Job | None:
        """The most pressing of the jobs that the player is waiting for."""
        return min((job for job in self._jobs if job.waiting), key=_rank, default=None)

    @property
    def progress(self) -> str:
        slow = (job for job in self._jobs if job.rank == Rank.SLOW)
        return next((job.progress() for job in slow if job.progress), "")

    def run(self) -> Outcome:
        """Go on with the most pressing job. No fault in it may stop the game."""
        job = min(self._jobs, key=_rank)
        if job.rank == Rank.IDLE:  # these take turns
            self._jobs.remove(job)
            self._jobs.append(job)
        job.slices += SLICES
        if job.patience and job.slices > job.patience.slices:
            job.rank = job.patience.then
        try:
            for _ in range(SLICES):
                if outcome := next(job.doing):
                    return outcome
            return Outcome()
        except StopIteration as stop:
            ended: Outcome = stop.value
        except Exception as error:
            ended = (job.failed or alert)(_cause(error))
        self._jobs.remove(job)
        return ended


def _rank(job: Job) -> Rank:
    return job.rank


def _cause(error: Exception) -> str:
    if isinstance(error, BadInput):
        return str(error)
    if isinstance(error, Unknown):
        return say("Unknown: this table is too tangled to work out. You can still play it.")
    traceback.print_exc()
    return say("Something went wrong in working that out. Your game is safe.")
