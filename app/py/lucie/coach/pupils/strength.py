"""How well someone plays, from the marks of their rounds. Nothing here needs a search.

Skill is a point on the line from the careless pupil to the last. Between two pupils, the chance of
par in a round and the win rate are both a blend of theirs. docs/school.md has the measurements.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise, takewhile
from math import exp, log

from lucie.coach.method.builds import RULES
from lucie.coach.pupils.marks import TRIES, Mark
from lucie.coach.pupils.players import PUPILS, win_rates

GRADES = 10  # of skill, from one pupil to the next
SURPRISE = 0.03  # the least chance that is given to any result, since people are not pupils

RECENT = 60  # rounds, or about 20 games: the diagnosis looks no further back
OFTEN_COSTLY = 0.04  # of rounds: fewer slips than that are strays, which the best pupil makes too
HABITUAL = 0.25  # of rounds: a rule that is broken this often needs just one slip to be named
# Rounds without a lapse that show a cure. A fork or a redeal shows only when it costs cards.
CURED_AFTER = {"lone": 12, "free": 12, "parent": 12, "stuck": 12, "fork": 40, "redeal": 20}
# The merci comes once in a game, so it is judged only on the rounds that had it.
OFTEN_WASTED = 0.2  # of those rounds, and at least twice
MERCI_CURED_AFTER = 6  # of those rounds in a row without waste


@dataclass(frozen=True)
class Strength:
    rounds: int
    at_par: int  # how many of them
    win_rate: float  # what such play wins of ordinary classic deals, from 0 to 1
    low: float  # a 90% interval for that
    high: float
    like: str  # the nearest pupil
    next_rule: str | None  # the first rule of the method that is still broken
    redeals_early: bool  # whether cards are still left behind by redealing too soon
    wastes_merci: bool  # whether the merci still gets fewer cards home than its three steps would


def strength_of(marks: Sequence[Mark]) -> Strength:
    """The strength that these marks show. Give at least one, and the oldest first."""
    low, middle, high = _grades(marks, (0.05, 0.5, 0.95))
    return Strength(
        rounds=len(marks),
        at_par=sum(mark.at_par for mark in marks),
        win_rate=_win_rates()[middle],
        low=_win_rates()[low],
        high=_win_rates()[high],
        like=PUPILS[round(middle / GRADES)],
        next_rule=next((rule for rule in RULES if _still_made(rule, marks)), None),
        redeals_early=_still_made("redeal", marks),
        wastes_merci=_wastes_merci(marks),
    )


def last_cured(marks: Sequence[Mark]) -> str | None:
    """The furthest rule that was being broken a little while ago, and has been kept ever since.

    It is not enough that slips have become a smaller share of a longer list of rounds. A rule that
    comes after one that is still broken is passed over, since its quiet spell is likely to be luck.
    """
    plain = [index for index, mark in enumerate(marks) if not mark.with_merci]
    for rule in reversed([*takewhile(lambda rule: not _still_made(rule, marks), RULES)]):
        since = min(plain[-CURED_AFTER[rule] :], default=0)
        if _still_made(rule, marks[:since]) and all(rule not in m.lapses for m in marks[since:]):
            return rule
    return None


def _wastes_merci(marks: Sequence[Mark]) -> bool:
    wasted = ["merci" in mark.lapses for mark in marks[-RECENT:] if mark.with_merci]
    return sum(wasted) >= max(2, OFTEN_WASTED * len(wasted)) and any(wasted[-MERCI_CURED_AFTER:])


def _still_made(fault: str, marks: Sequence[Mark]) -> bool:
    """Whether the player still makes this mistake often enough, and at a cost, to be told of it.

    Rounds with the merci are left out, since the rules are not proved for them.
    """
    recent = [mark for mark in marks[-RECENT:] if not mark.with_merci]
    slips = sum(fault in dict(mark.slips) for mark in recent)
    lapses = [fault in mark.lapses for mark in recent]
    if not slips or not any(lapses[-CURED_AFTER[fault] :]):
        return False
    return slips >= OFTEN_COSTLY * len(recent) or sum(lapses) >= HABITUAL * len(recent)


def _grades(marks: Sequence[Mark], shares: Sequence[float]) -> list[int]:
    """The grade below which each of these shares of belief lies, by Bayes’ rule."""
    each_round = [_log_chances(mark.at_par, mark.pupils) for mark in marks]
    logs = [sum(column) for column in zip(*each_round, strict=True)]
    likeliest = max(logs)
    weights = [exp(each - likeliest) for each in logs]
    for end in 0, -1:  # each stands for everyone who is beyond it, too
        weights[end] *= GRADES / 2
    belief = list(accumulate(weights))
    return [bisect_left(belief, share * belief[-1]) for share in shares]


@lru_cache(maxsize=1000)
def _log_chances(at_par: bool, pupils: tuple[int, ...]) -> list[float]:
    """How likely this result of this round is, for each grade."""
    of_par = _blended([SURPRISE + (1 - 2 * SURPRISE) * count / TRIES for count in pupils])
    return [log(chance if at_par else 1 - chance) for chance in of_par]


@cache
def _win_rates() -> list[float]:
    rates = win_rates()
    return [round(rate, 4) for rate in _blended([rates[pupil] for pupil in PUPILS])]


def _blended(figures: Sequence[float]) -> list[float]:
    """A figure for each grade, from one for each pupil."""
    between = [a + (b - a) * step / GRADES for a, b in pairwise(figures) for step in range(GRADES)]
    return [*between, figures[-1]]
