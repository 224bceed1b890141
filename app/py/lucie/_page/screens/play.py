"""The screen for a plain game."""

from dataclasses import replace
from functools import partial

from lucie._page import deals, housekeeping, jobs, titles
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Action, Heading, View
from lucie._page.screens.parts import drawing, pager
from lucie._page.screens.parts.aids import Aids
from lucie._page.screens.parts.board import Board, go_forward, go_to
from lucie._page.screens.parts.chapter_coach import ChapterCoach
from lucie._page.screens.parts.guided_trying import guided_note, untried_choices
from lucie._page.screens.parts.helper import Helper
from lucie._page.screens.parts.next_cards import NextCards
from lucie._page.screens.parts.reminders import reminder
from lucie._page.screens.parts.result import result
from lucie._page.screens.parts.rounds import Rounds
from lucie._page.screens.parts.trying import Trying
from lucie._page.screens.screen import Actions
from lucie._page.view import deal_frames, offer
from lucie._records.attempt import Attempt
from lucie._records.ledger import begins_late
from lucie._records.record import blank_record
from lucie._records.tries import writes_for
from lucie._school.chapters import chapter_of
from lucie.coach.hint.outlook import can_gain
from lucie.coach.review.analysis import Review
from lucie.language import say
from lucie.rules import REDEAL
from lucie.solver import Unknown
from lucie.work import within

QUICK_LOOK = 60  # slices for which a redeal waits to learn whether it is early


class PlayScreen:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.board, self.helper = Board(context), Helper(context, can_go_back=True)
        self.trying, self.next_cards = Trying(context), NextCards(context)
        self.aids, self.rounds = Aids(context), Rounds(context)
        self.chapter_coach = ChapterCoach(context)
        self.analysis: Review | None = None  # once the game has ended
        self.dismissed_at: int | None = None  # the move after which the player put a note away

    @property
    def shown(self) -> Attempt:
        return self.context.attempt

    def actions(self) -> Actions:
        actions: Actions = {
            **pager.actions(self.context, self._saying),
            **self.helper.actions(),
            **self.board.actions(),
            **self.trying.actions(),
            **self.next_cards.actions(),
            "show": lambda _: self.helper.show_me(self._saying()),
            "hint": self._hint,
            "redeal": self._redeal,
            "restart": self._restart,
            "redo": self._redo,
            "dismiss": self._dismiss,
            "back-to-slip": lambda _: jobs.answer(self._back_to_slip()),
            "settings": self._with_new_settings,
        }
        return {verb: partial(self.trying.following, act) for verb, act in actions.items()}

    def study(self) -> Doing:
        self.aids, self.rounds, self.analysis = Aids(self.context), Rounds(self.context), None
        self.chapter_coach = ChapterCoach(self.context, self.chapter_coach.is_lost)
        return self._study()

    def view(self) -> View:
        context = self.context
        is_reading = context.note.page is not None
        has_result = (
            context.attempt.ended and not is_reading and context.note.answers not in ("try", "sync")
        )
        lit = self.aids.marks() + self.next_cards.marks() + self.chapter_coach.marks()
        marks = [] if is_reading else lit
        controls = self.board.controls()
        controls["buttons"] |= self.trying.buttons()
        return {
            **self._heading(),
            **drawing.cards(context),
            **drawing.message(context, self._saying(), marks),
            **controls,
            "progress": drawing.progress(context),
            "aids": self.aids.line(),
            "notebook": None if has_result else self.trying.notebook(),
            "result": result(context, self.analysis) if has_result else None,
            "review": None,
        }

    def _study(self) -> Doing:
        """See whether the game has ended. If it has, judge it; if not, work out the aids."""
        context, position = self.context, self.context.game.position
        if not (context.record.finished or position.redeals or (yield from can_gain(position))):
            self.rounds.has_ended = True
            kept = [] if self.trying.tries else [context.record._replace(finished=True)]
            yield Outcome(records=kept, redraw=True)
        if not context.attempt.ended:
            yield (yield from self.chapter_coach.study())
            yield (yield from self.rounds.study())
            return (yield from self.aids.study())
        yield Outcome(jobs=housekeeping.scoring(context, context.record))
        self.analysis = Review(context.game, context.entry(context.record).helped)
        yield from self.analysis.give_verdict(context.coach)
        return Outcome(redraw=True)

    def _saying(self) -> Note:
        if self.chapter_coach.chapter and (note := self._coaching_a_try()):
            return note
        return drawing.saying(self.context, lambda: self.aids.added_to(self._standing_note()))

    def _coaching_a_try(self) -> Note | None:
        tries, context = self.trying.tries, self.context
        is_due = tries and (context.game.cursor > tries.mark or self._line_has_ended)
        if context.note.speaks and context.note.answers != "try":
            return None
        warning = self.chapter_coach.warning(bool(untried_choices(self.trying)))
        return (warning if is_due else None) or guided_note(self.trying, self._line_has_ended)

    def _hint(self, action: Action) -> Outcome:
        nudge = self.chapter_coach.nudge()
        return Outcome(note=nudge) if nudge else self.helper.actions()["hint"](action)

    @property
    def _line_has_ended(self) -> bool:
        return self.rounds.has_ended or self.chapter_coach.is_spent

    def _standing_note(self) -> Note | None:
        context, rounds = self.context, self.rounds
        return (
            self.trying.note(self._line_has_ended)
            or self.chapter_coach.note()
            or rounds.note(self.trying.ways_back)
            or reminder(context, self.dismissed_at)
        )

    def _heading(self) -> Heading:
        context, entry = self.context, self.context.entry(self.context.record)
        title, subtitle = titles.game_title(entry), ""
        if chapter := chapter_of(entry.record):
            subtitle = chapter.name
        elif entry.day:
            title, subtitle = titles.daily_name(entry.day), titles.daily_facts(entry)
        return drawing.heading(context, titles.address_of(context, entry.record), title, subtitle)

    def _redeal(self, action: Action) -> Outcome:
        """An early redeal is asked about at every press. Only "Redeal anyway" makes it."""
        context = self.context
        if context.game.position.allows(REDEAL) and (question := self.trying.before_redeal()):
            return Outcome(note=question)
        asks = context.settings["askRedeal"] and context.game.position.allows(REDEAL)
        if not (asks and self._is_early_to_redeal()):
            return self.board.redeal(action)
        # The question does not say how many cards, because that would give away par.
        anyway = offer(say("Redeal anyway"), {"do": "redeal-anyway"})
        return Outcome(note=Note(say("More cards can go home this round."), [anyway]))

    def _is_early_to_redeal(self) -> bool:
        """Whether more cards can go home, unless Hint would give them up and redeal too."""
        position = self.context.game.position.sweep()[1]
        try:
            outlook = within(QUICK_LOOK, self.context.coach.outlook(position))
        except Unknown:
            outlook = None
        if outlook is None:
            return bool(within(QUICK_LOOK, can_gain(position)))
        return outlook.aim.home != position.home

    def _restart(self, action: Action) -> Outcome:
        """Begin a new attempt. It keeps the old moves, so that Redo can resume the old attempt."""
        context, (old, game) = self.context, self.context.attempt
        outcome = Outcome(frames=deal_frames(game), said=say("Restarted."))
        if not old.moved:
            return outcome
        record = blank_record(context.new_id(), old.rules, old.start)._replace(
            chosen=old.chosen, day=old.day, grade=old.grade, rival=old.rival, restart_of=old.id
        )
        if old.day:
            record = record._replace(late=begins_late(old.day, context.today, [old]))
        return replace(outcome, game=Attempt.of(record, game.restart()))

    def _redo(self, action: Action) -> Outcome:
        record, game = self.context.attempt
        restarted = None if record.moved else self.context.store.find(record.restart_of)
        if restarted and restarted.line == record.line and game.can_redo:
            return go_forward(self.context, game.redo(), Attempt(restarted, game))
        return self.board.redo(action)

    def _dismiss(self, action: Action) -> Outcome:
        self.dismissed_at = self.context.record.moved
        return Outcome(note=pager.close(self.context.note))

    def _back_to_slip(self) -> Doing:
        context, coach, game = self.context, self.context.coach, self.context.game
        if (cursor := self.chapter_coach.last_winning) is not None:
            note = Note(
                say("The win is still on from here. Look for a better move, or press Hint.")
            )
            back, forget_tries = (
                go_to(context, game.at(cursor)),
                writes_for(context.record.id, None),
            )
            return Outcome(back, note=note, writes=forget_tries, helped=context.record)
        if not (move := (yield from coach.first_slip_of_round(game))):
            return Outcome()
        game = game.at(move - 1)
        text = say("Back to before move {n}. Nothing is lost yet in this round.", n=move)
        return Outcome(go_to(context, game), note=Note(text), helped=context.record)

    def _with_new_settings(self, action: Action) -> Outcome:
        """Auto-play acts at once, but never makes a first move for the player."""
        context, (record, game) = self.context, self.context.attempt
        sweeps = self.board.auto_play and record.moved and not game.can_redo
        if record.finished:
            return Outcome(redraw=True)
        if not record.moved and len(game.moves) == 1:
            game = deals.opening(game.rules, game.deal, context.settings)
        elif sweeps and game.position.sweep()[0]:
            return go_forward(context, game.sweep())
        note = context.note if game.position == context.game.position else None
        return Outcome(Attempt.of(record, game), note=note)
