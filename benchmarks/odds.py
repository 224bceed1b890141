"""Measures the published odds, into `odds.json` for the page and a table for the docs."""

import json
import re
from typing import Any

from benchmarks import ROOT
from lucie.odds import odds
from lucie.parallel import cores
from lucie.rules import rules_for
from lucie.words import title

DATA = ROOT / "app/py/lucie/coach/odds.json"
DOC = ROOT / "docs/odds.md"

RUNS = [
    *(
        run
        for variant in ("classic", "trefoil")
        for run in (
            (variant, False, 0, "par", 100_000),
            (variant, False, 1, "par", 100_000),
            (variant, False, 2, "par", 100_000),
            (variant, False, 2, "chance", 100_000),
            (variant, True, 2, "par", 20_000),
            (variant, True, 2, "chance", 20_000),
        )
    ),
    ("fan", False, 0, "par", 20_000),
    ("fan", True, 0, "par", 10_000),
]


def markdown(rows: list[dict[str, Any]]) -> str:
    head = "| rules | redeals | policy | deals | won | 95% interval | mean cards home |\n"
    lines = [
        f"| {r['title']} | {r['redeals']} | {r['policy']} | {r['games']:,} | {r['rate']:.2%} "
        f"| {r['low']:.2%} to {r['high']:.2%} | {r['mean_home']:.1f} |\n"
        for r in rows
    ]
    return head + "|---|--:|---|--:|--:|--:|--:|\n" + "".join(lines)


def main() -> None:
    rows = []
    for variant, merci, redeals, policy, deals in RUNS:
        rules = rules_for(variant, merci)._replace(redeals=redeals)
        found = odds(rules, policy, range(1, deals + 1), cores())
        row = {"title": title(rules), "variant": variant, "merci": merci, "redeals": redeals}
        rows.append(row | {"policy": policy} | {k: round(v, 5) for k, v in found._asdict().items()})
        print(rows[-1], flush=True)
    DATA.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n", encoding="ascii")
    text = re.sub(r"(?m)^\| rules \|.*\n(\|.*\n)*", markdown(rows), DOC.read_text(encoding="utf-8"))
    DOC.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
