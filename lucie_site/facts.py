"""What the page needs to know from the engine before the engine has started."""

import json

from lucie._records.formats import DEAL_PLACE
from lucie.rules import VARIANTS, Merci
from lucie_site import ENGINE

# Gentle deals for a first visit. Finding them takes seconds, so a test proves them instead.
# Each has a first round worth playing, so that a newcomer is not told at once to redeal.
FIRST_DEALS = (
    1420040446, 370483486, 1240261647, 737504841, 706555979,
    6132931, 1349732976, 953862556, 1193891695,
)  # fmt: skip


def facts() -> dict[str, object]:
    variants = [
        {"variant": r.variant, "title": r.title, "acesHome": r.aces_home, "gaps": r.kings_fill}
        for r in VARIANTS.values()
    ]
    return {"variants": variants, "gentle": FIRST_DEALS, "odds": _odds(), "dealPlace": DEAL_PLACE}


def _odds() -> list[dict[str, object]]:
    """The best measured rate of each game as it is offered, for the chart in Help."""
    best: dict[tuple[str, Merci], float] = {}
    for row in json.loads((ENGINE / "coach/pupils/odds.json").read_bytes()):
        if row["redeals"] == VARIANTS[row["variant"]].redeals:
            game = VARIANTS[row["variant"]].title, row["merci"]
            best[game] = max(row["rate"], best.get(game, 0))
    return [{"title": title, "merci": merci, "rate": rate} for (title, merci), rate in best.items()]
