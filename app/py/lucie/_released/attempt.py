"""One attempt at a deal: the game, and the record that is its save and its one result."""

from typing import NamedTuple

from lucie.game import Game
from lucie.review import Round
from lucie.save import Record, game_of, line_of


class Attempt(NamedTuple):
    record: Record
    game: Game

    @staticmethod
    def of(game: Game, new_id: str, kind: str = "any", day: str = "") -> "Attempt":
        rules = game.rules
        return _joined(Record(new_id, rules.variant, rules.merci, game.deal, kind, day), game)

    @staticmethod
    def load(record: Record) -> "Attempt":
        return Attempt(record, game_of(record))

    @property
    def finished(self) -> bool:
        """Whether the table shows an ended game. A win that was undone is still a win on record."""
        return self.game.position.won if self.record.won else self.record.finished

    def moved(self, game: Game, now: int, new_id: str) -> "Attempt":
        """After a move, an undo or a redo."""
        record = self.record
        if record.won:
            if game.moves == self.game.moves:
                return Attempt(record._replace(cursor=game.cursor), game)
            record = record._replace(id=new_id, kind="practice")  # the win stands, and only once
        unshuffled = game.position.redeals > self.game.position.redeals
        return _joined(
            record._replace(played=max(1, now), helped=record.helped or unshuffled), game
        )

    def restarted(self, new_id: str) -> "Attempt":
        """A new attempt with the same cards. Redo still walks through the old moves."""
        record = self.record
        fresh = Attempt.of(
            self.game.restart(), new_id, "practice" if record.won else record.kind, record.day
        )
        seen_shuffle = self.game.positions[-1].round_index > 0
        return fresh.helped() if record.helped or seen_shuffle else fresh

    def helped(self) -> "Attempt":
        return self if self.record.won else self._with(self.record._replace(helped=True))

    def timed(self, ms: int) -> "Attempt":
        if self.record.won or not self.record.played:
            return self
        return self._with(self.record._replace(ms=max(ms, self.record.ms)))

    def stuck(self) -> "Attempt":
        """No card can reach home any more, though idle moves remain."""
        return self._with(self.record._replace(finished=True))

    def scored(self, rounds: list[Round]) -> "Attempt":
        done = rounds if self.record.finished else rounds[:-1]
        return self._with(self.record._replace(rounds=tuple(done)))

    def played_out(self) -> Game:
        """The game up to its result."""
        game = self.game
        return game.at(len(game.moves)) if self.record.won else game

    def _with(self, record: Record) -> "Attempt":
        return Attempt(record, self.game)


def _joined(record: Record, game: Game) -> Attempt:
    position = game.position
    record = record._replace(
        moves=game.cursor,
        home=position.home,
        finished=position.won or position.over,
        rounds=record.rounds[: position.round_index],
        cursor=game.cursor,
        line=line_of(game),
    )
    return Attempt(record, game)
