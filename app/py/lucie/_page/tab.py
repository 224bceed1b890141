"""One browser tab: the store, the work in hand, and the screen that it shows."""

from binascii import crc32
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from lucie._page.jobs import Jobs
from lucie._page.outcome import Doing, Job, Outcome, Rank
from lucie._page.protocol import Request
from lucie._records.attempt import Attempt
from lucie._records.count import Count, count
from lucie._records.ledger import Entry, judge, worth_keeping
from lucie._records.record import Record
from lucie._records.scoring import needs_score, scored
from lucie._records.store import Store
from lucie._school.exercise import Desk
from lucie._school.finds import Finds
from lucie.coach.review.analysis import Reviewer
from lucie.errors import BadInput
from lucie.work import Work

if TYPE_CHECKING:
    from lucie._page.screens.screen import Screen

BUDGET = 400_000  # positions in one search; a phone takes half a minute over that many


class Tab:
    screen: "Screen"  # there is none until the page has opened

    def __init__(self, request: Request) -> None:
        self.store, self.jobs, self.finds = Store(), Jobs(), Finds()
        self.table_id = request["action"].get("had", "")  # of the game on the table
        self._cards: object = None  # that the coaches know
        self._ids = 0
        self._count: Count | None = None
        self.hear(request)
        self._new_coaches()

    def hear(self, request: Request) -> None:
        self.settings, self.seed = request["settings"], request["seed"]
        self.now, self.today = request["now"], request["today"]
        self.midnight = request["midnight"]
        self.store.see(request["changes"])

    @property
    def desk(self) -> Desk:
        auto_play = self.settings["autoPlay"]
        return Desk(self.store, self.coach, self.finds, self.now, self.seed, auto_play)

    def new_id(self) -> str:
        self._ids += 1
        return f"{(self.seed + self._ids * 0x9E3779B97F4B) % 2**48:012x}"

    def stamp(self) -> int:
        return self.store.stamp(self.now)

    def entry(self, record: Record) -> Entry:
        return judge(record, self.store.same_cards(record))

    @property
    def is_counted(self) -> bool:
        return self._count is not None and self._count.edition == self.store.edition

    def count(self) -> Work[Count]:
        self._count = yield from count(self.store, self._count)
        return self._count

    def apply(self, outcome: Outcome) -> None:
        for record in outcome.records:
            self.store.put(record)
        for key, text in outcome.writes.items():
            self.store.texts.write(key, text)
        if outcome.screen:
            self._show(outcome.screen)
        if outcome.note:
            self.screen.note = outcome.note
        if outcome.helped:
            self._note_help(outcome.helped)
        self.jobs.drop(outcome.stops)
        for job in outcome.jobs:
            self.jobs.add(job)

    def leave(self, game_id: str, stamp: int, keep: bool = False) -> None:
        """If another tab has that game on its table, it will take it up again at once."""
        with suppress(BadInput):  # what cannot be read is left exactly as it is
            record = self.store.load(game_id).record
            if not (keep or worth_keeping(record)):
                self.store.remove(game_id)
            elif not record.left:
                self.store.put(record := record._replace(left=True, touched=stamp))
                for job in self.scoring(record):
                    self.jobs.add(job)

    def scoring(self, record: Record) -> list[Job]:
        """Works out a game's rounds and slips, whatever comes onto the table meanwhile."""

        def doing(coach: Reviewer) -> Doing:
            return Outcome(records=(yield from scored(self.store, record.id, coach)))

        if not needs_score(record):
            return []
        return [Job(f"score {record.id}", Rank.STUDY, doing(self.coach))]

    def _show(self, screen: "Screen") -> None:
        record = screen.attempt.record
        if record.id != self.table_id and (before := self.store.find(self.table_id)):
            # An exercise leads back to the game that it was begun from.
            self.leave(before.id, self.stamp(), keep=bool(record.task and not before.task))
        if record.id != self.table_id or record.left:
            record = self._taken_up(record)
            self.jobs.drop("search")
        if screen.shown.record.cards != self._cards:
            self._cards = screen.shown.record.cards
            self._new_coaches()
        screen.attempt = Attempt(record, screen.attempt.game)
        self.screen, self.table_id = screen, record.id
        self.store.put(record)
        self.jobs.drop("answer")
        self.jobs.add(Job("study", Rank.STUDY, screen.study(), failed=screen.give_up))

    def _taken_up(self, record: Record) -> Record:
        """The latest game needs no new stamp, so merely opening it writes nothing."""
        is_latest = self.store.has(record.id) and record.touched >= self.store.newest
        if is_latest and not record.left:
            return record
        return record._replace(left=False, touched=self.stamp())

    def _note_help(self, record: Record) -> None:
        """Help with a table that was shared from a game here is help with that game."""
        sources = self.store.sharing(tag_of(record.fans)) if record.fans else []
        for each in (self.store.find(record.id), *sources):
            if each and not each.helped:
                stamp = self.stamp()
                self.store.put(each._replace(helped=stamp, touched=stamp))

    def _new_coaches(self) -> None:
        """A coach remembers every table that it has seen, so each deal gets a fresh one."""
        self.coach = Reviewer(budget=BUDGET)
        self.par_coach = Reviewer(inf, BUDGET)  # never stops short for a better redeal


def tag_of(text: str) -> str:
    return f"{crc32(text.encode()):x}"
