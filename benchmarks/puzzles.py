"""Puzzles: the time to make one in Pyodide, and natively, how often each pupil clears a level."""

from statistics import mean, median

from benchmarks.coach import timed
from lucie import deal
from lucie._school.material.puzzle_levels import FIRST_MIXED, LEVELS, traps
from lucie._school.material.puzzle_themes import way_to
from lucie._school.material.puzzles import TAUGHT, Wanted, make
from lucie._school.series.rule_puzzles import CARDS
from lucie.coach.pupils.players import play_round
from lucie.shuffle import draws
from lucie.solver import solve
from lucie.work import finish

COUNT, GAMES = 12, 40  # puzzles in a row of a table, and games of each by each pupil
EASY, HARD = range(FIRST_MIXED, 6), range(6, len(LEVELS) + 1)


def speed() -> None:
    baseline = mean(timed(solve(deal(number).position) for number in range(1, 501))[0])
    print(f"Baseline, the par of one opening: {baseline:.2f} ms\n")
    print("| puzzle | median ms | × baseline | worst | longest slice |\n|---|--:|--:|--:|--:|")
    rows = {f"level {level}": [Wanted(level=level)] for level in LEVELS}
    for theme in "merci", "place":
        for levels in EASY, HARD:
            rows[f"`{theme}`, levels {levels[0]} to {levels[-1]}"] = [
                Wanted(theme, n) for n in levels
            ]
    rows["`stop`"] = [Wanted("stop")]
    for cards in CARDS.values():
        rows[f"a chapter's, of {cards} cards"] = [Wanted(rule, cards=cards) for rule in TAUGHT]
    for name, kinds in rows.items():
        times, longest = timed(make(kinds[seed % len(kinds)], seed) for seed in range(COUNT))
        cells = median(times), median(times) / baseline, times[-1], longest
        print(f"| {name} |", " | ".join(f"{cell:,.0f}" for cell in cells), "|")


def hardness() -> None:
    print(
        "\n| level | cards | traps | `careless` | `stuck` | `fork` | merci: `lifts` | The Fan: `fork` |"
    )
    print("|--:|--:|--:|--:|--:|--:|--:|--:|")
    luck = draws(12345)  # not the luck that the tables were graded with
    for level, (cards, *_) in LEVELS.items():
        tables = {
            theme: [
                finish(make(Wanted(theme, level), seed)).game().position for seed in range(COUNT)
            ]
            for theme in (("", "merci", "place") if level >= FIRST_MIXED else ("",))
        }
        cells = [f"{mean(len(finish(traps(t, finish(way_to(52, t))))) for t in tables['']):.1f}"]
        plain = [("", pupil) for pupil in ("careless", "stuck", "fork")]
        for theme, pupil in *plain, ("merci", "lifts"), ("place", "fork"):
            wins = [sum(play_round(pupil, t, luck)) == 52 for t in tables.get(theme, []) * GAMES]
            cells.append(f"{mean(wins):.0%}" if wins else "")
        print(f"| {level} | {cards} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    from benchmarks.pyodide import run_in_pyodide  # which cannot be imported in there

    run_in_pyodide("from benchmarks.puzzles import speed; speed()")
    hardness()
