"""One browser tab: the game on its table, what is being pointed out, and its work in hand.

Only this file changes which game is on the table, or writes that game's record.
"""

from math import inf
from typing import Any

from lucie._page.exchange import Exchange
from lucie._page.finds import Finds
from lucie._page.protocol import Mark, Notice, Offer, Tone
from lucie._page.tasks import Rank, Tasks
from lucie._records.attempt import Attempt
from lucie._records.backup import Backup, Merge
from lucie._records.ledger import Entry, judge, worth_keeping
from lucie._records.record import Record, blank_record
from lucie._records.scoring import needs_score, score
from lucie._records.store import Store
from lucie.coach.deals import any_deal
from lucie.coach.review import Review, Reviewer
from lucie.errors import BadInput
from lucie.game import Game, Layout
from lucie.rules import Position, Step, rules_for
from lucie.solver import Line
from lucie.work import Work

BUDGET = 400_000  # positions in one search; a phone takes half a minute over that many


class Pointing:
    """What the last action has to say. The next one clears it."""

    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.marks: list[Mark] = []
        self.hint: Step | None = None
        self.hints = 0  # presses of Hint at this table
        self.demonstration: tuple[Position, Line] | None = None  # what Show me plays
        self.armed = False  # the next tap on a buried card spends the merci
        self.warned = False  # that a redeal now would be early


class Reviewed:
    """A game that is shown in place of the tab's own."""

    def __init__(self, record: Record, review: Review) -> None:
        self.record, self.review = record, review
        self.index = review.game.cursor
        self.wants_slip = False  # Next slip was pressed before one had been found


class Tab:
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.store, self.tasks = Store(), Tasks()
        self.deals, self.puzzles = Finds[int](), Finds[Layout]()
        # Until the page opens, this is a stand-in with no id, which is never stored.
        self.attempt = Attempt(blank_record("", rules_for(), 1), Game.start(rules_for(), 1))
        self.reviewed: Reviewed | None = None
        self.pointing, self.last_pointing = Pointing(), Pointing()
        self.dismissed = ""  # the id of a game whose opening notice was put away
        self.analysis: Review | None = None  # of the game on the table, once it has ended
        self.studied = False  # whether the study of what is shown has begun
        self.importing: tuple[Backup, Merge] | None = None
        self._new_coaches()

    @property
    def record(self) -> Record:
        return self.attempt.record

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def shown(self) -> Attempt:
        if reviewed := self.reviewed:
            return Attempt(reviewed.record, reviewed.review.game.at(reviewed.index))
        return self.attempt

    def entry(self, record: Record) -> Entry:
        return judge(record, self.store.same_cards(record))

    def stamp(self) -> int:
        return self.store.stamp(self.exchange.now)

    def say(self, text: str, *offers: Offer, tone: Tone = "plain") -> None:
        self.pointing.notice = Notice(text=text, offers=list(offers), tone=tone)
        self.exchange.redraw = True

    def take(self, attempt: Attempt) -> None:
        """Put a game on the table, leaving the one that was there."""
        record = attempt.record
        if record.id != self.record.id:
            self.leave(self.record.id)
        if record.cards != self.shown.record.cards:
            self._new_coaches()
        if record.left or record.touched < self.store.newest or not self.store.has(record.id):
            record = record._replace(left=False, touched=self.stamp())
        self.reviewed = None
        self.tasks.drop("search")
        self.keep(Attempt(record, attempt.game))
        self.changed()

    def leave(self, game_id: str) -> None:
        """If another tab has that game on its table, it will take it up again at once."""
        record = self.store.find(game_id)
        if record and not worth_keeping(record):
            self.store.remove(game_id)
        elif record and not record.left:
            self.store.put(record._replace(left=True, touched=self.stamp()))
            self.score(game_id)

    def keep(self, attempt: Attempt) -> None:
        """Store the game on the table, as it now is."""
        moved = attempt.game is not self.game
        self.attempt = attempt
        self.store.put(attempt.record)
        if moved:
            self.changed()

    def amend(self, game_id: str, **facts: Any) -> None:
        """Add facts to any stored game."""
        if record := self.store.find(game_id):
            self.store.put(record._replace(**facts))
            self.follow()

    def note_help(self, record: Record) -> None:
        if not record.helped:
            stamp = self.stamp()
            self.amend(record.id, helped=stamp, touched=stamp)

    def show(self, reviewed: Reviewed | None) -> None:
        self.reviewed = reviewed
        self.changed()

    def changed(self) -> None:
        """What is shown is another table, so whatever was said of the last one is dropped."""
        self.pointing, self.analysis, self.studied = Pointing(), None, False
        self.tasks.drop("answer")
        self.tasks.drop("study")
        self.exchange.redraw = True

    def follow(self) -> None:
        """Catch up with the stored record, which another tab, an import or Reset may change."""
        mine, game = self.attempt
        stored = self.store.find(mine.id)
        if stored == mine or not mine.id:
            return
        self.exchange.redraw = True
        if stored and (stored.line, stored.cursor) != (mine.line, mine.cursor):
            try:
                stored, game = Attempt.load(stored)
            except BadInput:
                stored = None
        if stored:
            self.keep(Attempt(stored._replace(left=False), game))
        elif self.store.has(mine.id):  # what cannot be read is never overwritten
            self.keep(Attempt(mine._replace(id=self.exchange.new_id()), game))
        elif not (mine.finished and mine.moved):
            self.keep(self.attempt)
        else:  # Reset has erased its result
            rules, deal = rules_for(mine.variant, mine.merci), any_deal(self.exchange.seed)
            game = Game.start(rules, deal, self.exchange.settings["autoPlay"])
            self.take(Attempt.of(blank_record(self.exchange.new_id(), rules, deal), game))

    def score(self, game_id: str) -> None:
        """Work out a game's rounds and slips. This goes on whatever comes onto the table."""

        def work(record: Record, coach: Reviewer) -> Work[None]:
            facts = yield from score(record, coach)
            now = self.store.find(game_id)
            if now and now.moved == record.moved and now.finished == record.finished:
                self.amend(game_id, **facts)

        if (record := self.store.find(game_id)) and needs_score(record):
            self.tasks.add(f"score {game_id}", Rank.STUDY, work(record, self.coach))

    def _new_coaches(self) -> None:
        """A coach remembers every table that it has seen, so each deal gets a fresh one."""
        self.coach = Reviewer(budget=BUDGET)
        self.par_coach = Reviewer(inf, BUDGET)  # never stops short for a better redeal
