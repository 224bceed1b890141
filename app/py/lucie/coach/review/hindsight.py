"""What a deal had in store. This looks at the real shuffles, so it is never asked during play."""

from lucie.coach.deals import next_round, won_by_early_merci
from lucie.coach.hint.chances import Floor
from lucie.coach.hint.outlook import choices, choices_with_merci
from lucie.coach.hint.recommended import Guide
from lucie.game import Start, number_of
from lucie.rules import Position
from lucie.solver import BUDGET, solve
from lucie.work import Work


def most_home(position: Position, start: Start, floor: int = 0, budget: int = BUDGET) -> Work[int]:
    """The most cards that any play gets home. It is exact if that is `floor` or more."""

    def most(table: Position, floor: int, every_lift: bool) -> Work[int]:
        yield
        if not table.redeals:
            return (yield from solve(table, floor, budget=budget)).par
        if (yield from won_by_early_merci(table, budget)):
            return 52
        kept = yield from choices(table, budget)
        ends = [(heights, table) for heights in sorted(kept, key=sum, reverse=True)]
        if every_lift and table.merci_early:
            spent = yield from choices_with_merci(table, Floor(0, 0), budget)
            without = table._replace(merci=False)
            ends = [(heights, without) for heights in spent if heights not in kept] + ends
        best = 0
        for heights, left in ends:
            later = next_round(left, heights, number_of(start))
            best = max(best, (yield from most(later, max(floor, best + 1), every_lift)))
            if best == 52:
                break
        return best

    # Listing what every early lift leads to is very dear, and most deals are won without that.
    best = yield from most(position, floor, every_lift=False)
    if best < 52 and position.merci_early:
        best = max(best, (yield from most(position, max(floor, best + 1), every_lift=True)))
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
