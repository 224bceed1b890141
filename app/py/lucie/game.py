"""A game is its rules, a deal number, a list of moves and a cursor. The table comes by replay."""

from collections.abc import Iterable
from typing import NamedTuple

from lucie.rules import Position, Rules, Step, opening
from lucie.shuffle import deck

Move = tuple[Step, ...]  # what one Undo takes back: the player's step and its cascade home


def advance(position: Position, step: Step, deal: int) -> Position:
    """The position after any legal step of this deal, a redeal included."""
    if step.kind == "redeal":
        return position.redealt(deck(deal, position.round_index + 1))
    return position.after(step)


class Game(NamedTuple):
    """Immutable: every action gives a new game, and an illegal one raises `BadInput`."""

    rules: Rules
    deal: int
    moves: tuple[Move, ...]  # moves[0] is the opening auto-play, which cannot be undone
    positions: tuple[Position, ...]  # positions[i] follows moves[i]
    cursor: int

    @staticmethod
    def start(rules: Rules, deal: int, auto_play: bool = True) -> "Game":
        dealt = opening(rules, deck(deal))
        return Game.replay(rules, deal, [dealt.sweep()[0] if auto_play else ()])

    @staticmethod
    def replay(rules: Rules, deal: int, moves: Iterable[Move]) -> "Game":
        """The game after these moves, the first being the opening auto-play (perhaps empty)."""
        moves = tuple(moves)
        position, positions = opening(rules, deck(deal)), []
        for move in moves:
            for step in move:
                position = advance(position, step, deal)
            positions.append(position)
        return Game(rules, deal, moves, tuple(positions), len(moves) - 1)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def steps(self) -> list[Step]:
        """Every step up to the cursor, with those of auto-play written out."""
        return [step for move in self.moves[: self.cursor + 1] for step in move]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves) - 1

    def play(self, step: Step, auto_play: bool = True) -> "Game":
        """Make a move, dropping any that were undone."""
        before, position = self.position.sweep() if step.kind == "redeal" else ((), self.position)
        if position.won and self.position.allows(step):
            return self._add(before, position)
        position = advance(position, step, self.deal)
        cascade, position = position.sweep() if auto_play else ((), position)
        return self._add((*before, step, *cascade), position)

    def sweep(self) -> "Game":
        """Send every ready card home, as one move."""
        steps, position = self.position.sweep()
        return self._add(steps, position) if steps else self

    def at(self, cursor: int) -> "Game":
        """Undo, redo and restart all just move the cursor, which stops at either end."""
        return self._replace(cursor=max(0, min(cursor, len(self.moves) - 1)))

    def undo(self) -> "Game":
        return self.at(self.cursor - 1)

    def redo(self) -> "Game":
        return self.at(self.cursor + 1)

    def restart(self) -> "Game":
        return self.at(0)

    def _add(self, move: Move, position: Position) -> "Game":
        kept = self.cursor + 1
        moves, positions = (*self.moves[:kept], move), (*self.positions[:kept], position)
        return Game(self.rules, self.deal, moves, positions, kept)
