"""Win rates, from playing many deals by a policy that never sees a shuffle in advance."""

from functools import partial
from math import sqrt
from typing import NamedTuple

from lucie.coach import Coach
from lucie.deals import next_round
from lucie.parallel import spread
from lucie.rules import Heights, Position, Rules, opening
from lucie.shuffle import deck
from lucie.solver import solve
from lucie.work import finish

BATCH = 50


class Odds(NamedTuple):
    games: int
    wins: int
    rate: float
    low: float
    high: float
    mean_home: float


def by_par(position: Position) -> Heights:
    return finish(solve(position)).heights


def by_chance(position: Position) -> Heights:
    return finish(Coach().outlook(position)).best.heights


POLICIES = {"par": by_par, "chance": by_chance}


def play(rules: Rules, policy: str, deal: int) -> int:
    """The cards home at the end of one game."""
    position = opening(rules, deck(deal))
    while sum(heights := POLICIES[policy](position)) < 52 and position.redeals:
        position = next_round(position, heights, deal)
    return sum(heights)


def odds(rules: Rules, policy: str, deals: range, workers: int) -> Odds:
    starts = range(0, len(deals), BATCH)
    batches = (deals[start : start + BATCH] for start in starts)
    wins = home = 0
    for results in spread(partial(_play_all, rules, policy), batches, len(starts), workers):
        wins += results.count(52)
        home += sum(results)
    games = len(deals)
    return Odds(games, wins, wins / games, *interval(wins, games), home / games)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays within 0 to 1 however few the games."""
    z2 = 1.96**2
    middle, half = wins + z2 / 2, sqrt(z2 * (wins * (games - wins) / games + z2 / 4))
    low, high = (middle - half) / (games + z2), (middle + half) / (games + z2)
    return (low if wins else 0.0), (high if wins < games else 1.0)


def _play_all(rules: Rules, policy: str, deals: range) -> list[int]:
    return [play(rules, policy, deal) for deal in deals]
