"""What was done well, in a move that was no slip."""

from dataclasses import dataclass

from lucie.coach.hint.outlook import Outlooks, ending
from lucie.coach.method.builds import fork, is_proved
from lucie.coach.method.forks import outcomes
from lucie.coach.review import early_merci, merci
from lucie.language import say
from lucie.rules import Position, Step
from lucie.words import label
from lucie.work import Work


@dataclass(frozen=True)
class Credit:
    move: int  # its index in the game's moves
    kind: str  # "fork", "stop", "merci", or "par" for the move that made a round's par
    text: str


def credit(coach: Outlooks, position: Position, step: Step, move: int) -> Work[Credit | None]:
    """Praise for a step that was no slip, if the player could have chosen a worse step."""
    outlook = yield from coach.outlook(position)
    par = outlook.par
    if step.kind == "redeal":
        now = ending(position, position.sweep()[1].heights)
        if now.home < par and now.chance > outlook.at_par.chance:
            text = say(
                "A wise stop: {home} home makes a better redeal than {par} would.",
                home=now.home,
                par=par,
            )
            return Credit(move, "stop", text)
    elif step.kind == "merci" and position.merci_early:
        if text := (yield from early_merci.praise(coach, position, step)):
            return Credit(move, "merci", text)
    elif step.kind == "merci":
        if text := (yield from merci.praise(coach, position, step)):
            return Credit(move, "merci", text)
    elif is_proved(position) and par > position.home and step in fork(position):
        pars = yield from outcomes(position, par, coach.budget)
        worst = min(pars, key=lambda choice: pars[choice])
        if pars[worst] < par and pars[step] == par:
            text = say(
                "The right choice at a fork. The {card} gets {home} home, "
                "and the {bad} only {worse}.",
                card=label(step.card),
                home=par,
                bad=label(worst.card),
                worse=pars[worst],
            )
            return Credit(move, "fork", text)
    return None
