"""How hard a puzzle is: its level, measured by how often a simulated player clears the table.

Links and records hold a level, so what a level means is never changed.
"""

from typing import NamedTuple

from lucie._school.material.puzzle_themes import LAST_ROUND, THEMES, theme_of, way_to
from lucie.cards import Card, parent
from lucie.coach.pupils.careless import careless_wins
from lucie.coach.pupils.exact_odds import chance_of, round_chances
from lucie.coach.pupils.players import play_round
from lucie.rules import Position, Rules
from lucie.shuffle import draws
from lucie.solver import Line, Unknown, solve
from lucie.work import Work

GAMES = 100  # played carelessly, to measure one table
OTHER_GAMES = 20  # played by the whole method, to measure a table with the merci or in The Fan
FIRST_MIXED = 3  # the first level that also has puzzles with the merci, and in The Fan
FIRST_DEEP = 6  # from this level on, the whole method usually fails
HOPELESS = 1000  # the shortfall of a table that no small change would bring to a level


class Level(NamedTuple):
    cards: int
    traps: range  # cards that must move first, and can be pinned before they do
    wins: range  # in 100 games: of careless play, or from FIRST_DEEP on, of the whole method


LEVELS = {
    1: Level(18, range(1, 2), range(42, 63)),
    2: Level(24, range(2, 3), range(22, 38)),
    3: Level(28, range(3, 4), range(10, 19)),
    4: Level(33, range(4, 5), range(4, 9)),
    5: Level(38, range(5, 52), range(2)),
    6: Level(40, range(6, 52), range(26, 41)),
    7: Level(43, range(7, 52), range(13, 26)),
    8: Level(46, range(8, 52), range(4, 13)),
    9: Level(49, range(9, 52), range(4)),
    10: Level(52, range(12, 52), range(1)),
}


def cards_of(level: int, rules: Rules) -> int:
    """The Fan has a full table, because on a smaller one the Kings seldom compete for a place."""
    return 52 if rules.kings_fill else LEVELS[level].cards


def is_of_level(position: Position, level: int) -> Work[bool]:
    """Whether a table has the size, the traps and the difficulty of this level."""
    return not (yield from shortfall(position, level))


def shortfall(position: Position, level: int) -> Work[int]:
    """How far a table is from this level. It is 0 for a table of the level."""
    wanted = LEVELS[level]
    if 52 - position.home != cards_of(level, position.rules) or position.sweep()[0]:
        return HOPELESS
    try:
        if not (line := (yield from way_to(52, position))):
            return HOPELESS
        if position.rules != LAST_ROUND:
            return (yield from _shortfall_by_other_rules(position, level))
        if level >= FIRST_DEEP and (gap := _gap((yield from method_wins(position)), wanted.wins)):
            return len(wanted.traps) + gap  # further off than a table that lacks only traps
        if gap := _gap(len((yield from traps(position, line))), wanted.traps):
            return gap
    except Unknown:
        return HOPELESS
    if level >= FIRST_DEEP:
        return 0
    return _gap((yield from careless_wins(position, 1, GAMES, wanted.wins[-1])), wanted.wins)


def method_wins(position: Position) -> Work[int]:
    """How many games in 100 are cleared by the five rules, and the steps for the merci.

    In a plain last round the figure is exact. Other rules have too many choices to follow them all.
    """
    if position.rules == LAST_ROUND:
        return round(100 * chance_of(52, (yield from round_chances("fork", position))))
    wins, luck = 0, draws(1)
    for _ in range(OTHER_GAMES):
        wins += sum(play_round("lifts" if position.merci else "fork", position, luck)) == 52
        yield
    return 100 * wins // OTHER_GAMES


def traps(position: Position, line: Line) -> Work[list[Card]]:
    """The cards that must move to clear the table, and can be pinned before this line does so."""
    found, tempting, table = [], set(), position
    for step in line:
        tempting |= {parent(card) for card in table.builds()}
        if step.card in tempting and (yield from solve(position, 52, pinned=[step.card])).par < 52:
            found.append(step.card)
        table = table.after(step).sweep()[1]
        yield
    return found


def _shortfall_by_other_rules(position: Position, level: int) -> Work[int]:
    """With the merci or in The Fan, a level is won no more often than in a plain last round.

    Traps are not counted. The table's theme must be true of it instead.
    """
    if level < FIRST_MIXED or position.rules not in (THEMES["merci"].rules, THEMES["place"].rules):
        return HOPELESS
    if not (yield from theme_of(position, 52)):
        return HOPELESS
    wins = LEVELS[level].wins
    if level >= FIRST_DEEP:  # with the merci, a level has only its upper limit
        return _gap(
            (yield from method_wins(position)), range(wins.stop) if position.merci else wins
        )
    if gap := _gap((yield from method_wins(position)), range(50, 101)):
        return GAMES + gap
    return _gap((yield from careless_wins(position, 1, GAMES, 2 * wins.stop)), range(wins.stop))


def _gap(number: int, wanted: range) -> int:
    return max(0, wanted[0] - number, number - wanted[-1])
