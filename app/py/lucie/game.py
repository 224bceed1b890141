"""A game is its rules, a start, a list of moves and a cursor. The table comes by replay."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lucie.cards import KING, rank
from lucie.rules import Fan, Position, Rules, Step, laid, opening, read_step
from lucie.shuffle import deck

Move = tuple[Step, ...]  # what one Undo takes back: the player's step and its cascade home


class Layout(NamedTuple):
    """A start that was written down, not dealt."""

    fans: tuple[Fan, ...]  # cards that are not listed are home
    deal: int = 1  # redeals use the shuffles of this deal number


Start = int | Layout  # a deal number, or a layout


def number_of(start: Start) -> int:
    """The deal number that the shuffles come from."""
    return start.deal if isinstance(start, Layout) else start


def first_position(rules: Rules, start: Start) -> Position:
    """The table before any auto-play."""
    return laid(rules, start.fans) if isinstance(start, Layout) else opening(rules, deck(start))


def advance(position: Position, step: Step, deal: Start, place: int | None = None) -> Position:
    """The position after any legal step of this deal, a redeal included."""
    if step.kind == "redeal":
        return position.redealt(deck(number_of(deal), position.round_index + 1))
    return position.after(step, place)


class Game(NamedTuple):
    """Immutable: every action gives a new game, and an illegal one raises `BadInput`."""

    rules: Rules
    deal: Start
    moves: tuple[Move, ...]  # moves[0] is the opening auto-play, which cannot be undone
    positions: tuple[Position, ...]  # positions[i] follows moves[i]
    cursor: int

    def __str__(self) -> str:
        return str(self.position)

    @staticmethod
    def start(rules: Rules, deal: Start, auto_play: bool = True) -> "Game":
        dealt = first_position(rules, deal)
        return Game.replay(rules, deal, [dealt.sweep()[0] if auto_play else ()])

    @staticmethod
    def replay(
        rules: Rules,
        deal: Start,
        moves: Iterable[Move],
        places: Mapping[int, int | None] | None = None,
    ) -> "Game":
        """The game after these moves, the first being the opening auto-play (perhaps empty).

        `places` says, by the index of a move, which empty place its King took.
        """
        moves = tuple(moves)
        position, positions = first_position(rules, deal), []
        for index, move in enumerate(moves):
            for step in move:
                position = advance(position, step, deal, places.get(index) if places else None)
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

    @property
    def round_starts(self) -> list[int]:
        """The cursor at which each round so far was dealt. The last is the round on the table."""
        redeals = [position.redeals for position in self.positions[: self.cursor + 1]]
        return [redeals.index(left) for left in dict.fromkeys(redeals)]

    def place(self, index: int) -> int | None:
        """The empty place that a King took in this move, if one did."""
        kings = (card for kind, card in self.moves[index] if kind == "build" and rank(card) == KING)
        return next(map(self.positions[index].fan_of, kings), None)

    def play(self, step: Step | str, auto_play: bool = True, place: int | None = None) -> "Game":
        """Make a move, such as "7H", dropping any that were undone."""
        step = read_step(step) if isinstance(step, str) else step
        before: Move = ()
        position = self.position
        if step.kind == "redeal" and position.allows(step):
            before, position = position.sweep()
            if position.won:  # nothing is left to deal
                return self._add(before, position)
        position = advance(position, step, self.deal, place)
        cascade, position = position.sweep() if auto_play else ((), position)
        return self._add((*before, step, *cascade), position)

    def sweep(self) -> "Game":
        """Send every ready card home, as one move."""
        steps, position = self.position.sweep()
        return self._add(steps, position) if steps else self

    def joined(self) -> "Game":
        """The last two moves as one, so that one Undo takes both back."""
        move = self.moves[self.cursor - 1] + self.moves[self.cursor]
        return self.at(self.cursor - 2)._add(move, self.position)

    def cut(self) -> "Game":
        """Without the moves that were undone."""
        kept = self.cursor + 1
        return self._replace(moves=self.moves[:kept], positions=self.positions[:kept])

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
