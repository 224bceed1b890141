"""Which builds are safe. Where the method is only a rule of thumb, the solver confirms it."""

from lucie.coach.hint.lines import follow
from lucie.coach.hint.outlook import Outlooks
from lucie.coach.method.builds import SAFE, BuildKind, is_proved, kinds
from lucie.rules import Position, Step
from lucie.solver import solve
from lucie.work import Work


def needs_no_search(position: Position) -> bool:
    """Whether a free or stuck build is sure to keep par, and can spoil no use of the merci."""
    return is_proved(position) and not position.merci_early


def free_build(position: Position) -> Step | None:
    """The next free build to make without asking. None where one could cost par."""
    if not needs_no_search(position):
        return None
    return next((step for step, kind in kinds(position).items() if kind == "free"), None)


def safe_builds(position: Position, coach: Outlooks | None = None) -> Work[tuple[Step, ...]]:
    """The free and stuck builds that keep Hint's aim, and so are never slips."""
    coach = coach or Outlooks()
    safe = []
    for step, kind in kinds(position).items():
        if kind in SAFE and (yield from is_safe(coach, position, step)):
            safe.append(step)
    return tuple(safe)


def confirmed_kinds(coach: Outlooks, position: Position) -> Work[dict[Step, BuildKind]]:
    """Every legal build, with its kind. One that looks safe but lowers par is risky."""
    builds = kinds(position)
    if not needs_no_search(position):
        for step, kind in builds.items():
            if kind in SAFE and not (yield from keeps_par(coach, position, step)):
                builds[step] = "risky"
    return builds


def is_safe(coach: Outlooks, position: Position, step: Step) -> Work[bool]:
    """Whether a free or stuck build keeps the aim. The proofs cover only an aim that is par."""
    if (yield from coach.spending(position)):
        return (yield from keeps_spending(coach, position, step))
    outlook = yield from coach.outlook(position)
    if is_proved(position) and not outlook.stops_short:
        return True
    return (yield from keeps_aim(coach, position, step))


def keeps_aim(coach: Outlooks, position: Position, step: Step) -> Work[bool]:
    if not position.redeals:
        return (yield from keeps_par(coach, position, step))
    before = yield from coach.outlook(position)
    after = position.after(step).sweep()[1]
    if follow(after, before.line)[1].heights == before.aim.heights:
        return True
    return (yield from coach.outlook(after, before)).aim == before.aim


def keeps_spending(coach: Outlooks, position: Position, step: Step) -> Work[bool]:
    """Whether an early merci can do as much after this build as Hint meant it to before."""
    before = yield from coach.spending(position)
    after = position.after(step).sweep()[1]
    if not before or follow(after, before.line)[1].heights == before.aim.heights:
        return True
    left = yield from coach.spending(after)
    return left is not None and left.aim.chance >= before.aim.chance


def keeps_par(coach: Outlooks, position: Position, step: Step) -> Work[bool]:
    if (yield from coach.spending(position)):
        return (yield from keeps_spending(coach, position, step))
    before = yield from coach.outlook(position)
    after, par = position.after(step).sweep()[1], before.par
    yield
    if follow(after, before.line)[1].home == par:
        return True
    return (yield from solve(after, par, par, coach.budget)).par == par
