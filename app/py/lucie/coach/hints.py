"""Hint: the card to dig for next, and the chain of moves that sends it home."""

from typing import NamedTuple

from lucie.cards import Card, label
from lucie.coach.lines import follow, leading_to, shorter_chain
from lucie.coach.outlook import WORTH_IT, Outlooks, ending
from lucie.coach.words import action, sentence
from lucie.rules import REDEAL, Position, Step
from lucie.solver import BUDGET, Line
from lucie.work import Work, within

MOST_SLICES = 10  # spent on proving a shortcut safe, before doing without it


class Hint(NamedTuple):
    step: Step | None  # None when the game is finished
    text: str


class Coach(Outlooks):
    """Remembers its chains, so that a hint that is followed keeps to one plan."""

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        super().__init__(margin, budget)
        self._chains: dict[Position, Line] = {}

    def chain(self, position: Position) -> Work[Line]:
        """The fewest moves found that send a card home and keep the aim. Empty at the aim."""
        position = position.sweep()[1]
        if position in self._chains:
            return self._chains[position]
        outlook = yield from self.outlook(position)
        aim = outlook.aim
        if aim.heights == position.heights:
            return ()

        def keeps_the_aim(after: Position) -> Work[bool]:
            later = within(MOST_SLICES, self.outlook(after, outlook))
            yield
            return bool(later and (later.aim.home, later.aim.chance) == (aim.home, aim.chance))

        chain, _ = yield from leading_to(
            position, outlook.line, aim.heights, lambda _, after: after.home > position.home
        )
        chain = (yield from shorter_chain(position, len(chain), keeps_the_aim)) or chain
        # Stopping short is weighed afresh at each step, since par may fall on the way.
        for i in range(len(chain) if aim == outlook.at_par else 1):
            self._chains[follow(position, chain[:i])[1]] = chain[i:]
        return chain

    def plan(self, position: Position) -> Work[Line]:
        """The builds, and the merci, that Hint will suggest for the rest of the round."""
        line: Line = ()
        position = position.sweep()[1]
        while chain := (yield from self.chain(position)):
            line, position = (*line, chain[0]), position.after(chain[0]).sweep()[1]
        return line

    def hint(self, position: Position) -> Work[Hint]:
        if position.won:
            return Hint(None, "Every card is home.")
        if ready := position.sweep()[0]:
            return Hint(ready[0], f"Send the {label(ready[0].card)} home.")
        if chain := (yield from self.chain(position)):
            if chain[0] == Step("merci", aim := freed_by(position, chain)):
                return Hint(chain[0], f"Lift the {label(aim)} with the merci, and it goes home.")
            return Hint(chain[0], f"{dig_for(position, chain)} {_first_move(position, chain)}")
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


def freed_by(position: Position, chain: Line) -> Card:
    """The first card that a chain sends home."""
    return follow(position, chain[:-1])[1].after(chain[-1]).sweep()[0][0].card


def dig_for(position: Position, chain: Line) -> str:
    return f"Dig for the {label(freed_by(position, chain))}."


def _first_move(position: Position, chain: Line) -> str:
    kind, card = step = chain[0]
    waiting = kind == "build" and Step("build", card - 4) in chain and position.targets(card - 4)
    why = f", before the {label(card - 4)} goes on it" if waiting else ""
    return sentence(action(position, step) + why)
