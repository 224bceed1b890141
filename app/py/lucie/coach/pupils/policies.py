"""Win rates, from playing many deals by a policy."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from lucie.coach.deals import next_round, won_by_early_merci
from lucie.coach.hint.outlook import Ending, Outlooks, ending
from lucie.coach.pupils.players import EVERY_PUPIL, MERCI_PUPILS, play_game
from lucie.coach.review.hindsight import most_home
from lucie.errors import BadInput, quoted
from lucie.language import say
from lucie.rules import Position, Rules, opening
from lucie.shuffle import deck, draws
from lucie.solver import solve
from lucie.words import listed
from lucie.work import finish


class Odds(NamedTuple):
    games: int
    wins: int
    rate: float
    low: float
    high: float
    mean_home: float
    uses_merci: bool  # False if the rules have no merci, or the pupil never uses it


def by_par(position: Position) -> Ending:
    """An early merci is spent only if that wins the game in this very round."""
    kept = finish(solve(position))
    if kept.par < 52 and finish(won_by_early_merci(position)):
        return ending(position, (13, 13, 13, 13), spends_merci=True)
    return ending(position, kept.heights)


def by_chance(position: Position) -> Ending:
    coach = Outlooks(margin=0)
    return (finish(coach.spending(position)) or finish(coach.outlook(position))).best


POLICIES = {"par": by_par, "chance": by_chance}  # where to end a round, from its cards alone
EVERY_POLICY = (*POLICIES, "foresight", *EVERY_PUPIL)  # foresight knows the shuffles to come


def check_policy(rules: Rules, policy: str) -> None:
    """Raise `BadInput` unless this policy can play by these rules."""
    if policy not in EVERY_POLICY:
        raise BadInput(
            say(
                "There is no policy {policy}. Choose from {policies}.",
                policy=quoted(policy),
                policies=listed(EVERY_POLICY),
            )
        )
    if policy in MERCI_PUPILS and not rules.merci:
        raise BadInput(
            # Translators: --merci and merci=True stay as they are.
            say(
                "The pupil {policy} needs the merci. Add --merci, or merci=True in Python.",
                policy=quoted(policy),
            )
        )


def uses_merci(rules: Rules, policy: str) -> bool:
    return bool(rules.merci) and (policy in MERCI_PUPILS or policy not in EVERY_PUPIL)


def play(rules: Rules, policy: str, deal: int) -> int:
    """The cards home at the end of one game. `check_policy` must allow the policy."""
    position = opening(rules, deck(deal))
    if policy == "foresight":
        return finish(most_home(position, deal))
    if policy in EVERY_PUPIL:
        return play_game(policy, position, deal, draws(deal))
    while (end := POLICIES[policy](position)).home < 52 and position.redeals:
        position = next_round(position, end.heights, deal)
        if end.spends_merci:
            position = position._replace(merci=False)
    return end.home


def tally(rules: Rules, policy: str, results: Iterable[int]) -> Odds:
    """The odds, given the number of cards home at the end of each game.

    The policy is checked before the first result is asked for.
    """
    check_policy(rules, policy)
    games = wins = home = 0
    for result in results:
        games, home = games + 1, home + result
        if result == 52:
            wins += 1
    if not games:
        raise BadInput(say("A win rate needs at least one deal."))
    low, high = interval(wins, games)
    return Odds(games, wins, wins / games, low, high, home / games, uses_merci(rules, policy))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays within 0 to 1 however few the games."""
    z2 = 1.96**2
    middle, half = wins + z2 / 2, sqrt(z2 * (wins * (games - wins) / games + z2 / 4))
    low, high = (middle - half) / (games + z2), (middle + half) / (games + z2)
    return (low if wins else 0.0), (high if wins < games else 1.0)
