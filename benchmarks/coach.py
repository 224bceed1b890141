"""The coach in Pyodide: hints, reviews and finding deals. Natively, how hard the deals are."""

from collections.abc import Iterable, Iterator
from random import Random
from statistics import mean, median
from time import perf_counter

from lucie import Game, deal
from lucie.coach.deals import winnable
from lucie.coach.hint.coach import Coach
from lucie.coach.pupils.grades import GRADES, graded
from lucie.coach.review.analysis import Review, Reviewer
from lucie.rules import VARIANTS, Position, Rules, rules_for
from lucie.solver import solve
from lucie.words import rules_title
from lucie.work import Work, finish
from tests.support.careless import careless_game, careless_rate

COUNT = 40  # of each thing that is timed
MEASURED, TRIES = 100, 100  # deals, and careless games of each
RULE_SETS = [rules_for(variant, merci) for variant in VARIANTS for merci in (False, True)]


def first_slip(game: Game) -> Work[None]:
    review = Review(game)
    for _ in review.look_at_moves(Reviewer()):
        if review.slips:
            return
        yield


def hinted(rules: Rules) -> Iterator[Position]:
    """Every table of so many games that are played by Hint."""
    for number in range(1, COUNT + 1):
        game, coach = Game.start(rules, number), Coach()
        while step := finish(coach.advice(game.position)).step:
            yield game.position
            game = game.play(step)


def hints() -> None:
    """Each is asked of a new coach, so nothing has been worked out beforehand."""
    print("| a hint with its reason | hints | median ms | 99th of 100 | worst | longest slice |")
    print("|---|--:|--:|--:|--:|--:|")
    for rules in RULE_SETS:
        times, longest = timed(Coach().advice(position) for position in list(hinted(rules)))
        cells = median(times), times[len(times) * 99 // 100], times[-1], longest
        print(
            f"| {rules_title(rules)} | {len(times):,} |",
            " | ".join(f"{c:,.1f}" for c in cells),
            "|",
        )
    print()


def timed(works: Iterable[Work[object]]) -> tuple[list[float], float]:
    """The ms that each took, in order of size, and the longest slice of any."""
    times, longest = [], 0.0
    for work in works:
        start = last = perf_counter()
        for _ in work:
            longest, last = max(longest, perf_counter() - last), perf_counter()
        longest = max(longest, perf_counter() - last)
        times.append(1000 * (perf_counter() - start))
    return sorted(times), 1000 * longest


def speed() -> None:
    classic, seeds = rules_for(), range(1, COUNT + 1)
    timed([Review(deal(1)).give_verdict(Reviewer())])  # which reads the table of chances
    baseline = mean(timed(solve(deal(number).position) for number in range(1, 501))[0])
    print(f"Baseline, the par of one opening: {baseline:.2f} ms\n")
    hints()
    print("| what | median ms | of baseline | 9th of 10 | worst | longest slice |")
    print("|---|--:|--:|--:|--:|--:|")

    def row(name: str, works: Iterable[Work[object]]) -> None:
        times, longest = timed(works)
        cells = median(times), median(times) / baseline, times[COUNT * 9 // 10], times[-1], longest
        print(f"| {name} |", " | ".join(f"{cell:,.0f}" for cell in cells), "|")

    for rules in RULE_SETS:
        games = [careless_game(Game.start(rules, seed), Random(seed)) for seed in seeds]
        if rules == classic:
            row("whole review", (Review(game).give_verdict(Reviewer()) for game in games))
        row(f"first slip, {rules_title(rules)}", map(first_slip, games))
    row("a winnable deal", (winnable(classic, seed) for seed in seeds))
    for grade in GRADES:
        row(f"a {grade} deal", (graded(classic, grade, seed) for seed in seeds))


def hardness() -> None:
    print("\n| what | careless wins, mean | least | most |\n|---|--:|--:|--:|")
    seeds, luck = range(MEASURED), Random(1)
    groups = {g: [deal(finish(graded(rules_for(), g, seed))) for seed in seeds] for g in GRADES}
    for name, games in groups.items():
        rates = [careless_rate(game, TRIES, luck) for game in games]
        print(f"| {name} | {mean(rates):.1%} | {min(rates):.0%} | {max(rates):.0%} |", flush=True)


if __name__ == "__main__":
    from benchmarks.pyodide import run_in_pyodide  # which cannot be imported in there

    run_in_pyodide("from benchmarks.coach import speed; speed()")
    hardness()
