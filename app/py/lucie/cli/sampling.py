"""Builds the table of chances, by solving seeded layouts at every set of heights."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby

from lucie.cli.parallel import spread
from lucie.coach.hint.chances import CASES, COLUMNS, Column, Floor, case, floor_to_beat
from lucie.coach.hint.outlook import choices, choices_with_merci
from lucie.rules import Heights, Position, Rules, lay_out, rules_for
from lucie.shuffle import LAST_DEAL, deck
from lucie.solver import BUDGET, solve
from lucie.work import finish

SEED = 1_000_000_001  # far from the deals on which the odds are measured
SHUFFLES = 3000
FEW_HOME = 12  # each total of cards home below this has too few cases to be smoothed by itself


def build_table(seed: int, shuffles: int, workers: int) -> str:
    """The text of `chances.txt`. The dearer columns take a share of the shuffles."""
    classic = _columns(seed, shuffles, workers, "classic")
    fan = _columns(seed, shuffles // 10, workers, "fan")
    columns = [
        *classic,
        *fan,
        *early_columns(seed, shuffles // 120, workers, classic, "classic"),
        *early_columns(seed, shuffles // 1500, workers, fan, "fan"),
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


def early_columns(
    seed: int, shuffles: int, workers: int, others: list[Column], variant: str
) -> list[Column]:
    """The early merci's columns for one and two redeals, given the variant's other columns.

    A layout that the merci can win is won at once, and the last round's column already says how
    many those are. Only the chance of the other layouts is left to measure. It varies little from
    one layout to the next, so few shuffles are needed.
    """
    known = {
        key: {h: round(1000 * column[h]) / 1000 for h in CASES}  # as it is published
        for key, column in zip(COLUMNS, others, strict=True)
    }
    measure = partial(not_won, seed + 3 * 10**8, shuffles, known, variant=variant)
    layouts = list(spread(measure, CASES, len(CASES), workers))
    columns = [known[0, True]]
    at_once = smoothed([known[0, True][h] for h in CASES], FEW_HOME)
    for redeals in 1, 2:
        if_kept, if_spent = columns[-1], known[redeals - 1, False]
        means = []
        for heights, found in zip(CASES, layouts, strict=True):
            best = [max([if_kept[h] for h in k] + [if_spent[h] for h in s]) for k, s in found]
            # If every layout was won, the rare other one is taken to be redealt as it is.
            means.append(sum(best) / len(best) if best else if_kept[heights])
        later, least = smoothed(means, FEW_HOME), known[redeals, True]  # the merci can always wait
        columns.append({h: max(at_once[h] + (1 - at_once[h]) * later[h], least[h]) for h in CASES})
    return columns[1:]


def not_won(
    seed: int,
    shuffles: int,
    known: dict[tuple[int, bool], Column],
    heights: Heights,
    variant: str = "classic",
) -> list[tuple[set[Heights], set[Heights]]]:
    """For each layout that the merci cannot win: its endings with the merci kept, and spent.

    Of the second kind, only those are listed that might be better than keeping the merci.
    """
    if sum(heights) < FEW_HOME:
        shuffles *= 3
    found = []
    for position in _layouts(seed, shuffles, rules_for(variant, "any"), heights):
        if finish(solve(position, floor=52)).par < 52:
            kept = {case(h) for h in finish(choices(position._replace(merci=False)))}
            floors = [
                floor_to_beat(max(known[redeals, True][h] for h in kept), known[redeals, False])
                for redeals in (0, 1)
            ]
            floor = Floor(
                min(each.in_all for each in floors), min(each.each_suit for each in floors)
            )
            spent = finish(choices_with_merci(position, floor)) if floor.in_all < 52 else {}
            found.append((kept, {case(h) for h in spent}))
    return found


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


def smoothed(samples: list[float], pooled_below: int = 0) -> Column:
    """Take out sampling noise, which Hint would otherwise chase.

    Among cases with the same number of cards home, the chance is fitted as a sum of one term per
    suit, depending on that suit's height. Small layouts do not follow that, and stay as sampled.
    Cases with fewer cards home than `pooled_below` are all fitted together.
    """
    column = dict(zip(CASES, samples, strict=True))
    large = sorted((h for h in CASES if not _small(h)), key=sum)
    for _, group in groupby(large, key=lambda h: max(sum(h), pooled_below - 1)):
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
        yield Position(rules, lay_out(rules, cards, heights), heights, 0, bool(rules.merci))


@cache
def _decks(seed: int, count: int) -> list[bytes]:
    # Second shuffles: the first cards of neighbouring deals are too much alike.
    return [bytes(deck((seed + i) % LAST_DEAL + 1, 1)) for i in range(count)]
