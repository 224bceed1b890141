"""One browser tab. It holds the game, the screen and the jobs, and only it changes them."""

from dataclasses import replace
from itertools import count
from math import inf

from lucie._page import deals, housekeeping, jobs
from lucie._page.context import BUDGET, Context
from lucie._page.outcome import Note, Outcome, Rank, Slot
from lucie._page.protocol import Request
from lucie._page.screens import Screen, screen_for
from lucie._page.screens.review import ReviewScreen
from lucie._records import upkeep
from lucie._records.attempt import Attempt
from lucie._records.count import Counter
from lucie._records.ledger import worth_keeping
from lucie._records.record import Record, tag_of
from lucie._records.store import Store
from lucie._school.finds import Finds
from lucie.coach.review.analysis import Reviewer
from lucie.errors import BadInput


class Tab:
    screen: Screen  # there is none until the page has opened

    def __init__(self) -> None:
        self.context, self.store, self.jobs = Context(), Store(), jobs.Jobs()
        self.game_id = ""  # of the game on the table
        self.linked: object = None  # what the page's address names, for as long as that is shown
        self.unsent: list[Outcome] = []  # what has been applied since the last reply
        self._cards: object = None  # the starting cards that the coaches were made for
        self._set(store=self.store, counter=Counter(self.store), finds=Finds(), serials=count(1))
        self._new_coaches()

    def hear(self, request: Request) -> None:
        """Take in the time, the settings, and whatever has changed in the browser's storage."""
        self._set(settings=request["settings"], seed=request["seed"], now=request["now"])
        self._set(today=request["today"], midnight=request["midnight"])
        self.store.see(request["changes"])
        upkeep.recover(self.store, request["changes"])

    def keep_time(self, ms: int) -> None:
        """The page runs the clock, so the time played needs storing but no new view."""
        self._keep(Attempt(upkeep.timed(self.context.record, ms), self.context.game))

    def forget_visit(self) -> None:
        """Drop the address, the jobs and the news of a visit that was only replayed."""
        self.linked, self.unsent, self.jobs = None, [], jobs.Jobs()

    def apply(self, outcome: Outcome) -> None:
        for record in outcome.records:
            self.store.put(record)
        for key, text in outcome.writes.items():
            self.store.texts.write(key, text)
        if outcome.game or outcome.review:
            self._show(outcome)
        if outcome.note:
            self._set(note=outcome.note)
        if outcome.greets:
            self._set(greets=True)
        if outcome.stalled:
            self._set(stalled=True)
        if outcome.helped:
            self._note_help(outcome.helped)
        self.jobs.stop(outcome.stops)
        for job in outcome.jobs:
            self.jobs.add(job)
        self.unsent.append(outcome)
        self._catch_up()
        self._set(shown=self.screen.shown, waiting=self._waiting(), progress=self.jobs.progress)
        if self.context.is_aided and not self.context.record.helped:
            self.apply(Outcome(helped=self.context.record))

    def _show(self, outcome: Outcome) -> None:
        """A screen lasts for as long as its game is played on it."""
        attempt, context = outcome.game or self.context.attempt, self.context
        goes_on = hasattr(self, "screen") and attempt.record.id == self.game_id
        if not goes_on or attempt.record.moved != context.record.moved:
            self._set(greets=False)
        self._take_up(attempt)
        if outcome.review:
            self.screen = ReviewScreen(context, outcome.review)
        elif not goes_on or isinstance(self.screen, ReviewScreen):
            self.screen = screen_for(context)
            self._set(greets=False)
        is_replay = self.screen.shown.record.watched  # any other review is part of its game
        shown = self.screen.shown.record if is_replay else attempt.record
        named = shown.cards, shown.rules, shown.practice, shown.watched
        self.linked = named if outcome.by_link or named == self.linked else None
        self._study()

    def _take_up(self, attempt: Attempt) -> None:
        """Make this the tab's game. Reopening the latest game writes nothing."""
        record, store, now = attempt.record, self.store, self.context.now
        if record.id != self.game_id:
            self.jobs.stop(Slot.SEARCH)
            if before := store.find(self.game_id):
                # An exercise leads back to the game that it was begun from.
                if not (worth_keeping(before) or (record.task and not before.task)):
                    store.remove(before.id)
                for job in housekeeping.scoring(self.context, before):
                    self.jobs.add(job)
            if not store.has(record.id) or record.touched < store.newest:
                attempt = attempt.amended(touched=store.stamp(now))
        self._keep(attempt)

    def _keep(self, attempt: Attempt) -> None:
        self.game_id = attempt.record.id
        self.store.put(attempt.record)
        self._set(attempt=attempt)

    def _study(self) -> None:
        """The table has changed, so nothing that was said or worked out of the last one holds."""
        if (cards := self.screen.shown.record.cards) != self._cards:
            self._cards = cards
            self._new_coaches()
        self._set(note=Note(), stalled=False)
        self.jobs.stop(Slot.ANSWER)
        job = jobs.study(self.screen.study(), Slot.STUDY)
        self.jobs.add(replace(job, failed=lambda why: Outcome(note=Note(why), stalled=True)))

    def _catch_up(self) -> None:
        """Follow the stored record, which a job, another tab, an import or Reset may change."""
        store, attempt = self.store, self.context.attempt
        mine, stored = attempt.record, store.find(self.game_id)
        if stored == mine:
            return
        if stored and (stored.line, stored.cursor) == (mine.line, mine.cursor):
            self._keep(Attempt(stored, attempt.game))
            self.unsent.append(Outcome(redraw=True))
        elif store.has(mine.id):
            try:
                attempt = store.load(mine.id)
            except BadInput:  # what cannot be read is never overwritten
                attempt = attempt.amended(id=self.context.new_id())
            self._take_up(attempt)
            self._study()
            self.unsent.append(Outcome(game=attempt))
        elif mine.finished and mine.moved:  # Reset has erased its result
            self.apply(deals.new(self.context, {"do": "new", "text": "any"}))
        else:
            self.apply(Outcome(records=[mine], redraw=True))

    def _note_help(self, record: Record) -> None:
        """Help with a table that was shared from a game here is help with that game too."""
        sources = self.store.sharing(tag_of(record.fans)) if record.fans else []
        for each in (self.store.find(record.id), *sources):
            if each and not each.helped:
                stamp = self.store.stamp(self.context.now)
                self.store.put(each._replace(helped=stamp, touched=stamp))

    def _waiting(self) -> Note | None:
        """The awaited job's notice. A slow job's notice gives way to the last action's message."""
        job, note = self.jobs.awaited, self.context.note
        has_the_word = job and (job.rank == Rank.AWAITED or not note.speaks)
        return job.waiting if job and has_the_word else None

    def _new_coaches(self) -> None:
        self._set(coach=Reviewer(budget=BUDGET), par_coach=Reviewer(inf, BUDGET))

    def _set(self, **facts: object) -> None:
        vars(self.context).update(facts)  # the context is frozen to everyone else
