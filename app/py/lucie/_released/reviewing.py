"""A review in progress: a finished game to step through, annotated as the coach gets to it."""

from lucie.attempt import Attempt
from lucie.coach import Coach, action
from lucie.game import Game
from lucie.protocol import Review
from lucie.review import Slip, against_par, rounds, slip
from lucie.rules import REDEAL, Step
from lucie.words import count
from lucie.work import Work


class Reviewing:
    """At index i the table is as move i left it, and the comment is on the move that came next."""

    def __init__(self, attempt: Attempt, from_link: bool = False) -> None:
        self.attempt, self.from_link = attempt, from_link
        self.whole = attempt.played_out()
        self.index = self.whole.cursor if from_link else 0
        self.chances: list[float | None] = [None] * (self.whole.cursor + 1)
        self.slips: dict[int, Slip] = {}
        self.rounds: list[str] = []

    @property
    def game(self) -> Game:
        return self.whole.at(self.index)

    @property
    def at_end(self) -> bool:
        """Whether the game shown is finished here, with nothing left to try."""
        return self.attempt.record.finished and self.index == self.whole.cursor

    @property
    def better(self) -> Step | None:
        return self.slips[self.index].better if self.index in self.slips else None

    def seek(self, index: int) -> None:
        self.index = max(0, min(index, self.whole.cursor))

    def next_slip(self) -> None:
        self.seek(
            min((i for i in self.slips if i > self.index), default=min(self.slips, default=0))
        )

    def study(self, coach: Coach) -> Work[None]:
        """Safe to drop and begin again: the coach remembers."""
        for index, position in enumerate(self.whole.positions[: self.whole.cursor + 1]):
            if self.chances[index] is None:
                if index and (found := (yield from slip(self.whole, index, coach))):
                    self.slips[index - 1] = found
                self.chances[index] = (yield from coach.outlook(position)).best.chance
        self.rounds = against_par((yield from rounds(self.whole, coach)))

    def view(self) -> Review:
        game, last = self.game, self.whole.cursor
        if self.index == last:
            text = "The end: " + (
                "all 52 cards home." if game.position.won else f"{game.position.home} cards home."
            )
        elif self.index in self.slips:
            text = self.slips[self.index].text
        else:
            move = game.moves[self.index + 1]
            text = f"Next: {action(game.position, REDEAL if REDEAL in move else move[0])}."
        found = count(len(self.slips), "slip") if self.slips else "No slips"
        summary = [f"Move {self.index} of {last}"]
        if self.rounds:
            summary += [found, self.rounds[game.position.round_index]]
        return Review(
            index=self.index,
            chances=self.chances,
            slips=sorted(self.slips),
            redeals=[i for i, move in enumerate(game.moves[: last + 1]) if REDEAL in move],
            text=text,
            summary=" · ".join(summary if self.rounds else [*summary, "Looking for slips…"]),
        )
