"""The work in hand, run a few slices at a time, the most pressing first."""

from enum import IntEnum

from lucie._page.protocol import Notice
from lucie.work import Work

SLICES = 5  # in one request, which is as long as a move can be kept waiting
PATIENCE = 500  # slices, after which work that nobody asked for steps aside


class Rank(IntEnum):
    AWAITED = 0  # the player is watching a notice that names it
    STUDY = 1  # of the table: aids, results and reviews
    ERRAND = 2  # for a panel. It comes after STUDY, so that it finds the last game scored.
    IDLE = 3


class Task:
    def __init__(self, rank: Rank, work: Work[None], notice: Notice | None) -> None:
        self.rank, self.work, self.notice = rank, work, notice
        self.slices = 0


class Tasks:
    def __init__(self) -> None:
        self._tasks: dict[str, Task] = {}

    def add(self, name: str, rank: Rank, work: Work[None], notice: Notice | None = None) -> None:
        """It replaces any task of the same name."""
        self.drop(name)
        self._tasks[name] = Task(rank, work, notice)

    def drop(self, name: str) -> None:
        self._tasks.pop(name, None)

    @property
    def rank(self) -> Rank | None:
        """Of the most pressing task."""
        return min((task.rank for task in self._tasks.values()), default=None)

    @property
    def notice(self) -> Notice | None:
        return next((task.notice for task in self._tasks.values() if task.notice), None)

    def run(self) -> bool:
        """Go on with the most pressing task, and say if it ended. One that raises has ended too."""
        name, task = min(self._tasks.items(), key=lambda item: item[1].rank)
        ended = True
        try:
            for _ in range(SLICES):
                next(task.work)
            ended = False
        except StopIteration:
            pass
        finally:
            if ended and self._tasks.get(name) is task:
                self.drop(name)
        task.slices += SLICES
        if task.rank == Rank.STUDY and task.slices > PATIENCE:
            task.rank = Rank.IDLE
        return ended
