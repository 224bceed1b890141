"""The screen that steps through a game: the player's own, or a friend's replay."""

from dataclasses import replace
from itertools import pairwise

from lucie._page import protocol, titles
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, ReviewOf
from lucie._page.protocol import Action, Heading, View
from lucie._page.screens.parts import drawing, pager
from lucie._page.screens.parts.board import go_to
from lucie._page.screens.parts.helper import Helper, slip_note
from lucie._page.screens.parts.next_cards import NextCards
from lucie._page.screens.parts.trying import marking
from lucie._page.screens.screen import Actions
from lucie._page.view import asking_for, move_frames, offer
from lucie._records.attempt import Attempt
from lucie._records.record import blank_record
from lucie._school.series import retries
from lucie.coach.method.pages import step_page
from lucie.coach.review.analysis import Review, Slip
from lucie.coach.review.corrections import Correction
from lucie.language import plural, say
from lucie.words import dotted, together
from lucie.words.moves import announce, better
from lucie.words.steps import numbered_instruction
from lucie.written.links import Link, write_steps


class ReviewScreen:
    def __init__(self, context: Context, opening: ReviewOf) -> None:
        reviewed, index = opening
        self.context, self.helper, self.record = context, Helper(context), reviewed.record
        self.next_cards = NextCards(context)
        self.analysis = Review(reviewed.played, context.entry(self.record).helped)
        self.game, self.last = self.analysis.game, self.analysis.game.cursor
        self.index = self.last if index is None else max(0, min(index, self.last))
        # It is to show the next slip, once one has been found. A replay opens at its end.
        self.wants_slip = index is None and not self.record.watched
        self.is_opening = self.wants_slip  # so the slip that it wants is the main one

    @property
    def shown(self) -> Attempt:
        return Attempt(self.record, self.game.at(self.index))

    @property
    def slip(self) -> Slip | None:
        """The next move, if it is a slip."""
        return next((slip for slip in self.analysis.slips if slip.move == self.index + 1), None)

    @property
    def is_looking(self) -> bool:
        analysis = self.analysis
        is_done = analysis.complete and (analysis.main_slip or not analysis.slips)
        return not (is_done or self.context.stalled)

    def actions(self) -> Actions:
        return {
            **pager.actions(self.context, self._saying),
            **self.helper.actions(),
            **self.next_cards.actions(),
            "show": lambda _: self.helper.show_me(self._saying()),
            "seek": lambda action: self._seek(action.get("index", 0)),
            "undo": lambda _: self._seek(self.index - 1),
            "redo": self._forward,
            "slip": self._next_slip,
            "try": self._try,
            "close": lambda _: Outcome(self.context.attempt),
        }

    def study(self) -> Doing:
        """The verdict looks at every shuffle, so it waits until none is left to spoil."""
        analysis, coach, found = self.analysis, self.context.coach, (0, False)
        has_verdict = self.game.position.won or not self.game.position.redeals
        for _ in analysis.give_verdict(coach) if has_verdict else analysis.correct(coach):
            now = len(analysis.slips), analysis.main_slip is not None
            if now != found and analysis.slips:
                yield from analysis.correction(coach, analysis.slips[-1])
                self._go_to_wanted_slip()
            yield None if now == found else Outcome(redraw=True)
            found = now
        self._go_to_wanted_slip()
        return Outcome(redraw=True)

    def view(self) -> View:
        context, waiting = self.context, self.wants_slip and self.is_looking
        buttons = {
            "undo": self.index > 0,
            "redo": self.index < self.last,
            "slip": self.is_looking or any(each != self.slip for each in self.analysis.slips),
            "try": not self.game.positions[self.index].won,
            "close": True,
        }
        return {
            **self._heading(),
            **drawing.cards(context),
            **drawing.message(
                context, self._saying(), self.next_cards.marks(), {"do": "close"}, waiting
            ),
            "targets": {},
            "taps": [],
            "buttons": buttons,
            "running": False,
            "progress": self._progress(),
            "aids": "",
            "notebook": None,
            "result": None,
            "review": self._chart(),
        }

    def _seek(self, index: int) -> Outcome:
        self.index, self.wants_slip = max(0, min(index, self.last)), False
        self.is_opening = False
        return Outcome()

    def _forward(self, action: Action) -> Outcome:
        if self.index == self.last:
            return Outcome()
        self._seek(self.index + 1)
        game = self.shown.game
        said = announce(game.moves[self.index], game.position)
        return Outcome(frames=move_frames(game), said=said)

    def _next_slip(self, action: Action) -> Outcome:
        self.wants_slip = True
        self._go_to_wanted_slip()
        return Outcome()

    def _go_to_wanted_slip(self) -> None:
        """After the last slip comes the first. A game with none opens at what it did best."""
        slips = [slip.move - 1 for slip in self.analysis.slips]
        if self.is_opening and self.is_looking:
            return
        if self.is_opening and self.analysis.main_slip:
            slips = [self.analysis.main_slip.move - 1]
        self.is_opening = False
        if self.analysis.complete and not slips:
            slips = self._credits()
        ahead = [index for index in slips if index > self.index]
        if not ahead and (not self.is_looking or self.index == self.last):
            ahead = slips
        if self.wants_slip and ahead:
            self.index, self.wants_slip = ahead[0], False

    def _try(self, action: Action) -> Outcome:
        """Play on from the table shown, with it marked. Only a game in play goes on as itself."""
        context, game, mine = self.context, self.shown.game, self.context.record
        if game.position.won:
            return Outcome()
        if self.record.id != mine.id or mine.finished or mine.task:
            tryout = blank_record(context.new_id(), game.rules, game.deal)._replace(practice=True)
            return marking(context, Attempt.of(tryout, game.cut()))
        if self.index == context.game.cursor:
            return marking(context, context.attempt)
        return marking(context, go_to(context, context.game.at(self.index)))

    def _saying(self) -> Note:
        return drawing.saying(self.context, self._standing_note)

    def _standing_note(self) -> Note:
        """It is about the next move. At the end, it sums the game up."""
        analysis = self.analysis
        if self.wants_slip and self.is_looking:
            return Note(say("Looking for slips…"))
        if (slip := self.slip) and (mend := analysis.corrections.get(slip.move)):
            return self._slip_note(slip, mend)
        for credit in analysis.credits:
            if credit.move == self.index + 1:
                return Note(credit.text, tone="praise")
        if self.index == self.last:
            return self._summing_up()
        move = self.game.moves[self.index + 1]
        step = next((step for step in move if step.kind == "redeal"), move[0])
        return Note(numbered_instruction(self.index + 1, step))

    def _slip_note(self, slip: Slip, mend: Correction) -> Note:
        """One sentence, a cross on the card that was moved, and one arrow for the better move."""
        note = slip_note(slip.text, self.shown.game.position, slip.claim, mend)
        retry = offer(say("Retry"), asking_for(retries.after(self.record.id, self.index)))
        return replace(
            note,
            offers=[*note.offers, retry],
            marks=[mark for mark in note.marks if mark["kind"] == "slip"],
            hint=mend.move_now,
            arrows=step_page("", mend.move_now).arrows,
            caption=better(mend.move_now, mend.key_move),
        )

    def _summing_up(self) -> Note:
        analysis, slips = self.analysis, len(self.analysis.slips)
        found = plural("{n} slip.", "{n} slips.", slips) if slips else say("No slips.")
        if not analysis.complete:
            found = say("Looking for slips…") if self.is_looking else say("Too tangled to review.")
        if analysis.verdict and (self.game.position.won or not slips):  # the verdict says so itself
            found = ""
        summary = together(found, analysis.verdict or (analysis.takeaway if slips else ""))
        if not self.record.watched:
            learn = offer(say("Learn from your slips"), {"do": "learn"})
            return Note(summary, [learn] if slips else [])
        first = offer(say("From the start"), {"do": "seek", "index": 0})
        if slips:
            first = offer(say("Learn from its slips"), {"do": "learn"})
        again = offer(say("Play this deal"), {"do": "again"})
        return Note(together(say("This is a replay."), summary), [first, again])

    def _heading(self) -> Heading:
        context, record, game = self.context, self.record, self.game
        link = titles.address_of(context, context.record)
        if record.watched:
            link = Link(game.rules, game.deal, write_steps(game.steps)).query
        name = titles.game_title(context.entry(record)) or say("Review")
        deal = "" if record.fans else say("Deal {deal}", deal=record.deal)
        return drawing.heading(context, link, dotted(name, deal), subtitle=None)

    def _progress(self) -> str:
        slip, slips = self.slip, self.analysis.slips
        if not slip:
            return drawing.progress(self.context)
        n, move = slips.index(slip) + 1, say("Move {n}", n=slip.move)
        if self.analysis.complete:
            return dotted(move, say("Slip {n} of {all}", n=n, all=len(slips)))
        return dotted(move, say("Slip {n}", n=n))

    def _chart(self) -> protocol.Review:
        analysis, positions = self.analysis, self.game.positions[: self.last + 1]
        slips = len(analysis.slips)
        summary = plural("{n} slip", "{n} slips", slips) if slips else say("No slips")
        if not analysis.complete:
            summary = say("Looking for slips…") if self.is_looking else say("Too tangled to review")
        return protocol.Review(
            id=self.record.id,
            index=self.index,
            reachable=[*analysis.reachable, *(None for _ in positions[len(analysis.reachable) :])],
            slips=[slip.move - 1 for slip in analysis.slips],
            costs=[slip.cost for slip in analysis.slips],
            redeals=[i for i, (a, b) in enumerate(pairwise(positions), 1) if b.redeals < a.redeals],
            credits=self._credits(),
            summary=summary,
        )

    def _credits(self) -> list[int]:
        return [each.move - 1 for each in self.analysis.credits if each.kind != "par"]
