"""The search for each kind of deal under each set of rules: its cost and its hit rate.

That runs natively, and counts CPU time. Then the slowest searches that the page offers are timed
whole in Pyodide. A daily deal is found by the same search as a winnable one.
"""

from collections.abc import Iterator
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from benchmarks.coach import timed
from lucie import deal
from lucie.coach.deals import is_winnable, winnable
from lucie.coach.pupils.grades import GRADES, graded, is_of_grade
from lucie.coach.pupils.offered import is_offered
from lucie.rules import MERCIS, MOST_REDEALS, VARIANTS, Rules, rules_for
from lucie.shuffle import draws
from lucie.solver import solve
from lucie.words import rules_title
from lucie.work import finish

KINDS = ("winnable", *GRADES)
HITS = 12  # that end a measurement, unless its time runs out first
SECONDS = 2.5
SLOWEST = [
    (rules_for(), "gentle"),
    (rules_for("classic", "any", 1), "fair"),
    (rules_for("classic", "any", 3), "hard"),
    (rules_for("fan", False, 2), "gentle"),
    (rules_for("fan", "any", 3), "winnable"),
]
SEARCHES = 12  # of each of those


class Search(NamedTuple):
    tried: int
    hits: int
    seconds: float

    def __str__(self) -> str:
        """The mean ms to find one deal, and the hits among the deals tried."""
        ms = f"{1000 * self.seconds / max(1, self.hits):,.0f}"
        return f"{ms if self.hits else f'over {ms}'} ({self.hits}/{self.tried:,})"


def measure(rules: Rules, kind: str, hits: int = HITS, seconds: float = SECONDS) -> Search:
    found, began, deals = Search(0, 0, 0.0), process_time(), draws(1)
    while found.hits < hits and found.seconds < seconds:
        number = next(deals)
        test = is_of_grade(rules, kind, number) if kind in GRADES else is_winnable(rules, number)
        found = Search(found.tried + 1, found.hits + finish(test), process_time() - began)
    return found


def rule_sets() -> Iterator[Rules]:
    for variant in VARIANTS:
        for merci in MERCIS:
            # With no redeal, the early merci is the ordinary one.
            for redeals in range(merci == "any", MOST_REDEALS + 1):
                yield rules_for(variant, merci, redeals)


def table() -> None:
    """A search that the page does not offer is struck through."""
    began = process_time()
    for number in range(1, 501):
        finish(solve(deal(number).position))
    print(f"Baseline, dealing and the par of one opening: {2 * (process_time() - began):.2f} ms\n")
    print("| rules | redeals |", " | ".join(KINDS), "|\n|---|--:|" + "--:|" * len(KINDS))
    for rules in rule_sets():
        cells = [
            ("{}" if is_offered(rules, kind) else "~~{}~~").format(measure(rules, kind))
            for kind in KINDS
        ]
        title = rules_title(rules_for(rules.variant, rules.merci))
        print(f"| {title} | {rules.redeals} |", " | ".join(cells), "|", flush=True)


def slowest() -> None:
    baseline = mean(timed(solve(deal(number).position) for number in range(1, 1001))[0])
    print(f"\nBaseline in Pyodide, the par of one opening: {baseline:.2f} ms")
    print("\n| rules | redeals | kind | median × baseline | worst × baseline |")
    print("|---|--:|---|--:|--:|")
    for rules, kind in SLOWEST:
        seeds = range(1, SEARCHES + 1)
        times, _ = timed(
            graded(rules, kind, seed) if kind in GRADES else winnable(rules, seed) for seed in seeds
        )
        title = rules_title(rules_for(rules.variant, rules.merci))
        middle, worst = median(times) / baseline, times[-1] / baseline
        print(f"| {title} | {rules.redeals} | {kind} | {middle:,.0f} | {worst:,.0f} |")


if __name__ == "__main__":
    from benchmarks.pyodide import run_in_pyodide  # which cannot be imported in there

    table()
    run_in_pyodide("from benchmarks.searches import slowest; slowest()")
