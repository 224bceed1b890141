"""The aids: help that the player has asked, in Settings, to be given all the time."""

from dataclasses import replace
from itertools import pairwise

from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Mark
from lucie._page.screens.parts.helper import back_to_slip, slip_note
from lucie._page.view import marks, offer
from lucie.cards import Card
from lucie.coach.hint.outlook import Outlook, knots
from lucie.coach.hint.safety import safe_builds
from lucie.coach.review.corrections import correction
from lucie.coach.review.reasons import explain
from lucie.language import say
from lucie.words import dotted, together


class Aids:
    """What they have found out about one table."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.slip: Note | None = None  # if the last move was one
        self.safe: list[Card] = []
        self.rounds: list[Outlook] = []  # as each was dealt
        self.now: Outlook | None = None
        self.spending: Outlook | None = None  # if Hint would spend an early merci
        self.has_slipped = False  # in this round

    def study(self) -> Doing:
        settings, coach, game = self.context.settings, self.context.coach, self.context.game
        catches = settings["catchSlips"] and game.cursor and not game.can_redo
        if catches and (claim := (yield from coach.claim(game, game.cursor))):
            before = game.undo().position
            mend = yield from correction(coach, before, claim)
            note = slip_note(explain(claim), before, claim, mend)
            marked = [] if claim.step.kind == "redeal" else note.marks
            offers = [offer(say("Undo"), {"do": "undo"}), note.offers[0]]
            self.slip = replace(note, offers=offers, marks=marked)
        if settings.get("showSafe"):
            self.safe = [step.card for step in (yield from safe_builds(game.position, coach))]
        if settings["showPar"] or settings["showChance"]:
            for start in (game.positions[cursor] for cursor in game.round_starts[:-1]):
                self.rounds.append((yield from coach.outlook(start)))
            self.rounds.append((yield from coach.round_outlook(game)))
            if settings["showChance"]:
                self.spending = yield from coach.spending(game.position)
            if settings["showPar"]:
                self.has_slipped = bool((yield from coach.first_slip_of_round(game)))
            self.now = yield from coach.outlook(game.position)
        return Outcome(redraw=self.context.is_aided)

    def added_to(self, note: Note | None) -> Note | None:
        """No aid hides what the game itself has to say."""
        text = note.text if note else ""
        if self.slip:
            return replace(self.slip, caption=text)
        if self.has_slipped:
            return Note(together(say("A slip has cost cards this round."), text), [back_to_slip()])
        return note

    def marks(self) -> list[Mark]:
        knotted = knots(self.context.game.position) if self.context.settings["showKnots"] else []
        return marks("knot", knotted) + marks("safe", self.safe)

    def line(self) -> str | None:
        """The aids' line of text, or None while it is being worked out."""
        context, now = self.context, self.now
        shows_par, shows_chance = context.settings["showPar"], context.settings["showChance"]
        if not (shows_par or shows_chance) or context.attempt.ended:
            return ""
        if now is None:
            return say("Unknown") if context.stalled else None
        return dotted(
            self._par(now) if shows_par else "",
            self._chance(self.spending or now) if shows_chance else "",
        )

    def _par(self, now: Outlook) -> str:
        par = self.rounds[-1].par
        if now.par < par:
            # Translators: {now} and {most} are numbers of cards that can get home.
            return say("Most possible: now {now}, was {most}", most=par, now=now.par)
        if self.context.game.position.merci_early:
            return say("Most without the merci: {most}", most=par)
        if self.context.game.position.home == par:
            return say("{most} home, the most possible", most=par)
        return say("Most possible: {most}", most=par)

    def _chance(self, now: Outlook) -> str:
        record, game = self.context.attempt
        if now.best.chance in (0, 1):
            return say("Can be won") if now.best.chance else say("Cannot be won")
        if not self.context.entry(record).chosen:
            unsure = min(max(now.best.chance, 0.01), 0.99)  # 0% or 100% would be a promise
            return say("Win chance {chance:.0%}", chance=unsure)
        # This deal was promised to be winnable, and a mere chance would seem to deny that.
        steps = pairwise(game.positions[: game.cursor + 1])
        ends = [end.sweep()[1].home for end, after in steps if after.redeals < end.redeals]
        every_par_made = [*ends, now.par] == [each.par for each in self.rounds]
        spent_early = bool(game.rules.merci) and not game.position.merci
        return say("On course") if every_par_made and not spent_early else say("Off course")
