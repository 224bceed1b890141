"""A puzzle's theme is the idea that solves it. Here is what makes each theme true of a table."""

from typing import NamedTuple

from lucie.cards import KING, rank
from lucie.coach.hint.better_redeal import cause
from lucie.coach.hint.outlook import Ending, ending
from lucie.coach.method.builds import RULES as METHOD
from lucie.coach.pupils.exact_odds import chance_of, is_sure, round_chances
from lucie.coach.pupils.players import PUPILS, play_round
from lucie.language import later, say
from lucie.rules import Position, Rules, Step, rules_for
from lucie.shuffle import draws
from lucie.solver import Line, endings, solve
from lucie.work import Work

LAST_ROUND = rules_for("classic", redeals=0)
BUDGET = 5000  # positions in one search. A table that needs more makes no puzzle.
CLEAR_GAP = 0.04  # in the chance of winning, between stopping and digging
TRIALS = 4  # rounds that a pupil plays, before the slower exact search of all its choices


class Theme(NamedTuple):
    english_name: str
    rules: Rules = LAST_ROUND

    @property
    def name(self) -> str:
        return say(self.english_name)


# Records and the command line name a theme by its key, so a key is never changed.
THEMES = {
    **{key: Theme(rule.english_name) for key, rule in METHOD.items()},
    "deep": Theme(later("A deep fork")),
    "merci": Theme(later("The merci"), rules_for(merci=True, redeals=0)),
    "place": Theme(later("A King’s place"), rules_for("fan")),
    "stop": Theme(later("Stop or dig"), rules_for(redeals=1)),
}


class StopOrDig(NamedTuple):
    """The two answers to a table with a redeal left."""

    now: Ending  # redealing at once
    dug: Ending  # getting every card home that can go

    @property
    def stops(self) -> bool:
        return self.now.chance > self.dug.chance

    @property
    def right(self) -> Ending:
        return self.now if self.stops else self.dug

    @property
    def wrong(self) -> Ending:
        return self.dug if self.stops else self.now


def theme_of(position: Position, goal: int) -> Work[str]:
    """The key of the theme that is true of this table, or "" if none is. It may raise `Unknown`."""
    if position.rules == THEMES["stop"].rules:
        return "stop" if (yield from stop_or_dig(position)) else ""
    if not (line := (yield from way_to(goal, position))):
        return ""
    if position.rules == THEMES["merci"].rules:
        return "" if (yield from way_to(goal, position._replace(merci=False))) else "merci"
    if position.rules == THEMES["place"].rules:
        return "place" if (yield from _turns_on_a_king(position, goal, line)) else ""
    return (yield from _rule_needed(position, goal)) if position.rules == LAST_ROUND else ""


def way_to(goal: int, position: Position) -> Work[Line]:
    """Moves that get this many cards home. There are none if that cannot be done."""
    solution = yield from solve(position, goal, goal, BUDGET)
    return solution.endings[solution.heights] if solution.par >= goal else ()


def stop_or_dig(position: Position) -> Work[StopOrDig | None]:
    """The two answers, if one is clearly the best ending, for a reason that can be put in words."""
    found = (yield from endings(position, BUDGET)).endings
    best, *others = sorted((ending(position, each) for each in found), key=lambda e: -e.chance)
    dug = max((best, *others), key=lambda each: each.home)
    answers = StopOrDig(ending(position, position.heights), dug)
    if not others or dug.home == 52 or best != answers.right:
        return None
    runner_up = others[0] if answers.stops else answers.now
    is_clear = best.chance - runner_up.chance >= CLEAR_GAP
    return answers if is_clear and cause(best.heights, answers.wrong.heights) else None


def overrules_rule_3(position: Position, goal: int) -> Work[bool]:
    """Whether the goal is out of reach for a player who keeps the first four rules throughout."""
    return not chance_of(goal, (yield from round_chances("stuck", position)))


def _rule_needed(position: Position, goal: int) -> Work[str]:
    """The first rule whose pupil is sure of the goal, or "deep" if even the last mostly fails."""
    luck = draws(1)
    for pupil in PUPILS[: PUPILS.index("fork")]:
        yield
        may_be_sure = all(sum(play_round(pupil, position, luck)) >= goal for _ in range(TRIALS))
        if may_be_sure and is_sure(goal, (yield from round_chances(pupil, position))):
            return pupil if pupil in METHOD else ""
    chance = chance_of(goal, (yield from round_chances("fork", position)))
    return "deep" if round(chance, 9) < 0.5 else "fork"


def _turns_on_a_king(position: Position, goal: int, line: Line) -> Work[bool]:
    """Whether a King has to take an empty place, and on the way another King could spoil that."""
    kings = range(4 * KING, 52)
    if (yield from solve(position, goal, goal, BUDGET, pinned=kings)).par >= goal:
        return False
    for step in line:
        for card in position.builds():
            if rank(card) == KING and card != step.card:
                after = position.after(Step("build", card)).sweep()[1]
                if after.home < goal and not (yield from way_to(goal, after)):
                    return True
        position = position.after(step).sweep()[1]
    return False
