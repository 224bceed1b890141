"""Builds the table of chances, by solving seeded layouts at every set of heights."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby

from lucie.cli.parallel import spread
from lucie.coach.hint.chances import CASES, COLUMNS, Column, case
from lucie.coach.hint.outlook import choices
from lucie.rules import Heights, Position, Rules, lay_out, rules_for
from lucie.shuffle import LAST_DEAL, deck
from lucie.solver import BUDGET, solve
from lucie.work import finish

SEED = 1_000_000_001  # far from the deals on which the odds are measured
SHUFFLES = 3000


def build_table(seed: int, shuffles: int, workers: int) -> str:
    """The text of `chances.txt`. The dearer columns take a share of the shuffles."""
    columns = [
        *_columns(seed, shuffles, workers, "classic"),
        *_columns(seed, shuffles // 10, workers, "fan"),
    ]
    return "".join(" ".join(str(round(1000 * c[h])) for h in CASES) + "\n" for c in columns)


def _columns(seed: int, shuffles: int, workers: int, variant: str) -> list[Column]:
    """The last round is measured directly, and each earlier round from the one after it."""

    def last_round(merci: bool, count: int) -> Column:
        measure = partial(won, seed, count, merci, variant=variant)
        return smoothed(list(spread(measure, CASES, len(CASES), workers)))

    rounds = [[last_round(False, shuffles), last_round(True, shuffles // 6)]]
    for redeals in 1, 2:
        best = partial(
            best_ending, seed + redeals * 10**8, shuffles // 4, rounds[-1], variant=variant
        )
        pairs = list(spread(best, CASES, len(CASES), workers))
        columns = [smoothed([pair[merci] for pair in pairs]) for merci in (False, True)]
        # Rounded as it is published, so that the next round can be measured from the file alone.
        rounds.append([{h: round(1000 * c[h]) / 1000 for h in CASES} for c in columns])
    return [rounds[redeals][merci] for redeals, merci in COLUMNS]


def won(seed: int, shuffles: int, merci: bool, heights: Heights, variant: str = "classic") -> float:
    """The share of last rounds that can be won."""
    layouts = _layouts(seed, shuffles, rules_for(variant, merci), heights)
    wins = [finish(solve(position, floor=52)).par == 52 for position in layouts]
    return sum(wins) / len(wins)


def best_ending(
    seed: int, shuffles: int, last: list[Column], heights: Heights, variant: str = "classic"
) -> list[float]:
    """The mean chance of a round's best ending, under each column for the round after it."""
    layouts = _layouts(seed, shuffles, rules_for(variant), heights)
    rounds = [{case(h) for h in finish(choices(position, BUDGET))} for position in layouts]
    return [sum(max(c[h] for h in found) for found in rounds) / len(rounds) for c in last]


def smoothed(samples: list[float]) -> Column:
    """Take out sampling noise, which Hint would otherwise chase.

    Among cases with the same number of cards home, the chance is fitted as a sum of one term per
    suit, depending on that suit's height. Small layouts do not follow that, and stay as sampled.
    """
    column = dict(zip(CASES, samples, strict=True))
    for _, group in groupby(sorted((h for h in CASES if not _small(h)), key=sum), key=sum):
        counts = {heights: Counter(heights) for heights in group}
        errors = {heights: column[heights] for heights in counts}
        for _ in range(200):  # least squares, one term at a time
            for height in range(14):
                weight = sum(n[height] ** 2 for n in counts.values()) or 1
                step = sum(errors[h] * n[height] for h, n in counts.items()) / weight
                for h, n in counts.items():
                    errors[h] -= step * n[height]
        for heights, error in errors.items():
            column[heights] = min(1.0, max(0.0, column[heights] - error))
    return column


def _small(heights: Heights) -> bool:
    return sum(heights) >= 36


def _layouts(seed: int, shuffles: int, rules: Rules, heights: Heights) -> Iterator[Position]:
    count = max(1, shuffles) * (5 if _small(heights) else 1)  # small layouts are cheap
    # Each case reads its own stretch of a large pool, or all would share one sampling error.
    pool, start = _decks(seed, 40 * max(1, shuffles)), CASES.index(heights) * 7919
    for i in range(start, start + count):
        cards = pool[i % len(pool)]
        yield Position(rules, lay_out(rules, cards, heights), heights, 0, rules.merci)


@cache
def _decks(seed: int, count: int) -> list[bytes]:
    # Second shuffles: the first cards of neighbouring deals are too much alike.
    return [bytes(deck((seed + i) % LAST_DEAL + 1, 1)) for i in range(count)]
