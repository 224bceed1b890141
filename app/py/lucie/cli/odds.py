"""Win rates over many deals, on every core."""

from functools import partial

from lucie.cli.parallel import spread
from lucie.coach.pupils.policies import Odds, play, tally
from lucie.rules import Rules

BATCH = 50


def odds(rules: Rules, policy: str, deals: range, workers: int) -> Odds:
    starts = range(0, len(deals), BATCH)
    batches = (deals[start : start + BATCH] for start in starts)
    results = spread(partial(_play_all, rules, policy), batches, len(starts), workers)
    return tally(rules, policy, (home for batch in results for home in batch))


def _play_all(rules: Rules, policy: str, deals: range) -> list[int]:
    return [play(rules, policy, deal) for deal in deals]
