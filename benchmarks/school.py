"""The school in Pyodide: making each kind of question, marking a game, and finding the standing."""

from collections.abc import Iterable
from random import Random
from statistics import mean, median

from benchmarks.coach import COUNT, timed
from lucie import deal
from lucie._records.marks import with_marks
from lucie._records.record import blank_record
from lucie._records.store import RECENT, Store
from lucie._school.drills import DRILLS, table_for
from lucie._school.standing import history, standing
from lucie.coach.pupils.marks import marks_of
from lucie.coach.review.analysis import Review, Reviewer
from lucie.solver import solve
from lucie.work import Work, finish
from tests.support.careless import careless_game


def store_of(reviews: list[Review]) -> Store:
    """As many marked games as the standing ever reads."""
    marks = [finish(marks_of(review)) for review in reviews]
    store = Store()
    for number in range(1, RECENT + 1):
        record = blank_record(f"g{number}", reviews[0].game.rules, number)
        record = record._replace(touched=number, moved=number)
        store.put(with_marks(record, marks[number % len(marks)]))
    return store


def standing_and_history(store: Store) -> Work[object]:
    yield
    return standing(store), history(store)


def speed() -> None:
    seeds = range(1, COUNT + 1)
    baseline = mean(timed(solve(deal(number).position) for number in range(1, 501))[0])
    print(f"Baseline, the par of one opening: {baseline:.2f} ms\n")
    print("| what | median ms | of baseline | 9th of 10 | worst | longest slice |")
    print("|---|--:|--:|--:|--:|--:|")

    def row(name: str, works: Iterable[Work[object]]) -> None:
        times, longest = timed(works)
        cells = median(times), median(times) / baseline, times[COUNT * 9 // 10], times[-1], longest
        print(f"| {name} |", " | ".join(f"{cell:,.0f}" for cell in cells), "|")

    for key, drill in DRILLS.items():
        row(f"a question of `{key}`", (table_for(drill, n, n % len(drill.stages)) for n in seeds))
    reviews = [Review(careless_game(deal(seed), Random(seed))) for seed in seeds]
    for review in reviews:
        finish(review.look_at_moves(Reviewer()))
    row("marking a reviewed game", map(marks_of, reviews))
    store = store_of(reviews)
    row("the standing and its history", (standing_and_history(store) for _ in seeds))


if __name__ == "__main__":
    from benchmarks.pyodide import run_in_pyodide  # which cannot be imported in there

    run_in_pyodide("from benchmarks.school import speed; speed()")
