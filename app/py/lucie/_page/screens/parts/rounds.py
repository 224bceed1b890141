"""What a plain game says as a round ends, and as the next one begins."""

from collections.abc import Callable

from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Offer
from lucie.coach.hint.outlook import can_gain
from lucie.language import say
from lucie.rules import Position
from lucie.words import together
from lucie.words.moves import how_to_lift


class Rounds:
    """What has been found out about one table."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.has_ended = not has_a_move(context.game.position)  # or, once studied, no useful move
        self.report: Note | None = None  # on the round before, if it has only just been left

    def study(self) -> Doing:
        """Neither look gives away anything about a move that the player has still to choose."""
        game, coach = self.context.game, self.context.coach
        before = game.undo().position
        if before.redeals > game.position.redeals:
            home = before.sweep()[1].home
            n = game.position.round_index
            if (yield from coach.wastes_merci(game.undo())):
                text = say("Round {n}: {home} home, but the merci was wasted.", n=n, home=home)
                self.report = Note(text)
            else:
                dealt = yield from coach.round_outlook(game.undo())
                self.report = _report(n, home, dealt.par, dealt.aim.home, before.merci_early)
            return Outcome(redraw=True)
        if before.merci != game.position.merci:  # a lift gives the round a new start
            return Outcome()
        if game.cursor and before.redeals and not (self.has_ended or (yield from can_gain(before))):
            self.has_ended = True
            return Outcome(redraw=True)
        return Outcome()

    def note(self, ways_back: Callable[[], list[Offer]]) -> Note | None:
        position = self.context.game.position
        if self.context.attempt.ended:
            return None
        text = ""
        if self.has_ended and position.redeals:
            text = say("No moves are left in this round. Time to redeal.")
            if position.merci_early:
                text = say("No more cards can go home without the merci. Redeal, or lift a card.")
            elif has_a_move(position):
                text = say("No more cards can go home this round. Time to redeal.")
        elif position.merci_due:
            text = how_to_lift()
        if self.report:
            return Note(together(self.report.text, text), tone=self.report.tone)
        return Note(text, ways_back()) if self.has_ended and position.redeals else None


def has_a_move(position: Position) -> bool:
    """Whether there is anything to do but redeal, or spend a merci that could be kept."""
    kinds = ("build", "home") if position.merci_early else ("build", "home", "merci")
    return any(step.kind in kinds for step in position.steps())


def _report(n: int, home: int, par: int, wise_stop: int, keeps_merci: bool) -> Note:
    if home == par and keeps_merci:
        text = say("Round {n}: {home} home, the most without the merci.", n=n, home=home)
        return Note(text, tone="praise")
    if home == par:
        return Note(
            say("Round {n}: {home} home, the most possible.", n=n, home=home), tone="praise"
        )
    if home == wise_stop:
        return Note(say("Round {n}: {home} home, a wise stop.", n=n, home=home), tone="praise")
    return Note(say("Round {n}: {home} home of a possible {most}.", n=n, home=home, most=par))
