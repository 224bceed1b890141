"""What can still be made of a position: its par, its best chance, and which to play for."""

from typing import NamedTuple

from lucie.cards import Card, rank, suit
from lucie.coach.hint.chances import chance
from lucie.coach.hint.lines import follow
from lucie.rules import Heights, Position
from lucie.solver import BUDGET, Line, Unknown, endings, solve
from lucie.work import Work

WORTH_IT = 0.02  # the gain in win chance for which Hint stops short of par


class Ending(NamedTuple):
    heights: Heights
    chance: float
    spends_merci: bool = False  # an early merci is used on the way, so later rounds have none

    @property
    def home(self) -> int:
        return sum(self.heights)


class Outlook(NamedTuple):
    at_par: Ending  # the par ending with the best chance
    best: Ending  # the ending with the best chance
    aim: Ending  # whichever of the two Hint plays for
    line: Line  # reaches the aim
    is_borrowed: bool = False  # the line is what was left of an earlier table's line

    @property
    def par(self) -> int:
        return self.at_par.home

    @property
    def stops_short(self) -> bool:
        """Whether Hint leaves some cards out, for the sake of a better redeal."""
        return self.aim != self.at_par


def ending(position: Position, heights: Heights) -> Ending:
    """The ending at these heights, with the chance of winning the game from there."""
    if position.redeals:
        kings_fill = position.rules.kings_fill
        return Ending(heights, chance(heights, position.redeals - 1, position.merci, kings_fill))
    return Ending(heights, float(sum(heights) == 52))


def worth_it(gain: float) -> bool:
    return round(gain, 6) > WORTH_IT


def knots(position: Position) -> list[Card]:
    """The cards that lie under a higher card of their own suit."""
    return [
        card
        for fan in position.fans
        for depth, card in enumerate(fan)
        if any(suit(above) == suit(card) and rank(above) > rank(card) for above in fan[depth:])
    ]


def can_gain(position: Position) -> Work[bool]:
    """Whether any card can still reach home in this round."""
    goal = position.home + 1
    return (yield from solve(position, floor=goal, enough=goal)).par >= goal


def choices(position: Position, budget: int = BUDGET) -> Work[dict[Heights, Line]]:
    """The endings worth weighing before a redeal: all of them, unless one is a win."""
    if position.rules.kings_fill:  # where listing them all is dear, and a win is common
        win = yield from solve(position, floor=52, budget=budget)
        if win.par == 52:
            return {win.heights: win.endings[win.heights]}
    return (yield from endings(position, budget)).endings


def choices_with_merci(
    position: Position, floor: int, budget: int = BUDGET
) -> Work[dict[Heights, Line]]:
    """The endings with `floor` cards home or more, if an early merci is spent: all, or one win.

    Listing them is dear, so the much quicker search for par first finds out whether there are any.
    """
    table = position.as_last_round()
    most = yield from solve(table, floor, budget=budget)
    if most.par < floor:
        return {}
    if most.par == 52:
        return {most.heights: most.endings[most.heights]}
    found = (yield from endings(table, budget, floor=floor)).endings
    return {heights: line for heights, line in found.items() if sum(heights) >= floor}


class Outlooks:
    """Works out each position once. It is given no deal number, so it cannot see a later shuffle.

    It aims short of par to gain more than `margin` in win chance.
    """

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        self.margin, self.budget = margin, budget
        self._outlooks: dict[Position, Outlook] = {}
        self._unknown: dict[Position, Unknown] = {}

    def known(self, position: Position) -> Outlook | None:
        return self._outlooks.get(position) or self._outlooks.get(position.sweep()[1])

    def outlook(self, position: Position, earlier: Outlook | None = None) -> Work[Outlook]:
        """The position's par and aim. An `earlier` outlook of this round saves searching."""
        if found := self.known(position):
            return found
        position = position.sweep()[1]
        if position in self._unknown:
            raise self._unknown[position]
        try:
            found = self._outlooks[position] = yield from self._search(position, earlier)
        except Unknown as unknown:
            self._unknown[position] = unknown
            raise
        return found

    def own_outlook(self, position: Position, earlier: Outlook | None = None) -> Work[Outlook]:
        """The same, but with a line that does not depend on which tables were seen before."""
        found = yield from self.outlook(position, earlier)
        if found.is_borrowed:
            position = position.sweep()[1]
            lines = (yield from solve(position, 0, found.par, self.budget)).endings
            found = self._outlooks[position] = self.weighed(position, lines)
        return found

    def _search(self, position: Position, earlier: Outlook | None) -> Work[Outlook]:
        yield
        if position.redeals:
            return self.weighed(position, (yield from choices(position, self.budget)))
        if earlier:
            played, end = follow(position, earlier.line)
            if end.home == earlier.par:
                found = self.weighed(position, {end.heights: tuple(played)})
                return found._replace(is_borrowed=True)
        solution = yield from solve(position, 0, earlier.par if earlier else 52, self.budget)
        return self.weighed(position, solution.endings)

    def weighed(self, position: Position, lines: dict[Heights, Line]) -> Outlook:
        options = [ending(position, heights) for heights in lines]
        at_par = max(options, key=lambda e: (e.home, e.chance, e.heights))
        best = max(options, key=lambda e: (e.chance, e.home, e.heights))
        aim = best if round(best.chance - at_par.chance, 6) > self.margin else at_par
        return Outlook(at_par, best, aim, lines[aim.heights])
