"""Moved to `lucie.coach.deals`, where `is_daily` works in slices."""

from lucie.coach import deals
from lucie.coach.deals import any_deal, daily, next_round, promised, winnable
from lucie.rules import Rules
from lucie.work import finish


def is_daily(rules: Rules, day: str, deal: int) -> bool:
    return finish(deals.is_daily(rules, day, deal))
