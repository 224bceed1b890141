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

    @property
    def home(self) -> int:
        return sum(self.heights)


class Outlook(NamedTuple):
    at_par: Ending  # the par ending with the best chance
    best: Ending  # the ending with the best chance
    aim: Ending  # whichever of the two Hint plays for
    line: Line  # reaches the aim

    @property
    def par(self) -> int:
        return self.at_par.home


class Goal(NamedTuple):
    """What a move must keep within reach, if it is not to be a slip."""

    home: int = 0
    chance: float = 0.0

    @staticmethod
    def of(outlook: Outlook) -> "Goal":
        """Sound play: as many cards as Hint would get, and nearly as good a chance."""
        return Goal(outlook.aim.home, outlook.aim.chance - WORTH_IT)

    def within(self, outlook: Outlook) -> bool:
        return outlook.par >= self.home and round(outlook.best.chance - self.chance, 6) >= 0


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


def choices(
    position: Position, budget: int = BUDGET, pinned: tuple[Card, ...] = ()
) -> Work[dict[Heights, Line]]:
    """The endings worth weighing before a redeal: all of them, unless one is a win."""
    if position.rules.kings_fill:  # where listing them all is dear, and a win is common
        win = yield from solve(position, floor=52, budget=budget, pinned=pinned)
        if win.par == 52:
            return {win.heights: win.endings[win.heights]}
    return (yield from endings(position, budget, pinned)).endings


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
            found = self._outlooks[position] = yield from self.afresh(position, earlier)
        except Unknown as unknown:
            self._unknown[position] = unknown
            raise
        return found

    def afresh(
        self, position: Position, earlier: Outlook | None = None, pinned: tuple[Card, ...] = ()
    ) -> Work[Outlook]:
        yield
        if position.redeals:
            lines = yield from choices(position, self.budget, pinned)
        elif earlier and (same := follow(position, earlier.line))[1].home == earlier.par:
            lines = {same[1].heights: tuple(same[0])}
        else:
            most = earlier.par if earlier else 52
            lines = (yield from solve(position, 0, most, self.budget, pinned)).endings
        return self.weighed(position, lines)

    def weighed(self, position: Position, lines: dict[Heights, Line]) -> Outlook:
        options = [ending(position, heights) for heights in lines]
        at_par = max(options, key=lambda e: (e.home, e.chance, e.heights))
        best = max(options, key=lambda e: (e.chance, e.home, e.heights))
        aim = best if round(best.chance - at_par.chance, 6) > self.margin else at_par
        return Outlook(at_par, best, aim, lines[aim.heights])
