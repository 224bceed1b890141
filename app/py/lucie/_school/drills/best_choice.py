"""A fork of two or three choices. The pupil plays each one out on the table, and then chooses."""

from lucie._school.drills.drill import (
    Drill,
    Question,
    Stage,
    arrows_of,
    names,
    played_on,
    useful_builds,
)
from lucie.cards import KING, rank
from lucie.coach.method.builds import fork
from lucie.coach.method.forks import fork_pages
from lucie.coach.method.traces import target_of
from lucie.coach.pupils.exact_odds import is_sure, round_chances
from lucie.language import later, say
from lucie.rules import Position
from lucie.solver import solve
from lucie.words import label
from lucie.work import Work

CHOICES = (2, 3)
LEAST_GAP = 2  # cards between the best choice and the next
MOST_MOVES = 12  # to play every choice out


def ask(position: Position) -> Work[Question | None]:
    """Asks only if the first three rules are enough to play the best choice to its end."""
    movers = useful_builds(position)
    if len(movers) not in CHOICES:
        return None
    if any(rank(target_of(card)) == KING or target_of(card) in movers for card in movers):
        return None  # an earlier rule would seem to decide it
    if not (steps := fork(position)):
        return None
    if (moves := sum(played_on(position, step)[0] for step in steps)) > MOST_MOVES:
        return None
    solutions = {}
    for step in steps:
        solutions[step] = yield from solve(position.after(step))
    pars = {step: solution.par for step, solution in solutions.items()}
    *_, bad, good = sorted(steps, key=lambda step: pars[step])
    par, worse = pars[good], pars[bad]
    if par - worse < LEAST_GAP:
        return None
    if not is_sure(par, (yield from round_chances("parent", position.after(good)))):
        return None
    reason = say(
        "The {good} leads to {par} home, but the {bad} to only {worse}, as it covers the {target}.",
        good=label(good.card),
        par=par,
        bad=label(bad.card),
        worse=worse,
        target=label(target_of(bad.card)),
    )
    _, *pages = yield from fork_pages(position, pars, good, solutions[good].heights)
    return Question(
        text=say("A fork: no build is safe. Move one of the lit cards, and play on."),
        options=(),
        right=names([good.card]),
        arrows=arrows_of(movers),
        cards=(*movers,),
        reason=reason,
        pages=(*pages,),
        nudge=say("Play each choice to its end, free builds first, and compare the cards home."),
        choices=steps,
        tries_all=True,
        difficulty=moves,
    )


STAGES = Stage(range(12, 21), range(7)), Stage(range(16, 27), range(10)), Stage(range(20, 33))
DRILL = Drill("best-choice", "fork", later("Which gets most home?"), ask, STAGES, test=3)
