"""The coach of one player: its advice, and its line with the needless moves left out."""

from typing import NamedTuple

from lucie.coach.hint.advice import Advice, advise, stop_sentence
from lucie.coach.hint.early_merci import keeping_sentence
from lucie.coach.hint.lines import without_idle_steps
from lucie.coach.hint.outlook import WORTH_IT, ending
from lucie.coach.hint.purposes import purposes
from lucie.coach.hint.recommended import Guide, steps_of
from lucie.coach.hint.telling import purpose_sentence
from lucie.language import say
from lucie.rules import REDEAL, Position, Step
from lucie.solver import BUDGET, Line
from lucie.words.steps import instruction
from lucie.work import Work


class Hint(NamedTuple):
    step: Step | None  # None when the game is finished
    text: str


class Coach(Guide):
    """Remembers its plans, so that one hint after another follows the same plan."""

    def __init__(self, margin: float = WORTH_IT, budget: int = BUDGET) -> None:
        super().__init__(margin, budget)
        self._plans: dict[Position, Line] = {}

    def advice(self, position: Position, to_win: bool = True) -> Work[Advice]:
        """What Hint shows. Like the method, it makes safe builds that may not be needed."""
        return advise(self, position, to_win)

    def plan(self, position: Position) -> Work[Line]:
        """The recommended line, less the moves that prove needless. Steps home are left out."""
        table = position = position.sweep()[1]
        if position not in self._plans:
            moves = yield from self.line(position)
            end = moves[-1].after if moves else position
            plan = yield from without_idle_steps(position, steps_of(moves), end.heights)
            self._plans[position] = plan
            for done, step in enumerate(plan, 1):
                table = table.after(step).sweep()[1]
                self._plans[table] = plan[done:]
        return self._plans[position]

    def hint(self, position: Position) -> Work[Hint]:
        """The next step of the plan, for a written solution."""
        if position.won:
            return Hint(None, say("Every card is home."))
        if ready := position.sweep()[0]:
            return Hint(ready[0], instruction(ready[0]))
        if plan := (yield from self.plan(position)):
            purpose = purposes(position, plan).get(plan[0])
            helps = purpose.card if purpose else None
            return Hint(plan[0], purpose_sentence(position, plan[0], helps))
        if not position.redeals:
            return Hint(None, say("No more cards can reach home. This game is finished."))
        outlook = yield from self.outlook(position)
        if outlook.par == position.home and position.merci_early:
            return Hint(REDEAL, keeping_sentence())
        if outlook.par == position.home:
            return Hint(REDEAL, say("No more cards can go home this round, so redeal."))
        return Hint(REDEAL, stop_sentence(ending(position, position.heights), outlook.at_par))
