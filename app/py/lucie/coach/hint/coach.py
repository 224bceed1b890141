"""The coach of one player: its advice by the method, and the shortest plan that it can find."""

from typing import NamedTuple

from lucie.cards import Card, child, parent
from lucie.coach.hint.advice import Advice, advise, stop_sentence
from lucie.coach.hint.lines import first_chain, follow, shorter_chain, without_idle_steps
from lucie.coach.hint.outlook import WORTH_IT, Outlook, Outlooks, ending
from lucie.language import say
from lucie.rules import REDEAL, Position, Step
from lucie.solver import BUDGET, Line
from lucie.words import label, together
from lucie.words.steps import instruction
from lucie.work import Work, within

MOST_SLICES = 10  # spent on proving a shortcut safe, before doing without it


class Hint(NamedTuple):
    step: Step | None  # None when the game is finished
    text: str


class Coach(Outlooks):
    """Remembers its plans, so that one hint after another follows the same plan."""

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        super().__init__(margin, budget)
        self._plans: dict[Position, Line] = {}

    def advice(self, position: Position, to_win: bool = True) -> Work[Advice]:
        """What Hint shows. Like the method, it makes safe builds that may not be needed."""
        return advise(self, position, to_win)

    def plan(self, position: Position) -> Work[Line]:
        """The steps that reach the aim, with no needless move. Steps home are left out."""
        position = position.sweep()[1]
        if position not in self._plans:
            outlook = yield from self.outlook(position)
            plan = self._plans[position] = yield from self._chain_by_chain(position, outlook)
            # Stopping short is weighed afresh at each step, since par may fall on the way.
            if outlook.aim == outlook.at_par:
                table = position
                for done, step in enumerate(plan, 1):
                    table = table.after(step).sweep()[1]
                    self._plans[table] = plan[done:]
        return self._plans[position]

    def chain(self, position: Position) -> Work[Line]:
        """The plan, as far as the next card home. Empty at the aim."""
        position = position.sweep()[1]
        chain: Line = ()
        table = position
        for step in (yield from self.plan(position)):
            chain, table = (*chain, step), table.after(step).sweep()[1]
            if table.home > position.home:
                break
        return chain

    def _chain_by_chain(self, position: Position, outlook: Outlook) -> Work[Line]:
        """Plans for one card home at a time, and then drops the moves that proved needless."""
        aim, rest = outlook.aim, outlook.line

        def keeps_the_aim(after: Position) -> Work[bool]:
            found = within(MOST_SLICES, self.outlook(after, outlook))
            yield
            return found is not None and found.aim == aim

        line: Line = ()
        table = position
        while table.heights != aim.heights:
            chain, rest = yield from first_chain(table, rest, aim.heights)
            shorter = yield from shorter_chain(table, len(chain), keeps_the_aim)
            chain = shorter or chain
            line, table = line + chain, follow(table, chain)[1]
            if shorter:
                rest = (yield from self.outlook(table)).line
        return (yield from without_idle_steps(position, line, aim.heights))

    def hint(self, position: Position) -> Work[Hint]:
        """The next step of the plan."""
        if position.won:
            return Hint(None, say("Every card is home."))
        if ready := position.sweep()[0]:
            return Hint(ready[0], instruction(ready[0]))
        if chain := (yield from self.chain(position)):
            if chain[0] == Step("merci", aim := freed_by(position, chain)):
                text = say("Lift the {card} with the merci, and it goes home.", card=label(aim))
            else:
                text = together(say("Dig for the {card}.", card=label(aim)), _first_move(chain))
            return Hint(chain[0], text)
        if not position.redeals:
            return Hint(None, say("No more cards can reach home. This game is finished."))
        outlook = yield from self.outlook(position)
        if outlook.par == position.home:
            return Hint(REDEAL, say("No more cards can go home this round, so redeal."))
        return Hint(REDEAL, stop_sentence(ending(position, position.heights), outlook.at_par))


def freed_by(position: Position, chain: Line) -> Card:
    """The first card that a chain sends home."""
    return follow(position, chain[:-1])[1].after(chain[-1]).sweep()[0][0].card


def _first_move(chain: Line) -> str:
    kind, card = chain[0]
    below, target = child(card), parent(card)
    if kind != "build" or below is None or Step("build", below) not in chain:
        return instruction(chain[0])
    cards = {"card": label(card), "child": label(below)}
    if target is None:
        return say("Move the {card} to an empty place, before the {child} goes on it.", **cards)
    return say(
        "Put the {card} on the {target}, before the {child} goes on it.",
        target=label(target),
        **cards,
    )
