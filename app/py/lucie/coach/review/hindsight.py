"""What a deal had in store. This looks at the real shuffles, so it is never asked during play."""

from lucie.coach.deals import next_round
from lucie.coach.hint.outlook import choices
from lucie.coach.hint.recommended import Guide
from lucie.game import Start, number_of
from lucie.rules import Position
from lucie.solver import BUDGET, solve
from lucie.work import Work


def most_home(position: Position, start: Start, floor: int = 0, budget: int = BUDGET) -> Work[int]:
    """The most cards that any play gets home. It is exact if that is `floor` or more."""
    yield
    if not position.redeals:
        return (yield from solve(position, floor, budget=budget)).par
    best = 0
    for heights in sorted((yield from choices(position, budget)), key=sum, reverse=True):
        later = next_round(position, heights, number_of(start))
        best = max(best, (yield from most_home(later, start, max(floor, best + 1), budget)))
        if best == 52:
            break
    return best


def hint_wins(coach: Guide, position: Position, start: Start) -> Work[bool]:
    """Whether following the recommended line in each round wins the game."""
    while sum(heights := (yield from coach.ending(position))) < 52 and position.redeals:
        position = next_round(position, heights, number_of(start))
    return sum(heights) == 52


def par_can_win(position: Position, start: Start, budget: int = BUDGET) -> Work[bool]:
    """Whether some way of making par in every round wins the game."""
    if not position.redeals:
        return (yield from most_home(position, start, 52, budget)) == 52
    endings = yield from choices(position, budget)
    for heights in (each for each in endings if sum(each) == max(map(sum, endings))):
        if (yield from par_can_win(next_round(position, heights, number_of(start)), start, budget)):
            return True
    return False
