"""The lines that a player is trying in one round of a game. See "Trying a line" in docs/formats.md.

They are notes for thinking, and count for nothing. So they have a key of their own, beside the
game's record, and a damaged one is simply passed over.
"""

import json
import re
from contextlib import suppress
from itertools import zip_longest
from typing import Any, NamedTuple

from lucie._records.attempt import Attempt, line_of, replayed
from lucie._records.store import Store
from lucie._records.texts import Changes
from lucie.errors import BadInput, quoted
from lucie.game import Game
from lucie.language import say
from lucie.rules import Step, read_step
from lucie.written.text import read_json

KEY = "tries."
VERSION = 1
MOST_LINES = 20  # with more, the worst is forgotten


class Line(NamedTuple):
    """One way of playing on from the mark."""

    home: int  # at its end, counting the cards that are ready to go home
    moves: str  # the whole game up to its end, as a record writes it

    def first_step(self, marked: Game) -> Step | None:
        """The step with which it sets out from the marked table, or leaves the way to it."""
        pairs = zip_longest(self.moves.split(" "), line_of(marked.cut()).split(" "))
        move = next((mine for mine, theirs in pairs if mine != theirs), None)
        with suppress(BadInput):
            return read_step(re.split("[.@]", move)[0]) if move else None
        return None

    def game(self, attempt: Attempt) -> Game:
        game = replayed(attempt.record, self.moves)
        if game.position.sweep()[1].home != self.home or not all(game.moves[1:]):
            raise BadInput(say("Its moves do not lead to its result."))
        return game


class Tries(NamedTuple):
    round: int  # counted from 0
    mark: int  # the cursor that "Come back" returns to
    lines: tuple[Line, ...] = ()

    @property
    def best(self) -> Line | None:
        return max(self.lines, key=lambda line: line.home, default=None)

    def remembering(self, game: Game, start: int) -> "Tries":
        """With the moves after `start` as a line. A line replaces any that it merely continues."""
        if game.cursor <= start:
            return self
        moves = line_of(game.cut())
        if any(f"{line.moves} ".startswith(f"{moves} ") for line in self.lines):
            return self
        lines = [line for line in self.lines if not moves.startswith(f"{line.moves} ")]
        if len(lines) == MOST_LINES:
            lines.remove(min(lines, key=lambda line: line.home))
        return self._replace(lines=(*lines, Line(game.position.sweep()[1].home, moves)))


def tries_of(store: Store, attempt: Attempt) -> Tries | None:
    """None unless the player is trying lines in the round that is on the table."""
    with suppress(BadInput):
        return _read(read_json(store.texts.get(KEY + attempt.record.id, "null")), attempt)
    return None


def checked(value: Any, attempt: Attempt) -> Tries | None:
    """The tries in an export's field. Every line is replayed, and any fault raises."""
    tries = _read(value, attempt)
    for line in tries.lines if tries else ():
        line.game(attempt)
    return tries


def exported(store: Store, attempt: Attempt) -> dict[str, Any]:
    """The field that an exported game has while lines are being tried in it."""
    with suppress(BadInput):
        value = read_json(store.texts.get(KEY + attempt.record.id, "null"))
        if checked(value, attempt):
            return {"tries": value}
    return {}


def _read(value: Any, attempt: Attempt) -> Tries | None:
    record, game = attempt
    if record.won or value is None:
        return None
    try:
        version, round_index, mark, rows = value
        lines = tuple(Line(int(home), str(moves)) for home, moves in rows)
        mark = max(game.round_starts[-1], min(int(mark), game.cursor))
        if len(lines) > MOST_LINES:
            raise ValueError
    except (BadInput, TypeError, ValueError, AttributeError, OverflowError):
        raise BadInput(say("Its {field} part is damaged.", field=quoted("tries"))) from None
    is_current = (version, round_index) == (VERSION, game.position.round_index)
    return Tries(game.position.round_index, mark, lines) if is_current else None


def writes_for(game_id: str, tries: Tries | None) -> Changes:
    if tries is None:
        return {KEY + game_id: None}
    return {KEY + game_id: json.dumps([VERSION, *tries])}


def leftovers(store: Store) -> Changes:
    """What removes the tries of games that have ended, or are no longer stored."""
    games = {key: store.find(key.removeprefix(KEY)) for key in store.texts if key.startswith(KEY)}
    return {key: None for key, record in games.items() if not record or record.finished}
