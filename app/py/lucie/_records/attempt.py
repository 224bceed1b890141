"""A game together with its record, and how each event changes both."""

from typing import NamedTuple

from lucie._records.record import Record, game_of, line_of
from lucie.game import Game


class Attempt(NamedTuple):
    record: Record
    game: Game

    @staticmethod
    def load(record: Record) -> "Attempt":
        return Attempt(record, game_of(record))

    @staticmethod
    def of(record: Record, game: Game) -> "Attempt":
        """With the record brought up to this game."""
        position = game.position
        finished = position.won or (position.over and not record.has_goal)
        record = record._replace(moves=game.cursor, home=position.home, finished=finished)
        return Attempt(record._replace(cursor=game.cursor, line=line_of(game)), game)

    @property
    def ended(self) -> bool:
        """Whether the table shows the end. A win that was undone is still a win on record."""
        return self.game.position.won if self.record.won else self.record.finished

    @property
    def played(self) -> Game:
        """The game as far as its result."""
        return self.game.at(self.record.moves)

    def moved(self, game: Game, stamp: int, now: int, today: str) -> "Attempt":
        """After a move, an undo or a redo, in an attempt that has not been won."""
        before = self.record
        record = before._replace(touched=stamp, moved=stamp, date=now, rounds=())
        if not before.has_goal:  # where slips are counted as they are taken back
            record = record._replace(slips=None)
        if not before.moved:
            record = record._replace(late="" < before.day < today)
        if game.position.round_index and not before.redealt:
            record = record._replace(redealt=stamp)
        # Going back behind a redeal, to play otherwise, is playing with a sight of the shuffle.
        seen = self.game.positions[-1].round_index
        if game.moves != self.game.moves and self.game.position.round_index < seen and before.moved:
            record = record._replace(helped=before.helped or stamp)
        after = Attempt.of(record, game)
        still_stuck = before.finished and game.cursor > self.game.cursor
        return after._replace(record=after.record._replace(finished=True)) if still_stuck else after
