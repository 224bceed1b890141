"""A fork of two or three choices, on a table small enough to play each on in the head."""

from lucie._school.drills.drill import Drill, Question, arrows_of, names, shortest_dig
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
MOST_BUILDS = 2  # after the best choice, until it has got more home than any other ever can


def ask(position: Position) -> Work[Question | None]:
    """Asks only if no choice is the parent of another, since an earlier rule would decide that."""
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
    text = say(
        "A fork: no build is safe. Think each one through, and tap the card that gets most home."
    )
    reason = say(
        "The {good} leads to {par} home, but the {bad} to only {worse}, as it covers the {target}.",
        good=label(good.card),
        par=par,
        bad=label(bad.card),
        worse=worse,
        target=label(target_of(bad.card)),
    )
    _, *pages = yield from fork_pages(position, pars, good, solutions[good].heights)
    return Question(text, (), names([good.card]), arrows_of(movers), (*movers,), reason, (*pages,))


DRILL = Drill("best-choice", "fork", later("Which gets most home?"), ask, sizes=range(16, 31))
