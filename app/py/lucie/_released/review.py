"""How well a game was played: each round against par, and each move that lost something."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from lucie.cards import label, parent, rank, suit
from lucie.coach import Coach, Ending, Outlook, action, ending, worth_it
from lucie.game import Game
from lucie.rules import REDEAL, Position, Step
from lucie.solver import Line
from lucie.work import Work


class Round(NamedTuple):
    home: int
    par: int
    sound: bool  # made par, or redealt short of it without a slip


class Slip(NamedTuple):
    text: str
    better: Step


def rounds(game: Game, coach: Coach) -> Work[list[Round]]:
    """Each round up to the cursor; the last may still be in play."""
    found = []
    for _, group in groupby(range(game.cursor + 1), key=lambda i: game.positions[i].redeals):
        indices = list(group)
        par = (yield from coach.outlook(game.positions[indices[0]])).par
        home = game.positions[indices[-1]].sweep()[1].home
        wise = home < par and indices[-1] < game.cursor
        for index in indices:
            wise = wise and not (yield from slip(game, index + 1, coach))
        found.append(Round(home, par, home == par or wise))
    return found


def against_par(played: Sequence[tuple[int, int, bool]]) -> list[str]:
    return [
        f"Round {number}: {home} home, par {par}{' (a wise stop)' * (sound and home < par)}"
        for number, (home, par, sound) in enumerate(played, 1)
    ]


def verdict(played: Sequence[tuple[int, int, bool]], won: bool) -> str:
    """One sentence on a finished game."""
    slips = [number for number, (_, _, sound) in enumerate(played, 1) if not sound]
    if not slips:
        return "Perfect play." if won else "Perfect play, unlucky cards."
    if not won and any(par == 52 for _, par, _ in played):
        return "This game could have been won."
    where = " and ".join(", ".join(map(str, slips)).rsplit(", ", 1))
    if len(played) == 1:
        return "These cards could not be won, but more could have gone home."
    return f"Cards were missed in round{'s' * (len(slips) > 1)} {where}."


def slip(game: Game, index: int, coach: Coach) -> Work[Slip | None]:
    """What move `index` lost, if anything. A move that keeps Hint's ending in reach loses none."""
    before, steps = game.positions[index - 1], game.moves[index]
    outlook = yield from coach.outlook(before)
    if REDEAL in steps:
        step, at_par = REDEAL, ending(before, before.sweep()[1].heights)
        best = at_par
    else:
        step = steps[0]
        at_par, best, *_ = yield from coach.outlook(game.positions[index])
    cards, points = outlook.aim.home - at_par.home, outlook.aim.chance - best.chance
    if points < 0 or not (cards > 0 or worth_it(points)):
        return None
    before = before.sweep()[1]
    line = yield from coach.plan(before)
    better = line[0] if line else REDEAL
    if outlook.aim.home == 52:
        cost = "the win" if not before.redeals else "a win in this round"
    elif cards > 0:
        cost = f"{cards} card{'s' * (cards > 1)}"
    else:
        cost = f"some of your chance ({outlook.aim.chance:.0%} to {best.chance:.0%})"
    why = _why(before, step, outlook, at_par, line)
    return Slip(f"{why}, which cost {cost}. Better: {action(before, better)}.", better)


def _why(before: Position, step: Step, outlook: Outlook, left: Ending, line: Line) -> str:
    if step.kind == "redeal":
        return "You redealt too soon"
    card, aim = label(step.card), outlook.aim.heights
    if step.kind == "merci":
        return f"The merci went on the {card}"
    if not before.allows(step) or outlook.aim.home < min(outlook.par, left.home + 1):
        return f"Moving the {card} spoiled the best moment to redeal"
    target = before.fans[before.targets(step.card)[0]]
    if parent(step.card) is None:
        return f"The {card} took an empty place too soon"
    pinned = Step("build", target[-1]) in line
    lost = [c for c in target[:-1] if left.heights[suit(c)] <= rank(c) < aim[suit(c)]]
    if buried := lost or (list(target[-2:-1]) if pinned else []):
        return f"Moving the {card} buried the {label(min(buried))}"
    if pinned:
        return f"The {card} kept the {label(target[-1])} from making room for a King"
    return f"The {card} moved too soon"
