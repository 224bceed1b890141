"""The most that the merci's three steps can make of a last round.

The search keeps the method: it makes the safe builds first, and tries every choice at a fork. When
nothing else helps, it tries the lift of each card that could then move, and plays on perfectly. So
nobody who keeps the rules and the steps does better, and any more cards must come from breaking
them.
"""

from typing import NamedTuple

from lucie.cards import KING, Card, rank
from lucie.coach.method.builds import is_free, is_lone, is_stuck
from lucie.coach.method.merci import lowest_on, movers_on, useful_builds
from lucie.coach.method.sketch import Sketch
from lucie.rules import PARENTS, Fan, Position, Step
from lucie.solver import BUDGET, Line, solve
from lucie.work import Work

MOST_TABLES = 600  # searched before the merci. Only The Fan has been seen to need more.


class UsualPlay(NamedTuple):
    home: int
    line: Line


def usual_play(position: Position, par: int, budget: int = BUDGET) -> Work[UsualPlay | None]:
    """The best line that keeps the three steps, or None if there are too many lines to try.

    The merci must be due, and no card may be ready. Of lifts that do equally well, the line takes
    the lowest needed card, and then a card that goes straight home.
    """
    best = UsualPlay(position.home, ())
    waiting: list[tuple[Position, Line]] = [(position, ())]
    seen: set[frozenset[Fan]] = set()
    while waiting and best.home < par:
        table, line = waiting.pop()
        if table.won:
            return UsualPlay(52, line)
        if (fans := frozenset(table.fans)) in seen:
            continue
        if len(seen) == MOST_TABLES:
            return None
        seen.add(fans)
        yield
        sketch = Sketch(table)
        builds = [Step("build", card) for card in _builds_to_try(sketch)]
        waiting += [(table.after(step).sweep()[1], (*line, step)) for step in builds]
        for card in () if builds else _lifts_to_try(sketch):
            lift = Step("merci", card)
            found = yield from solve(table.after(lift), best.home + 1, par, budget)
            if found.par > best.home:
                best = UsualPlay(found.par, (*line, lift, *found.endings[found.heights]))
            if best.home == par:
                break
    return best


def _builds_to_try(table: Sketch) -> list[Card]:
    """One safe build, since their order changes nothing; or else every choice, the likeliest last.

    In The Fan, covering a lone card keeps its place from a King, so that is a choice too.
    """
    cards = sorted(useful_builds(table))
    plain = [card for card in cards if not (is_lone(table, card) or _holds_a_place(table, card))]
    for is_safe in is_free, is_stuck:
        for card in plain:
            if is_safe(table, card):
                return [card]
    return sorted(cards, key=lambda card: PARENTS[card] not in cards)


def _holds_a_place(table: Sketch, card: Card) -> bool:
    target = PARENTS[card]
    if not table.places or target is None:
        return False
    return rank(target) != KING and is_lone(table, target)


def _lifts_to_try(table: Sketch) -> list[Card]:
    lowest = lowest_on(table)
    return sorted(movers_on(table), key=lambda card: (card not in lowest, card not in table.wanted))
