"""Measures the published odds, into `odds.json` and `pupils.json` for the page, and for the docs."""

import json
import re
from typing import Any, NamedTuple

from benchmarks import ROOT
from lucie.cli.odds import odds
from lucie.cli.parallel import cores
from lucie.coach.pupils.players import EVERY_PUPIL, MERCI_PUPILS, PUPILS
from lucie.rules import Merci, rules_for
from lucie.words import rules_title

DATA = ROOT / "app/py/lucie/coach/pupils/odds.json"
PUPILS_DATA = ROOT / "app/py/lucie/coach/pupils/pupils.json"
DOC = ROOT / "docs/odds.md"

Row = dict[str, Any]


class Run(NamedTuple):
    variant: str
    merci: Merci
    redeals: int
    policy: str
    deals: int


RUNS = [
    *(
        Run(variant, *run)
        for variant, early_deals in (("classic", 20_000), ("trefoil", 10_000))
        for run in (
            (False, 0, "par", 100_000),
            (False, 1, "par", 100_000),
            (False, 2, "par", 100_000),
            (False, 2, "chance", 100_000),
            (False, 2, "foresight", 100_000),
            (False, 3, "par", 20_000),
            (False, 3, "chance", 10_000),
            (True, 2, "par", 20_000),
            (True, 2, "chance", 20_000),
            ("any", 2, "par", early_deals),
            ("any", 2, "chance", early_deals),
        )
    ),
    Run("fan", False, 0, "par", 20_000),
    Run("fan", True, 0, "par", 10_000),
]
PUPIL_VARIANTS = ("classic", "trefoil")
PUPIL_RUNS = [
    Run(variant, False, 2, pupil, 100_000) for variant in PUPIL_VARIANTS for pupil in PUPILS
] + [
    Run(variant, pupil in MERCI_PUPILS, 2, pupil, deals)
    for variant, deals in zip(PUPIL_VARIANTS, (20_000, 10_000), strict=True)
    for pupil in ("tries", *MERCI_PUPILS)
]


def measure(run: Run, workers: int) -> Row:
    rules = rules_for(run.variant, run.merci, run.redeals)
    found = odds(rules, run.policy, range(1, run.deals + 1), workers)
    row = {"title": rules_title(rules_for(run.variant, run.merci))} | run._asdict()
    del row["deals"]
    figures = {name: value for name, value in found._asdict().items() if name != "uses_merci"}
    return row | {name: round(value, 5) for name, value in figures.items()}


def table_line(row: Row) -> str:
    return (
        "| {title} | {redeals} | {policy} | {games:,} | {rate:.2%} "
        "| {low:.2%} to {high:.2%} | {mean_home:.1f} |\n"
    ).format_map(row)


def publish(rows: list[Row]) -> None:
    # The page calls its highest rate "best play", and no player has foresight.
    playable = [row for row in rows if row["policy"] != "foresight"]
    DATA.write_text("[\n" + ",\n".join(map(json.dumps, playable)) + "\n]\n", encoding="ascii")
    _replace_table("rules", "".join(map(table_line, rows)))


def publish_pupils(rows: list[Row]) -> None:
    rates: dict[str, dict[str, float]] = {variant: {} for variant in PUPIL_VARIANTS}
    cells: dict[str, str] = dict.fromkeys(EVERY_PUPIL, "")
    for row in rows:
        rates[row["variant"]][row["policy"]] = row["rate"]
        cells[row["policy"]] += " {rate:.2%} | {low:.2%} to {high:.2%} |".format_map(row)
    PUPILS_DATA.write_text(json.dumps(rates, indent=2) + "\n", encoding="ascii")
    _replace_table("pupil", "".join(f"| `{pupil}` |{cells[pupil]}\n" for pupil in EVERY_PUPIL))


def _replace_table(first_heading: str, lines: str) -> None:
    table = rf"(?m)(^\| {first_heading} \|.*\n.*\n)(\|.*\n)*"
    DOC.write_text(re.sub(table, rf"\1{lines}", DOC.read_text(encoding="utf-8")), "utf-8")


def measure_all(runs: list[Run]) -> list[Row]:
    rows = []
    for run in runs:
        rows.append(measure(run, cores()))
        print(table_line(rows[-1]), end="", flush=True)
    return rows


def main() -> None:
    publish_pupils(measure_all(PUPIL_RUNS))
    publish(measure_all(RUNS))


if __name__ == "__main__":
    main()
