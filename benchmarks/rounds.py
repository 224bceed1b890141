"""Times one search over many rounds. It runs natively and, unchanged, in Pyodide."""

import sys
import tracemalloc
from collections.abc import Callable
from time import perf_counter, process_time

from lucie.coach.deals import next_round
from lucie.rules import Position, opening, rules_for
from lucie.shuffle import deck
from lucie.solver import Unknown, solve
from lucie.work import finish
from tests.support import plain

now = perf_counter if sys.platform == "emscripten" else process_time

CUT_OFF = 30_000  # positions, at which the plain search is stopped; so each ratio is a floor

# The variant, the merci, and whether the round is the last of a game played to par.
KINDS = {
    "classic opening": ("classic", False, False),
    "trefoil opening": ("trefoil", False, False),
    "merci round": ("classic", True, True),
    "fan": ("fan", False, False),
    "fan with merci": ("fan", True, False),
}


def rounds(kind: str, count: int) -> list[Position]:
    variant, merci, last = KINDS[kind]
    found: list[Position] = []
    deal = 0
    while len(found) < count:
        deal += 1
        position = opening(rules_for(variant, merci), deck(deal))
        while last and position.redeals:
            position = next_round(position, finish(solve(position)).heights, deal)
        if not position.won:
            found.append(position)
    return found


def ours(position: Position) -> int:
    return finish(solve(position)).visited


def theirs(position: Position) -> int:
    return int(plain.explore(position, most=CUT_OFF)[1])


def measure(search: Callable[[Position], int], positions: list[Position]) -> dict[str, float]:
    times, visited, unknown = [], [], 0
    for position in positions:
        start = now()
        try:
            visited.append(search(position))
        except Unknown:
            visited.append(0)
            unknown += 1
        times.append(1000 * (now() - start))
    tracemalloc.start()  # it slows a search, so it watches only a rerun of the largest
    search(positions[visited.index(max(visited))])
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    times.sort()
    return {
        "rounds": len(times),
        "mean ms": sum(times) / len(times),
        "median": times[len(times) // 2],
        "99th": times[int(0.99 * (len(times) - 1))],
        "worst": times[-1],
        "positions": sum(visited) / len(visited),
        "peak MB": peak,
        "unknown": unknown,
    }


def report(count: int, compared: int) -> None:
    """The plain search is slow, so the two meet on the first few rounds only."""
    for number, kind in enumerate(KINDS):
        positions = rounds(kind, count)
        few = positions[:compared]
        rows = {"solver": measure(ours, positions), "solver, first": measure(ours, few)}
        rows["plain, first"] = measure(theirs, few)
        if not number:
            print("| kind | search |", " | ".join(rows["solver"]), "| ratio |")
            print("|---|---|" + "--:|" * 9)
        for name, row in rows.items():
            cells = [f"{v:,.0f}" if v >= 100 or v == int(v) else f"{v:.2f}" for v in row.values()]
            ratio = row["mean ms"] / rows["solver, first"]["mean ms"]
            last = f"{ratio:,.0f}×" if name.startswith("plain") else ""
            print(f"| {kind} | {name} |", " | ".join(cells), f"| {last} |", flush=True)
