"""Run many jobs on every core, with a progress bar on a terminal."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def spread(
    work: Callable[[Job], Result], jobs: Iterable[Job], count: int, workers: int
) -> Iterator[Result]:
    """Results in the order of the jobs. Only a few are in flight, so memory stays flat."""
    # Workers ignore Ctrl+C: it reaches this process, and leaving the pool ends them.
    with Pool(min(workers, count), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        queue, running = iter(jobs), deque[AsyncResult[Result]]()
        try:
            for done in range(count):
                while len(running) < 8 * workers and (job := next(queue, None)) is not None:
                    running.append(pool.apply_async(work, (job,)))
                _show(f"{'#' * (30 * done // count):.<30} {100 * done // count:3}%")
                while not running[0].ready():  # an endless wait ignores Ctrl+C on Windows
                    running[0].wait(0.2)
                yield running.popleft().get()
        finally:
            _show(" " * 35)


def _show(bar: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{bar}\r", end="", file=sys.stderr, flush=True)
