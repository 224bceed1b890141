"""Puzzles: last rounds that can be cleared, in five measured levels."""

from typing import NamedTuple

from lucie.cards import Card, parent
from lucie.coach.pupils.careless import careless_wins
from lucie.game import Layout
from lucie.rules import Heights, Position, laid, lay_out, rules_for
from lucie.shuffle import deck, draws
from lucie.solver import Line, solve
from lucie.work import Work

RULES = rules_for("classic", redeals=0)
GAMES = 100  # played carelessly, to measure one table


class Level(NamedTuple):
    cards: int
    traps: range  # cards that must move first, and can be pinned before they do
    careless: range  # wins in those games


LEVELS = {
    1: Level(18, range(1, 2), range(42, 63)),
    2: Level(24, range(2, 3), range(22, 38)),
    3: Level(28, range(3, 4), range(10, 19)),
    4: Level(33, range(4, 5), range(4, 9)),
    5: Level(38, range(5, 52), range(2)),
}


def puzzle(level: int, seed: int) -> Work[Layout]:
    """The first table of this level, in an order that the seed fixes."""
    wanted, luck = LEVELS[level], draws(5 * seed + level)
    while True:
        heights = [0, 0, 0, 0]
        for home in range(52 - wanted.cards):  # nearly even, with the last few at random
            is_even = home < 48 - wanted.cards
            heights[home % 4 if is_even else next(luck) % 4] += 1
        position = shuffled_table(tuple(heights), next(luck))
        if next(luck) % 4 == 0:
            yield
        if (yield from is_of_level(position, level)):
            return Layout(position.fans)


def is_of_level(position: Position, level: int) -> Work[bool]:
    """Whether a table has the size, the traps and the difficulty of this level."""
    wanted = LEVELS[level]
    if position.rules != RULES or 52 - position.home != wanted.cards or position.sweep()[0]:
        return False
    solution = yield from solve(position, floor=52)
    if solution.par < 52:
        return False
    if len((yield from traps(position, solution.endings[solution.heights]))) not in wanted.traps:
        return False
    return (yield from careless_wins(position, 1, GAMES, wanted.careless[-1])) in wanted.careless


def shuffled_table(heights: Heights, deal: int) -> Position:
    """A shuffled last round. A card that could go home at once is put under its neighbour."""
    position = laid(RULES, lay_out(RULES, deck(deal, 1), heights))
    fans = []
    for fan in position.fans:
        if len(fan) > 1 and position.ready(fan[-1]):
            fan = (*fan[:-2], fan[-1], fan[-2])
        fans.append(fan)
    return position._replace(fans=tuple(fans))


def traps(position: Position, line: Line) -> Work[list[Card]]:
    """The cards that must move to clear the table, and can be pinned before this line does so."""
    found, tempting, table = [], set(), position
    for step in line:
        tempting |= {parent(card) for card in table.builds()}
        if step.card in tempting and (yield from solve(position, 52, pinned=[step.card])).par < 52:
            found.append(step.card)
        table = table.after(step).sweep()[1]
    return found
