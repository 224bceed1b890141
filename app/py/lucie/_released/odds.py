"""Moved to `lucie.coach.policies` and `lucie.cli.odds`."""

from lucie.cli.odds import BATCH, odds
from lucie.coach.policies import POLICIES, Odds, by_chance, by_par, interval, play
