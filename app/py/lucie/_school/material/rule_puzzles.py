"""Puzzles for one rule: its pupil always makes par, and the pupil before it often does not."""

from dataclasses import dataclass

from lucie._school.material.puzzles import RULES, shuffled_table
from lucie.coach.method.builds import RULES as METHOD
from lucie.coach.method.pages import with_cascade
from lucie.coach.pupils.exact_odds import chance_of, is_sure, round_chances
from lucie.coach.pupils.players import PUPILS, Luck, choices, play_round
from lucie.errors import BadInput, quoted
from lucie.game import Layout
from lucie.language import say
from lucie.rules import Heights, Position, Step
from lucie.shuffle import draws
from lucie.solver import solve
from lucie.words import listed
from lucie.work import Work
from lucie.written.links import Link

CARDS = {1: 25, 2: 37, 3: 52}  # on the table at each step. Each leaves one card alone.
LEAST_GAIN = 10  # cards to be sent home, so that there is something to dig for
MOST_BY_LUCK = 0.5  # the chance that the pupil before the rule's reaches the goal


@dataclass(frozen=True)
class RulePuzzle:
    layout: Layout  # classic, with no redeal and no ready card
    goal: int  # cards home, which is par
    moves: tuple[Step, ...]  # one way for the rule's pupil to reach it, with the steps home

    @property
    def link(self) -> str:
        return Link(RULES, self.layout, goal=self.goal).query


def rule_puzzle(rule: str, step: int, seed: int) -> Work[RulePuzzle]:
    """The first puzzle for this rule and step, in an order that the seed fixes."""
    if rule not in METHOD:
        raise BadInput(
            say(
                "There is no rule {rule}. Choose from {rules}.",
                rule=quoted(rule),
                rules=listed(METHOD),
            )
        )
    if step not in CARDS:
        raise BadInput(say("A puzzle’s step is 1, 2 or 3, not {step}.", step=quoted(step)))
    luck = draws(20 * seed + 3 * PUPILS.index(rule) + step)
    while True:
        position = shuffled_table(even_heights(CARDS[step], luck), next(luck))
        if not position.sweep()[0] and (goal := (yield from _goal(rule, position, luck))):
            return RulePuzzle(Layout(position.fans), goal, _played(rule, position, luck))
        if next(luck) % 4 == 0:
            yield


def even_heights(cards: int, luck: Luck) -> Heights:
    """Heights that leave this many cards on the table: level, but for the last few."""
    heights = [0, 0, 0, 0]
    for home in range(52 - cards):
        heights[home % 4 if home < 46 - cards else next(luck) % 4] += 1
    return tuple(heights)


def _goal(rule: str, position: Position, luck: Luck) -> Work[int | None]:
    """Par, if this table is a puzzle for the rule. A few trial rounds turn most tables away."""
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
    if (yield from solve(position)).par != goal:
        return None
    if not is_sure(goal, (yield from round_chances(rule, position))):
        return None
    by_luck = chance_of(goal, (yield from round_chances(before, position)))
    return goal if round(by_luck, 9) <= MOST_BY_LUCK else None


def _played(pupil: str, position: Position, luck: Luck) -> tuple[Step, ...]:
    """The steps of one round as the pupil plays it, up to the last card that goes home."""
    steps: list[Step] = []
    while builds := choices(pupil, position, luck):
        move, position = with_cascade(position, builds[0])
        steps += move
    while steps[-1].kind != "home":
        steps.pop()
    return tuple(steps)
