"""What can still be made of a position, and the hint that leads there.

The coach is given positions, never a deal number, so it cannot see a shuffle before it is dealt.
"""

from typing import NamedTuple

from lucie.cards import Card, label, rank, suit
from lucie.chances import chance
from lucie.lines import natural
from lucie.rules import REDEAL, Heights, Position, Step
from lucie.solver import Line, endings, solve
from lucie.work import Work

WORTH_IT = 0.02  # the gain in win chance for which Hint stops short of par


class Ending(NamedTuple):
    heights: Heights
    chance: float

    @property
    def home(self) -> int:
        return sum(self.heights)


class Outlook(NamedTuple):
    at_par: Ending  # the par ending with the best chance
    best: Ending  # the ending with the best chance
    aim: Ending  # whichever of the two Hint plays for
    line: Line  # reaches the aim

    @property
    def par(self) -> int:
        return self.at_par.home


class Hint(NamedTuple):
    step: Step | None  # None when the game is finished
    text: str


def ending(position: Position, heights: Heights) -> Ending:
    """What it is worth to leave the present round at these heights."""
    if position.redeals:
        return Ending(heights, chance(heights, position.redeals - 1, position.merci))
    return Ending(heights, float(sum(heights) == 52))


def worth_it(gain: float) -> bool:
    return round(gain, 6) > WORTH_IT


def knots(position: Position) -> list[Card]:
    """The cards that lie under a higher card of their own suit."""
    return [
        card
        for fan in position.fans
        for depth, card in enumerate(fan)
        if any(suit(above) == suit(card) and rank(above) > rank(card) for above in fan[depth:])
    ]


def can_gain(position: Position) -> Work[bool]:
    """Whether any card can still reach home in this round."""
    goal = position.home + 1
    return (yield from solve(position, floor=goal, enough=goal)).par >= goal


class Coach:
    """Remembers what it has worked out, so that a hint that is followed keeps to one plan."""

    def __init__(self) -> None:
        self._outlooks: dict[Position, Outlook] = {}
        self._plans: dict[Position, Line] = {}

    def known(self, position: Position) -> Outlook | None:
        return self._outlooks.get(position.sweep()[1])

    def outlook(self, position: Position) -> Work[Outlook]:
        position = position.sweep()[1]
        if position not in self._outlooks:
            lines = (yield from (endings if position.redeals else solve)(position)).endings
            options = [ending(position, heights) for heights in lines]
            at_par = max(options, key=lambda e: (e.home, e.chance, e.heights))
            best = max(options, key=lambda e: (e.chance, e.home, e.heights))
            aim = best if worth_it(best.chance - at_par.chance) else at_par
            self._outlooks[position] = Outlook(at_par, best, aim, lines[aim.heights])
            yield
        return self._outlooks[position]

    def plan(self, position: Position) -> Work[Line]:
        """The builds, and the merci, that Hint will suggest for the rest of the round."""
        position = position.sweep()[1]
        if position not in self._plans:
            outlook = yield from self.outlook(position)
            line = yield from natural(position, outlook.line, outlook.aim.heights)
            self._plans[position], along = line, position
            # Stopping short is weighed afresh at each step, since par may fall on the way.
            for i, step in enumerate(line if outlook.aim == outlook.at_par else (), 1):
                along = along.after(step).sweep()[1]
                self._plans[along] = line[i:]
        return self._plans[position]

    def hint(self, position: Position) -> Work[Hint]:
        if position.won:
            return Hint(None, "Every card is home.")
        if ready := position.sweep()[0]:
            return Hint(ready[0], f"Send the {label(ready[0].card)} home.")
        if line := (yield from self.plan(position)):
            return Hint(line[0], _reason(position, line))
        if not position.redeals:
            return Hint(None, "No more cards can reach home. This game is finished.")
        outlook = yield from self.outlook(position)
        if outlook.par == position.home:
            return Hint(REDEAL, "No more cards can go home this round, so redeal.")
        now, later = ending(position, position.heights).chance, outlook.at_par.chance
        return Hint(
            REDEAL,
            f"Redeal now: {52 - position.home} cards left win more often than "
            f"{52 - outlook.par} would ({now:.0%} against {later:.0%}).",
        )


def action(position: Position, step: Step) -> str:
    """A step as an instruction: put the 7♥ on the 8♥."""
    if step.kind == "redeal":
        return "redeal"
    card = label(step.card)
    if step.kind == "merci":
        return f"use the merci on the {card}"
    if step.kind == "home":
        return f"send the {card} home"
    target = position.fans[position.targets(step.card)[0]]
    if not target:
        return f"move the {card} to an empty place"
    return f"put the {card} on the {label(target[-1])}"


def _reason(position: Position, line: Line) -> str:
    step, after = line[0], position.after(line[0])
    fan = next(fan for fan in position.fans if step.card in fan)
    if step.kind == "merci":
        if after.ready(step.card):
            why = ", so that it can go home"
        elif Step("build", step.card) in line:
            why = ", so that it can move"
        else:
            why = f", so that the {label(step.card - 4)} can go on it"
    elif len(fan) == 1:
        why = " to make room for a King"
    elif _is_used(fan[-2], position, line):
        why = f" to free the {label(fan[-2])}"
    else:
        why = ", out of the way of the merci"
    text = action(position, step) + why
    return f"{text[0].upper()}{text[1:]}."


def _is_used(card: Card, position: Position, line: Line) -> bool:
    """Whether the line moves this card, builds on it or sends it home."""
    for step in line:
        if step.kind == "build" and step.card in (card, card - 4):
            return True
        position = position.after(step).sweep()[1]
    return position.fan_of(card) is None
