"""The screen for a plain game."""

from dataclasses import replace

from lucie._page import words
from lucie._page.outcome import Doing, Note, Outcome
from lucie._page.protocol import Action, View
from lucie._page.screens import advice, aids, reminders
from lucie._page.screens.result import result
from lucie._page.screens.table import Table
from lucie._page.tab import Tab
from lucie._page.view import deal_frames, offer
from lucie._records.attempt import Attempt
from lucie._records.ledger import begins_late
from lucie._records.record import blank_record
from lucie._school.chapters import chapter_of
from lucie.coach.hint.outlook import can_gain
from lucie.coach.review.analysis import Review
from lucie.coach.words import count
from lucie.game import Game
from lucie.rules import REDEAL
from lucie.solver import Unknown
from lucie.work import within

QUICK_LOOK = 60  # slices for which a redeal waits to learn whether it is early


class Play(Table):
    def __init__(self, tab: Tab, attempt: Attempt) -> None:
        super().__init__(tab, attempt)
        self.dismissed = False  # the player has put away what it says of a fresh deal
        self.analysis: Review | None = None  # once the game has ended
        self.aids = aids.Aids(self)
        self.is_aided = aids.any_on(tab.settings) and not attempt.record.finished

    def on_redeal(self, action: Action) -> Outcome:
        """An early redeal is asked about, and a second press is the answer."""
        asks = self.tab.settings["askRedeal"] and self.note.answers != "redeal"
        if asks and self.game.position.allows(REDEAL) and (warning := self._still_to_go_home()):
            anyway = offer("Redeal anyway", {"do": "redeal-anyway"})
            return Outcome(note=Note(warning, [anyway], answers="redeal"))
        return self.on_redeal_anyway(action)

    def on_restart(self, action: Action) -> Outcome:
        """This is a new attempt. It keeps the old one's moves, so Redo can take that up again."""
        tab, old = self.tab, self.record
        outcome = Outcome(frames=deal_frames(self.game), said=words.RESTARTED)
        if not old.moved:
            return outcome
        record = blank_record(tab.new_id(), old.rules, old.start)._replace(
            chosen=old.chosen, day=old.day, grade=old.grade, rival=old.rival, restart_of=old.id
        )
        if old.day:
            record = record._replace(late=begins_late(old.day, tab.today, [old]))
        return replace(outcome, screen=self.at(Attempt.of(record, self.game.restart())))

    def on_redo(self, action: Action) -> Outcome:
        restarted = None if self.record.moved else self.tab.store.find(self.record.restart_of)
        if restarted and restarted.line == self.record.line and self.game.can_redo:
            return Play(self.tab, Attempt(restarted, self.game)).go_forward(self.game.redo())
        return super().on_redo(action)

    def on_dismiss(self, action: Action) -> Outcome:
        self.dismissed = True
        return super().on_dismiss(action)

    def make(self, game: Game) -> Outcome:
        return self.go_forward(aids.with_free_builds(game, self.tab.settings))

    def on_back_to_slip(self, action: Action) -> Outcome:
        def doing(game: Game) -> Doing:
            dealt = yield from self.coach.outlook(advice.round_starts(game)[-1])
            while advice.is_lost(dealt, (yield from self.coach.outlook(game.position))):
                game = game.undo()
            if game.cursor == self.game.cursor:
                return Outcome()
            note = Note(words.BACK_AT_SLIP.format(move=game.cursor + 1))
            return Outcome(self.go_to(game), note, helped=self.record)

        return advice.answer(doing(self.game))

    def with_new_settings(self) -> Outcome:
        """Auto-play acts at once, but never makes a first move for the player."""
        record, game = self.attempt
        if record.finished:
            return Outcome(redraw=True)
        if not record.moved and len(game.moves) == 1:
            game = aids.opening(game.rules, game.deal, self.tab.settings)
        elif self.auto_play and record.moved and not game.can_redo and game.position.sweep()[0]:
            return self.go_forward(game.sweep())
        screen = Play(self.tab, Attempt.of(record, game))
        screen.dismissed, screen.greets = self.dismissed, self.greets
        return Outcome(screen, self.note if game.position == self.game.position else None)

    def study(self) -> Doing:
        """See whether the game has ended. If it has, judge it; if not, work out the aids."""
        tab, position = self.tab, self.game.position
        if not (self.record.finished or position.redeals or (yield from can_gain(position))):
            yield Outcome(records=[self.record._replace(finished=True)])
        if not self.attempt.ended:
            return (yield from self.aids.study())
        yield Outcome(jobs=tab.scoring(self.record))
        self.analysis = Review(self.game, tab.entry(self.record).helped)
        yield from self.analysis.give_verdict(tab.coach)
        return Outcome(redraw=True)

    def standing_note(self) -> Note | None:
        opening = not (self.record.moved or self.dismissed)
        return self.aids.added_to(
            reminders.reminder(self, opening, self.greets and not self.dismissed)
        )

    def view(self) -> View:
        view = super().view()
        view["aids"] = self.aids.line()
        if chapter := chapter_of(self.record):
            view["subtitle"] = chapter.name
        elif (entry := self.tab.entry(self.record)).day:
            view["title"], view["subtitle"] = words.daily_name(entry.day), words.daily_facts(entry)
        if self.note.page is not None:
            return view
        view["marks"] += self.aids.marks()
        if self.attempt.ended:
            view["result"] = result(self, self.analysis)
        return view

    def _still_to_go_home(self) -> str:
        """What a redeal now would give up, unless Hint would redeal too."""
        position = self.game.position.sweep()[1]
        try:
            outlook = within(QUICK_LOOK, self.coach.outlook(position))
        except Unknown:
            outlook = None
        if outlook is None:
            return words.EARLY_REDEAL_UNKNOWN if within(QUICK_LOOK, can_gain(position)) else ""
        if outlook.aim.home == position.home:
            return ""
        return words.EARLY_REDEAL.format(cards=count(outlook.par - position.home, "more card"))
