"""Hints in Pyodide while an early merci is in hand. An argument sets the number of games."""

import sys
from statistics import mean, median

from benchmarks.coach import timed
from lucie import Game, deal
from lucie.coach.hint.coach import Coach
from lucie.rules import Position, Rules, rules_for
from lucie.solver import solve
from lucie.words import rules_title
from lucie.work import finish


def hinted(rules: Rules, games: int) -> list[Position]:
    """The tables of games that are played by Hint, for as long as the merci could be kept."""
    tables = []
    for number in range(1, games + 1):
        game, coach = Game.start(rules, number), Coach()
        while game.position.merci_early and (step := finish(coach.advice(game.position)).step):
            tables.append(game.position)
            game = game.play(step)
    return tables


def hints(games: int) -> None:
    """Each is asked of a new coach, so nothing has been worked out beforehand."""
    print("| a hint with its reason | hints | median ms | 99th of 100 | worst | longest slice |")
    print("|---|--:|--:|--:|--:|--:|")
    for rules in (
        rules_for("classic", "any"),
        rules_for("trefoil", "any"),
        rules_for("fan", "any", 2),
    ):
        times, longest = timed(Coach().advice(table) for table in hinted(rules, games))
        cells = median(times), times[len(times) * 99 // 100], times[-1], longest
        figures = " | ".join(f"{cell:,.1f}" for cell in cells)
        print(f"| {rules_title(rules)} | {len(times):,} | {figures} |", flush=True)


def speed(games: int) -> None:
    timed([Coach().advice(deal(1, merci="any").position)])  # which reads the table of chances
    baseline = mean(timed(solve(deal(number).position) for number in range(1, 501))[0])
    print(f"Baseline, the par of one opening: {baseline:.2f} ms\n")
    hints(games)


if __name__ == "__main__":
    from benchmarks.pyodide import run_in_pyodide  # which cannot be imported in there

    count = int(sys.argv[1]) if sys.argv[1:] else 40
    run_in_pyodide(f"from benchmarks.early_merci import speed; speed({count})")
