"""A fork of two or three choices, on a table small enough to play each on in the head."""

from lucie._school.drills.drill import Drill, Question, arrows_of, names, shortest_dig, target_of
from lucie.coach._sentences import say
from lucie.coach.method.builds import fork
from lucie.coach.method.forks import fork_pages
from lucie.coach.pupils.exact_odds import is_sure, round_chances
from lucie.rules import Position
from lucie.solver import solve
from lucie.work import Work

CHOICES = (2, 3)
LEAST_GAP = 2  # cards between the best choice and the next
MOST_BUILDS = 2  # after the best choice, until it has got more home than any other ever can
ASKS = "A fork: no build is safe. Play each on in your head, and tap the card that gets most home."
REASON = "The {good} leads to {par:d} home, but the {bad} to only {worse:d}: it pins the {target}."


def ask(position: Position) -> Work[Question | None]:
    """No choice is the parent of another, or an earlier rule would decide between those two."""
    movers = [card for card in position.builds() if (card,) not in position.fans]
    if len(movers) not in CHOICES or any(target_of(card) in movers for card in movers):
        return None
    if not (steps := fork(position)):
        return None
    solutions = {}
    for step in steps:
        solutions[step] = yield from solve(position.after(step))
    pars = {step: solution.par for step, solution in solutions.items()}
    *_, bad, good = sorted(steps, key=lambda step: pars[step])
    par, worse = pars[good], pars[bad]
    if par - worse < LEAST_GAP:
        return None
    after = position.after(good).sweep()[1]
    if after.home <= worse:
        dig = yield from shortest_dig(after, MOST_BUILDS, lambda table: table.home > worse)
        if not dig:
            return None
    if not is_sure(par, (yield from round_chances("stuck", after))):
        return None  # a second fork lies behind this one
    slots = {"good": good.card, "bad": bad.card, "target": target_of(bad.card)}
    reason = say(REASON, par=par, worse=worse, **slots)
    _, *pages = yield from fork_pages(position, pars, good, solutions[good].heights)
    return Question(ASKS, (), names([good.card]), arrows_of(movers), (*movers,), reason, (*pages,))


DRILL = Drill("best-choice", "fork", "Which gets most home?", ask, sizes=range(16, 31))
