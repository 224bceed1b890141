"""What the page needs to know from the engine before the engine has started."""

import json

from lucie.coach.grades import graded
from lucie.rules import VARIANTS
from lucie.work import finish
from lucie_site import ENGINE

FIRST_DEALS = 12  # each takes a moment of every build to find


def facts() -> dict[str, object]:
    variants = [
        {"variant": r.variant, "title": r.title, "acesHome": r.aces_home, "gaps": r.kings_fill}
        for r in VARIANTS.values()
    ]
    gentle = [finish(graded(VARIANTS["classic"], "gentle", seed)) for seed in range(FIRST_DEALS)]
    return {"variants": variants, "gentle": gentle, "odds": _odds()}


def _odds() -> list[dict[str, object]]:
    """The best measured rate of each game as it is offered, for the chart in Help."""
    best: dict[str, float] = {}
    for row in json.loads((ENGINE / "coach/odds.json").read_bytes()):
        if row["redeals"] == VARIANTS[row["variant"]].redeals:
            best[row["title"]] = max(row["rate"], best.get(row["title"], 0))
    return [{"title": title, "rate": rate} for title, rate in best.items()]
