"""What can still be made of a position: its par, its best chance, and which to play for.

Before the last round, an outlook is for a player who keeps an early merci. So its par is what the
method's rules are proved for, and keeping the merci never falls short of it. Whether to spend the
merci instead is a second question, and a dearer one, which `Outlooks.spending` answers.
"""

from math import inf
from typing import NamedTuple

from lucie.cards import Card, rank, suit
from lucie.coach.hint.chances import Floor, chance, column, floor_to_beat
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


def ending(position: Position, heights: Heights, spends_merci: bool = False) -> Ending:
    """The ending at these heights, with the chance of winning the game from there."""
    if position.redeals:
        merci = False if spends_merci else position.merci_left
        odds = chance(heights, position.redeals - 1, merci, position.rules.kings_fill)
        return Ending(heights, odds, spends_merci)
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
    """Whether any card can still reach home in this round, without spending an early merci."""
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
    position: Position, floor: Floor, budget: int = BUDGET
) -> Work[dict[Heights, Line]]:
    """The endings that reach the floor if an early merci may be spent: all of them, or one win.

    Listing them is dear, so the much quicker search for par first finds out whether there are any.
    """
    table = position.as_last_round()
    most = yield from solve(table, floor.in_all, budget=budget)
    if most.par < floor.in_all:
        return {}
    if most.par == 52:
        return {most.heights: most.endings[most.heights]}
    # A card that need not go home could be lifted just to cover another, and that is the dearest
    # kind of lift to search. So it is first asked whether lifting it can reach the floor at all.
    least, lifts = floor.in_all, []
    for card in (card for fan in table.fans for card in fan):
        if (
            rank(card) < floor.each_suit
            or (yield from solve(table, least, least, budget, lifts=[card])).par >= least
        ):
            lifts.append(card)
        yield
    found = yield from endings(table, budget, (), least, floor.each_suit, lifts)
    return {
        heights: line
        for heights, line in found.endings.items()
        if sum(heights) >= floor.in_all and min(heights) >= floor.each_suit
    }


class Outlooks:
    """Works out each position once. It is given no deal number, so it cannot see a later shuffle.

    It aims short of par to gain more than `margin` in win chance.
    """

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        self.margin, self.budget = margin, budget
        self._outlooks: dict[Position, Outlook] = {}
        self._unknown: dict[Position, Unknown] = {}
        self._spendings: dict[Position, Outlook | None] = {}
        self._unbeaten: dict[Position, float] = {}  # a chance that no lift on the table betters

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

    def spending(self, position: Position) -> Work[Outlook | None]:
        """The outlook if Hint spends an early merci in this round. None if Hint keeps the merci.

        It is spent for a win that cannot be had without it, or to gain more than the margin. A
        coach with an endless margin plays only for par, and so always keeps it.
        """
        if not position.merci_early or self.margin > 1:
            return None
        position = position.sweep()[1]
        if position not in self._spendings:
            self._spendings[position] = yield from self._search_lifts(position)
        return self._spendings[position]

    def pass_on_keeping(self, position: Position, after: Position) -> None:
        """If no lift pays on a table, none can do better after a build. That saves a search."""
        if position in self._unbeaten:
            self._unbeaten.setdefault(after, self._unbeaten[position])

    def _search_lifts(self, position: Position) -> Work[Outlook | None]:
        kept = yield from self.outlook(position)
        to_beat = round(kept.best.chance + self.margin, 6)
        if kept.par == 52 or self._unbeaten.get(position, inf) <= to_beat:
            return None
        chances = column(position.redeals - 1, False, position.rules.kings_fill)
        floor = floor_to_beat(to_beat, chances)
        lines = yield from choices_with_merci(position, floor, self.budget)
        options = [
            ending(position, heights, spends_merci=True)
            for heights, line in lines.items()
            if any(step.kind == "merci" for step in line)
        ]
        best = max(options, key=lambda e: (e.chance, e.home, e.heights), default=None)
        if best and (best.home == 52 or best.chance > to_beat):
            return Outlook(best, best, best, lines[best.heights])
        self._unbeaten[position] = to_beat
        return None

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
