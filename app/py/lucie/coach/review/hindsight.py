"""What a deal had in store. This looks at the real shuffles, so it is never asked during play."""

from collections.abc import Iterable

from lucie.coach.deals import next_round, won_by_early_merci
from lucie.coach.hint.chances import Floor
from lucie.coach.hint.outlook import choices, choices_with_merci
from lucie.coach.hint.recommended import Guide
from lucie.game import Start, number_of
from lucie.rules import Heights, Position
from lucie.solver import BUDGET, solve
from lucie.work import Work


def most_home(position: Position, start: Start, floor: int = 0, budget: int = BUDGET) -> Work[int]:
    """The most cards that any play gets home. It is exact if that is `floor` or more."""
    yield
    if not position.redeals:
        return (yield from solve(position, floor, budget=budget)).par
    if (yield from won_by_early_merci(position, budget)):
        return 52
    kept = yield from choices(position, budget)
    best = yield from _most_after(position, kept, start, floor, budget)
    if best < 52 and position.merci_early:
        spent = (yield from choices_with_merci(position, Floor(0, 0), budget)).keys() - kept.keys()
        table, floor = position._replace(merci=False), max(floor, best + 1)
        best = max(best, (yield from _most_after(table, spent, start, floor, budget)))
    return best


def _most_after(
    position: Position, endings: Iterable[Heights], start: Start, floor: int, budget: int
) -> Work[int]:
    """The same, for a round that is left at one of these endings."""
    best = 0
    for heights in sorted(endings, key=sum, reverse=True):
        later = next_round(position, heights, number_of(start))
        best = max(best, (yield from most_home(later, start, max(floor, best + 1), budget)))
        if best == 52:
            break
    return best


def hint_wins(coach: Guide, position: Position, start: Start) -> Work[bool]:
    """Whether following the recommended line in each round wins the game."""
    while True:
        position = yield from coach.past_early_merci(position)
        heights = yield from coach.ending(position)
        if sum(heights) == 52 or not position.redeals:
            return sum(heights) == 52
        position = next_round(position, heights, number_of(start))


def par_can_win(position: Position, start: Start, budget: int = BUDGET) -> Work[bool]:
    """Whether some way of making par in every round wins the game."""
    if not position.redeals:
        return (yield from most_home(position, start, 52, budget)) == 52
    endings = yield from choices(position, budget)
    for heights in (each for each in endings if sum(each) == max(map(sum, endings))):
        if (yield from par_can_win(next_round(position, heights, number_of(start)), start, budget)):
            return True
    return False
