"""The puzzle maker. It gives a table of a level, or a table on which to practise one theme.

`puzzle_themes.py` says what each theme means, and `puzzle_levels.py` what each level means.
"""

from binascii import crc32
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lucie._school.material.puzzle_bank import varied
from lucie._school.material.puzzle_levels import (
    FIRST_DEEP,
    FIRST_MIXED,
    LEVELS,
    is_of_level,
)
from lucie._school.material.puzzle_themes import (
    BUDGET,
    LAST_ROUND,
    THEMES,
    overrules_rule_3,
    stop_or_dig,
    theme_of,
)
from lucie.coach.hint.coach import Coach
from lucie.coach.hint.lines import spelt_out
from lucie.coach.hint.recommended import steps_of
from lucie.coach.method.builds import RULES as METHOD
from lucie.coach.method.builds import fork
from lucie.coach.method.merci import movers_on
from lucie.coach.method.sketch import Sketch
from lucie.coach.pupils.exact_odds import chance_of, is_sure, round_chances
from lucie.coach.pupils.players import PUPILS, Luck, choices, play_round
from lucie.errors import BadInput, quoted
from lucie.game import Game, Layout, first_position
from lucie.language import say
from lucie.rules import REDEAL, Heights, Position, Rules, Step, laid, lay_out
from lucie.shuffle import deck, draws
from lucie.solver import Unknown, solve
from lucie.words import listed
from lucie.work import Work, finish
from lucie.written.links import Link

RULES = LAST_ROUND
TAUGHT = (*METHOD, "merci")  # the themes that have a chapter, and puzzles to practise them
CARDS = {1: 25, 2: 37, 3: 52}  # for each `--step`. Each size leaves one card alone.
SMALL = 25  # a fork puzzle of up to so many cards never needs rule 3 to be overruled
LEAST_GAIN = 10  # cards to be sent home, so that there is something to dig for
MOST_BY_LUCK = 0.5  # the chance that the pupil before the rule's reaches the goal
MOST_TABLES = 40  # that may come before the merci is spent, so that the lift is what matters
STOP_CARDS = (10, 11, 13, 14, 16)  # the sizes at which both answers are common


class Wanted(NamedTuple):
    """What to make: a level, a theme in so many cards, or "stop", which has neither."""

    theme: str = ""  # with a level: "merci", "place", or "" for any theme of a plain last round
    level: int = 0
    cards: int = 0


@dataclass(frozen=True)
class Puzzle:
    layout: Layout  # with no ready card
    goal: int  # cards home, which is par. It is 0 if the task is to redeal at the right time.
    theme: str
    level: int = 0

    @property
    def rules(self) -> Rules:
        return THEMES[self.theme].rules

    @property
    def link(self) -> str:
        return link_to(self.rules, self.layout, self.goal, self.level)

    @cached_property
    def moves(self) -> tuple[Step, ...]:
        """The solution that Hint gives, with the steps home."""
        table = first_position(self.rules, self.layout)
        line = finish(Coach().line(table))
        steps = spelt_out(table, steps_of(line))
        if line:
            steps += line[-1].table.after(line[-1].step).sweep()[0]
        return steps if self.goal else (*steps, REDEAL)

    def game(self, auto_play: bool = True) -> Game:
        return Game.start(self.rules, self.layout, auto_play)


def link_to(rules: Rules, start: Layout | int, goal: int, level: int = 0) -> str:
    return Link(rules, start, goal=goal, level=level, stop=bool(rules.redeals) and not goal).query


def of_level(level: int | None, theme: str | None) -> Wanted:
    """What the command line and the library mean by a level and a theme."""
    if level is None and theme == "stop":
        return Wanted("stop")
    if level is None:
        level = FIRST_MIXED if theme else 1
    if level not in LEVELS:
        text = quoted(level)
        raise BadInput(
            say("A puzzle’s level is 1 to {top}, not {text}.", top=len(LEVELS), text=text)
        )
    if theme and (theme not in ("merci", "place") or level < FIRST_MIXED):
        raise BadInput(
            # Translators: merci, place and stop are typed as they are.
            say(
                "The theme is merci or place, from level {n} up, or stop, which has no level.",
                n=FIRST_MIXED,
            )
        )
    return Wanted(theme or "", int(level))


def of_rule(rule: str, step: int) -> Wanted:
    """What the command line and the library mean by a rule and a step."""
    if rule not in TAUGHT:
        raise BadInput(
            say(
                "There is no rule {rule}. Choose from {rules}.",
                rule=quoted(rule),
                rules=listed(TAUGHT),
            )
        )
    if step not in CARDS:
        raise BadInput(say("A puzzle’s step is 1, 2 or 3, not {step}.", step=quoted(step)))
    return Wanted(rule, cards=CARDS[step])


def make(wanted: Wanted, seed: int) -> Work[Puzzle]:
    """The first such puzzle, in an order that the seed fixes."""
    luck = draws(crc32(f"{wanted.theme} {wanted.level} {wanted.cards} {seed}".encode()))
    if wanted.level >= FIRST_DEEP or wanted.theme == "place":
        theme = wanted.theme or "deep"
        return Puzzle(
            _layout((yield from varied(theme, wanted.level, luck))), 52, theme, wanted.level
        )
    if wanted.theme == "stop":
        return (yield from _stop_or_dig(luck))
    rules = THEMES[wanted.theme].rules if wanted.theme else RULES
    tables = shuffled_tables(rules, wanted.cards or LEVELS[wanted.level].cards, luck)
    while True:
        try:
            if found := (yield from _as_puzzle(next(tables), wanted, luck)):
                return found
        except Unknown:
            pass  # Hint would be slow on this table too
        yield


def even_heights(cards: int, luck: Luck) -> Heights:
    """Heights that leave this many cards on the table: level, but for the last few."""
    heights = [0, 0, 0, 0]
    for home in range(52 - cards):
        heights[home % 4 if home < 46 - cards else next(luck) % 4] += 1
    return tuple(heights)


def shuffled_tables(rules: Rules, cards: int, luck: Luck) -> Iterator[Position]:
    """Endless shuffled tables of this size, on which no card can go home at once."""
    while True:
        position = laid(rules, lay_out(rules, deck(next(luck)), even_heights(cards, luck)))
        fans = tuple(
            (*fan[:-2], fan[-1], fan[-2]) if len(fan) > 1 and position.ready(fan[-1]) else fan
            for fan in position.fans
        )
        if not any(position.ready(fan[-1]) for fan in fans if fan):
            yield position._replace(fans=fans)


def _as_puzzle(position: Position, wanted: Wanted, luck: Luck) -> Work[Puzzle | None]:
    if wanted.level:
        if not (yield from is_of_level(position, wanted.level)):
            return None
        theme = yield from theme_of(position, 52)
        is_too_hard = theme == "deep"  # those belong to the later levels
        return None if is_too_hard else Puzzle(_layout(position), 52, theme, wanted.level)
    if wanted.theme == "merci":
        goal = yield from _goal_for_the_merci(position, luck)
    else:
        goal = yield from _goal_for_a_rule(wanted.theme, position, luck)
    if goal and (yield from theme_of(position, goal)) == wanted.theme:
        return Puzzle(_layout(position), goal, wanted.theme)
    return None


def _goal_for_a_rule(rule: str, position: Position, luck: Luck) -> Work[int | None]:
    """Par, if the rule's pupil always makes it, and the pupil before at most half the time.

    A few trial rounds turn most tables away before the exact search.
    """
    before = PUPILS[PUPILS.index(rule) - 1]
    if rule == "lone" and not any((card,) in position.fans for card in position.builds()):
        return None  # the move to resist should be there to see
    goal = sum(play_round(rule, position, luck))
    if goal < position.home + LEAST_GAIN:
        return None
    yield
    if all(sum(play_round(before, position, luck)) >= goal for _ in range(2)):
        return None
    for _ in range(4):
        yield
        if sum(play_round(rule, position, luck)) != goal:
            return None
    if (yield from solve(position, budget=BUDGET)).par != goal:
        return None
    if not is_sure(goal, (yield from round_chances(rule, position))):
        return None
    is_small_fork = rule == "fork" and 52 - position.home <= SMALL
    if is_small_fork and (yield from overrules_rule_3(position, goal)):
        return None
    by_luck = chance_of(goal, (yield from round_chances(before, position)))
    return goal if round(by_luck, 9) <= MOST_BY_LUCK else None


def _goal_for_the_merci(position: Position, luck: Luck) -> Work[int | None]:
    """All the cards, if the steps that the chapter teaches are sure to clear the table."""
    if sum(play_round("lifts", position, luck)) < 52:
        return None
    waiting, seen = [position], {position}
    while waiting:  # every table that the pupil may reach before it lifts a card
        table = waiting.pop()
        builds = choices("stuck", table)
        if fork(table) or not (builds or (yield from _best_lift_clears(table))):
            return None
        tables = {table.after(step).sweep()[1] for step in builds} - seen
        seen |= tables
        waiting += tables
        if len(seen) > MOST_TABLES:
            return None
        yield
    return 52


def _best_lift_clears(table: Position) -> Work[bool]:
    """Whether trying each card that could then move always picks a lift that clears the table."""
    clears = False
    for card in movers_on(Sketch(table)):
        after = table.after(Step("merci", card))
        trials = yield from round_chances("stuck", after)
        if chance_of(52, trials) and not is_sure(52, (yield from round_chances("fork", after))):
            return False
        clears |= is_sure(52, trials)
    return clears


def _stop_or_dig(luck: Luck) -> Work[Puzzle]:
    """The size is chosen first, and a coin then chooses the answer. So the size gives no clue."""
    cards, stops = STOP_CARDS[next(luck) % len(STOP_CARDS)], next(luck) % 2 == 0
    tables = shuffled_tables(THEMES["stop"].rules, cards, luck)
    while True:
        answers = yield from stop_or_dig(position := next(tables))
        if answers and answers.stops == stops:
            return Puzzle(_layout(position), 0, "stop")
        yield


def _layout(position: Position) -> Layout:
    return Layout(tuple(filter(None, position.fans)))
