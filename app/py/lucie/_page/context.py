"""What screens and panels may read."""

from collections.abc import Iterator
from dataclasses import dataclass

from lucie._page.outcome import Note
from lucie._page.protocol import Action, Preferences
from lucie._records.attempt import Attempt
from lucie._records.count import Counter
from lucie._records.ledger import Entry, judge
from lucie._records.record import Record
from lucie._records.store import Store
from lucie._school.exercise import Desk
from lucie._school.finds import Finds
from lucie.coach.review.analysis import Reviewer
from lucie.game import Game

BUDGET = 400_000  # positions in one search; a phone takes half a minute over that many
AIDS = ("showPar", "showChance", "showKnots", "catchSlips", "showSafe", "autoFree")


@dataclass(frozen=True, init=False)
class Context:
    """It is read-only, but the tab keeps it up to date, so long work can hold on to it."""

    # From the latest request.
    settings: Preferences
    seed: int
    now: int
    today: str
    midnight: int
    # What is on the table.
    attempt: Attempt  # the tab's game
    shown: Attempt  # the same, unless a review shows another game or an earlier move
    note: Note  # what the last action had to say
    greets: bool  # the player has just arrived
    stalled: bool  # the screen's study has failed
    waiting: Note | None  # the notice of a job that the player is waiting for
    progress: str  # of a slow search
    # A coach remembers every table that it has seen, so each deal gets fresh ones.
    coach: Reviewer
    par_coach: Reviewer  # this one never stops short for a better redeal
    # These last as long as the tab.
    store: Store
    counter: Counter
    finds: Finds
    serials: Iterator[int]  # for new ids

    @property
    def record(self) -> Record:
        return self.attempt.record

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def is_aided(self) -> bool:
        """Whether a setting is giving help with the game on the table."""
        is_in_play = self.shown is self.attempt and not (self.record.task or self.record.finished)
        return is_in_play and any(map(self.settings.get, AIDS))

    @property
    def way_to_your_game(self) -> Action | None:
        """What brings back the game in progress, if there is one and something else is shown."""
        game = self.store.in_progress()
        return {"do": "resume", "id": game.id} if game and game.id != self.shown.record.id else None

    @property
    def desk(self) -> Desk:
        auto_play = self.settings["autoPlay"]
        return Desk(
            self.store, self.coach, self.finds, self.now, self.seed, auto_play, self.midnight
        )

    def entry(self, record: Record) -> Entry:
        """What the record counts as, beside every other attempt at its cards."""
        return judge(record, self.store.same_cards(record))

    def new_id(self) -> str:
        return f"{(self.seed + next(self.serials) * 0x9E3779B97F4B) % 2**48:012x}"

    def moved(self, attempt: Attempt, game: Game) -> Attempt:
        """The attempt, after the player has just now taken it on to this game."""
        return attempt.moved(game, self.store.stamp(self.now), self.now, self.today)
