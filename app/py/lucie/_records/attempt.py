"""A game together with its record, and how each event changes both."""

from typing import NamedTuple

from lucie._records.ledger import is_too_late
from lucie._records.record import Record
from lucie.errors import BadInput
from lucie.game import Game
from lucie.language import say
from lucie.rules import read_step


class Attempt(NamedTuple):
    record: Record
    game: Game

    @staticmethod
    def load(record: Record) -> "Attempt":
        return Attempt(record, game_of(record))

    @staticmethod
    def of(record: Record, game: Game) -> "Attempt":
        """The attempt whose record has the moves and the result of this game."""
        position = game.position
        finished = position.won or (position.over and not record.task)
        record = record._replace(moves=game.cursor, home=position.home, finished=finished)
        return Attempt(record._replace(cursor=game.cursor, line=line_of(game)), game)

    def amended(self, **facts: object) -> "Attempt":
        return Attempt(self.record._replace(**facts), self.game)  # type: ignore[arg-type]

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
        record = record._replace(from_format_2=False)
        if not before.task:  # an exercise counts its slips as they are taken back
            record = record._replace(slips=None, marks=None, merci_mark=None)
        if before.day and is_too_late(before.day, today):
            record = record._replace(late=True, day_after=False)
        elif before.late:
            record = record._replace(day_after=True)
        if game.position.round_index and not before.redealt:
            record = record._replace(redealt=stamp)
        # Undoing a redeal and then playing differently counts as help: the shuffle has been seen.
        seen = self.game.positions[-1].round_index
        if game.moves != self.game.moves and self.game.position.round_index < seen and before.moved:
            record = record._replace(helped=before.helped or stamp)
        after = Attempt.of(record, game)
        if before.finished and game.cursor > self.game.cursor:  # a later move does not reopen it
            return after.amended(finished=True)
        return after


def line_of(game: Game) -> str:
    """Spaces between moves, dots between steps, and `@` before the empty place that a King took."""
    words = [".".join(map(str, move)) for move in game.moves]
    if game.rules.kings_fill:
        for index in range(len(words)):
            if (place := game.place(index)) is not None:
                words[index] += f"@{place}"
    return " ".join(words)


def written_steps(record: Record, with_undone: bool = False) -> list[str]:
    """The steps that lead to the record's result, as text. They are not replayed."""
    words = (record.line or "").split(" ")[: None if with_undone else record.moves + 1]
    return [step for word in words for step in word.partition("@")[0].split(".") if step]


def replayed(record: Record, line: str) -> Game:
    """The record's deal after these moves, which are written as `line_of` writes them."""
    words = [word.partition("@") for word in line.split(" ")]
    moves = [tuple(read_step(step) for step in steps.split(".") if step) for steps, _, _ in words]
    places = {i: int(place) for i, (_, _, place) in enumerate(words) if place.isdecimal()}
    return Game.replay(record.rules, record.start, moves, places)


def game_of(record: Record) -> Game:
    """Loading is replaying, so the rules themselves check the save."""
    if record.line is None:
        raise BadInput(say("This game is too old to have kept its moves."))
    game = replayed(record, record.line)
    end = game if record.won else game.at(record.cursor)
    if (
        record.cursor >= len(game.moves)
        or not all(game.moves[1:])
        or (end.position.home, end.cursor) != (record.home, record.moves)
    ):
        raise BadInput(say("Its moves do not lead to its result."))
    return game.at(record.cursor)
